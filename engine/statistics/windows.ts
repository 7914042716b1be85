/** A measure over time, in equal windows. */

/** Each window's mean is its sum over its weight (time, or observations). */
export interface Windows {
  readonly width: number;
  readonly sums: Float64Array;
  readonly weights: Float64Array;
}

/** Returns `arrayCount` zero-filled arrays in one buffer, since allocating a buffer costs more than filling it. */
export function allocateWindowArrays(arrayCount: number, windowCount: number): Float64Array[] {
  const { buffer, BYTES_PER_ELEMENT } = new Float64Array(arrayCount * windowCount);
  const arrays = [];
  for (let i = 0; i < arrayCount; i++)
    arrays.push(new Float64Array(buffer, i * windowCount * BYTES_PER_ELEMENT, windowCount));
  return arrays;
}

/** Adds `sums` and `weights` to those of `total`, combining `mergeFactor` windows into one. */
function accumulateWindows(total: Windows, { sums, weights }: Windows, mergeFactor: number): void {
  const { sums: totalSums, weights: totalWeights } = total;
  for (let i = 0, targetIndex = 0, mergedCount = 0, count = sums.length; i < count; i++) {
    totalSums[targetIndex] += sums[i];
    totalWeights[targetIndex] += weights[i];
    if (++mergedCount < mergeFactor) continue;
    mergedCount = 0;
    targetIndex++;
  }
}

/** Sums `replications`, using the largest of their window widths. */
export function mergeReplicationWindows(replications: readonly Windows[]): Windows {
  const width = Math.max(...replications.map((windows) => windows.width));
  const getMergeFactor = (windows: Windows): number => Math.round(width / windows.width) || 1;
  const length = Math.max(...replications.map((windows) => Math.ceil(windows.sums.length / getMergeFactor(windows))));
  const [sums, weights] = allocateWindowArrays(2, length);
  const total = { width, sums, weights };
  for (const windows of replications) accumulateWindows(total, windows, getMergeFactor(windows));
  return total;
}

/** NaN where a window has no weight. */
export function getWindowMeans({ sums, weights }: Windows): number[] {
  const means = [];
  for (let i = 0; i < sums.length; i++) means.push(weights[i] > 0 ? sums[i] / weights[i] : NaN);
  return means;
}

/** The windows from index `first` on, joined into `count` batches whose lengths differ by one window at most. */
export function groupIntoBatches({ width, sums, weights }: Windows, count: number, first = 0): Windows {
  const length = sums.length - first;
  const batches = { width: (width * length) / count, sums: new Float64Array(count), weights: new Float64Array(count) };
  for (let i = 0; i < length; i++) {
    const targetIndex = Math.floor((i * count) / length);
    batches.sums[targetIndex] += sums[first + i];
    batches.weights[targetIndex] += weights[first + i];
  }
  return batches;
}
