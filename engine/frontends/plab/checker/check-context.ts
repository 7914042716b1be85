/** The context of the code being checked: its visible names and permitted effects. */
import type { Local, ValueType } from '../../../ir/model.ts';
import type { Definition, SymbolKind } from '../symbols.ts';
import type { Name, Range } from '../syntax/tree.ts';
import type { ForbiddenEffects, Effects } from './effects.ts';
import type { Binding } from './entities.ts';
import { NameScope } from './names.ts';
import type { Checker } from './state.ts';

export interface CheckContext {
  readonly checker: Checker;
  readonly names: NameScope;
  /** The locals of the enclosing scope. */
  readonly locals: Local[];
  /** The name that keys the streams of its draws. */
  readonly declaration: string;
  /** `unknown` is a procedure that nothing calls. */
  readonly runsIn: 'process' | 'source' | 'transition' | 'output' | 'unknown' | 'other';
  readonly processType: number | null;
  readonly forbiddenEffects: ForbiddenEffects;
  /** Collects the effects of the enclosing function or level. */
  readonly effects: Effects | null;
  /** In an initial value, the position of its declaration; later declarations are not initialized yet. */
  readonly initializationOrder: number;
  /** The procedures that are being inlined, outermost first. */
  readonly calls: readonly Range[];
  readonly inLoop: boolean;
  readonly inElse: boolean;
  readonly hasRemaining: boolean;
  /** The code is conditional, so a failure that depends on current `param` values is not a static error. */
  readonly isGuarded: boolean;
}

export function createRootContext(checker: Checker, names: NameScope, declaration: string): CheckContext {
  return {
    checker,
    names,
    locals: checker.model.locals,
    declaration,
    runsIn: 'other',
    processType: null,
    forbiddenEffects: { self: 'self-outside-process' },
    effects: null,
    initializationOrder: Infinity,
    calls: [],
    inLoop: false,
    inElse: false,
    hasRemaining: false,
    isGuarded: false,
  };
}

export function toGuardedContext(context: CheckContext): CheckContext {
  return context.isGuarded ? context : { ...context, isGuarded: true };
}

export function createNestedContext(context: CheckContext): CheckContext {
  return { ...context, names: new NameScope(context.names) };
}

export function defineSymbol<M extends Binding>(
  { checker, names }: Pick<CheckContext, 'checker' | 'names'>,
  name: Name,
  kind: SymbolKind,
  visible: Range | null,
  meaning: M,
): M & { readonly definition: Definition } {
  const entity = Object.assign(meaning, { definition: checker.symbols.define(name, kind, visible) });
  if (name.draft) checker.reporter.error(name.text ? 'unfinished' : 'unfilled', name, { text: name.text });
  const duplicate = name.text && !name.draft && names.add(entity);
  if (duplicate) {
    const [first, second] = [duplicate.definition.name, name].sort((a, b) => a.from - b.from);
    checker.reporter.error('declared-twice', second, { name: name.text, line: checker.span(first).line });
  }
  return entity;
}

/** Appends an entry to `context.locals` without binding its name, and returns its index. */
export function addLocal(context: CheckContext, name: Name, type: ValueType, attribute = false): number {
  return context.locals.push({ name: name.text, span: context.checker.span(name), type, attribute }) - 1;
}

export function defineLocal(context: CheckContext, name: Name, type: ValueType, visible: Range): number {
  const index = addLocal(context, name, type);
  defineSymbol(context, name, 'local', visible, { kind: 'local', index, type: () => type });
  return index;
}
