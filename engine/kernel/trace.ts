/** Trace events, warnings and log lines of a run. They are not simulation state and are excluded from snapshots. */
import { MAX_LOG_CHARACTERS, MAX_LOG_LINES } from './limits.ts';
import type { GpssReport } from '../ir/gpss/report.ts';

export type TraceEventKind =
  | 'created'
  | 'scheduled'
  | 'passivated'
  | 'ended'
  | 'queued'
  | 'granted'
  | 'released'
  | 'refused'
  | 'reneged'
  | 'displaced'
  | 'requeued'
  | 'shift'
  | 'failed'
  | 'repaired'
  | 'awaits'
  | 'interrupted'
  | 'listed'
  | 'unlisted'
  | 'batched'
  | 'takes'
  | 'awaits-members'
  | 'started'
  | 'took'
  | 'put'
  | 'fired';

export interface KernelListener {
  /**
   * Called only in a traced run, immediately after the event on `row`. `subject` is the resource cell, list cell or
   * place; `amount` is a unit count or the token's row.
   */
  happened?(kind: TraceEventKind, row: number, subject: number, amount: number): void;
  printed?(line: string): void;
  /** Called every few thousand activations or steps. */
  progressed?(): void;
  /** Called when a tie order is set and it alone puts `row` before `other`. */
  collided?(row: number, other: number): void;
}

export const traceState = {
  listener: {} as KernelListener,
  /** Counts by code, then by site. */
  occurrences: new Map<string, Map<number, number>>(),
  lines: 0,
  characters: 0,
  /** One for each START that has ended, in replication 1. */
  gpssReports: [] as readonly GpssReport[],
};

export function clearTraceState(): void {
  traceState.occurrences.clear();
  traceState.gpssReports = [];
  traceState.lines = traceState.characters = 0;
}

export function countWarning(code: string, site: number): void {
  const counts = traceState.occurrences.getOrInsertComputed(code, () => new Map());
  counts.set(site, (counts.get(site) ?? 0) + 1);
}

export function emitTraceEvent(kind: TraceEventKind, row: number, subject = 0, amount = 0): void {
  traceState.listener.happened?.(kind, row, subject, amount);
}

/**
 * Whether a `print` must format its line. Its values are evaluated regardless, since they may consume random numbers.
 */
export function isLogEnabled(site: number): boolean {
  if (!traceState.listener.printed) return false;
  if (traceState.lines < MAX_LOG_LINES && traceState.characters < MAX_LOG_CHARACTERS) return true;
  countWarning('log-cut', site);
  return false;
}

export function printLine(items: readonly string[]): void {
  const line = items.join(' ');
  traceState.lines++;
  traceState.characters += line.length;
  traceState.listener.printed?.(line);
}
