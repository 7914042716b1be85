/** The parts of a replication's result that a GPSS model reads differently. */
import type { CompiledModel } from '../compiler/compile.ts';
import type { GpssKernel } from '../compiler/gpss/abi.ts';
import { DISPLACED, PASSIVE, QUEUEING } from '../kernel/codes.ts';
import type { GpssKernelView } from '../kernel/inspection.ts';
import type { BlockedProcessGroup, Deadlock, DeadlockLink, Replication } from './replication.ts';

const MAX_NAMED_TRANSACTIONS = 5;

function getAwaitedSlot(kernel: GpssKernelView, row: number): number {
  return kernel.phase[row] === QUEUEING || kernel.phase[row] === PASSIVE
    ? kernel.getQueueSlot(kernel.waitQueues[row])
    : 0;
}

function formatTransactions(kernel: GpssKernel, rows: readonly number[]): string[] {
  return rows
    .toSorted((a, b) => kernel.number[a] - kernel.number[b])
    .slice(0, MAX_NAMED_TRANSACTIONS)
    .map(kernel.getRowName);
}

function readBlockedGroups({ steps }: CompiledModel, kernel: GpssKernel): BlockedProcessGroup[] {
  if (!kernel.calendarState.nothingScheduled) return [];
  const rows = kernel
    .listTransactions()
    .filter((row) => kernel.phase[row] >= DISPLACED || kernel.phase[row] === PASSIVE);
  return [...Map.groupBy(rows, (row) => `${kernel.step[row]} ${getAwaitedSlot(kernel, row)}`).values()].map((group) => {
    const slot = getAwaitedSlot(kernel, group[0]);
    return {
      processes: formatTransactions(kernel, group),
      count: group.length,
      line: steps[kernel.step[group[0]]]?.span.line ?? 0,
      resource: slot === 0 ? null : kernel.getEntityName(slot),
    };
  });
}

/**
 * Returns the slots of a cycle of facilities in which each owner waits for the next, or none. Only a model that can
 * displace an owner can break such a cycle.
 */
function findFacilityCycle({ plan }: CompiledModel, kernel: GpssKernelView): number[] {
  if (plan.features.cancelling) return [];
  const visited = new Set<number>();
  for (const first of kernel.listEntities('facility')) {
    const path = [];
    let slot = first;
    for (; slot !== 0 && !visited.has(slot);) {
      visited.add(slot);
      path.push(slot);
      const owner = kernel.getOwnerRow(slot);
      slot = kernel.phase[owner] === QUEUEING ? getAwaitedSlot(kernel, owner) : 0;
    }
    if (path.includes(slot)) return path.slice(path.indexOf(slot));
  }
  return [];
}

export function listFacilityDeadlockLinks(compiled: CompiledModel, kernel: GpssKernelView): DeadlockLink[] {
  const getOwnerName = (slot: number): string => kernel.getRowName(kernel.getOwnerRow(slot));
  return findFacilityCycle(compiled, kernel).map((slot, i, cycle) => {
    const awaited = cycle[(i + 1) % cycle.length];
    return { waiter: getOwnerName(slot), resource: kernel.getEntityName(awaited), holder: getOwnerName(awaited) };
  });
}

function detectFacilityDeadlock(compiled: CompiledModel, kernel: GpssKernel): Deadlock | null {
  const cycle = findFacilityCycle(compiled, kernel);
  if (cycle.length === 0) return null;
  const owners = cycle.map(kernel.getOwnerRow).sort((a, b) => kernel.time[b] - kernel.time[a]);
  const names = cycle.map(kernel.getEntityName);
  return {
    time: kernel.time[owners[0]],
    line: compiled.steps[kernel.step[owners[0]]]?.span.line ?? 0,
    processes: formatTransactions(kernel, owners),
    processCount: owners.length,
    awaitedResources: names,
    lockedResources: names,
  };
}

/** A START that ends before its count reaches zero still has a report. */
export function readGpssResults(
  compiled: CompiledModel,
  kernel: GpssKernel,
  number: number,
): Pick<Replication, 'stuck' | 'deadlock' | 'gpss'> {
  const isUnfinished = number === 1 && kernel.clock.end !== kernel.STOPPED;
  const reports = [...kernel.traceState.gpssReports, ...(isUnfinished ? [kernel.buildGpssReport()] : [])];
  return {
    stuck: readBlockedGroups(compiled, kernel),
    deadlock: detectFacilityDeadlock(compiled, kernel),
    ...(number === 1 && { gpss: { reports } }),
  };
}
