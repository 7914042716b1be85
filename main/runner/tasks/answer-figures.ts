import type { EstimateCell } from '../../../engine/report/table.ts';
import { estimateMetrics } from '../../../engine/teaching/sampler.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import { checkModelOrThrow } from '../check-model.ts';

export default function computeAnswerFigures(
  { source, metrics }: { source: ModelSource; metrics: readonly string[] },
  report: (progress: null) => void,
): EstimateCell[] {
  return estimateMetrics(checkModelOrThrow(source, addMetricCalls({}, metrics)).model, metrics, () => report(null));
}
