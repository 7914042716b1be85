/** Value types and conversions. */
import type { Expression } from '../../../ir/nodes.ts';
import type { Span, ValueType } from '../../../ir/model.ts';
import type { Name, ParameterSyntax, Range } from '../syntax/tree.ts';
import type { CheckContext } from './check-context.ts';
import { reportUnknownName, findEntity } from './lookup.ts';
import { tryCheck, abortCheck, type Checker } from './state.ts';

export const NUMBER: ValueType = { kind: 'number' };
export const BOOL: ValueType = { kind: 'bool' };
export const ANY_PROCESS: ValueType = { kind: 'process', of: null };
/** The type of an expression with a reported error. It converts to any type, which prevents cascading diagnostics. */
export const UNKNOWN: ValueType = { kind: 'number' };

export function createLiteral(value: number | boolean | null, span: Span): Expression {
  const type = value === null ? ANY_PROCESS : typeof value === 'number' ? NUMBER : BOOL;
  return { kind: 'literal', value: value === 0 ? 0 : value, type, span };
}

export function createInvalidExpression(span: Span): Expression {
  return { kind: 'literal', value: null, type: UNKNOWN, span };
}

export function abortIfInvalid(values: readonly Expression[]): void {
  if (values.some(({ type }) => type === UNKNOWN)) abortCheck();
}

export function getLiteralNumber(value: Expression): number | undefined {
  return value.kind === 'literal' && typeof value.value === 'number' ? value.value : undefined;
}

/** Returns the name of `type` in the model language. */
export function formatTypeName(checker: Checker, type: ValueType): string {
  return type.kind === 'process' && type.of !== null ? checker.processes[type.of].definition.name.text : type.kind;
}

function reportTypeMismatch(checker: Checker, value: Expression, targetType: ValueType, range: Range): never {
  const params = { text: checker.excerpt(range), type: formatTypeName(checker, value.type) };
  if (targetType.kind !== 'process')
    checker.fail(targetType.kind === 'bool' ? 'bool-expected' : 'number-expected', range, params);
  checker.fail('process-expected', range, { ...params, wanted: formatTypeName(checker, targetType) });
}

/** Converts `value` to `targetType`. Narrowing a `process` value adds a run-time check. */
export function convertToType(checker: Checker, value: Expression, targetType: ValueType): Expression {
  const { type, span } = value;
  if (type === UNKNOWN || targetType === UNKNOWN) return value;
  if (type.kind !== targetType.kind) reportTypeMismatch(checker, value, targetType, span);
  if (type.kind !== 'process' || targetType.kind !== 'process' || targetType.of === null || targetType.of === type.of)
    return value;
  if (type.of !== null) reportTypeMismatch(checker, value, targetType, span);
  return value.kind === 'literal'
    ? { ...value, type: targetType }
    : { kind: 'narrow', process: value, type: targetType, span };
}

/** Returns the common supertype of `values`; `none` is compatible with any process type. */
export function findCommonType(checker: Checker, values: readonly Expression[]): ValueType {
  abortIfInvalid(values);
  const [{ type }] = values;
  for (const value of values) convertToType(checker, value, type.kind === 'process' ? ANY_PROCESS : type);
  if (type.kind !== 'process') return type;
  const types = values
    .filter(({ kind }) => kind !== 'literal')
    .map((value) => (value.type.kind === 'process' ? value.type.of : null));
  return new Set(types).size === 1 ? { kind: 'process', of: types[0] } : ANY_PROCESS;
}

const BUILT_IN_TYPES = new Map<string, ValueType>([
  ['number', NUMBER],
  ['bool', BOOL],
  ['process', ANY_PROCESS],
]);

export function resolveTypeName({ checker, names }: CheckContext, name: Name): ValueType {
  const builtIn = name.draft ? undefined : BUILT_IN_TYPES.get(name.text.toLowerCase());
  const entity = findEntity(
    checker,
    names,
    name,
    ({ kind, definition }) => kind === 'process' && (!builtIn || definition.name.text === name.text),
  );
  if (entity?.kind === 'process') return { kind: 'process', of: entity.index };
  return (
    builtIn ??
    reportUnknownName(
      checker,
      name,
      () => [...BUILT_IN_TYPES.keys(), ...names.listNames(({ kind }) => kind === 'process')],
      'unknown-type',
    )
  );
}

/** The type written after a parameter or a `let`. */
export function resolveTypeAnnotation(context: CheckContext, { type }: Pick<ParameterSyntax, 'type'>): ValueType {
  if (!type) return NUMBER;
  if (type.value.sizes.length > 0) context.checker.reporter.error('local-array', type.value);
  return tryCheck(() => resolveTypeName(context, type.value.name)) ?? UNKNOWN;
}
