/** The process table (ТСП): one row per process, and the model's global variables. */
import { clock } from './clock.ts';
import { AUXILIARY, PASSIVE, READY } from './codes.ts';
import { notifyWatchers } from './conditions/watches.ts';
import { trackProcess } from './drain.ts';
import { emitTraceEvent } from './trace.ts';
import { counts } from './statistics/counts.ts';
import { addToLevel } from './statistics/levels.ts';
import { hasDrain, hasFailingWaits, hasNets, hasPriorities, plan, traced } from './config.ts';
import { time } from './schedule/entries.ts';
import { scheduleEvent, scheduleEventNow } from './schedule/state-array.ts';
import { allocateColumn, allocateArray } from './storage/memory.ts';
import { freeRow, allocateRow } from './storage/rows.ts';

export const phase = allocateColumn(Uint8Array);
/** The index of the process type, source or transition. */
export const type = allocateColumn(Int32Array);
/** Resume point of the next activation. */
export const step = allocateColumn(Int32Array);
export const number = allocateColumn(Float64Array);
export const created = allocateColumn(Float64Array);
export const priorities = allocateColumn(Float64Array, hasPriorities);
/** The reason why the wait did not complete, and its remaining time. */
export const outcome = allocateColumn(Uint8Array, hasFailingWaits);
export const remaining = allocateColumn(Float64Array, hasFailingWaits || hasNets);
/** Column k holds local k of the row, or attribute k of a token. */
export const locals = Array.from({ length: plan.localColumns }, () => allocateColumn(Float64Array));

export const cells = allocateArray(Float64Array, plan.cells);

const lastNumber = allocateArray(Float64Array, plan.processTypes);

export function getProcessPriority(process: number): number {
  return hasPriorities ? priorities[process] : 0;
}

export function createRow(rowPhase: number, rowType: number, firstStep: number): number {
  const row = allocateRow();
  phase[row] = rowPhase;
  type[row] = rowType;
  step[row] = firstStep;
  return row;
}

export function discardRow(row: number): void {
  phase[row] = AUXILIARY;
  freeRow(row);
}

/** The caller sets its locals and priority. */
export function createProcess(processType: number, firstStep: number): number {
  const process = createRow(PASSIVE, processType, firstStep);
  number[process] = ++lastNumber[processType];
  if (hasDrain) trackProcess(process, processType);
  return process;
}

/** Records the entry of `process` into the system in the statistics. */
export function enterSystem(process: number, processType: number): void {
  created[process] = clock.now;
  counts.created[processType]++;
  addToLevel(plan.levels.live + processType, 1);
  notifyWatchers(plan.channels.processType + processType);
  if (traced) emitTraceEvent('created', process);
}

export function makeReady(process: number): void {
  phase[process] = READY;
  scheduleEventNow(process, getProcessPriority(process));
}

export function startProcessNow(process: number, processType: number): void {
  enterSystem(process, processType);
  makeReady(process);
}

/**
 * Requires `time[process]` to be set. If it is in the future, the process resumes at `enteringStep`, which calls
 * `enterSystem`.
 */
export function startProcessAt(process: number, processType: number, enteringStep: number): void {
  if (time[process] === clock.now) return startProcessNow(process, processType);
  created[process] = time[process];
  step[process] = enteringStep;
  phase[process] = READY;
  scheduleEvent(process, getProcessPriority(process));
}
