/**
 * A stalled drain is detected only after its end time, but a traced run must end at that time. An untraced run of the
 * same replication therefore stays just ahead of it.
 */
import { type CompileOptions, type CompiledModel, compileModel } from '../compiler/compile.ts';
import type { LinkedInstance } from '../compiler/link.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createInitialInstance, createLargerInstance, getGrowthThreshold, growInstance } from './capacity.ts';
import { createInitializer } from './initialize.ts';

export class DrainLookahead {
  readonly #compiled: CompiledModel;
  #instance: LinkedInstance;
  #isInitialized = false;
  #endTime = Infinity;
  /** This many activations are known to precede the end time. Infinity once the untraced run has ended. */
  #verifiedCount = 0;
  /** An earlier point of the untraced run. It is verified when the closing time or a tracked process's activation is later. */
  #candidate = { activationCount: 0, time: 0 };

  constructor(
    model: CheckedModel,
    private readonly replication: number,
    { ties }: CompileOptions,
  ) {
    this.#compiled = compileModel(model, { ties });
    this.#instance = createInitialInstance(this.#compiled);
  }

  /** Returns the end time of a stall, or Infinity if none can end the run within `activationCount` activations. */
  findEndTime(activationCount: number): number {
    while (this.#verifiedCount <= activationCount && this.#verifiedCount < Infinity) {
      try {
        this.#runSlice();
      } catch (error) {
        this.#handleError(error);
      }
    }
    return this.#endTime;
  }

  #runSlice(): void {
    const { kernel } = this.#instance;
    if (!this.#isInitialized) createInitializer(this.#compiled)(kernel, this.replication);
    this.#isInitialized = true;
    // With a row limit of 0, the kernel pauses after one slice.
    if (kernel.runToEnd(0)) {
      this.#verifiedCount = Infinity;
      return;
    }
    if (Math.max(kernel.drain.progressTime, kernel.drain.closingTime) > this.#candidate.time) {
      this.#verifiedCount = Math.max(this.#verifiedCount, this.#candidate.activationCount);
      this.#candidate = { activationCount: kernel.getActivationCount(), time: kernel.clock.now };
    }
    if (kernel.rowCounts.used > getGrowthThreshold(this.#instance))
      this.#instance = growInstance(this.#compiled, this.#instance);
  }

  /** A failure of the model needs no report, since the traced run fails at the same point. */
  #handleError(error: unknown): void {
    if (error instanceof this.#instance.kernel.DrainStalledError) this.#endTime = error.endTime;
    const larger = createLargerInstance(this.#compiled, this.#instance, error);
    if (larger) [this.#instance, this.#isInitialized] = [larger, false];
    else this.#verifiedCount = Infinity;
  }
}
