/**
 * Typed references to the kernel and the host, for generated code. `abi.name(a, b)` returns the code of a call, with its
 * arity checked; in a `js` template, `abi.name` and `abi.name.member` give the code of a reference.
 */
import type { Distribution } from '../ir/nodes.ts';
import type * as KernelCodes from '../kernel/codes.ts';
import type * as KernelExports from '../kernel/index.ts';
import type * as KernelInputs from '../kernel/config.ts';
import { Code, type Operand, REFERENCE_CODE, type Reference, createCallEmitter, js } from './code.ts';
import type { HOST_FUNCTIONS, InstanceBindings } from './host.ts';

// The language service searches this module's importers for references to a kernel export only if its namespace is re-exported.
export type { KernelCodes, KernelExports, KernelInputs };

type Arguments<Parameters> = { [Index in keyof Parameters]: Operand };

type Emitter<Value> = Value extends (...args: infer Parameters extends unknown[]) => unknown
  ? Reference & ((...args: Arguments<Parameters>) => Code)
  : Value extends number | boolean | ArrayLike<unknown>
    ? Reference
    : Emitters<Value>;

/** Homomorphic, so that renaming a member of `Scope` also renames its uses in the emitters. */
export type Emitters<Scope> = { readonly [Name in keyof Scope]: Emitter<Scope[Name]> };

function createScope<Scope>(target: object, createMember: (name: string) => unknown): Scope {
  const members = new Map<string, unknown>();
  const getMember = (_: object, key: string | symbol): unknown =>
    typeof key === 'symbol' ? Reflect.get(target, key) : members.getOrInsertComputed(key, createMember);
  return new Proxy(target, { get: getMember }) as Scope;
}

function createReference(code: Code): unknown {
  const emitCall = Object.assign(createCallEmitter(code), {
    [REFERENCE_CODE]: code,
    [Symbol.toPrimitive]: () => code[Symbol.toPrimitive](),
  });
  return createScope(emitCall, (name) => createReference(js`${code}.${name}`));
}

const emitSymbol = (name: string): Code => new Code('symbol', [name]);

/** Generated code refers to the binding `name` as `$name`; link.ts declares those that it uses. */
export const abi = createScope<
  Emitters<typeof KernelExports> &
    Emitters<typeof KernelCodes> &
    Emitters<typeof HOST_FUNCTIONS> &
    Emitters<InstanceBindings>
>({}, (name) => createReference(emitSymbol(`$${name}`)));

/** Unprefixed names: the free variable that the kernel's source reads, and the members of its exports. */
export const kernelInputNames = createScope<{ readonly [Name in keyof typeof KernelInputs]: string }>({}, String);
export const kernelExportNames = createScope<{ readonly [Name in keyof typeof KernelExports]: string }>({}, String);

export function getSamplerName(distribution: Distribution): string {
  return `$draw_${distribution}`;
}

export function getValidatorName(distribution: Distribution): string {
  return `$accepts_${distribution}`;
}

export const emitSampler = (distribution: Distribution): Code => emitSymbol(getSamplerName(distribution));
export const emitValidator = (distribution: Distribution): Code => emitSymbol(getValidatorName(distribution));
