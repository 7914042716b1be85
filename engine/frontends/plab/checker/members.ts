/** Resolves member access. */
import type { Expression, ProcessProperty } from '../../../ir/nodes.ts';
import type { Span, ValueType } from '../../../ir/model.ts';
import type { ExprOf } from '../syntax/tree.ts';
import { resolveUserMeasure, getStatisticMembers } from './metrics.ts';
import type { CheckContext } from './check-context.ts';
import { reportDraftError, reportUnknownName, findEntity } from './lookup.ts';
import type { NameScope } from './names.ts';
import { wrapValue, getNextDimensionSize, resolveEntity, toValueExpression, type ResolvedPath } from './paths.ts';
import { getBuiltInProperties, type Members } from './properties.ts';
import { ANY_PROCESS, BOOL, createLiteral, NUMBER } from './types.ts';
import { buildSizeExpression } from './ragged-arrays.ts';

type Member = ExprOf<'member'>;

function getProcessMembers({ checker }: CheckContext, process: Expression, span: Span): Members {
  const createProperty = (name: ProcessProperty, type: ValueType) => (): ResolvedPath =>
    wrapValue({ kind: 'processProperty', process, property: name, type, span });
  const neighbour = checker.hasMixedList ? ANY_PROCESS : process.type;
  return {
    number: createProperty('number', NUMBER),
    created: createProperty('created', NUMBER),
    terminated: createProperty('terminated', BOOL),
    idle: createProperty('idle', BOOL),
    evtime: createProperty('evtime', NUMBER),
    priority: createProperty('priority', NUMBER),
    next: createProperty('next', neighbour),
    prev: createProperty('prev', neighbour),
    nextev: createProperty('nextev', ANY_PROCESS),
  };
}

/** Returns the value of `resolved` if it has a process type. */
function toProcessExpression(context: CheckContext, resolved: ResolvedPath, node: Member): Expression | undefined {
  const isVariable =
    resolved.kind === 'cells' && resolved.of.table === 'variables' && getNextDimensionSize(resolved) === undefined;
  const value = resolved.kind === 'value' || isVariable ? toValueExpression(context, resolved, node.object) : undefined;
  return value?.type.kind === 'process' ? value : undefined;
}

function getBuiltInMembers(context: CheckContext, resolved: ResolvedPath, node: Member): Members {
  const span = context.checker.span(node);
  const size = resolved.kind === 'cells' ? getNextDimensionSize(resolved) : undefined;
  if (resolved.kind === 'table') return { size: () => wrapValue(createLiteral(resolved.rowNames.length, span)) };
  if (resolved.kind === 'cells' && size !== undefined)
    return { size: () => wrapValue(buildSizeExpression(resolved, size, span)) };
  return resolved.kind === 'measure'
    ? getStatisticMembers(context, resolved, node)
    : getBuiltInProperties(context, resolved, node);
}

function getDeclaredMemberNames(
  { checker }: CheckContext,
  resolved: ResolvedPath,
  process: Expression | undefined,
): NameScope | undefined {
  if (resolved.kind === 'token') return checker.tokenAttributes;
  if (resolved.kind === 'table') return resolved.columns;
  if (resolved.kind === 'copy') return resolved.parts;
  return process?.type.kind === 'process' && process.type.of !== null
    ? checker.processes[process.type.of].attributes
    : undefined;
}

function resolveDeclaredMember(
  context: CheckContext,
  names: NameScope,
  process: Expression | undefined,
  node: Member,
): ResolvedPath | undefined {
  const { checker } = context;
  const entity = findEntity(checker, names, node.property);
  const span = checker.span(node);
  if (entity?.kind === 'tokenAttribute')
    return wrapValue({ kind: 'tokenAttribute', index: entity.index, type: NUMBER, span });
  if (entity?.kind === 'local' && process?.type.kind === 'process' && process.type.of !== null) {
    const [processType, index] = [process.type.of, entity.index];
    return wrapValue({ kind: 'attribute', process, processType, index, type: entity.type(), span });
  }
  return entity && resolveEntity(context, entity, node);
}

function reportUnknownMember(
  context: CheckContext,
  resolved: ResolvedPath,
  isAnyProcess: boolean,
  listMemberNames: () => string[],
  node: Member,
): never {
  const { checker } = context;
  const { property } = node;
  const text = checker.excerpt(node.object);
  const size = resolved.kind === 'cells' ? getNextDimensionSize(resolved) : undefined;
  if (size !== undefined && property.text) checker.fail('index-expected', node.object, { text, size });
  if (resolved.kind === 'token') reportUnknownName(checker, property, listMemberNames, 'unknown-token-attribute');
  if (isAnyProcess) reportUnknownName(checker, property, listMemberNames, 'attribute-of-any-process', { text });
  const listed = checker.reporter.shouldSkipError(property) ? [] : listMemberNames();
  if (listed.length === 0) reportUnknownName(checker, property, listMemberNames, 'no-properties', { text });
  return reportUnknownName(checker, property, listMemberNames, 'unknown-property', {
    text,
    known: listed.slice(0, 20).join(', '),
  });
}

export function resolveMember(context: CheckContext, resolved: ResolvedPath, node: Member): ResolvedPath {
  const { checker } = context;
  const { property } = node;
  if (property.draft) reportDraftError(checker, property);
  const process = toProcessExpression(context, resolved, node);
  const builtIn = process
    ? getProcessMembers(context, process, checker.span(node))
    : getBuiltInMembers(context, resolved, node);
  const names = getDeclaredMemberNames(context, resolved, process);
  const listMemberNames = (): string[] => [...(names?.listNames() ?? []), ...Object.keys(builtIn)];
  checker.symbols.members.set(property.from, listMemberNames);
  const key = [property.text, property.text.toLowerCase()].find((name) => Object.hasOwn(builtIn, name));
  const hasExactMatch = names?.find(property.text, ({ definition }) => definition.name.text === property.text).length;
  if (key && !hasExactMatch) return builtIn[key]();
  if (key) checker.reporter.warning('hides-built-in', property, { name: property.text });
  const declared = names && resolveDeclaredMember(context, names, process, node);
  return (
    declared ??
    resolveUserMeasure(context, resolved, node) ??
    reportUnknownMember(context, resolved, Boolean(process && !names), listMemberNames, node)
  );
}
