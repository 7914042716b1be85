/** Pools the sketches and bins of a batch's replications. */
import type { CompiledModel } from '../compiler/compile.ts';
import { getBinCount, mapCells } from '../compiler/layout.ts';
import type { Kernel } from '../compiler/link.ts';
import type { SketchPool } from '../kernel/statistics/sketches.ts';
import { mergeSketches, type Observations } from '../statistics/sketch.ts';

export class ObservationPool {
  readonly #sketches: SketchPool = new Map();
  readonly #bins: Float64Array;

  constructor(readonly compiled: CompiledModel) {
    this.#bins = new Float64Array(compiled.plan.bins);
  }

  add(kernel: Kernel): void {
    kernel.mergeSketchesInto(this.#sketches);
    kernel.counts.bins.forEach((count, i) => (this.#bins[i] += count));
  }

  read(kernel: Kernel): Observations[] {
    const { model, layout, charted } = this.compiled;
    const sketches = kernel.readSketches(this.#sketches);
    // Tallies are the first samples.
    const bins = mapCells(model.tallies, (tally, index, cell) => {
      const size = getBinCount(tally) + 2;
      const first = layout.bins[index] + cell * size;
      return (
        tally.bins && {
          from: tally.bins.from,
          step: tally.bins.step,
          counts: [...this.#bins.subarray(first, first + size)],
        }
      );
    });
    return charted.samples.map(({ name, id }) => ({
      name,
      sketch: mergeSketches([sketches[id]]),
      bins: bins[id] ?? null,
    }));
  }
}
