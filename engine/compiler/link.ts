/** Links a compiled model to a new instance of the kernel. */
import * as codes from '../kernel/codes.ts';
import kernelSource from '../kernel/index.ts?source';
import type { KernelCapacity } from '../kernel/config.ts';
import type { Distribution } from '../ir/nodes.ts';
import { accepts, findParameterError } from '../base/random/parameters.ts';
import {
  type KernelExports,
  type KernelInputs,
  getSamplerName,
  getValidatorName,
  kernelExportNames,
  kernelInputNames,
} from './abi.ts';
import type { CompiledModel, ModelProgram } from './compile.ts';
import defer * as gpssCompiler from './gpss/program.ts';
import { HOST_FUNCTIONS, type InstanceBindings, SAMPLERS } from './host.ts';

export type Kernel = typeof KernelExports;

export interface LinkedInstance {
  readonly kernel: Kernel;
  readonly program: ModelProgram;
  readonly capacity: KernelCapacity;
  /** The metric values that outputs read. */
  readonly values: Float64Array;
}

const DISTRIBUTION_BINDINGS = Object.fromEntries(
  (Object.keys(SAMPLERS) as Distribution[]).flatMap((distribution): [string, unknown][] => [
    [getSamplerName(distribution).slice(1), SAMPLERS[distribution]],
    [getValidatorName(distribution).slice(1), accepts[distribution]],
  ]),
);

/** Returns the value of the generated code's `symbol`, which exactly one of `scopes` must define. */
function resolveSymbol(symbol: string, scopes: readonly object[]): unknown {
  const name = symbol.slice(1);
  const definingScopes = scopes.filter((scope) => Object.hasOwn(scope, name));
  if (definingScopes.length !== 1) {
    throw new Error(
      `Cannot link ${symbol}: expected 1 definition in the kernel and the host, found ${definingScopes.length}`,
    );
  }
  return Reflect.get(definingScopes[0], name);
}

let instanceCount = 0;

function buildSource({ functions, program, plan, symbols }: CompiledModel): string {
  const columns = Array.from({ length: plan.localColumns }, (_, i) => `a${i}`);
  // V8 shares compiled code between identical sources, and could then not treat an instance's arrays as constants.
  return `'use strict'; // instance ${++instanceCount}
const generatedProgram = ${program};
const ${kernelInputNames.compiled} = createKernelInputs(generatedProgram);
${plan.gpss ? gpssCompiler.kernelSource : kernelSource}
const [${symbols.join(', ')}] = resolveSymbols(kernel);
const [${columns.join(', ')}] = kernel.${kernelExportNames.locals};
${functions}
return [kernel, generatedProgram];`;
}

export function linkModel(compiled: CompiledModel, capacity: KernelCapacity): LinkedInstance {
  const values = new Float64Array(compiled.metrics.length);
  const bindings: InstanceBindings = {
    data: compiled.data,
    values,
    throwParameterError(distribution, args, site) {
      const error = findParameterError(distribution, args);
      return kernel.throwRuntimeError(error?.code ?? 'not-a-number', site, error?.params);
    },
  };
  const createKernelInputs = (program: ModelProgram): typeof KernelInputs.compiled => ({
    plan: compiled.plan,
    room: capacity,
    program,
  });
  const resolveSymbols = (kernel: Kernel): unknown[] =>
    compiled.symbols.map((symbol) =>
      resolveSymbol(symbol, [kernel, codes, HOST_FUNCTIONS, DISTRIBUTION_BINDINGS, bindings]),
    );
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- evaluates the generated source
  const evaluate = new Function('createKernelInputs', 'resolveSymbols', buildSource(compiled)) as (
    ...args: unknown[]
  ) => [Kernel, ModelProgram];
  const [kernel, program] = evaluate(createKernelInputs, resolveSymbols);
  // V8 stores so many properties in a hash table, unless their object is a prototype; they then read as constants.
  return { kernel: Object.create(kernel) as Kernel, program, capacity, values };
}
