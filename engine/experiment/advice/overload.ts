/** Finds the resources, lists and places whose queues grow without bound. */
import type { Measure } from '../../ir/metrics.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import type { Replication } from '../../simulator/replication.ts';
import { isGrowingOverCycles } from '../../statistics/cyclic-growth.ts';
import { isGrowingWithoutBound } from '../../statistics/growth.ts';
import type { Windows } from '../../statistics/windows.ts';
import type { AccumulatedResults } from '../assemble.ts';
import type { Notice } from '../result.ts';
import { createCycleFinder } from './flow-cycles.ts';
import { classifyLoads } from './loads.ts';
import { computeQueueLoad, type SingleQueue } from './single-queue.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { listNamedResources } from '../../ir/requests.ts';

const MAX_OVERLOAD_WARNINGS = 10;

/** Returns a predicate: whether the model places no static bound on a measure. */
function createUnboundedPredicate(model: CheckedModel): (measure: Measure) => boolean {
  const nodes = listIrNodes([model.processTypes, model.sources, model.transitions]);
  const isOpenSystem =
    model.gpss?.blocks.some(({ type, operands }) => type === 'GENERATE' && !operands[3]) ??
    nodes.some(({ kind }) => kind === 'start' || kind === 'create');
  const requestedWithoutTimeout = new Set(
    nodes.flatMap((node) =>
      hasTrait(node, 'requestsResource') && !node.timeout ? listNamedResources(node).map(({ index }) => index) : [],
    ),
  );
  const batchLists = new Set(nodes.flatMap((node) => (node.kind === 'batch' ? node.list.index : [])));
  // A place that is no transition's input only counts the tokens that have left the net.
  const consumed = new Set(model.transitions.flatMap(({ inputs }) => inputs.map(({ place }) => place)));
  return ({ subjectKind, aspect, index, subject }) => {
    if (subjectKind === 'list') return isOpenSystem && aspect === 'size' && !batchLists.has(index);
    if (subjectKind === 'place')
      return aspect === 'tokens' && consumed.has(index) && model.places[index].name === subject;
    if (subjectKind !== 'resource' || aspect !== 'queue') return false;
    return isOpenSystem && requestedWithoutTimeout.has(index) && !model.resources[index].queueLimit;
  };
}

/**
 * Uses the static load where it is known, which is exact for any run length; otherwise tests the queue's observed
 * growth.
 */
export function createOverloadWarnings(
  { model, replications }: AccumulatedResults,
  singleQueue: SingleQueue | null,
  measures: readonly Measure[],
  windows: ReadonlyMap<string, readonly Windows[]>,
): Notice[] {
  if (singleQueue && computeQueueLoad(singleQueue) < 1) return [];
  const { overloaded, withinCapacity } = classifyLoads(model);
  const findCycle = createCycleFinder(model);
  const isGrowing = (measure: Measure): boolean => {
    const { subject, subjectKind } = measure;
    const isResource = subjectKind === 'resource';
    // A queue behind a deadlock grows whatever its load.
    const isUnaffected = ({ deadlock }: Replication): boolean =>
      !deadlock || (isResource && !deadlock.lockedResources.includes(subject));
    const getWindows = (name: string): Windows[] =>
      (windows.get(name) ?? []).filter((_, index) => isUnaffected(replications[index]));
    const queue = getWindows(measure.name);
    if (queue.length === 0) return false;
    const cycle = findCycle(measure);
    if (!cycle) return isGrowingWithoutBound(queue);
    if (isResource && withinCapacity.includes(subject)) return false;
    const [wait, busy, offered] = ['wait', 'busy', 'offered'].map((aspect) => getWindows(`${subject}.${aspect}`));
    const hasService = isResource && [wait, busy, offered].every(({ length }) => length === queue.length);
    return isGrowingOverCycles(queue, cycle, hasService ? { wait, busy, offered } : null);
  };
  const growingMeasures = measures.filter(createUnboundedPredicate(model)).filter(isGrowing);
  const names = new Set([...overloaded, ...growingMeasures.map(({ subject }) => subject)]);
  return [...names].slice(0, MAX_OVERLOAD_WARNINGS).map((name) => ({ code: 'overload', params: { name } }));
}
