/** Lists the processes that can run now, in the control program's selection order, with the reason for that order. */
import type { Message } from '../base/i18n/message.ts';
import { AWAITING, NONE } from '../kernel/codes.ts';
import type { Execution } from '../simulator/execution.ts';
import { explainTransactionOrder } from './gpss/selection.ts';
import { type Inspector, decodeRank } from './inspector.ts';
import type { ReadyCandidate, Entry } from './view.ts';

interface Candidate {
  readonly row: number;
  readonly rank: number;
  /** True if the row is in the condition table and its condition holds. */
  readonly passive: boolean;
}

/** Returns the first `maxCount` waiters whose condition holds, among those that `watcher` represents in the scan. */
function findSatisfiedInGroup(execution: Execution, watcher: number, maxCount: number): number[] {
  const {
    queueFirst,
    queueNext,
    conditionByRow: conditionOf,
    findFirstSatisfied: firstSatisfied,
    test,
    WAITER_QUEUES,
  } = execution.kernel;
  const condition = conditionOf[watcher];
  const kind = execution.compiled.plan.conditions[condition];
  const isSatisfied = (row: number): boolean => execution.peek((program) => program.holds(condition, row)) === true;
  if (kind === 'own') return isSatisfied(watcher) ? [watcher] : [];
  const head = queueFirst[WAITER_QUEUES + condition];
  const first = execution.peek((program) => {
    const headHolds = program.holds(condition, head);
    return kind !== 'shared' ? firstSatisfied(condition, kind, test.value) : headHolds ? head : NONE;
  });
  const rows = [];
  for (let row = first ?? NONE; row !== NONE && rows.length < maxCount; row = queueNext[row])
    if (isSatisfied(row)) rows.push(row);
  return rows;
}

/**
 * Returns the `maxCount` highest-ranked waiters whose condition holds. Conditions outside `CONDITIONS_TO_TEST` are
 * known to be false.
 */
function findSatisfiedWaiters(execution: Execution, maxCount: number): number[] {
  if (!execution.compiled.plan.features.conditions) return [];
  const { queueFirst, queueNext, queueRank, queueKey, CONDITIONS_TO_TEST } = execution.kernel;
  const compareWaiters = (a: number, b: number): number => queueRank[b] - queueRank[a] || queueKey[a] - queueKey[b];
  let best: number[] = [];
  for (let watcher = queueFirst[CONDITIONS_TO_TEST]; watcher !== NONE; watcher = queueNext[watcher]) {
    if (best.length === maxCount && compareWaiters(watcher, best[maxCount - 1]) > 0) break;
    const found = findSatisfiedInGroup(execution, watcher, maxCount);
    if (found.length > 0) best = [...new Set([...best, ...found])].sort(compareWaiters).slice(0, maxCount);
  }
  return best;
}

/** Whether a process other than the active one can run at the current time. */
export function hasReadyCandidate(execution: Execution): boolean {
  return execution.kernel.peekActivationList() !== NONE || findSatisfiedWaiters(execution, 1).length > 0;
}

/** Whether a process has just been selected while another was also ready. */
export function isConflict(execution: Execution): boolean {
  return execution.point === 'chosen' && hasReadyCandidate(execution);
}

/** Returns the activation list. Sorts the whole state array, so it is too slow to call on every activation. */
export function listDueRows({ kernel }: Execution): number[] {
  return kernel.listScheduledRows().filter((row) => kernel.time[row] === kernel.clock.now);
}

function listCandidates(execution: Execution, due: readonly number[], maxCount: number): Candidate[] {
  const { rank, queueRank, clock, position } = execution.kernel;
  const createCandidate = (row: number, passive: boolean): Candidate => ({
    row,
    rank: passive ? queueRank[row] : rank[row],
    passive,
  });
  const waiters = findSatisfiedWaiters(execution, clock.active === NONE ? maxCount : maxCount - 1);
  const running = clock.active === NONE ? null : createCandidate(clock.active, position.passive === 1);
  if (running && waiters.length + due.length === 0) return [running];
  const waiting: Candidate[] = [];
  for (const row of waiters) waiting.push(createCandidate(row, true));
  for (const row of due) if (!waiters.includes(row)) waiting.push(createCandidate(row, false));
  // The sort is stable, so a waiter stays ahead of the entries of its own rank.
  waiting.sort((a, b) => Number(b.rank > a.rank) - Number(b.rank < a.rank));
  return (running ? [running, ...waiting] : waiting).slice(0, maxCount);
}

function getTieBreakCode(
  { kernel: { sequenceNumber: stamp } }: Inspector,
  first: Candidate,
  second: Candidate,
): string {
  if (first.passive) return second.passive ? 'waited-longer' : 'passive-first';
  if (stamp[first.row] === stamp[second.row]) return 'placed-beside';
  const rank = decodeRank(first.rank);
  if (typeof rank === 'string') return `both-${rank}`;
  return stamp[first.row] < 0 ? 'prior' : 'scheduled-earlier';
}

function getRankReasonCode(first: Candidate, second: Candidate): string {
  const rank = decodeRank(first.rank);
  if (typeof rank === 'string') return rank;
  if (decodeRank(second.rank) === 'timeout') return 'before-timeout';
  return first.passive ? 'passive-priority' : second.passive ? 'outranks-passive' : 'priority';
}

function explainOrder(run: Inspector, first: Candidate, second: Candidate | undefined): Message {
  if (run.gpssKernel) return explainTransactionOrder(run.gpssKernel, first.row, second?.row);
  const params: Record<string, string> = { first: run.name(first.row) };
  if (first.passive) params.condition = run.getConditionText(first.row);
  if (!second) {
    const rank = decodeRank(first.rank);
    return { code: first.passive ? 'only-passive' : typeof rank === 'string' ? `only-${rank}` : 'only', params };
  }
  const code = first.rank === second.rank ? getTieBreakCode(run, first, second) : getRankReasonCode(first, second);
  const priorities = code.includes('priority') || code === 'outranks-passive';
  const ranks = priorities && { priority: first.rank, against: second.rank };
  return { code, params: { ...params, second: run.name(second.row), ...ranks } };
}

function createEntry(run: Inspector, { row, rank, passive }: Candidate): Entry {
  if (!passive) return run.readEntry(row);
  return { name: run.name(row), time: run.kernel.clock.now, rank: decodeRank(rank), event: 'condition' };
}

/**
 * Must not be called during an activation. `due` is a prefix of the activation list; a just-selected process comes
 * first.
 */
export function listReadyCandidates(run: Inspector, due: readonly number[], maxCount: number): ReadyCandidate[] {
  const all = listCandidates(run.execution, due, maxCount + 1);
  return all
    .slice(0, maxCount)
    .map((one, i) => ({ ...createEntry(run, one), reason: explainOrder(run, one, all[i + 1]) }));
}

/** Returns the entries of `listReadyCandidates`, without their reasons. */
export function listReadyEntries(run: Inspector, due: readonly number[], maxCount: number): Entry[] {
  return listCandidates(run.execution, due, maxCount).map((candidate) => createEntry(run, candidate));
}

/** Explains why the active process was selected. */
export function explainSelection(run: Inspector): Message {
  const head = run.kernel.peekActivationList();
  const [first, second] = listCandidates(run.execution, head === NONE ? [] : [head], 2);
  return explainOrder(run, first, second);
}

/**
 * Explains why `rival` does not run before `winner`, which can run now. Each is a row of the state array or the
 * condition table, or the just-selected row. `due` is the activation list.
 */
export function explainPrecedence(run: Inspector, due: readonly number[], winner: number, rival: number): Message {
  const { clock, position, phase, rank, queueRank, time } = run.kernel;
  const isWaiter = (row: number): boolean => phase[row] === AWAITING;
  const createCandidate = (row: number): Candidate => {
    const passive = row === clock.active ? position.passive === 1 : isWaiter(row) && run.conditionHolds(row) === true;
    return { row, rank: passive ? queueRank[row] : rank[row], passive };
  };
  const second = createCandidate(rival);
  if (second.passive || due.includes(rival)) return explainOrder(run, createCandidate(winner), second);
  const name = run.name(rival);
  return isWaiter(rival)
    ? { code: 'condition-false', params: { name, condition: run.getConditionText(rival) } }
    : { code: 'not-due', params: { name, time: time[rival], now: clock.now } };
}
