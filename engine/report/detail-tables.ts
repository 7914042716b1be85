/** Tables of a run's state probabilities, statistics by period and statement counts. */
import type { Translate } from '../base/i18n/message.ts';
import { printNumber } from '../base/numbers/print.ts';
import { truncateText } from '../base/truncate.ts';
import type { EstimateSeries, PeriodResults, RunResult, StateDistribution } from '../experiment/result.ts';
import { createMetricLabeler, withUnit } from './metric-labels.ts';
import { createMeasureLabeler } from './metric-tables.ts';
import type { EstimateCell, Table } from './table.ts';

/** Limits of a printed report. The window and the JSON output have everything. */
const MAX_REPORTED_STATES = 21;
const MAX_REPORTED_PERIOD_METRICS = 5;
const MAX_STATEMENT_LENGTH = 70;

const getEstimate = ({ means, halfWidths }: EstimateSeries, index: number): EstimateCell => ({
  mean: means[index],
  halfWidth: halfWidths[index],
});

/** A last row has the remaining probability, if `maxStateCount` or the limit on states omits any. */
export function buildStateTable(
  result: RunResult,
  distribution: StateDistribution,
  t: Translate,
  maxStateCount = Infinity,
): Table {
  const { name, theory } = distribution;
  const means = distribution.means.slice(0, maxStateCount);
  const computeRemainder = (values: readonly (number | null)[]): EstimateCell => ({
    mean: values.includes(null) ? null : values.reduce((rest: number, value) => rest - (value ?? 0), 1),
    halfWidth: null,
  });
  const rows = means.map((_, state) => [
    String(state),
    getEstimate(distribution, state),
    ...(theory ? [{ mean: theory[state], halfWidth: null }] : []),
  ]);
  const remainder = computeRemainder(means);
  if ((remainder.mean ?? 0) > 1e-8)
    rows.push([`${means.length}+`, remainder, ...(theory ? [computeRemainder(theory.slice(0, means.length))] : [])]);
  return {
    title: t('figures:table.states', { measure: createMeasureLabeler(result, t)(name) }),
    columns: [
      t('figures:column.state'),
      t('figures:column.probability'),
      ...(theory ? [t('figures:column.theory')] : []),
    ],
    rows,
  };
}

/** `60–120` for each period. The warm-up and the end of the run may shorten the first and the last. */
export function formatPeriodLabels(
  { settings, end }: RunResult,
  { length, firstIndex, metrics }: PeriodResults,
): string[] {
  const endTime = end?.reason === 'horizon' ? end.time : Infinity;
  return (metrics[0]?.means ?? []).map((_, i) =>
    [Math.max((firstIndex + i) * length, settings.warmup), Math.min((firstIndex + i + 1) * length, endTime)]
      .map((time) => printNumber(time))
      .join('–'),
  );
}

/** The headline metrics first. */
export function listPeriodSeries({ periods, headline }: RunResult): EstimateSeries[] {
  const getRank = ({ name }: EstimateSeries): number =>
    headline.includes(name) ? headline.indexOf(name) : headline.length;
  return periods?.metrics.toSorted((a, b) => getRank(a) - getRank(b)) ?? [];
}

export function buildPeriodTable(result: RunResult, series: readonly EstimateSeries[], t: Translate): Table {
  const formatLabel = createMetricLabeler(result, t);
  const labels = result.periods ? formatPeriodLabels(result, result.periods) : [];
  return {
    title: t(result.periods?.isTruncated ? 'figures:table.firstPeriods' : 'figures:table.periods'),
    columns: [withUnit(t('figures:column.period'), result.unit), ...series.map(({ name }) => formatLabel(name))],
    rows: labels.map((label, i) => [label, ...series.map((metric) => getEstimate(metric, i))]),
  };
}

export function buildStatementTable({ statements = [], request }: RunResult, t: Translate): Table {
  return {
    title: t('figures:table.statements'),
    columns: [t('figures:column.line'), t('figures:column.statement'), t('figures:column.executions')],
    rows: statements.map(({ from, to, line, count }) => [
      line,
      truncateText(request.text.slice(from, to).split(/\r?\n/, 1)[0], MAX_STATEMENT_LENGTH),
      Number.isInteger(count) ? count : { mean: count, halfWidth: null },
    ]),
  };
}

/** For printed reports: the number in the system where it has a formula, and the main metrics by period. */
export function buildDetailTables(result: RunResult, t: Translate): Table[] {
  const states = (result.states ?? []).filter(({ name, theory }) => theory && name.endsWith('.live'));
  return [
    ...states.map((distribution) => buildStateTable(result, distribution, t, MAX_REPORTED_STATES)),
    buildPeriodTable(result, listPeriodSeries(result).slice(0, MAX_REPORTED_PERIOD_METRICS), t),
  ];
}
