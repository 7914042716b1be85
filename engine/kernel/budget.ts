/** Counts activations and steps, and aborts a run that does not terminate. */
import { clock } from './clock.ts';
import { NO_SITE, throwRuntimeError } from './errors.ts';
import { traceState } from './trace.ts';
import { MAX_ACTIVATIONS_IN_INSTANT, MAX_ACTIVATIONS_WITHOUT_HORIZON, MAX_STEPS_WITHOUT_WAIT } from './limits.ts';
import { allocateScalars } from './storage/memory.ts';

/** Limits are checked once per this many activations or steps, so that the hot path only decrements a counter. */
const SLICE_SIZE = 1024;
const STEP_QUOTA = 1 << 18;

export const budget = allocateScalars({
  slice: SLICE_SIZE,
  steps: STEP_QUOTA,
  activationsBeforeSlice: 0,
  longActivation: -1,
  stepsInLongActivation: 0,
  longInstant: -1,
  longInstantBegan: 0,
  /** Set to 1 by each pass of a source that has a `limit`. */
  nearingEnd: 0,
  lastNearedEnd: 0,
});

export function getActivationCount(): number {
  return budget.activationsBeforeSlice + SLICE_SIZE - budget.slice;
}

function resetStepQuota(site: number): void {
  if (budget.longActivation !== getActivationCount()) budget.stepsInLongActivation = 0;
  budget.longActivation = getActivationCount();
  budget.stepsInLongActivation += STEP_QUOTA - budget.steps;
  budget.steps = STEP_QUOTA;
  if (budget.stepsInLongActivation > MAX_STEPS_WITHOUT_WAIT) {
    throwRuntimeError('loop-without-a-wait', site, { limit: MAX_STEPS_WITHOUT_WAIT });
  }
  traceState.listener.progressed?.();
}

export function consumeStepBudget(steps: number, site: number): void {
  if ((budget.steps -= steps) < 0) resetStepQuota(site);
}

export function startNextSlice(): void {
  const activationCount = (budget.activationsBeforeSlice = getActivationCount());
  budget.slice = SLICE_SIZE;
  budget.steps = STEP_QUOTA;
  if (budget.longInstant !== clock.now) budget.longInstantBegan = activationCount;
  budget.longInstant = clock.now;
  if (activationCount - budget.longInstantBegan > MAX_ACTIVATIONS_IN_INSTANT) {
    throwRuntimeError('clock-stands-still', NO_SITE, { limit: MAX_ACTIVATIONS_IN_INSTANT });
  }
  if (budget.nearingEnd) budget.lastNearedEnd = activationCount;
  budget.nearingEnd = 0;
  if (clock.until === Infinity && activationCount - budget.lastNearedEnd > MAX_ACTIVATIONS_WITHOUT_HORIZON) {
    throwRuntimeError('no-end-in-sight', NO_SITE, { limit: MAX_ACTIVATIONS_WITHOUT_HORIZON });
  }
  traceState.listener.progressed?.();
}
