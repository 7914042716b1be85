/** A model's metric labels, as on the Results screen. */
import { describeMetrics, isRandom } from '../../../engine/experiment/describe.ts';
import { listMetricNames } from '../../../engine/experiment/headline.ts';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import type { CheckedModel } from '../../../engine/ir/model.ts';
import { createMeasureLabeler } from '../../../engine/report/metric-tables.ts';
import { useNameAsLabel, createMetricLabeler, type Labeler } from '../../../engine/report/metric-labels.ts';
import { t } from '../../platform/locale.svelte.ts';

/** A longer menu would be slow to render and unusable; the command line accepts any name. */
const MAX_OPTION_COUNT = 1000;

/** Returns the selectable metric names, headline metrics first. */
export function listMetricOptions(model: CheckedModel | null): string[] {
  return model ? listMetricNames(model).slice(0, MAX_OPTION_COUNT) : [];
}

export function createModelFormatters(model: CheckedModel | null): { metric: Labeler; measure: Labeler } {
  if (!model) return { metric: useNameAsLabel, measure: useNameAsLabel };
  const described = { unit: model.unit, random: isRandom(model), ...describeMetrics(model, listMetrics(model)) };
  return { metric: createMetricLabeler(described, t), measure: createMeasureLabeler(described, t) };
}
