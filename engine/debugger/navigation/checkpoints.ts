/** The snapshots from which a backward step replays. They are spaced evenly over the run, within a memory budget. */
import type { Checkpoint, Execution } from '../../simulator/execution.ts';
import { getExecutionPosition } from '../inspector.ts';
import type { ExecutionPosition } from '../view.ts';

export interface CheckpointPolicy {
  /** The minimum number of moves between two checkpoints. */
  readonly moves: number;
  readonly maxBytes: number;
}

/** The budget is 256 MB; the remainder covers snapshot overhead beyond the arrays. */
export const DEFAULT_CHECKPOINT_POLICY: CheckpointPolicy = { moves: 1 << 14, maxBytes: 240e6 };

const MAX_CHECKPOINT_COUNT = 1024;
/** A large state is copied less often, so that copying stays a small part of the work. */
const BYTES_PER_MOVE = 64;
/** The newest checkpoints are near the current position and are evicted last. */
const PROTECTED_COUNT = 2;

interface CheckpointEntry {
  readonly moment: ExecutionPosition;
  readonly checkpoint: Checkpoint;
  readonly serial: number;
}

export class Checkpoints {
  bytes = 0;
  /** Sorted by move. */
  readonly #entries: CheckpointEntry[] = [];
  #createdCount = 0;

  constructor(readonly spacing: CheckpointPolicy) {}

  /** Returns the last checkpoint that satisfies `isEarlyEnough`. */
  findLatest(isEarlyEnough: (moment: ExecutionPosition) => boolean): Checkpoint | undefined {
    return this.#entries.findLast(({ moment }) => isEarlyEnough(moment))?.checkpoint;
  }

  /** Saves the current state unless a checkpoint is nearby. `goal` is the target move. */
  offer(execution: Execution, goal: number): void {
    const { moves, kernel } = execution;
    const bytes = kernel.getSnapshotBytes();
    // One checkpoint is saved shortly before `goal` regardless of size: the next backward steps all replay from it.
    const isLastBeforeGoal = Math.floor((goal - moves) / this.spacing.moves) === 1;
    const gap = Math.max(this.spacing.moves, isLastBeforeGoal ? 0 : bytes / BYTES_PER_MOVE);
    const findInsertionIndex = (): number => this.#entries.findLastIndex(({ moment }) => moment.move <= moves) + 1;
    const before = this.#entries[findInsertionIndex() - 1]?.moment.move ?? 0;
    if (execution.isOver || moves - before < gap || bytes > this.spacing.maxBytes) return;
    while (this.#entries.length >= MAX_CHECKPOINT_COUNT || this.bytes + bytes > this.spacing.maxBytes)
      this.#evictCheckpoint();
    const checkpoint = execution.checkpoint();
    this.#entries.splice(findInsertionIndex(), 0, {
      moment: getExecutionPosition(execution),
      checkpoint,
      serial: ++this.#createdCount,
    });
    this.bytes += checkpoint.bytes;
  }

  #evictCheckpoint(): void {
    const entries = this.#entries;
    let victim = { index: 0, gap: Infinity };
    entries.forEach(({ serial }, index) => {
      const gap = (entries[index + 1]?.moment.move ?? Infinity) - (entries[index - 1]?.moment.move ?? 0);
      if (gap < victim.gap && serial <= this.#createdCount - PROTECTED_COUNT) victim = { index, gap };
    });
    this.bytes -= entries.splice(victim.index, 1)[0].checkpoint.bytes;
  }
}
