/** Tables of a run's results with one row per metric or sample. */
import { createQualifierReader } from '../experiment/qualifiers.ts';
import type { MetricResult, RunResult } from '../experiment/result.ts';
import type { Translate } from '../base/i18n/message.ts';
import { getSketchQuantile } from '../statistics/sketch.ts';
import {
  formatAspect,
  getMetricEstimate,
  getMeasureUnit,
  getMetricUnit,
  formatMetricLabel,
  formatSubject,
  withUnit,
} from './metric-labels.ts';
import type { MetricContext, Labeler } from './metric-labels.ts';
import { createEstimateCell } from './qualified-estimates.ts';
import type { Cell, EstimateCell, Table } from './table.ts';

export const QUANTILES = [0.25, 0.5, 0.75, 0.9, 0.95, 0.99];

const toPointEstimate = (mean: number | null): EstimateCell => ({ mean, halfWidth: null });

/** A sketch has a relative error of 1 %, so only three digits are significant. */
const roundQuantile = (value: number | null): number | null => value && Number(value.toPrecision(3));

/** Without those that do not apply, such as the time in system of a process that never ends. */
export function listHeadlineMetrics(result: RunResult): MetricResult[] {
  const byName = new Map(result.metrics.map((metric) => [metric.name, metric]));
  return result.headline
    .flatMap((name) => byName.get(name) ?? [])
    .filter(({ mean, measure }) => mean !== null || result.measures[measure].subjectKind !== 'process');
}

/** Returns a function that gives a metric of `result` as a table cell, with all its notes. */
export function createEstimateReader(result: RunResult, t: Translate): (metric: MetricResult) => EstimateCell {
  const readQualifiers = createQualifierReader(result);
  return (metric) => createEstimateCell({ ...getMetricEstimate(metric), n: metric.n, ...readQualifiers(metric) }, t);
}

/** Lists `metrics` by label and name, with the analytical value where there is one. */
export function buildMetricTable(
  title: string,
  result: RunResult,
  metrics: readonly MetricResult[],
  t: Translate,
): Table {
  const withTheory = metrics.some(({ theory }) => theory !== undefined);
  const readEstimate = createEstimateReader(result, t);
  const createRow = (metric: MetricResult): Cell[] => [
    withUnit(formatMetricLabel(result, metric, t), getMetricUnit(result, metric)),
    metric.name,
    readEstimate(metric),
    ...(withTheory ? [toPointEstimate(metric.theory ?? null)] : []),
  ];
  const columns = ['metric', 'name', 'value', ...(withTheory ? ['theory'] : [])];
  return { title, columns: columns.map((column) => t(`figures:column.${column}`)), rows: metrics.map(createRow) };
}

export function buildHeadlineTable(result: RunResult, t: Translate): Table {
  return buildMetricTable(t('figures:table.headline'), result, listHeadlineMetrics(result), t);
}

/** Has no rows unless the model has an analytical solution. */
export function buildTheoryTable(result: RunResult, t: Translate): Table {
  const metrics = result.metrics.filter(({ theory }) => theory !== undefined);
  return buildMetricTable(t('figures:table.theory'), result, metrics, t);
}

/** Returns a function from the name of a level or sample to its label, such as `Teller: wait, min`. */
export function createMeasureLabeler(result: MetricContext, t: Translate): Labeler {
  const measures = new Map(result.measures.map((measure) => [measure.name, measure]));
  return (name) => {
    const measure = measures.get(name);
    if (!measure?.aspect) return name;
    return withUnit(
      `${formatSubject(measure)}: ${formatAspect(measure, t).toLowerCase()}`,
      getMeasureUnit(result, measure),
    );
  };
}

/** Of each sample's observations in all replications together. */
export function buildQuantileTable(result: RunResult, t: Translate): Table {
  const formatLabel = createMeasureLabeler(result, t);
  return {
    title: t('figures:table.quantiles'),
    columns: [t('figures:column.sample'), ...QUANTILES.map((probability) => `${Math.round(probability * 100)} %`)],
    rows: result.observations
      .filter(({ sketch }) => sketch.values.length > 0)
      .map(({ name, sketch }) => [
        formatLabel(name),
        ...QUANTILES.map((probability) => roundQuantile(getSketchQuantile(sketch, probability))),
      ]),
  };
}
