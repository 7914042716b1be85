/** Resolves the metrics that only outputs can read, such as `Lane[2].queue.mean`, one member at a time. */
import type { BinaryOperator, Expression } from '../../../ir/nodes.ts';
import { LEVEL_STATISTICS, countMeasuredUnits, SAMPLE_STATISTICS, WAIT_STATISTICS } from '../../../ir/metrics.ts';
import type { ExprOf, Range } from '../syntax/tree.ts';
import { isSubscript } from './constants.ts';
import type { Cells } from './entities.ts';
import type { CheckContext } from './check-context.ts';
import { findEntity } from './lookup.ts';
import { wrapValue, checkRange, getNextDimensionSize, type ResolvedPath } from './paths.ts';
import type { Members } from './properties.ts';
import { abortCheck } from './state.ts';
import { BOOL, createLiteral, NUMBER, getLiteralNumber } from './types.ts';
import { finishResource } from './stores.ts';

/** The start of a metric's name: pieces of text, and subscripts that may be known only at the end of the run. */
export type Subject = readonly (
  string | { readonly subscript: Expression; readonly size: number; readonly labels?: readonly string[] | null }
)[];

export interface Measure {
  readonly kind: 'measure';
  readonly subject: Subject;
  /** `wait` is a resource's, `units` is `R.unit`, `unit` is `R.unit[2]`, and `user` is `R.P`. */
  readonly shape: 'level' | 'sample' | 'wait' | 'units' | 'unit' | 'user';
  /** The value of the path without a statistic: `R.queue` is the current length. */
  readonly getCurrentValue?: () => Expression;
  readonly resource?: Cells;
}

export function getMetricSubject({ of, subscripts }: Cells): Subject {
  return [
    of.name,
    ...subscripts.map((subscript, i) => ({
      subscript,
      size: of.shape().dimensions[i],
      labels: of.shape().labels?.[i],
    })),
  ];
}

export function createMeasure(
  subject: Subject,
  aspect: string,
  shape: Measure['shape'],
  getCurrentValue?: () => Expression,
): Measure {
  return { kind: 'measure', subject: aspect ? [...subject, `.${aspect}`] : subject, shape, getCurrentValue };
}

/**
 * Builds the flat index of `subscript` within `row`. It evaluates to 0, an invalid index, if `subscript` is outside
 * 1..`size`.
 */
function buildFlatIndex(row: Expression, subscript: Expression, size: number): Expression {
  const { span } = subscript;
  const createNumber = (value: number): Expression => createLiteral(value, span);
  const createBinary = (left: Expression, operator: BinaryOperator, right: Expression, type = NUMBER): Expression => ({
    kind: 'binary',
    operator,
    left,
    right,
    type,
    span,
  });
  const fits = createBinary(
    createBinary(subscript, '>=', createNumber(1), BOOL),
    'and',
    createBinary(subscript, '<=', createNumber(size), BOOL),
    BOOL,
  );
  const then = createBinary(
    createBinary(createBinary(row, '-', createNumber(1)), '*', createNumber(size)),
    '+',
    subscript,
  );
  return { kind: 'conditional', condition: fits, then, otherwise: createNumber(0), type: NUMBER, span };
}

export function requireOutput({ checker, runsIn }: CheckContext, node: Range): void {
  if (runsIn !== 'output') checker.fail('only-in-outputs', node, { text: checker.excerpt(node) });
}

/** Returns the names that `subject` may denote, and the one-based index among them if there are several. */
export function expandSubject(
  context: CheckContext,
  subject: Subject,
  node: Range,
): { names: string[]; cell: Expression | null } {
  let names = [''];
  let cell: Expression | null = null;
  for (const piece of subject) {
    if (typeof piece === 'string') {
      names = names.map((name) => name + piece);
      continue;
    }
    const { subscript, size, labels } = piece;
    const known = getLiteralNumber(subscript) ?? 0;
    const indices = isSubscript(known, size) ? [known] : Array.from({ length: size }, (_, i) => i + 1);
    if (!isSubscript(known, size)) cell = cell ? buildFlatIndex(cell, subscript, size) : subscript;
    context.checker.addExpandedSize(node, names.length * indices.length);
    names = names.flatMap((name) => indices.map((index) => `${name}[${labels?.[index - 1] ?? index}]`));
  }
  return { names, cell };
}

export function resolveMetric(context: CheckContext, subject: Subject, statistic: string, node: Range): ResolvedPath {
  requireOutput(context, node);
  const { names, cell } = expandSubject(context, [...subject, `.${statistic}`], node);
  return wrapValue({ kind: 'metric', names, cell, type: NUMBER, span: context.checker.span(node) });
}

const STATISTICS = {
  level: LEVEL_STATISTICS,
  sample: SAMPLE_STATISTICS,
  wait: [...SAMPLE_STATISTICS, ...WAIT_STATISTICS],
  unit: ['utilization', 'entries'],
  units: [],
};

export function getStatisticMembers(context: CheckContext, { subject, shape }: Measure, node: Range): Members {
  if (shape === 'user') {
    return {
      busy: () => createMeasure(subject, 'busy', 'level'),
      queue: () => createMeasure(subject, 'queue', 'level'),
      wait: () => createMeasure(subject, 'wait', 'wait'),
    };
  }
  return Object.fromEntries(
    STATISTICS[shape].map((statistic) => [statistic, () => resolveMetric(context, subject, statistic, node)]),
  );
}

/** Resolves `R.unit[2]`. If R has a non-constant subscript, only units that exist in all its cells can be read. */
export function resolveUnitMeasure(
  context: CheckContext,
  { subject, resource }: Measure,
  subscript: Expression,
  node: Range,
): Measure {
  const { checker } = context;
  requireOutput(context, node);
  const { of, subscripts } = resource ?? abortCheck();
  const { capacity } = finishResource(checker, of.index) ?? abortCheck();
  const known = subscripts.length > 0 ? getLiteralNumber(subscripts[0]) : undefined;
  const cells = known === undefined ? [...capacity.keys()] : [known - 1];
  const size = cells.reduce(
    (minimum, cell) => Math.min(minimum, countMeasuredUnits(checker.model, of.index, cell)),
    Infinity,
  );
  if (size === 0) checker.fail('units-not-measured', node, { name: of.name });
  checkRange(context, subscript, size);
  return createMeasure([...subject, { subscript, size }], '', 'unit');
}

/** `R.P`. A resource's only user has no metrics of its own, since they are the resource's. */
export function resolveUserMeasure(
  context: CheckContext,
  resolved: ResolvedPath,
  node: ExprOf<'member'>,
): Measure | undefined {
  const { checker } = context;
  if (resolved.kind !== 'cells' || resolved.of.table !== 'resources' || getNextDimensionSize(resolved) !== undefined)
    return undefined;
  const user = findEntity(checker, checker.globals, node.property, ({ kind }) => kind === 'process');
  if (user?.kind !== 'process') return undefined;
  requireOutput(context, node);
  const { users } = checker.resourceUses[resolved.of.index];
  const name = user.definition.name.text;
  if (!users.has(user.index)) checker.fail('not-a-user', node.property, { name, resource: resolved.of.name });
  return createMeasure(getMetricSubject(resolved), users.size > 1 ? name : '', 'user');
}
