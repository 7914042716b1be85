/** Puts transactions on the chains of entities, and takes them off any chain. */
import { ENTITY_KINDS } from '../../ir/gpss/entities.ts';
import { clock } from '../clock.ts';
import { AWAITING, DISPLACED, HOLDING, NONE, PASSIVE, QUEUEING, READY } from '../codes.ts';
import { traced } from '../config.ts';
import { getProcessPriority, phase } from '../process-table.ts';
import { time } from '../schedule/entries.ts';
import { unscheduleEvent } from '../schedule/state-array.ts';
import { addToLevel } from '../statistics/levels.ts';
import { recordObservation } from '../statistics/samples.ts';
import * as queues from '../storage/queues.ts';
import { allocateRow, freeRow } from '../storage/rows.ts';
import { emitTraceEvent } from '../trace.ts';
import { entityKinds, getQueueSlot } from './entities.ts';
import { requestedCounts, waitQueues, writeParameter } from './records.ts';
import { leaveRetryChains, notifyEntityChange } from './retry-chains.ts';
import { delayIndicators, residualTimes, sendToBlock } from './transactions.ts';

const USER_CHAIN = ENTITY_KINDS.indexOf('chain');

/** Puts a refused transaction on a delay or pending chain, by priority. While it waits, `time` is when it joined. */
export function joinDelayChain(row: number, queue: number, count: number): false {
  queues.setOrder(row, getProcessPriority(row), 0);
  queues.insertRow(queue, row);
  waitQueues[row] = queue;
  requestedCounts[row] = count;
  delayIndicators[row] = 1;
  time[row] = clock.now;
  phase[row] = QUEUEING;
  if (traced) emitTraceEvent('queued', row, getQueueSlot(queue), count);
  return false;
}

/** Removes a transaction from its user chain or match chain. */
export function leavePassiveChain(row: number): void {
  const slot = getQueueSlot(waitQueues[row]);
  queues.removeRow(waitQueues[row], row);
  if (slot === 0 || entityKinds[slot] !== USER_CHAIN) return;
  addToLevel(2 * slot, -1);
  recordObservation(slot, clock.now - time[row]);
  if (traced) emitTraceEvent('unlisted', row, slot);
  notifyEntityChange(slot);
}

/** Returns the time that remains of the transaction's ADVANCE. */
export function getResidualTime(row: number): number {
  return phase[row] === HOLDING ? time[row] - clock.now : phase[row] === DISPLACED ? residualTimes[row] : 0;
}

/**
 * Takes `row` off its chain and sends it to `block`. Stores its residual time in `parameter` unless that is 0. The
 * active transaction is on no chain, and is not redirected.
 */
export function redirectTransaction(row: number, block: number, parameter: number): void {
  if (row === clock.active) return;
  if (parameter !== 0) writeParameter(row, parameter, getResidualTime(row));
  if (phase[row] === HOLDING || phase[row] === READY) unscheduleEvent(row);
  else if (phase[row] === QUEUEING) queues.removeRow(waitQueues[row], row);
  else if (phase[row] === AWAITING) leaveRetryChains(row);
  else if (phase[row] === PASSIVE) leavePassiveChain(row);
  sendToBlock(row, block);
}

/** Returns the first or last row with `key` in a queue that is sorted by key, or NONE. */
export function findRowByKey(queue: number, key: number, isFirst: boolean): number {
  const probe = allocateRow();
  queues.setOrder(probe, 0, key);
  if (isFirst) queues.insertAheadOfEquals(queue, probe);
  else queues.insertRow(queue, probe);
  const neighbor = isFirst ? queues.next[probe] : queues.previous[probe];
  queues.removeRow(queue, probe);
  freeRow(probe);
  return neighbor !== NONE && queues.key[neighbor] === key ? neighbor : NONE;
}
