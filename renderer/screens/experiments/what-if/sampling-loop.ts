/** Requests time slices for the latest scenario, one at a time, and discards replies to any earlier scenario. */
import type { WhatIfRequest, WhatIfSample } from '../../../../engine/experiment/what-if/sampling.ts';

const FIRST_SLICE_MS = 10;
/** Bounds the time that a new scenario waits for the slice in progress. */
const LATER_SLICE_MS = 30;
/** An obsolete request is cancelled only after this time, since cancellation discards the optimised program. */
export const OBSOLETE_REQUEST_TIMEOUT_MS = 1000;

export type ScenarioPair = Omit<WhatIfRequest, 'sliceMs'>;
export type SamplingOutcome = { readonly pair: ScenarioPair } & (
  { readonly sample: WhatIfSample } | { readonly error: unknown }
);

export class SamplingLoop {
  /** Null if there is nothing more to sample. */
  #pair: ScenarioPair | null = null;
  /** Set while a request is in progress. */
  #controller: AbortController | null = null;
  #cancelTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly requestSlice: (request: WhatIfRequest, options: { signal: AbortSignal }) => Promise<WhatIfSample>,
    private readonly onOutcome: (outcome: SamplingOutcome) => void,
  ) {}

  /** Replaces the scenario; null stops sampling. Pairs are compared by identity. */
  setPair(pair: ScenarioPair | null): void {
    this.#pair = pair;
    const controller = this.#controller;
    if (controller) this.#cancelTimer ??= setTimeout(() => controller.abort(), OBSOLETE_REQUEST_TIMEOUT_MS);
    else void this.#requestSlices();
  }

  async #requestSlices(): Promise<void> {
    let previousPair: ScenarioPair | null = null;
    while (this.#pair) {
      const pair = this.#pair;
      const { signal } = (this.#controller = new AbortController());
      const sliceMs = pair === previousPair ? LATER_SLICE_MS : FIRST_SLICE_MS;
      const outcome: SamplingOutcome = await this.requestSlice({ ...pair, sliceMs }, { signal }).then(
        (sample) => ({ pair, sample }),
        (error: unknown) => ({ pair, error }),
      );
      clearTimeout(this.#cancelTimer);
      this.#cancelTimer = undefined;
      previousPair = pair;
      if (pair !== this.#pair || signal.aborted) continue;
      if ('error' in outcome || outcome.sample.isComplete) this.#pair = null;
      this.onOutcome(outcome);
    }
    this.#controller = null;
  }
}
