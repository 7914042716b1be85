/** The run labels and the metrics that a comparison's tables and its forest plot share. */
import { isSignificantVerdict } from '../../statistics/verdicts.ts';
import type { Comparison, MetricComparison } from './compare.ts';

export const formatRunLabel = ({ id, name }: { id: number; name: string }): string => `#${id} ${name}`.trim();

/** Returns the headline metrics and those with a significant difference. */
export function listNotableMetrics({ metrics }: Comparison): MetricComparison[] {
  return metrics.filter(({ headline, verdict }) => headline || isSignificantVerdict(verdict));
}
