/** The declarations that hold state: variables, counters, tallies, resources and lists. */
import type { Expression } from '../../../ir/nodes.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { countArrayCells } from '../../../ir/metrics.ts';
import type { Resource, Sized, Tally, ValueType } from '../../../ir/model.ts';
import type { Clause, DeclarationOf, Expr, Name } from '../syntax/tree.ts';
import { checkArrayValues, type Values } from './arrays.ts';
import { evaluateConstant, evaluateConstantInteger, reserveCells } from './constants.ts';
import { declareSymbol, createCheckContext, getQualifiedName, type DeclarationContext } from './declaration-context.ts';
import type { Shape, Stored, Table } from './entities.ts';
import { validateCount, checkNumber } from './expressions.ts';
import type { CheckContext } from './check-context.ts';
import { tryCheck, abortCheck, type Checker } from './state.ts';
import { ANY_PROCESS, findCommonType, convertToType, createLiteral, resolveTypeName, NUMBER } from './types.ts';
import { findTable } from './tables.ts';
import { checkFailures, checkShifts } from './resource-events.ts';

/** A size is a constant integer, or a table whose rows then label the dimension. */
function evaluateDimensions(context: CheckContext, sizes: readonly Expr[]): Omit<Shape, 'type'> {
  const labels = sizes.map((size) => findTable(context, size)?.rowNames ?? null);
  const dimensions = sizes.map(
    (size, i) => labels[i]?.length ?? evaluateConstantInteger(context.checker, checkNumber(context, size), 1),
  );
  return labels.some(Boolean) ? { dimensions, labels } : { dimensions };
}

const TABLES: Record<Exclude<Stored['role'], 'constant'>, Table> = {
  var: 'variables',
  counter: 'variables',
  handle: 'variables',
  tally: 'tallies',
  resource: 'resources',
  list: 'lists',
};

/** `addModelEntry` runs in the second pass, with a context in which only earlier declarations are initialized. */
export function declareStored(
  scope: DeclarationContext,
  name: Name,
  role: keyof typeof TABLES,
  resolveShape: (context: CheckContext) => Shape,
  addModelEntry: (row: Sized, stored: Stored, context: CheckContext) => void,
): Stored {
  const { checker } = scope;
  const hasValue = role === 'var' || role === 'resource';
  // A handle gets its value when its process is started, after all initial values.
  const initializationOrder = hasValue
    ? checker.allocateIndex('turn')
    : role === 'handle'
      ? Number.MAX_SAFE_INTEGER
      : -1;
  const context = {
    ...createCheckContext(scope, name),
    initializationOrder: hasValue ? initializationOrder : Infinity,
  };
  const table = TABLES[role];
  const shape = checker.createLazy(name, () => {
    const found = resolveShape(context);
    reserveCells(checker, found.dimensions, checker.span(name));
    return found;
  });
  const stored = declareSymbol(scope, name, role, {
    kind: 'stored',
    table,
    index: checker.allocateIndex(table),
    name: getQualifiedName(scope, name),
    role,
    shape,
    initializationOrder,
  });
  scope.deferred.code.push(() => {
    const { dimensions, labels } = shape();
    const row = { name: stored.name, span: checker.span(name), dimensions, ...(labels && { labels }) };
    addModelEntry(row, stored, context);
  });
  return stored;
}

function createShapeResolver(
  size: Clause | null,
  type: (context: CheckContext) => ValueType = () => NUMBER,
): (context: CheckContext) => Shape {
  return (context) => ({ type: type(context), ...evaluateDimensions(context, size ? [size.value] : []) });
}

/** Accepts one value for all cells, or one value per cell. */
export function checkInitialCells(
  { checker }: CheckContext,
  { dimensions, cells }: Values,
  row: Sized,
  type: ValueType,
  node: Expr,
): Expression[] {
  if (dimensions.length > 0 && String(dimensions) !== String(row.dimensions)) {
    checker.fail('wrong-size', node, {
      name: row.name,
      wanted: row.dimensions.join('×') || 1,
      given: dimensions.join('×'),
    });
  }
  return cells.map((cell) => convertToType(checker, cell, type));
}

export function declareVariable(
  scope: DeclarationContext,
  { name, type, initial, broken }: DeclarationOf<'var'>,
): void {
  const { checker } = scope;
  let values: Values | undefined;
  const resolveShape = (context: CheckContext): Shape => {
    if (type)
      return {
        type: resolveTypeName(context, type.value.name),
        ...evaluateDimensions(context, type.value.sizes),
      };
    if (!initial) return broken ? abortCheck() : checker.fail('bare-variable', name, { name: name.text });
    values = checkArrayValues(context, initial.value);
    return { type: findCommonType(checker, values.cells), dimensions: values.dimensions, labels: values.labels };
  };
  declareStored(scope, name, 'var', resolveShape, (row, { index, shape }, context) => {
    let cells =
      initial &&
      checkInitialCells(context, values ?? checkArrayValues(context, initial.value), row, shape().type, initial.value);
    if (cells?.length === 1 && row.dimensions.length > 0) {
      const [value] = cells;
      if (value.kind !== 'literal') checker.addExpandedSize(name, 10 * countArrayCells(row));
      cells = value.kind === 'literal' && !value.value ? null : new Array<Expression>(countArrayCells(row)).fill(value);
    }
    checker.model.variables[index] = { ...row, role: 'var', type: shape().type, initial: cells };
    checker.model.setup.push({ kind: 'variable', index });
  });
}

export function declareCounter(scope: DeclarationContext, { name, size }: DeclarationOf<'counter'>): void {
  declareStored(scope, name, 'counter', createShapeResolver(size), (row, { index }) => {
    scope.checker.model.variables[index] = { ...row, role: 'counter', type: NUMBER, initial: null };
  });
}

function checkBins(context: CheckContext, { low, high, step }: DeclarationOf<'tally'>): Tally['bins'] {
  const { checker } = context;
  const clauses = [low, high, step].filter((clause) => clause !== null);
  if (clauses.length === 0) return null;
  const values = clauses.map((clause) => checkNumber(context, clause.value));
  if (clauses.length < 3) checker.fail('incomplete-bins', clauses[0]);
  const [from, to, width] = values.map((value) => Number(evaluateConstant(checker, value)));
  if (!(to > from && width > 0)) checker.fail('bad-bins', clauses[to > from ? 2 : 1]);
  if ((to - from) / width > LIMITS.bins) checker.fail('too-many-bins', clauses[2], { limit: LIMITS.bins });
  return { from, to, step: width };
}

export function declareTally(scope: DeclarationContext, node: DeclarationOf<'tally'>): void {
  const { checker } = scope;
  declareStored(scope, node.name, 'tally', createShapeResolver(node.size), (row, { index }, context) => {
    const bins = checkBins(context, node);
    if (bins) reserveCells(checker, [countArrayCells(row), Math.ceil((bins.to - bins.from) / bins.step)], row.span);
    checker.model.tallies[index] = { ...row, bins };
  });
}

export function declareResource(scope: DeclarationContext, node: DeclarationOf<'resource'>): void {
  const { checker } = scope;
  checker.resourceUses.push({
    name: getQualifiedName(scope, node.name),
    limited: node.queue !== null,
    fails: node.fails !== null,
    users: new Set(),
    numbered: node.numbered !== null,
  });
  declareStored(scope, node.name, 'resource', createShapeResolver(node.size), (row, { index }, context) => {
    const checkClauseCounts = (clause: Clause): Expression[] => {
      const values = checkArrayValues(context, clause.value);
      if (clause === node.capacity && !node.size && values.dimensions.length === 1)
        checker.fail('shifts-without-per', clause.value, { name: row.name, size: values.dimensions[0] });
      return checkInitialCells(context, values, row, NUMBER, clause.value).map((cell) =>
        validateCount(context, cell, 0),
      );
    };
    const checkCounts = (clause: Clause | null): Expression[] | null =>
      (clause && tryCheck(() => checkClauseCounts(clause))) ?? null;
    const shifts = tryCheck(() => checkShifts(context, node, row));
    const firstShift = shifts?.cycles.map(([value]) => createLiteral(value, row.span));
    const capacity = (node.per ? firstShift : checkCounts(node.capacity)) ?? [createLiteral(1, row.span)];
    checker.model.resources[index] = {
      ...row,
      capacity,
      queueLimit: checkCounts(node.queue),
      shifts,
      failures: tryCheck(() => checkFailures(context, node, row)),
      numbered: false,
      users: [],
    };
    checker.model.setup.push({ kind: 'resource', index });
  });
}

/** Updates `model.resources[index]` with the uses collected so far. */
export function finishResource({ model, resourceUses }: Checker, index: number): Resource | undefined {
  const { numbered, users: ownUsers, acceptsAnyRequester } = resourceUses[index];
  const users = acceptsAnyRequester ? new Set(resourceUses.flatMap((use) => [...use.users])) : ownUsers;
  const row = model.resources.at(index);
  return row && (model.resources[index] = { ...row, numbered, users: [...users].sort((a, b) => a - b) });
}

export function declareList(scope: DeclarationContext, { name, size, of }: DeclarationOf<'list'>): void {
  const { checker } = scope;
  const resolveMemberType = (context: CheckContext): ValueType => {
    const type = of ? resolveTypeName(context, of.value) : ANY_PROCESS;
    return type.kind === 'process' ? type : checker.fail('list-of-values', of ?? name);
  };
  declareStored(scope, name, 'list', createShapeResolver(size, resolveMemberType), (row, { index, shape }) => {
    const { type } = shape();
    checker.model.lists[index] = { ...row, of: type.kind === 'process' ? type.of : null };
  });
  scope.deferred.links.push(() => {
    const type = resolveMemberType(createCheckContext(scope, name));
    checker.hasMixedList ||= type.kind === 'process' && type.of === null;
  });
}
