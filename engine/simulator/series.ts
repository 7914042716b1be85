import { allocateWindowArrays } from '../statistics/windows.ts';
import type { CompiledModel } from '../compiler/compile.ts';
import type { Kernel } from '../compiler/link.ts';
import type { Windows } from '../kernel/statistics/series.ts';
import type { Series } from './replication.ts';

/** Writes the increments of the cumulative total `totalIndex`, by window. */
function writeIncrements(increments: Float64Array, { count, totals }: Windows, totalIndex: number): Float64Array {
  const stride = (totals.length / count) | 0;
  for (let i = 0, offset = totalIndex, previous = 0; i < count; i++, offset += stride) {
    increments[i] = totals[offset] - previous;
    previous = totals[offset];
  }
  return increments;
}

/** Rounds each area to the product of its window's mean and duration, on which the stored figures depend. */
function roundAreas(areas: Float64Array, durations: Float64Array): Float64Array {
  for (let i = 0; i < areas.length; i++) areas[i] = durations[i] > 0 ? (areas[i] / durations[i]) * durations[i] : 0;
  return areas;
}

function writeDurations(durations: Float64Array, width: number, endTime: number): Float64Array {
  for (let i = 0; i < durations.length; i++) durations[i] = Math.max(0, Math.min(width, endTime - i * width));
  return durations;
}

export function readSeries({ charted: { levels, samples } }: CompiledModel, kernel: Kernel): Series | null {
  const windows = kernel.finishSeries();
  if (!windows) return null;
  const { width, count, totals } = windows;
  const totalCount = totals.length / count;
  const arrays = allocateWindowArrays(totalCount + 1, count);
  const durations = writeDurations(arrays[totalCount], width, kernel.clock.now);
  const readIncrements = (totalIndex: number): Float64Array => writeIncrements(arrays[totalIndex], windows, totalIndex);
  return [
    ...levels.map(({ name }, i) => ({
      name,
      width,
      sums: roundAreas(readIncrements(i), durations),
      weights: durations,
    })),
    ...samples.map(({ name, id }) => {
      const countIndex = levels.length + 2 * id;
      return { name, width, sums: readIncrements(countIndex + 1), weights: readIncrements(countIndex) };
    }),
  ];
}
