/** User chains. */
import { clock } from '../clock.ts';
import { NONE, PASSIVE } from '../codes.ts';
import { hasPriorities, traced } from '../config.ts';
import { phase } from '../process-table.ts';
import { time } from '../schedule/entries.ts';
import * as queues from '../storage/queues.ts';
import { emitTraceEvent } from '../trace.ts';
import { allocateSlotArray, getMainQueue } from './entities.ts';
import { waitQueues } from './records.ts';
import { type MemberFilter, isLimitReached, selectMembers } from './selection.ts';
import { countEntry } from './statistics.ts';
import { sendToBlock } from './transactions.ts';
import { leavePassiveChain } from './waiting.ts';

const linkIndicators = allocateSlotArray();

/** Sets the link indicator, and returns whether it was already set. */
export function testLinkIndicator(slot: number): boolean {
  const wasSet = linkIndicators[slot] === 1;
  linkIndicators[slot] = 1;
  return wasSet;
}

function recordLink(row: number, slot: number): void {
  waitQueues[row] = getMainQueue(slot);
  phase[row] = PASSIVE;
  time[row] = clock.now;
  linkIndicators[slot] = 1;
  if (traced) emitTraceEvent('listed', row, slot, 1);
  countEntry(slot, 1);
}

/** Links `row` behind the members whose key is not greater. */
export function linkByKey(row: number, slot: number, key: number): void {
  queues.setOrder(row, 0, key);
  queues.insertRow(getMainQueue(slot), row);
  recordLink(row, slot);
}

/** The new member takes its neighbor's key, so that the chain remains sorted. */
export function linkAtEnd(row: number, slot: number, isFront: boolean): void {
  const queue = getMainQueue(slot);
  const neighbor = isFront ? queues.first[queue] : queues.last[queue];
  if (hasPriorities) queues.setOrder(row, 0, queues.key[neighbor]);
  if (isFront) queues.insertAheadOfEquals(queue, row);
  else queues.insertRow(queue, row);
  recordLink(row, slot);
}

const getSameRow = (row: number): number => row;

export function unlinkMembers(
  slot: number,
  block: number,
  limit: number,
  filter: MemberFilter | null,
  isBackward: boolean,
): boolean {
  if (queues.first[getMainQueue(slot)] === NONE) linkIndicators[slot] = 0;
  const members = selectMembers(slot, limit, filter, isBackward, getSameRow);
  for (const row of members) {
    leavePassiveChain(row);
    sendToBlock(row, block);
  }
  return isLimitReached(members.length, limit);
}
