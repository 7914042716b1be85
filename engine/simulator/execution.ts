/** One traced replication. It advances one move of the control program at a time and supports checkpoints. */
import { type CompileOptions, type CompiledModel, compileModel } from '../compiler/compile.ts';
import type { Probe } from '../compiler/emit/observers.ts';
import { type LinkedInstance, type Kernel, linkModel } from '../compiler/link.ts';
import type { KernelCapacity } from '../kernel/config.ts';
import type { Snapshot } from '../kernel/storage/memory.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createInitializer } from './initialize.ts';
import { DrainLookahead } from './drain-lookahead.ts';
import { readReplication } from './read-results.ts';
import { describeFailure } from './failure.ts';
import type { Failure, Replication } from './replication.ts';
import { createInitialInstance, createLargerInstance } from './capacity.ts';
import type { KernelListener, KernelView, Point } from '../kernel/inspection.ts';

/** Can be restored into any execution of the same model, replication and tie order. */
export interface Checkpoint {
  readonly moves: number;
  readonly bytes: number;
  readonly state: Snapshot;
  readonly capacity: KernelCapacity;
  readonly journal: Omit<Kernel['traceState'], 'listener'>;
}

/** Faster than `Object.assign`, since a field has rarely changed. */
function restoreScalars(current: Record<string, number>, saved: Record<string, number>): void {
  for (const key in saved) if (current[key] !== saved[key]) current[key] = saved[key];
}

export class Execution {
  compiled: CompiledModel;
  /** The kernel and program that hold the state. Replaced when the run needs a larger capacity. */
  instance: LinkedInstance;
  /** Set if the next move failed. The state is as that move left it, and only `restore` can continue. */
  failure: Failure | null = null;
  /**
   * All lines printed up to the furthest move reached. The first `kernel.traceState.lines` precede the current move.
   */
  readonly log: string[] = [];
  readonly #initialize: ReturnType<typeof createInitializer>;
  readonly #options: CompileOptions;
  readonly #drainLookahead: DrainLookahead | null;
  /** The latest listener event, identified by its move and its ordinal within that move. */
  #lastEvent = { move: -1, count: 0 };
  /** When a run is repeated in a larger kernel, events up to this one are suppressed as already delivered. */
  #suppressedUpTo = { move: -1, count: 0 };

  /** `listener` also receives the events of initialization, and may be replaced at any time. */
  constructor(
    model: CheckedModel,
    readonly replication = 1,
    options: Omit<CompileOptions, 'traced'> = {},
    public listener: KernelListener = {},
  ) {
    this.#options = { ...options, traced: true };
    this.compiled = compileModel(model, this.#options);
    this.#initialize = createInitializer(this.compiled);
    this.instance = createInitialInstance(this.compiled);
    this.#drainLookahead = model.drain ? new DrainLookahead(model, replication, options) : null;
  }

  get kernel(): KernelView {
    return this.instance.kernel;
  }

  get moves(): number {
    return this.kernel.position.moves;
  }

  get point(): Point {
    return this.instance.kernel.POINTS[this.kernel.position.point];
  }

  get isOver(): boolean {
    return this.failure !== null || this.point === 'end';
  }

  /** Initializes the model and stops at `start`. Call this or `restore` first. */
  start(): this {
    this.failure = null;
    this.#suppressedUpTo = { move: -1, count: 0 };
    this.#advance(0, true);
    return this;
  }

  /** Recompiles the model with `probes` and restarts it. Checkpoints remain valid. */
  setProbes(probes: readonly Probe[]): void {
    this.compiled = compileModel(this.compiled.model, { ...this.#options, probes });
    this.instance = linkModel(this.compiled, this.instance.capacity);
    this.start();
  }

  move(): void {
    this.moveTo(this.moves + 1);
  }

  /** Advances until the total move count equals `moves` or the run ends. */
  moveTo(moves: number): void {
    if (!this.failure) this.#advance(moves, false);
  }

  #attachListener(): void {
    const { traceState: journal, position } = this.instance.kernel;
    const lastEvent = (this.#lastEvent = { move: -1, count: 0 });
    const isNew = (): boolean => {
      lastEvent.count = lastEvent.move === position.moves ? lastEvent.count + 1 : 1;
      lastEvent.move = position.moves;
      const { move, count } = this.#suppressedUpTo;
      return lastEvent.move > move || (lastEvent.move === move && lastEvent.count > count);
    };
    journal.listener = {
      happened: (kind, row, subject, amount) => {
        if (this.listener.happened && isNew()) this.listener.happened(kind, row, subject, amount);
      },
      printed: (line) => {
        this.log[journal.lines - 1] = line;
        if (this.listener.printed && isNew()) this.listener.printed(line);
      },
      progressed: () => this.listener.progressed?.(),
    };
  }

  #advance(moves: number, fromStart: boolean): void {
    try {
      if (fromStart) {
        this.#attachListener();
        this.#initialize(this.instance.kernel, this.replication);
      }
      if (this.#drainLookahead) {
        const { drain, getActivationCount } = this.instance.kernel;
        // A move begins at most one activation.
        drain.endTime = this.#drainLookahead.findEndTime(getActivationCount() + moves - this.moves);
      }
      this.instance.kernel.stepToMove(moves);
    } catch (error) {
      const larger = createLargerInstance(this.compiled, this.instance, error);
      if (larger) {
        const count = this.#lastEvent.move === this.moves ? this.#lastEvent.count : 0;
        this.#suppressedUpTo = { move: this.moves, count };
        this.instance = larger;
        this.#advance(moves, true);
      } else this.failure = describeFailure(this.compiled, this.instance, error, this.replication, this.#getLogSoFar());
    }
  }

  #getLogSoFar(): string[] {
    return this.replication === 1 ? this.log.slice(0, this.instance.kernel.traceState.lines) : [];
  }

  /** Evaluates a condition or a probe without affecting the run. Returns null if the evaluation fails. */
  peek<Value>(read: (program: LinkedInstance['program']) => Value): Value | null {
    const { kernel, program } = this.instance;
    const budget = { ...kernel.budget };
    const test = { ...kernel.test };
    try {
      return read(program);
    } catch (error) {
      if (error instanceof kernel.ModelRuntimeError || error instanceof RangeError) return null;
      throw error;
    } finally {
      restoreScalars(kernel.budget, budget);
      restoreScalars(kernel.test, test);
    }
  }

  /** Requires `failure` to be null. */
  checkpoint(): Checkpoint {
    const state = this.instance.kernel.createSnapshot();
    const { occurrences, lines, characters, gpssReports } = this.instance.kernel.traceState;
    const journal = { ...structuredClone({ occurrences, lines, characters }), gpssReports };
    return { moves: this.moves, bytes: state.bytes, state, capacity: this.instance.capacity, journal };
  }

  restore({ state, capacity, journal }: Checkpoint): void {
    const { rows, pages } = this.instance.capacity;
    if (capacity.rows > rows || capacity.pages > pages) {
      this.instance = linkModel(this.compiled, {
        rows: Math.max(rows, capacity.rows),
        pages: Math.max(pages, capacity.pages),
      });
    }
    this.instance.kernel.restoreSnapshot(state);
    Object.assign(this.instance.kernel.traceState, structuredClone(journal));
    this.failure = null;
    this.#suppressedUpTo = { move: -1, count: 0 };
    this.#attachListener();
  }

  /** Requires the `end` point. Returns the same result as an untraced run of this replication. */
  result(): Replication {
    return readReplication(this.compiled, this.instance, this.replication, this.#getLogSoFar());
  }
}
