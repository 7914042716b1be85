/**
 * Primitives of a firing. The compiler composes them for ordinary transitions; `fireInterruptible` implements
 * I-transitions.
 */
import { RUNNING, clock } from '../clock.ts';
import { CHANNEL_ANY_FIRING, NONE } from '../codes.ts';
import { notifyWatchers } from '../conditions/watches.ts';
import { emitTraceEvent } from '../trace.ts';
import { setLevel } from '../statistics/levels.ts';
import { recordObservation } from '../statistics/samples.ts';
import { hasPicking, plan, program, traced } from '../config.ts';
import * as queues from '../storage/queues.ts';
import { freeRow } from '../storage/rows.ts';
import { copyToken, isFree, isMarked, putToken, takeToken } from './places.ts';
import { delayStartTimes, blankToken, pickedInput, testTransition } from './enabling.ts';

const { inputs, outputs, producers, enabledProducers, consumer } = plan.net;

export function takeTokenByArc(arc: number): number {
  return takeToken(inputs.items[arc]);
}

export function putTokenByArc(arc: number, token: number): void {
  putToken(outputs.items[arc], token);
}

export function takeGeneratedToken(generator: number): number {
  const token = blankToken[generator];
  blankToken[generator] = copyToken(NONE);
  return token;
}

export function discardInputTokens(from: number, to: number): void {
  for (let arc = from; arc < to; arc++) freeRow(takeTokenByArc(arc));
}

export function putTokenCopies(token: number, from: number, to: number): void {
  for (let arc = from; arc < to; arc++) putTokenByArc(arc, copyToken(token));
}

export function traceFiring(row: number): void {
  emitTraceEvent('fired', row);
}

export function finishDelay(transition: number): void {
  setLevel(plan.levels.transition + transition, 0);
  recordObservation(plan.samples.transition + transition, clock.now - delayStartTimes[transition]);
  notifyWatchers(plan.channels.transition + transition);
  if (hasPicking) notifyWatchers(CHANNEL_ANY_FIRING);
}

export function testProducers(from: number, to: number): void {
  for (let arc = from; arc < to; arc++) {
    // A producer with a pending test in list R is tested here, in producer order.
    const hasPendingListRTests = hasPicking && queues.first[queues.TRANSITIONS_TO_TEST] !== NONE;
    const { starts, items } = hasPendingListRTests ? producers : enabledProducers;
    const list = hasPendingListRTests ? inputs.items[arc] : arc;
    for (let i = starts[list]; i < starts[list + 1]; i++) testTransition(items[i]);
  }
}

export function testConsumers(from: number, to: number): void {
  for (let arc = from; arc < to; arc++) {
    const next = consumer[outputs.items[arc]];
    if (next >= 0) testTransition(next);
  }
}

export function fireInterruptible(transition: number, row: number): void {
  const input = inputs.starts[transition];
  const output = outputs.starts[transition];
  const movesMain = pickedInput[transition] === input;
  const movesBreak = isMarked(inputs.items[input + 1]) && isFree(outputs.items[output + 1]);
  const main = movesMain ? takeTokenByArc(input) : NONE;
  const breaker = movesBreak ? takeTokenByArc(input + 1) : NONE;
  finishDelay(transition);
  if (movesMain) program.transform(transition, row, main);
  if (clock.end !== RUNNING) return;
  if (movesMain) putTokenByArc(output, main);
  if (movesBreak) putTokenByArc(output + 1, breaker);
  if (traced) traceFiring(row);
  const from = movesMain ? 0 : 1;
  const to = movesBreak ? 2 : 1;
  testProducers(input + from, input + to);
  testConsumers(output + from, output + to);
  testTransition(transition);
}
