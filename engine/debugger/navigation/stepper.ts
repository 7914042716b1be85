/**
 * Steps a traced run forward and backward. A backward step restores a checkpoint and replays, so both directions see
 * the same run.
 */
import type { Execution } from '../../simulator/execution.ts';
import { getExecutionPosition } from '../inspector.ts';
import type { ExecutionPosition } from '../view.ts';
import { Checkpoints, DEFAULT_CHECKPOINT_POLICY, type CheckpointPolicy } from './checkpoints.ts';

/** Called after every move. May keep state between calls. */
export type StopPredicate = () => boolean;

/** Polled during a long seek, which is suspended if it returns true. Repeating the call resumes the seek. */
export type TimeoutCheck = () => boolean;

const isNeverTimedOut = (): boolean => false;

/** The navigation methods return whether they finished. */
export class Stepper {
  readonly checkpoints: Checkpoints;
  /** The furthest position reached. */
  furthest: ExecutionPosition;

  constructor(
    readonly execution: Execution,
    spacing: CheckpointPolicy = DEFAULT_CHECKPOINT_POLICY,
  ) {
    this.checkpoints = new Checkpoints(spacing);
    this.furthest = getExecutionPosition(execution.start());
  }

  get position(): number {
    return this.execution.moves + Number(this.execution.failure !== null);
  }

  #run(limit: number, stop: StopPredicate | null, isTimedOut: TimeoutCheck): boolean {
    const { execution, checkpoints } = this;
    const stride = checkpoints.spacing.moves;
    let stopped = false;
    const isFinished = (): boolean => stopped || execution.isOver || execution.moves >= limit;
    while (!isFinished()) {
      const chunkEnd = Math.min(limit, execution.moves - (execution.moves % stride) + stride);
      if (!stop) execution.moveTo(chunkEnd);
      while (stop && !stopped && !execution.isOver && execution.moves < chunkEnd) {
        execution.move();
        stopped = execution.failure === null && stop();
      }
      if (execution.moves % stride === 0) checkpoints.offer(execution, limit);
      if (isTimedOut()) break;
    }
    if (this.position > this.furthest.move) this.furthest = getExecutionPosition(execution);
    return isFinished();
  }

  /** Moves, without replaying, to the latest position that satisfies `isEarlyEnough`, or to the start. */
  jump(isEarlyEnough: (moment: ExecutionPosition) => boolean): void {
    const checkpoint = this.checkpoints.findLatest(isEarlyEnough);
    if (isEarlyEnough(getExecutionPosition(this.execution)) && this.position >= (checkpoint?.moves ?? 0)) return;
    if (checkpoint) this.execution.restore(checkpoint);
    else this.execution.start();
  }

  seek(position: number, isTimedOut: TimeoutCheck = isNeverTimedOut): boolean {
    this.jump(({ move }) => move <= position);
    return this.#run(position, null, isTimedOut);
  }

  /** Runs to the next position where `stop` returns true, or to the end. */
  forward(stop: StopPredicate, isTimedOut: TimeoutCheck = isNeverTimedOut): boolean {
    return this.#run(Infinity, stop, isTimedOut);
  }

  /**
   * Seeks to the last earlier position where the predicate holds, or to the start. `createStop` is called for each
   * checkpoint interval.
   */
  backward(createStop: () => StopPredicate, isTimedOut: TimeoutCheck = isNeverTimedOut): boolean {
    for (let last = this.position - 1; ;) {
      this.jump(({ move }) => move < last);
      const from = this.execution.moves;
      const stop = createStop();
      let found = 0;
      const recordMatch = (): boolean => {
        if (stop()) found = this.position;
        return false;
      };
      this.#run(last, recordMatch, isNeverTimedOut);
      if (found > 0 || from === 0) return this.seek(found);
      last = from;
      if (isTimedOut()) return !this.seek(from + 1);
    }
  }
}
