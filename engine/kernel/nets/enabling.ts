/**
 * Tests transitions and starts the enabled ones. List S is the running transitions in the state array, list I those
 * among them with RANK_HANDED_CONTROL, and list R the transitions subscribed to the values that their controls read.
 */
import { subtractTimes } from '../../base/numbers/exact.ts';
import { clock } from '../clock.ts';
import { FIRING_STEP, NONE, RANK_HANDED_CONTROL, TRANSITION } from '../codes.ts';
import { IDLE, beginTest, resetWatcher, subscribeWatcher, test, watcherState } from '../conditions/watches.ts';
import { emitTraceEvent } from '../trace.ts';
import { getLevelValue, setLevel } from '../statistics/levels.ts';
import { hasInterruptions, hasNetPriorities, hasPicking, plan, program, traced } from '../config.ts';
import { createRow, remaining, type } from '../process-table.ts';
import { rank, time } from '../schedule/entries.ts';
import { scheduleEvent, scheduleEventNow, unscheduleEvent } from '../schedule/state-array.ts';
import { allocateScalars, allocateArray } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { TRANSITIONS_TO_TEST } from '../storage/queues.ts';
import { control } from './sample-cache.ts';
import { copyToken, isFree, isMarked, missingTokenCounts, putToken, tokens } from './places.ts';

const {
  inputs,
  outputs,
  minMarkedInputs,
  maxFullOutputs,
  picksInput,
  picksOutput,
  interruptible,
  controlled,
  priority,
  initialTokens,
  tokenAttributes,
} = plan.net;
const transitionCount = priority.length;

/** Sentinel arc indices. */
const ALL_ARCS = -1;
const NO_ARC = -2;

export const transitionRows = allocateArray(Int32Array, transitionCount);
// Valid while the transition runs. For an I-transition, `pickedInput` is its Main arc once that token's delay has
// begun.
export const pickedInput = allocateArray(Int32Array, transitionCount);
export const pickedOutput = allocateArray(Int32Array, transitionCount);
export const delayStartTimes = allocateArray(Float64Array, transitionCount);
/** The next token that a generator emits. */
export const blankToken = allocateArray(Int32Array, transitionCount);

const listR = allocateScalars({ entries: 0 });

export function isRunning(transition: number): boolean {
  return getLevelValue(plan.levels.transition + transition) > 0;
}

function canStart(transition: number): boolean {
  return (
    missingTokenCounts[2 * transition] <= 0 && missingTokenCounts[2 * transition + 1] <= 0 && !isRunning(transition)
  );
}

function evaluateControl(transition: number, token: number, arc: number): boolean {
  if (!controlled[transition]) return true;
  control.token = token;
  control.arc = arc;
  return program.approves(transition, transitionRows[transition], token, arc);
}

function pickInput(transition: number): number {
  if (!picksInput[transition]) return ALL_ARCS;
  const first = inputs.starts[transition];
  for (let arc = first; arc < inputs.starts[transition + 1]; arc++) {
    const place = inputs.items[arc];
    if (isMarked(place) && evaluateControl(transition, tokens.first[place], arc - first)) return arc;
  }
  return NO_ARC;
}

function pickOutput(transition: number, token: number): number {
  if (!picksOutput[transition]) return ALL_ARCS;
  const shift = inputs.starts[transition + 1] - inputs.starts[transition] - outputs.starts[transition];
  for (let arc = outputs.starts[transition]; arc < outputs.starts[transition + 1]; arc++) {
    if (isFree(outputs.items[arc]) && evaluateControl(transition, token, arc + shift)) return arc;
  }
  return NO_ARC;
}

function getMovedToken(transition: number, input: number): number {
  const arc = input === ALL_ARCS ? inputs.starts[transition] : input;
  return arc < inputs.starts[transition + 1] ? tokens.first[inputs.items[arc]] : blankToken[transition];
}

function markRunning(transition: number): void {
  delayStartTimes[transition] = clock.now;
  setLevel(plan.levels.transition + transition, 1);
  if (traced) emitTraceEvent('started', transitionRows[transition]);
}

function beginDelay(transition: number, token: number): void {
  const row = transition + 1;
  test.row = row;
  program.timeDelay(transition, row, token);
  test.row = NONE;
  markRunning(transition);
  scheduleEvent(row, hasNetPriorities ? priority[transition] : 0);
}

function pickAndStart(transition: number): void {
  const row = transitionRows[transition];
  const wasInListR = watcherState[row] !== IDLE;
  if (wasInListR) resetWatcher(row);
  beginTest(row);
  const input = (pickedInput[transition] = pickInput(transition));
  const token = input === NO_ARC ? NONE : getMovedToken(transition, input);
  const output = (pickedOutput[transition] = token === NONE ? NO_ARC : pickOutput(transition, token));
  if (output !== NO_ARC) return beginDelay(transition, token);
  test.row = NONE;
  if (!wasInListR) queues.setOrder(row, ++listR.entries, 0);
  subscribeWatcher(row, TRANSITIONS_TO_TEST);
}

function testOrdinaryTransition(transition: number): void {
  if (!canStart(transition)) return;
  if (hasPicking) pickAndStart(transition);
  else beginDelay(transition, tokenAttributes > 0 ? getMovedToken(transition, ALL_ARCS) : NONE);
}

function testInterruptibleTransition(transition: number): void {
  const row = transitionRows[transition];
  const mainArc = inputs.starts[transition];
  const main = inputs.items[mainArc];
  const breaker = inputs.items[mainArc + 1];
  const running = isRunning(transition);
  const delaying = running && pickedInput[transition] === mainArc;
  if (!delaying && isMarked(main) && isFree(outputs.items[outputs.starts[transition]])) {
    if (running) unscheduleEvent(row);
    pickedInput[transition] = mainArc;
    remaining[row] = 0;
    beginDelay(transition, tokens.first[main]);
  } else if (!running) {
    if (!isMarked(breaker) || !isFree(outputs.items[outputs.starts[transition] + 1])) return;
    pickedInput[transition] = NO_ARC;
    markRunning(transition);
    scheduleEventNow(row, priority[transition]);
  }
  if (!isMarked(main) || !isMarked(breaker) || rank[row] === RANK_HANDED_CONTROL) return;
  remaining[row] = subtractTimes(time[row], clock.now);
  unscheduleEvent(row);
  scheduleEventNow(row, RANK_HANDED_CONTROL);
}

export function testTransition(transition: number): void {
  if (hasInterruptions && interruptible[transition]) testInterruptibleTransition(transition);
  else testOrdinaryTransition(transition);
}

/** Tests the transitions in list R whose dependencies have changed, newest first. */
export function testListR(): void {
  while (queues.first[TRANSITIONS_TO_TEST] !== NONE) testOrdinaryTransition(type[queues.first[TRANSITIONS_TO_TEST]]);
}

export function markPlaces(): void {
  initialTokens.forEach((count, place) => {
    for (let i = 0; i < count; i++) putToken(place, copyToken(NONE));
  });
}

/** Call before any other row is allocated, so that transition t has row t + 1. */
export function addTransitionRows(): void {
  for (let transition = 0; transition < transitionCount; transition++) {
    transitionRows[transition] = createRow(TRANSITION, transition, FIRING_STEP);
  }
}

export function startNet(): void {
  for (let transition = 0; transition < transitionCount; transition++) {
    missingTokenCounts[2 * transition] += minMarkedInputs[transition];
    missingTokenCounts[2 * transition + 1] -= maxFullOutputs[transition];
    if (inputs.starts[transition] === inputs.starts[transition + 1]) blankToken[transition] = copyToken(NONE);
  }
  for (let transition = 0; transition < transitionCount; transition++) testTransition(transition);
}
