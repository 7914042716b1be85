/** Warnings from the kernel: corrected delays, blocked processes and deadlocks. */
import type { Occurrence, Replication, BlockedProcessGroup } from '../../simulator/replication.ts';
import type { Notice } from '../result.ts';

const MAX_BLOCKED_GROUP_COUNT = 20;
const MAX_NAMED_RESOURCES = 10;

const formatNames = (names: readonly string[], totalCount: number): string =>
  names.join(', ') + (totalCount > names.length ? `, … (${totalCount})` : '');

/** Counted over all replications. */
export function createOccurrenceWarnings(replications: readonly Replication[]): Notice[] {
  const totals = new Map<string, Occurrence>();
  for (const { code, line, count } of replications.flatMap(({ occurrences }) => occurrences)) {
    const key = `${code} ${line}`;
    totals.set(key, { code, line, count: count + (totals.get(key)?.count ?? 0) });
  }
  return [...totals.values()]
    .sort((a, b) => a.line - b.line)
    .map(({ code, line, count }) => ({ code, line, params: { count } }));
}

function createBlockedWarning(
  { processes, count, line, resource }: BlockedProcessGroup,
  { number, end }: Replication,
): Notice {
  const params = {
    processes: formatNames(processes, count),
    replication: number,
    time: Number(end.time.toPrecision(10)),
  };
  return resource === null
    ? { code: 'stuck-on-condition', line, params }
    : { code: 'stuck', line, params: { ...params, resource } };
}

/**
 * Returns one warning per line and resource at which processes are blocked, from the first replication in which they
 * are.
 */
export function createBlockedWarnings(replications: readonly Replication[]): Notice[] {
  const warnings = new Map<string, Notice>();
  for (const replication of replications) {
    for (const group of replication.stuck) {
      const key = `${group.line} ${group.resource}`;
      if (warnings.size < MAX_BLOCKED_GROUP_COUNT && !warnings.has(key))
        warnings.set(key, createBlockedWarning(group, replication));
    }
  }
  return [...warnings.values()];
}

/** At most one: it counts the replications that deadlocked, and describes the first. `exactTime` is `time` unrounded. */
export function createDeadlockWarnings(replications: readonly Replication[]): Notice[] {
  const deadlocked = replications.filter(({ deadlock }) => deadlock);
  const [first] = deadlocked;
  if (!first?.deadlock) return [];
  const { time, line, processes, processCount, awaitedResources } = first.deadlock;
  const params = {
    deadlockCount: deadlocked.length,
    replicationCount: replications.length,
    replication: first.number,
    time: Number(time.toPrecision(10)),
    exactTime: time,
    processes: formatNames(processes, processCount),
    resources: formatNames(awaitedResources.slice(0, MAX_NAMED_RESOURCES), awaitedResources.length),
  };
  return [{ code: 'deadlock', line, params }];
}
