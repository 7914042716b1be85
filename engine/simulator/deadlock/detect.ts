/**
 * Deadlock detection, for the end of a replication and for the Step screen. A deadlock is permanent, so the state at any
 * later moment shows it and dates it, and the kernel does no work for it during the run.
 */
import type { CompiledModel } from '../../compiler/compile.ts';
import { getCellNames } from '../../compiler/layout.ts';
import { PASSIVE } from '../../kernel/codes.ts';
import type { Deadlock, DeadlockLink } from '../replication.ts';
import { type FutureEffects, findFutureEffects } from './future-effects.ts';
import { listBatchRows } from './group-waits.ts';
import {
  type ReductionRules,
  type WaitGraph,
  type Waiter,
  findBlockedWaiters,
  listBlockedRows,
  readGrants,
  readWaitGraph,
} from './wait-graph.ts';
import type { KernelView } from '../../kernel/inspection.ts';

const MAX_NAMED_PROCESSES = 10;
const NO_EFFECTS: FutureEffects = {
  maxCapacities: new Map(),
  interruptedTypes: new Set(),
  requeuedTypes: new Set(),
  preemptedResources: new Set(),
};

/** By resource: the units of processes outside the graph, once nothing is scheduled and they cannot release them. */
function countStrandedUnits(kernel: KernelView, { waiters }: WaitGraph): Map<number, number> {
  const strandedUnits = new Map<number, number>();
  if (!kernel.calendarState.nothingScheduled) return strandedUnits;
  const waiterRows = new Set(waiters.flatMap(({ row }) => listBatchRows(kernel, row)));
  for (let row = 1; row < kernel.rowCounts.used; row++) {
    if (kernel.phase[row] < PASSIVE || waiterRows.has(row)) continue;
    for (const { resource, units } of readGrants(kernel, row)) {
      strandedUnits.set(resource, (strandedUnits.get(resource) ?? 0) + units);
    }
  }
  return strandedUnits;
}

function createRules(kernel: KernelView, graph: WaitGraph, effects: FutureEffects): ReductionRules {
  const strandedUnits = countStrandedUnits(kernel, graph);
  return {
    getMaxCapacity: (resource) =>
      Math.max(
        kernel.capacity[resource],
        kernel.peakCapacity[resource] ?? 0,
        effects.maxCapacities.get(resource) ?? 0,
      ) - (strandedUnits.get(resource) ?? 0),
    // A preempted unit returns to its holder, unless a waiter of higher priority precedes the holder's claim.
    isRevocable: ({ resource, rank }) =>
      effects.preemptedResources.has(resource) && rank < (graph.queues.get(resource)?.[0]?.rank ?? -Infinity),
  };
}

/** A process that turns out not to be blocked can unblock others by its effects, so this iterates to a fixed point. */
function findPermanentlyBlocked(
  compiled: CompiledModel,
  kernel: KernelView,
  graph: WaitGraph,
): { blocked: Waiter[]; rules: ReductionRules } {
  let rules = createRules(kernel, graph, NO_EFFECTS);
  let blocked = findBlockedWaiters(graph, graph.waiters, rules);
  const { changingCapacity, failingWaits, requestAges } = compiled.plan.features;
  if (kernel.calendarState.nothingScheduled || !(changingCapacity || failingWaits || requestAges))
    return { blocked, rules };
  for (let previousCount = Infinity; blocked.length > 0;) {
    const blockedRows = listBlockedRows(compiled, kernel, blocked, rules);
    if (blockedRows.size === previousCount) break;
    previousCount = blockedRows.size;
    const effects = findFutureEffects(compiled, kernel, blockedRows);
    const isInterruptible = ({ row }: Waiter): boolean =>
      compiled.plan.hasElse[kernel.step[row]] === 1 &&
      (effects.interruptedTypes.has(null) || effects.interruptedTypes.has(kernel.type[row]));
    const isMovable = ({ row }: Waiter): boolean =>
      effects.requeuedTypes.has(null) || effects.requeuedTypes.has(kernel.type[row]);
    rules = createRules(kernel, graph, effects);
    blocked = findBlockedWaiters(
      graph,
      blocked.filter((waiter) => !isInterruptible(waiter) && !isMovable(waiter)),
      rules,
    );
  }
  return { blocked, rules };
}

/** The waiters that were already blocked at the earliest time at which any were, by binary search. */
function findEarliestBlocked(
  graph: WaitGraph,
  blocked: Waiter[],
  rules: ReductionRules,
): { time: number; waiters: Waiter[] } {
  const times = new Float64Array(new Set(blocked.map(({ waitStartTime }) => waitStartTime))).sort();
  let [low, high, waiters] = [0, times.length - 1, blocked];
  while (low < high) {
    // Often the latest request closed the cycle, so the first probe leaves out only that one.
    const middle = high === times.length - 1 && low === 0 ? high - 1 : (low + high) >> 1;
    const candidates = waiters.filter(({ waitStartTime }) => waitStartTime <= times[middle]);
    const found = findBlockedWaiters(graph, candidates, rules);
    if (found.length > 0) [high, waiters] = [middle, found];
    else low = middle + 1;
  }
  return { time: times[high], waiters };
}

interface Edge {
  readonly waiter: Waiter;
  readonly resource: number;
  readonly holder: Waiter;
}

function groupHolders(waiters: readonly Waiter[]): Map<number, Waiter[]> {
  const holders = new Map<number, Waiter[]>();
  for (const waiter of waiters)
    for (const { resource } of waiter.grants) holders.getOrInsert(resource, []).push(waiter);
  return holders;
}

/** One cycle among `waiters`, from the member that comes first in them. */
function findCycle(
  { queues }: WaitGraph,
  waiters: readonly Waiter[],
  holders: ReadonlyMap<number, readonly Waiter[]>,
): Edge[] {
  const edges = new Map<Waiter, Edge>();
  const blocked = new Set(waiters);
  const findQueueBlocker = (resource: number): Waiter[] => {
    const head = queues.get(resource)?.find((entry) => blocked.has(entry.waiter));
    return head ? [head.waiter] : [];
  };
  let [waiter] = waiters;
  while (!edges.has(waiter)) {
    // A resource without a blocked holder is blocked by the request for `all` at the head of its queue.
    const findBlockers = (one: number): readonly Waiter[] =>
      holders.get(one) ?? findQueueBlocker(one).filter((other) => other !== waiter);
    const resource = waiter.awaitedResources.find((one) => findBlockers(one).length > 0) ?? -1;
    const holder = findBlockers(resource).find((other) => other !== waiter) ?? waiter;
    edges.set(waiter, { waiter, resource, holder });
    waiter = holder;
  }
  // The walk may have begun on a path that leads into the cycle.
  const cycle = [...edges.values()].slice([...edges.keys()].indexOf(waiter));
  const members = new Set(cycle.map((edge) => edge.waiter));
  const first = waiters.find((one) => members.has(one));
  const startIndex = cycle.findIndex((edge) => edge.waiter === first);
  return [...cycle.slice(startIndex), ...cycle.slice(0, startIndex)];
}

/** The cycle's members and all that they wait for: of a multi-unit resource, every blocked holder. */
function findMembers(cycle: readonly Edge[], holders: ReadonlyMap<number, readonly Waiter[]>): Set<Waiter> {
  const members = new Set(cycle.map(({ waiter }) => waiter));
  const resources = new Set(cycle.map(({ resource }) => resource));
  for (const resource of resources) {
    for (const holder of holders.get(resource) ?? []) {
      members.add(holder);
      for (const awaited of holder.awaitedResources) resources.add(awaited);
    }
  }
  return members;
}

/** The first deadlock that has formed up to now, and one of its cycles; null if there is none. */
export function detectDeadlock(
  compiled: CompiledModel,
  kernel: KernelView,
): { deadlock: Deadlock; cycle: DeadlockLink[] } | null {
  const graph = readWaitGraph(compiled, kernel);
  if (!graph) return null;
  const { blocked, rules } = findPermanentlyBlocked(compiled, kernel, graph);
  if (blocked.length === 0) return null;

  const { type, number, step, getRowName } = kernel;
  blocked.sort((a, b) => type[a.row] - type[b.row] || number[a.row] - number[b.row]);
  const { time, waiters } = findEarliestBlocked(graph, blocked, rules);
  const holders = groupHolders(waiters);
  const cycle = findCycle(graph, waiters, holders);
  const memberSet = findMembers(cycle, holders);
  const members = waiters.filter((waiter) => memberSet.has(waiter));
  const lastMember = members.reduce((last, waiter) => (waiter.waitStartTime < last.waitStartTime ? last : waiter));
  const names = getCellNames(compiled.model.resources);
  const getNames = (resources: Iterable<number>): string[] =>
    [...new Set(resources)].sort((a, b) => a - b).map((resource) => names[resource]);
  return {
    deadlock: {
      time,
      line: compiled.steps[step[lastMember.row]]?.span.line ?? 0,
      processes: members.slice(0, MAX_NAMED_PROCESSES).map(({ row }) => getRowName(row)),
      processCount: members.length,
      awaitedResources: getNames(members.flatMap(({ awaitedResources }) => awaitedResources)),
      lockedResources: getNames(groupHolders(blocked).keys()),
    },
    cycle: cycle.map(({ waiter, resource, holder }) => ({
      waiter: getRowName(waiter.row),
      resource: names[resource],
      holder: getRowName(holder.row),
    })),
  };
}
