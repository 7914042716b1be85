/** What the code that can still run may do to a wait-for cycle: raise a capacity, interrupt or move a wait, or preempt a unit. */
import type { CompiledModel } from '../../compiler/compile.ts';
import { PASSIVE, RESOURCE_LEVELS, SOURCE } from '../../kernel/codes.ts';
import type { Expression, StatementOf } from '../../ir/nodes.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { listStartedTypes } from '../../ir/started-types.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import { type CodeNode, listRemainingStatements, listResourceCells } from './model-code.ts';
import type { KernelView } from '../../kernel/inspection.ts';

export interface FutureEffects {
  /** By resource: an upper bound of the capacities that may be assigned. */
  readonly maxCapacities: ReadonlyMap<number, number>;
  /** Process types; null stands for any. */
  readonly interruptedTypes: ReadonlySet<number | null>;
  readonly requeuedTypes: ReadonlySet<number | null>;
  readonly preemptedResources: ReadonlySet<number>;
}

type Assignment = StatementOf<'assign'>;

const isCapacityAssignment = (node: CodeNode): node is Assignment =>
  node.kind === 'assign' && node.target.kind === 'resourceProperty';

/** Infinity where the code gives no bound. */
function getUpperBound(model: CheckedModel, value: Expression): number {
  const getMax = (values: readonly Expression[]): number =>
    values.reduce((max, one) => Math.max(max, getUpperBound(model, one)), -Infinity);
  if (value.kind === 'conditional') return getMax([value.then, value.otherwise]);
  if (value.kind === 'draw' && value.distribution === 'randint') return getMax(value.args);
  if (value.kind === 'variable') {
    const { role, initial } = model.variables[value.ref.index];
    return role === 'constant' && initial ? getMax(initial) : Infinity;
  }
  const constant = evaluateConstantNumber(value);
  return Number.isNaN(constant) ? Infinity : constant;
}

/** The constant that a capacity assignment adds, as `R.capacity += 1` or `R.capacity = R.capacity + 1`; otherwise NaN. */
function getIncrement({ target, operator, value }: Assignment): number {
  if (operator !== '=') return evaluateConstantNumber(value) * (operator === '+=' ? 1 : operator === '-=' ? -1 : NaN);
  if (value.kind !== 'binary' || value.left.kind !== 'resourceProperty' || target.kind !== 'resourceProperty')
    return NaN;
  if (value.left.property !== 'capacity' || value.left.ref.index !== target.ref.index) return NaN;
  return evaluateConstantNumber(value.right) * (value.operator === '+' ? 1 : value.operator === '-' ? -1 : NaN);
}

/** The increments that only undo earlier decrements of the same process type, as a repair does after a breakdown. */
function findRestoringAssignments(model: CheckedModel): Set<Assignment> {
  const restoring = new Set<Assignment>();
  for (const { body } of model.processTypes) {
    const netChanges = new Map<number, number>();
    for (const assignment of listIrNodes(body).filter(isCapacityAssignment)) {
      if (assignment.target.kind !== 'resourceProperty') continue;
      const { index } = assignment.target.ref;
      const netChange = (netChanges.get(index) ?? 0) + getIncrement(assignment);
      netChanges.set(index, netChange);
      if (netChange <= 0) restoring.add(assignment);
    }
  }
  return restoring;
}

/** The capacity assignments, interrupts, requeues and preempting requests in `code` and in all that it can start. */
function listEffectNodes(model: CheckedModel, code: object): CodeNode[] {
  const startedBodies = [...listStartedTypes(model, code)].map((type) => model.processTypes[type].body);
  return listIrNodes([code, startedBodies]).filter(
    (node) =>
      isCapacityAssignment(node) ||
      node.kind === 'interrupt' ||
      node.kind === 'requeue' ||
      ('preempt' in node && node.preempt),
  );
}

interface CodeAnalysis {
  readonly restoring: ReadonlySet<Assignment>;
  readonly transitionNodes: readonly CodeNode[];
  readonly nodesBySource: Map<number, CodeNode[]>;
  /** By resume point and process type. */
  readonly nodesByPosition: Map<number, CodeNode[]>;
}

const analysisCache = new WeakMap<CompiledModel, CodeAnalysis>();

function analyzeCode({ model }: CompiledModel): CodeAnalysis {
  return {
    restoring: findRestoringAssignments(model),
    transitionNodes: listEffectNodes(model, model.transitions),
    nodesBySource: new Map(),
    nodesByPosition: new Map(),
  };
}

/** The effect nodes ahead of the transitions, the scheduled sources and the processes outside `blockedRows`. */
function listReachableNodes(
  compiled: CompiledModel,
  kernel: KernelView,
  blockedRows: ReadonlySet<number>,
): Set<CodeNode> {
  const { model, steps } = compiled;
  const { phase, type, step, time, clock, rowCounts } = kernel;
  const { transitionNodes, nodesBySource, nodesByPosition } = analysisCache.getOrInsertComputed(compiled, analyzeCode);
  const listSourceNodes = (source: number): CodeNode[] => listEffectNodes(model, model.sources[source].body);
  const listProcessNodes = (row: number): CodeNode[] => {
    const { body } = model.processTypes[type[row]];
    const span = steps[step[row]]?.span;
    return listEffectNodes(model, (span && listRemainingStatements(body, span)) ?? body);
  };
  const nodeLists = new Set([transitionNodes]);
  for (let row = 1; row < rowCounts.used; row++) {
    if (phase[row] === SOURCE) {
      const isScheduled = time[row] > clock.now || (time[row] === clock.now && clock.end !== kernel.HORIZON);
      if (isScheduled) nodeLists.add(nodesBySource.getOrInsertComputed(type[row], listSourceNodes));
    } else if (phase[row] >= PASSIVE && !blockedRows.has(row)) {
      const position = step[row] * model.processTypes.length + type[row];
      nodeLists.add(nodesByPosition.getOrInsertComputed(position, () => listProcessNodes(row)));
    }
  }
  return new Set([...nodeLists].flat());
}

/** An over-approximation: every branch of the reachable code is assumed to run. */
export function findFutureEffects(
  compiled: CompiledModel,
  kernel: KernelView,
  blockedRows: ReadonlySet<number>,
): FutureEffects {
  const { model, plan, layout } = compiled;
  const maxCapacities = new Map<number, number>();
  const interruptedTypes = new Set<number | null>();
  const requeuedTypes = new Set<number | null>();
  const preemptedResources = new Set<number>();

  const { restoring } = analysisCache.getOrInsertComputed(compiled, analyzeCode);
  const getHighestPastCapacity = (index: number, cell: number): number => {
    const { capacity } = model.resources[index];
    const initial = evaluateConstantNumber(capacity[cell - layout.resources[index]] ?? capacity[0]) || 0;
    const level = plan.levels.resource + RESOURCE_LEVELS.count * cell + RESOURCE_LEVELS.offered;
    return Math.max(initial, kernel.getLevelStatistic(level, 'max'));
  };
  const getAssignedBound = (assignment: Assignment, index: number, cell: number): number => {
    if (getIncrement(assignment) <= 0) return 0;
    if (restoring.has(assignment)) return getHighestPastCapacity(index, cell);
    return assignment.operator === '=' ? getUpperBound(model, assignment.value) : Infinity;
  };

  for (const node of listReachableNodes(compiled, kernel, blockedRows)) {
    if (node.kind === 'interrupt' && node.process.type.kind === 'process') interruptedTypes.add(node.process.type.of);
    else if (node.kind === 'requeue' && node.process.type.kind === 'process') requeuedTypes.add(node.process.type.of);
    else if ('preempt' in node && node.preempt) {
      for (const cell of listResourceCells(compiled, node.resource)) preemptedResources.add(cell);
    } else if (node.kind === 'assign' && node.target.kind === 'resourceProperty') {
      const { ref } = node.target;
      for (const cell of listResourceCells(compiled, ref)) {
        maxCapacities.set(cell, Math.max(maxCapacities.get(cell) ?? 0, getAssignedBound(node, ref.index, cell)));
      }
    }
  }
  return { maxCapacities, interruptedTypes, requeuedTypes, preemptedResources };
}
