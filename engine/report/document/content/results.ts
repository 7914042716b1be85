/** The sections on the results of one run. */
import { version } from '../../../../package.json';
import type { RunResult } from '../../../experiment/result.ts';
import { formatNotice } from '../../../experiment/run-json.ts';
import { buildPeriodChart } from '../../../graphics/charts/details.ts';
import { buildHistogramBars, buildHistogramChart } from '../../../graphics/charts/histogram.ts';
import { buildCurveChart, getMeasureColour } from '../../../graphics/charts/time-series.ts';
import { buildHistogram } from '../../../statistics/histogram.ts';
import { buildDetailTables, buildStatementTable, formatPeriodLabels, listPeriodSeries } from '../../detail-tables.ts';
import { formatRunFailure } from '../../failure.ts';
import { buildStandardReportTables } from '../../gpss/standard-report.ts';
import { createMetricLabeler, withUnit } from '../../metric-labels.ts';
import { buildHeadlineTable, buildQuantileTable, createMeasureLabeler } from '../../metric-tables.ts';
import { type ResultTable, buildResultTables } from '../../result-tables.ts';
import { formatRunSettings } from '../../run-settings.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import type { Table } from '../../table.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { createChart, createListing } from './figures.ts';
import type { ReportedRun } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

const MAX_CHARTS_PER_KIND = 3;
const MAX_LOG_LINE_COUNT = 40;
const DETAIL_TABLE_KINDS: readonly ResultTable['kind'][] = ['service', 'user', 'unit', 'variable'];

/** Ranks the measures of headline metrics first and `.busy` measures, which are seldom informative, last. */
export function selectChartMetrics<Charted extends { readonly name: string }>(
  { headline }: RunResult,
  all: readonly Charted[],
): Charted[] {
  const getWeight = ({ name }: Charted): number =>
    headline.includes(`${name}.mean`) ? 2 : name.endsWith('.busy') ? 0 : 1;
  return all.toSorted((a, b) => getWeight(b) - getWeight(a)).slice(0, MAX_CHARTS_PER_KIND);
}

export function selectLevelCurves(result: RunResult): RunResult['curves'] {
  const levels = new Set(result.measures.flatMap(({ name, shape }) => (shape === 'level' ? [name] : [])));
  const curves = result.curves.filter(({ name, means }) => levels.has(name) && means.some((mean) => mean !== means[0]));
  return selectChartMetrics(result, curves);
}

export function formatProvenance({ id, name, title, result }: ReportedRun, { t, language }: TraceFormatter): string {
  const facts = formatRunSettings(result, t, language).join(', ');
  const run = name === title ? `#${id}` : `#${id} (${name})`;
  return t('report:provenance', { run, facts, version, engine: result.engineVersion });
}

const createTransposableTables = (tables: readonly Table[], formatter: TraceFormatter): Block[] =>
  tables.flatMap((table) => createTableBlocks(table, formatter, { isTransposable: true }));

function buildChartBlocks(result: RunResult, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  const formatLabel = createMeasureLabeler(result, t);
  const time = withUnit(t('results:chart.time'), result.unit);
  const curves = selectLevelCurves(result).map((curve) => {
    const measure = formatLabel(curve.name);
    return createChart(measure, buildCurveChart(result, curve, { measure, time }, t), formatter, 220);
  });
  const samples = result.observations.filter(({ sketch }) => sketch.values.length > 1);
  const histograms = selectChartMetrics(result, samples).map((sample) => {
    const measure = formatLabel(sample.name);
    const bars = buildHistogramBars(buildHistogram(sample));
    const chart = buildHistogramChart(bars, getMeasureColour(result, sample.name), t, language);
    return createChart(
      t('report:histogram', { measure }),
      { ...chart, x: { ...chart.x, title: measure } },
      formatter,
      220,
    );
  });
  return [
    ...introduceBlocks(t('report:text.curves'), curves),
    ...introduceBlocks(t('report:text.histograms'), histograms),
  ];
}

function buildPeriodBlocks(result: RunResult, formatter: TraceFormatter): Block[] {
  if (!result.periods) return [];
  const { t } = formatter;
  const formatLabel = createMetricLabeler(result, t);
  const labels = {
    axis: withUnit(t('figures:column.period'), result.unit),
    periods: formatPeriodLabels(result, result.periods),
  };
  const charts = listPeriodSeries(result)
    .slice(0, MAX_CHARTS_PER_KIND)
    .map((series) => {
      const metric = formatLabel(series.name);
      const chart = buildPeriodChart(series, { ...labels, metric }, getMeasureColour(result, series.name));
      return createChart(t('report:period-chart', { metric }), chart, formatter, 220);
    });
  // The section on theory has the state probabilities.
  const tables = buildDetailTables({ ...result, states: [] }, t).flatMap((table) =>
    createTableBlocks(table, formatter),
  );
  return introduceBlocks(t('report:text.periods'), tables, charts);
}

export function buildResultBlocks(run: ReportedRun, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const { result } = run;
  const provenance = formatProvenance(run, formatter);
  if (result.failure) return createParagraphs(provenance, formatRunFailure(result.failure, t));
  const tables = buildResultTables(result, t).filter(({ kind }) => !DETAIL_TABLE_KINDS.includes(kind));
  return [
    ...createParagraphs(provenance, ...result.warnings.map((notice) => formatNotice(notice, t))),
    ...createParagraphs(result.random && result.replications > 1 ? t('report:text.intervals') : ''),
    ...introduceBlocks(
      t('report:text.results'),
      createTableBlocks(buildHeadlineTable(result, t), formatter),
      createTransposableTables(tables, formatter),
    ),
    ...buildPeriodBlocks(result, formatter),
    ...buildChartBlocks(result, formatter),
  ];
}

export function buildDetailBlocks({ result }: ReportedRun, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  if (result.failure) return [];
  const tables = [
    ...buildResultTables(result, t).filter(({ kind }) => DETAIL_TABLE_KINDS.includes(kind)),
    buildQuantileTable(result, t),
    buildStatementTable(result, t),
  ];
  return introduceBlocks(t('report:text.details'), createTransposableTables(tables, formatter));
}

export function buildGpssBlocks({ result: { gpss, failure } }: ReportedRun, formatter: TraceFormatter): Block[] {
  const tables = gpss && !failure ? buildStandardReportTables(gpss, formatter.t) : [];
  return introduceBlocks(formatter.t('report:text.gpss'), createTransposableTables(tables, formatter));
}

export function buildLogBlocks({ result: { log } }: ReportedRun, { t }: TraceFormatter): Block[] {
  if (log.length === 0) return [];
  const isTruncated = log.length > MAX_LOG_LINE_COUNT;
  const caption = isTruncated ? t('report:first-lines', { shown: MAX_LOG_LINE_COUNT }) : t('report:section.log');
  return introduceBlocks(t('report:text.log'), [createListing(caption, log.slice(0, MAX_LOG_LINE_COUNT).join('\n'))]);
}
