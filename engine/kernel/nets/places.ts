/** Places, and the tokens in them. A token is a row, with its attributes in the columns of locals. */
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { notifyWatchers } from '../conditions/watches.ts';
import { emitTraceEvent } from '../trace.ts';
import { counts } from '../statistics/counts.ts';
import { addToLevel } from '../statistics/levels.ts';
import { recordObservation } from '../statistics/samples.ts';
import { hasNets, plan, traced } from '../config.ts';
import { locals } from '../process-table.ts';
import { createLinkedLists } from '../storage/linked-lists.ts';
import { allocateColumn, allocateArray } from '../storage/memory.ts';
import { allocateRow } from '../storage/rows.ts';

const { isQueue, consumer, blockedProducer, priority, tokenAttributes } = plan.net;

export const tokens = createLinkedLists(isQueue.length, { needed: hasNets, oneWay: true });
const arrivalTimes = allocateColumn(Float64Array, hasNets);

/**
 * Two counts per transition: the inputs that must still be marked and the outputs that must still be freed before it
 * can start. They are updated incrementally, so a test does not visit the places.
 */
export const missingTokenCounts = allocateArray(Int32Array, 2 * priority.length);

/** `change` is 1 if `place` has just become marked, -1 if it has become empty. */
function updateEnablingCounts(place: number, change: number): void {
  if (consumer[place] >= 0) missingTokenCounts[2 * consumer[place]] -= change;
  if (blockedProducer[place] >= 0) missingTokenCounts[2 * blockedProducer[place] + 1] += change;
}

export function isMarked(place: number): boolean {
  return tokens.first[place] !== NONE;
}

export function isFree(place: number): boolean {
  return isQueue[place] === 1 || tokens.first[place] === NONE;
}

/** Row NONE holds only zeros, so copying it creates a new token. */
export function copyToken(original: number): number {
  const token = allocateRow();
  for (let attribute = 0; attribute < tokenAttributes; attribute++) {
    locals[attribute][token] = locals[attribute][original];
  }
  return token;
}

export function putToken(place: number, token: number): void {
  if (!isMarked(place)) updateEnablingCounts(place, 1);
  tokens.append(place, token);
  arrivalTimes[token] = clock.now;
  counts.placeEntries[place]++;
  addToLevel(plan.levels.place + place, 1);
  notifyWatchers(plan.channels.place + place);
  if (traced) emitTraceEvent('put', clock.active, place, token);
}

export function takeToken(place: number): number {
  const token = tokens.removeFirst(place);
  if (!isMarked(place)) updateEnablingCounts(place, -1);
  recordObservation(plan.samples.place + place, clock.now - arrivalTimes[token]);
  addToLevel(plan.levels.place + place, -1);
  notifyWatchers(plan.channels.place + place);
  if (traced) emitTraceEvent('took', clock.active, place, token);
  return token;
}
