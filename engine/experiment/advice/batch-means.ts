/** Batch-means intervals for the means and utilisations of a single replication. */
import type { Metric } from '../../ir/metrics.ts';
import { computeBatchMeansHalfWidth } from '../../statistics/batch-means.ts';
import type { Windows } from '../../statistics/windows.ts';

/** Windows with only a few events appear independent even if the system is strongly autocorrelated. */
export const MIN_BATCH_MEANS_ACTIVATIONS = 10_000;

type ByMeasure = ReadonlyMap<string, readonly Windows[]>;

function findMetricWindows({ measure, figure }: Metric, windows: ByMeasure): Windows | undefined {
  if (figure === 'mean') return windows.get(measure.name)?.[0];
  if (measure.subjectKind !== 'resource' || measure.aspect !== 'utilization' || measure.part) return undefined;
  const [busy, offered] = ['busy', 'offered'].map((aspect) => windows.get(`${measure.subject}.${aspect}`)?.[0]);
  return busy && offered && { ...busy, weights: offered.sums };
}

/** Returns the half-widths by metric name. */
export function computeBatchHalfWidths(
  metrics: readonly Metric[],
  windows: ByMeasure,
  warmup: number,
): Map<string, number> {
  const halfWidths = new Map<string, number>();
  for (const metric of metrics) {
    const metricWindows = findMetricWindows(metric, windows);
    const halfWidth =
      metricWindows && computeBatchMeansHalfWidth(metricWindows, Math.ceil(warmup / metricWindows.width));
    if (halfWidth) halfWidths.set(metric.name, halfWidth);
  }
  return halfWidths;
}
