/** The wait-for graph of a kernel's resources, and its reduction to the processes that can never be served. */
import type { CompiledModel } from '../../compiler/compile.ts';
import { DISPLACED, NONE, QUEUEING, PREEMPTION_CLAIM } from '../../kernel/codes.ts';
import { type GroupWait, listBatchRows, readGroupWaits } from './group-waits.ts';
import { findUnrecordedGrant } from './model-code.ts';
import type { KernelView } from '../../kernel/inspection.ts';

export interface Grant {
  readonly resource: number;
  readonly units: number;
  /** The priority of the request that got it. Meaningful only for a preemptible resource. */
  readonly rank: number;
}

/** A process that waits for a resource with no timeout. Its `grants` include those of the batches that it leads. */
export interface Waiter {
  readonly row: number;
  readonly waitStartTime: number;
  readonly grants: readonly Grant[];
  /** One resource, the members of a group, or for a preempted process one for each claim. */
  readonly awaitedResources: readonly number[];
  /** It needs one of `awaitedResources`, all of them at once, or each of them in any order. */
  readonly mode: 'any' | 'all' | 'each';
}

interface QueueEntry {
  readonly waiter: Waiter;
  readonly units: number;
  readonly rank: number;
}

export interface WaitGraph {
  readonly waiters: readonly Waiter[];
  /** By resource, in the order of service. */
  readonly queues: ReadonlyMap<number, readonly QueueEntry[]>;
}

export interface ReductionRules {
  /** The most units of `resource` that the waiters can ever hold together. */
  getMaxCapacity(resource: number): number;
  /** Whether `grant` can pass to a waiter without its holder releasing it. */
  isRevocable(grant: Grant): boolean;
}

function listPreemptionClaims({ holdings, isClaim }: KernelView, row: number): number[] {
  return holdings.members(row).filter((holding) => isClaim[holding] === PREEMPTION_CLAIM);
}

function isWaitingWithoutTimeout(kernel: KernelView, row: number): boolean {
  const phase = kernel.phase[row];
  // A repair always ends, so a process with only repair claims is not waiting for another.
  const hasClaim = phase === DISPLACED && listPreemptionClaims(kernel, row).length > 0;
  return (phase === QUEUEING || hasClaim) && row !== kernel.clock.active && !kernel.isScheduled(row);
}

export function readGrants(kernel: KernelView, row: number): Grant[] {
  return kernel.holdings
    .members(row)
    .filter((holding) => kernel.isClaim[holding] !== PREEMPTION_CLAIM)
    .map((grant) => ({
      resource: kernel.resourceByRow[grant],
      units: kernel.getUnitCount(grant),
      rank: kernel.queueRank[grant],
    }));
}

const readBatchGrants = (kernel: KernelView, row: number): Grant[] =>
  listBatchRows(kernel, row).flatMap((member) => readGrants(kernel, member));

function readGroupWaiter(kernel: KernelView, row: number, { resources, startTime }: GroupWait): Waiter {
  return {
    row,
    waitStartTime: startTime,
    grants: readBatchGrants(kernel, row),
    awaitedResources: resources,
    mode: 'each',
  };
}

function readWaiter(compiled: CompiledModel, kernel: KernelView, row: number): Waiter {
  const { requiresAll, resourceByRow: resourceOf } = kernel;
  const isDisplaced = kernel.phase[row] === DISPLACED;
  const unrecordedGrant = isDisplaced ? findUnrecordedGrant(compiled, kernel.step[row]) : null;
  const entries = isDisplaced ? listPreemptionClaims(kernel, row) : kernel.listRequestEntries(row);
  const groupMode = requiresAll[row] ? 'all' : 'any';
  return {
    row,
    waitStartTime: kernel.requestTimes[row],
    grants: [...readBatchGrants(kernel, row), ...(unrecordedGrant ? [{ ...unrecordedGrant, rank: 0 }] : [])],
    awaitedResources: entries.map((entry) => resourceOf[entry]),
    mode: isDisplaced || entries[0] === row ? 'each' : groupMode,
  };
}

/** A quick necessary condition: one of `rows` waits for a resource that one of them holds. */
function canFormCycle({ holdings, resourceByRow: resourceOf, phase }: KernelView, rows: readonly number[]): boolean {
  const heldResources = new Set<number>();
  for (const row of rows) {
    for (let holding = holdings.first[row]; holding !== NONE; holding = holdings.next[holding])
      heldResources.add(resourceOf[holding]);
  }
  return rows.some((row) => phase[row] === DISPLACED || heldResources.has(resourceOf[row]));
}

/** Null if there is certainly no cycle. */
export function readWaitGraph(compiled: CompiledModel, kernel: KernelView): WaitGraph | null {
  if (!compiled.plan.features.grants) return null;
  const { phase, holdings, rowCounts, isClaim, firstFollower } = kernel;
  const rows: number[] = [];
  let hasLeaders = false;
  for (let row = 1; row < rowCounts.used; row++) {
    if (phase[row] < DISPLACED) continue;
    const isLeader = row < firstFollower.length && firstFollower[row] !== NONE;
    if (!(isLeader || holdings.first[row] !== NONE) || !isWaitingWithoutTimeout(kernel, row)) continue;
    rows.push(row);
    hasLeaders ||= isLeader;
  }
  const groupWaiters = [...readGroupWaits(compiled, kernel)].map(([row, wait]) => readGroupWaiter(kernel, row, wait));
  const mayHaveCycle =
    rows.length > 0 && (hasLeaders || compiled.plan.features.groupRequests || canFormCycle(kernel, rows));
  if (!mayHaveCycle && groupWaiters.length === 0) return null;
  const waitersByRow = new Map(rows.map((row) => [row, readWaiter(compiled, kernel, row)]));
  for (const waiter of groupWaiters) waitersByRow.set(waiter.row, waiter);

  const readQueue = (resource: number): QueueEntry[] => {
    // These stand for the next member of a list. At the head, they block the queue only when no unit is left.
    const queue: QueueEntry[] = groupWaiters
      .filter(({ awaitedResources }) => awaitedResources.includes(resource))
      .map((waiter) => ({ waiter, units: 1, rank: 0 }));
    let maxUnits = 1;
    for (let entry = kernel.queueFirst[resource]; entry !== NONE; entry = kernel.queueNext[entry]) {
      const row = kernel.getRequester(entry);
      const units = kernel.getUnitCount(entry);
      if (isClaim[entry] && phase[row] !== DISPLACED) continue;
      // A process that holds nothing matters only if its request blocks smaller ones behind it, or waits for `all`.
      const canBlock = units > maxUnits || (kernel.groupOwner[entry] === row && kernel.requiresAll[row] === 1);
      const isRelevant = waitersByRow.has(row) || (canBlock && isWaitingWithoutTimeout(kernel, row));
      if (!isRelevant) continue;
      const waiter = waitersByRow.getOrInsertComputed(row, () => readWaiter(compiled, kernel, row));
      for (const awaited of waiter.awaitedResources) resources.add(awaited);
      if (waiter.mode === 'each' && waiter.grants.length === 0 && !compiled.plan.hasElse[kernel.step[row]])
        maxUnits = Math.max(maxUnits, units);
      queue.push({ waiter, units, rank: kernel.queueRank[entry] });
    }
    return queue;
  };
  const resources = new Set([...waitersByRow.values()].flatMap(({ awaitedResources }) => awaitedResources));
  // Reading a queue can add resources, which the iterator then visits too.
  const queues = new Map(resources.values().map((resource) => [resource, readQueue(resource)]));
  return { waiters: [...waitersByRow.values()], queues };
}

/**
 * Graph reduction: every process outside `candidates` is assumed to release its units, and so is each candidate that
 * can then be served. Returns the others. Each of them waits for a resource that one of them holds, so they contain a cycle.
 */
export function findBlockedWaiters(
  { queues }: WaitGraph,
  candidates: readonly Waiter[],
  rules: ReductionRules,
): Waiter[] {
  const unservedCounts = new Map(
    candidates.map((waiter) => [waiter, waiter.mode === 'any' ? 1 : waiter.awaitedResources.length]),
  );
  /** The entries of `all` requests that have reached the head of their queue, and block it until the others do. */
  const readyEntries = new Set<QueueEntry>();
  const heldUnits = new Map<number, number>();
  const addHeldUnits = ({ grants }: Waiter, sign: 1 | -1): void => {
    for (const grant of grants) {
      const { resource, units } = grant;
      if (!rules.isRevocable(grant)) heldUnits.set(resource, (heldUnits.get(resource) ?? 0) + sign * units);
    }
  };
  for (const waiter of candidates) addHeldUnits(waiter, 1);

  const headIndices = new Map<number, number>();
  const worklist = [...queues.keys()];
  for (const resource of worklist) {
    const queue = queues.get(resource) ?? [];
    let index = headIndices.get(resource) ?? 0;
    for (; index < queue.length; index++) {
      const { waiter, units } = queue[index];
      const unservedCount = unservedCounts.get(waiter);
      if (!unservedCount) continue;
      if (readyEntries.has(queue[index])) break;
      const held = heldUnits.get(resource) ?? 0;
      if (held > 0 && held + units > rules.getMaxCapacity(resource)) break;
      unservedCounts.set(waiter, unservedCount - 1);
      if (unservedCount > 1 && waiter.mode === 'all') {
        readyEntries.add(queue[index]);
        break;
      }
      if (unservedCount > 1) continue;
      if (waiter.mode !== 'each') for (const awaited of waiter.awaitedResources) worklist.push(awaited);
      addHeldUnits(waiter, -1);
      for (const grant of waiter.grants) worklist.push(grant.resource);
    }
    headIndices.set(resource, index);
  }
  return candidates.filter((waiter) => unservedCounts.get(waiter));
}

/** The rows of `blocked`, and of the processes queued behind them for good, which the graph omits if they hold nothing. */
export function listBlockedRows(
  { plan }: CompiledModel,
  kernel: KernelView,
  blocked: readonly Waiter[],
  rules: ReductionRules,
): Set<number> {
  const rows = new Set(blocked.flatMap(({ row }) => listBatchRows(kernel, row)));
  const grants = blocked.flatMap((waiter) => waiter.grants).filter((grant) => !rules.isRevocable(grant));
  for (const [resource, lockedGrants] of Map.groupBy(grants, (grant) => grant.resource)) {
    const availableUnits = lockedGrants.reduce((rest, { units }) => rest - units, rules.getMaxCapacity(resource));
    for (const entry of kernel.queueMembers(resource)) {
      // A wait without an `else` has no timeout and cannot be interrupted.
      const isUnconditional = kernel.getRequester(entry) === entry && !plan.hasElse[kernel.step[entry]];
      if (isUnconditional && kernel.getUnitCount(entry) > availableUnits) rows.add(entry);
    }
  }
  return rows;
}
