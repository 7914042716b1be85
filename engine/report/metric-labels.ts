/** The localised labels and units of metrics. */

import type { MeasureDescription, MetricResult, RunResult } from '../experiment/result.ts';
import type { Translate } from '../base/i18n/message.ts';
import type { EstimateCell } from './table.ts';

/** `replications` is absent for a model that has not run yet. */
export type MetricContext = Pick<RunResult, 'measures' | 'unit' | 'random' | 'gpss'> & {
  readonly replications?: number;
};
type MetricReference = Pick<MetricResult, 'measure' | 'figure'>;

const TIME_ASPECTS = new Set(['wait', 'hold', 'life', 'delay']);

/** `Teller`, or `Teller · Repair` for one of its users or units. */
export function formatSubject({ subject, part }: MeasureDescription): string {
  return part ? `${subject} · ${part.name}` : subject;
}

/** `Queue length`; empty where the subject itself is measured. */
export function formatAspect({ aspect }: MeasureDescription, t: Translate): string {
  return aspect && t(`figures:aspect.${aspect}`);
}

/** A GPSS savevalue is collected as a counter, but can hold any value. */
export function getDisplayedKind(result: MetricContext, kind: string): string {
  return kind === 'counter' && result.gpss ? 'savevalue' : kind;
}

function getStatisticName(result: MetricContext, { measure, figure }: MetricReference, t: Translate): string {
  const { aspect, subjectKind } = result.measures[measure];
  if (figure === null)
    return t(aspect ? `figures:aspect.${aspect}` : `figures:own.${getDisplayedKind(result, subjectKind)}`);
  if (!aspect || figure === 'zeros' || figure === 'nonzeroMean') return t(`figures:figure.${figure}`);
  if (figure === 'mean' || figure === 'max') return t(`figures:${figure}.${aspect}`);
  return `${t(`figures:aspect.${aspect}`)}: ${t(`figures:figure.${figure}`).toLowerCase()}`;
}

/** `Mean wait`, or over several replications `Max wait (mean of maxima)`. */
export function formatStatisticLabel(result: MetricContext, metric: MetricReference, t: Translate): string {
  const name = getStatisticName(result, metric, t);
  const isMeanOfExtremes =
    (metric.figure === 'max' || metric.figure === 'min') && result.random && result.replications !== 1;
  return isMeanOfExtremes ? `${name} (${t(`figures:meanOf.${metric.figure}`)})` : name;
}

/** A metric call with a literal argument, which is also the name of the output that an experiment adds for it. */
const LITERAL_CALL = /^(quantile|within|probability)\(\s*(.+?)\s*,\s*(-?\d*\.?\d+)\s*\)$/;

/** `Teller: wait, 0.95 quantile, min` for `quantile(Teller.wait, 0.95)`. Any other `outputName` is returned unchanged. */
export function formatOutputLabel(result: MetricContext, outputName: string, t: Translate): string {
  const [, functionName, measureName, argument] = LITERAL_CALL.exec(outputName) ?? [];
  const measure = functionName && result.measures.find(({ name }) => name === measureName);
  if (!measure) return outputName;
  const label = t(`figures:call.${functionName}`, {
    measure: [formatSubject(measure), formatAspect(measure, t).toLowerCase()].filter(Boolean).join(': '),
    argument: Number(argument),
  });
  const unit = getMeasureUnit(result, measure);
  // The unit is that of the argument for `within`, and that of the value for `quantile`.
  return functionName === 'within' && unit ? `${label} ${unit}` : withUnit(label, unit);
}

/** `Teller: mean wait`, or an output's own name. */
export function formatMetricLabel(result: MetricContext, metric: MetricReference, t: Translate): string {
  const measure = result.measures[metric.measure];
  if (measure.subjectKind === 'output') return formatOutputLabel(result, measure.subject, t);
  if (measure.subjectKind === 'counter') return measure.subject;
  return `${formatSubject(measure)}: ${formatStatisticLabel(result, metric, t).toLowerCase()}`;
}

/** The names that `selectHeadlineMetrics` can return, other than those of outputs, counters and variables. */
const HEADLINE_NAME = /^(.+?)\.(?:(utilization|created|firings)|(?:(wait|queue|life|size|tokens)\.)?mean)$/;

/** Returns the `formatMetricLabel` of a headline metric from its `name` alone, which is all that a list of runs has. */
export function formatHeadlineName(name: string, t: Translate): string {
  const match = HEADLINE_NAME.exec(name);
  if (!match) return name;
  const [, subject, scalarAspect, meanAspect] = match;
  const meanKey = meanAspect ? `mean.${meanAspect}` : 'figure.mean';
  return `${subject}: ${t(`figures:${scalarAspect ? `aspect.${scalarAspect}` : meanKey}`).toLowerCase()}`;
}

/** The model's unit of time where the measure is a duration. */
export function getMeasureUnit(result: MetricContext, { aspect }: MeasureDescription): string | null {
  return TIME_ASPECTS.has(aspect) ? result.unit : null;
}

export function getMetricUnit(result: MetricContext, { measure, figure }: MetricReference): string | null {
  return figure === 'count' || figure === 'zeros' ? null : getMeasureUnit(result, result.measures[measure]);
}

export const withUnit = (label: string, unit: string | null): string => (unit ? `${label}, ${unit}` : label);

/** Maps a name to its label. An unknown name, such as a parameter's, is returned unchanged. */
export type Labeler = (name: string) => string;

/** For the terminal, where a name may have to be typed again. */
export const useNameAsLabel: Labeler = (name) => name;

/** `Teller.wait.mean` becomes `Teller: mean wait, min`. */
export function createMetricLabeler(
  result: MetricContext & { readonly metrics: readonly (MetricReference & { name: string })[] },
  t: Translate,
): Labeler {
  const metrics = new Map(result.metrics.map((metric) => [metric.name, metric]));
  return (name) => {
    const metric = metrics.get(name);
    return metric ? withUnit(formatMetricLabel(result, metric, t), getMetricUnit(result, metric)) : name;
  };
}

/** With the interval over replications or, for one long run, over its batches. */
export function getMetricEstimate({ mean, halfWidth, batchHalfWidth }: MetricResult): EstimateCell {
  return { mean, halfWidth: halfWidth ?? batchHalfWidth ?? null };
}
