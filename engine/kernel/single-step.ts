/** The control program of a traced run, one move at a time. It makes the same calls as `runToEnd`. */
import { budget } from './budget.ts';
import { advanceClock } from './calendar-step.ts';
import { RUNNING, clock } from './clock.ts';
import { AWAITING, COMPLETED, NONE, PAUSED } from './codes.ts';
import { beginActivation, selectNextProcess, endActivation, finalizeRun, runMaintenance } from './loop.ts';
import { hasFailingWaits, hasGpss, program } from './config.ts';
import { outcome, phase } from './process-table.ts';
import { allocateScalars } from './storage/memory.ts';
import { gpssHooks } from './hooks.ts';

/**
 * States of the control program:
 * - `start`: nothing has run;
 * - `instant`: the clock has advanced to the next events or to the end of the warm-up;
 * - `chosen`: the active row has left the activation list or the condition table and has not run yet;
 * - `statement`: the active row is about to execute the statement at its resume point;
 * - `done`: an activation has ended;
 * - `end`: the run has ended.
 */
export const POINTS = ['start', 'instant', 'chosen', 'statement', 'done', 'end'] as const;
export type Point = (typeof POINTS)[number];

const [START, INSTANT, SELECTED, STATEMENT, DONE, END] = POINTS.keys();

/** `passive` is 1 if the last activation came from the condition table. */
export const position = allocateScalars({ moves: 0, point: START, passive: 0 });

function advanceToNextPoint(): number {
  if (clock.active !== NONE) {
    if (program.resume(clock.active) === PAUSED) return STATEMENT;
    endActivation();
    return DONE;
  }
  if (clock.end === RUNNING) {
    if (budget.slice <= 0) runMaintenance();
    const row = selectNextProcess();
    if (row !== NONE) {
      position.passive = Number(phase[row] === AWAITING && (!hasFailingWaits || outcome[row] === COMPLETED));
      beginActivation(hasGpss ? gpssHooks.selectTransaction(row) : row);
      return SELECTED;
    }
    advanceClock();
    if (clock.end === RUNNING) return INSTANT;
  }
  finalizeRun();
  return END;
}

/** Advances until the total move count equals `moves` or the run ends. */
export function stepToMove(moves: number): void {
  while (position.moves < moves && position.point !== END) {
    position.point = advanceToNextPoint();
    position.moves++;
  }
}
