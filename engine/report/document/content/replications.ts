/** The section on a random run's warm-up, and on the precision that its replications give. */
import { formatNumber } from '../../../base/i18n/format-number.ts';
import { analyzeReplications } from '../../../experiment/replication-analysis.ts';
import type { RunResult } from '../../../experiment/result.ts';
import { createValueReader } from '../../../experiment/values.ts';
import { buildPrecisionChart } from '../../../graphics/charts/precision.ts';
import { buildWelchChart } from '../../../graphics/charts/time-series.ts';
import { getCriticalT } from '../../../statistics/summary.ts';
import { createMetricLabeler, withUnit } from '../../metric-labels.ts';
import { createMeasureLabeler, listHeadlineMetrics } from '../../metric-tables.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { bar, brackets, fraction, math, power, root, subscript } from '../formula.ts';
import { createChart } from './figures.ts';
import { selectLevelCurves } from './results.ts';
import type { ReportedRun } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

const TARGET_PERCENT = 5;
/** Fewer replications give too few points for a chart of the running mean. */
const MIN_CHARTED_REPLICATION_COUNT = 5;
const NORMAL_QUANTILE = 1.9599;

/** Returns the least count that meets a target half-width, if `count` replications give `ratio` times that target. */
export function estimateReplicationCount(count: number, ratio: number): number {
  const deviation = (ratio * Math.sqrt(count)) / getCriticalT(count - 1);
  const computeBound = (quantile: number): number => quantile * deviation * quantile * deviation;
  const lowerBound = Math.max(2, Math.floor(computeBound(NORMAL_QUANTILE)));
  // Student's quantile adds less than 3 to the bound, and past this count the difference is negligible.
  if (lowerBound > 10_000) return lowerBound;
  let estimate = lowerBound;
  while (estimate < computeBound(getCriticalT(estimate - 1))) estimate++;
  return estimate;
}

function buildWarmupBlocks(result: RunResult, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  // A GPSS model sets its own warm-up, with RESET.
  if (result.gpss) return [];
  const { warmup } = result.settings;
  const formatTime = (time: number): string => `${formatNumber(time, language, 6)} ${result.unit ?? ''}`.trim();
  const formatLabel = createMeasureLabeler(result, t);
  const notice = result.advice.find(({ code }) => code === 'warm-up' || code === 'unsettled');
  const noticeMeasure = String(notice?.params.measure);
  const paragraphs = createParagraphs(
    warmup > 0 ? t('report:warmup.used', { time: formatTime(warmup) }) : t('report:warmup.none'),
    notice
      ? t(`report:warmup.${notice.code}`, {
          measure: formatLabel(noticeMeasure),
          time: formatTime(Number(notice.params.time)),
        })
      : '',
  );
  const curve = result.curves.find(({ name }) => name === noticeMeasure) ?? selectLevelCurves(result).at(0);
  // A run that ends with no events left has no steady state.
  const isTerminating = result.end?.reason === 'drained' || result.end?.reason === 'exhausted';
  if (!curve || isTerminating) return paragraphs;
  const labels = { measure: formatLabel(curve.name), time: withUnit(t('results:chart.time'), result.unit) };
  const chart = buildWelchChart(result, curve, warmup, labels, t);
  const [average, marker, means] = chart.series;
  const series = [average, ...(warmup > 0 ? [{ ...marker, label: t('results:chart.warmup') }] : []), means];
  const figure = createChart(t('report:warmup.chart', labels), { ...chart, series }, formatter);
  return [...paragraphs, ...introduceBlocks(t('report:warmup.plot'), [figure])];
}

function buildPrecisionBlocks(run: ReportedRun, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const { result } = run;
  if (result.replications === 1) {
    const hasBatchMeans = result.advice.some(({ code }) => code === 'batch-means');
    return createParagraphs(t('report:precision.single'), hasBatchMeans ? t('advice:batch-means') : '');
  }
  const formatLabel = createMetricLabeler(result, t);
  const estimates = listHeadlineMetrics(result).flatMap(({ name, n, mean, halfWidth }) =>
    mean && halfWidth ? { name, n, mean, halfWidth, percent: (100 * halfWidth) / Math.abs(mean) } : [],
  );
  const rows = estimates.map(({ name, n, mean, halfWidth, percent }) => [
    formatLabel(name),
    { mean, halfWidth },
    Number(percent.toPrecision(3)),
    estimateReplicationCount(n, percent / TARGET_PERCENT),
  ]);
  const target = { percent: TARGET_PERCENT };
  const columns = ['metric', 'simulated', 'relative', 'required'].map((id) => t(`report:column.${id}`, target));
  const charts = estimates
    .filter(({ n }) => n >= MIN_CHARTED_REPLICATION_COUNT)
    .toSorted((a, b) => b.percent - a.percent)
    .slice(0, 1)
    .map(({ name }) => {
      const { precision } = analyzeReplications(createValueReader(run)(name));
      // The intervals of the first few replications are so wide that they would flatten the rest.
      const firstCount = Math.min(MIN_CHARTED_REPLICATION_COUNT, result.replications / 4);
      const chart = buildPrecisionChart(
        precision.filter(({ replicationCount }) => replicationCount >= firstCount),
        t,
      );
      return createChart(`${t('replications:precision')}. ${formatLabel(name)}`, chart, formatter);
    });
  const halfWidth = math`${subscript('t', 'n−1')}${fraction('s', root('n'))}`;
  const ratio = brackets(fraction(math`${subscript('t', 'N−1')}s`, math`ε${bar('x')}`));
  return [
    ...createParagraphs(t('report:precision.interval', { replications: result.replications })),
    { kind: 'equation', lines: [math`${bar('x')} ± ${halfWidth}`] },
    { kind: 'legend', text: t('report:precision.legend') },
    ...createParagraphs(t('report:precision.required')),
    { kind: 'equation', lines: [math`N ≥ ${power(ratio, '2')}`] },
    ...introduceBlocks(
      t('report:precision.achieved'),
      createTableBlocks({ title: t('report:precision.table'), columns, rows }, formatter),
      charts,
    ),
  ];
}

export function buildReplicationBlocks(run: ReportedRun, formatter: TraceFormatter): Block[] {
  if (!run.result.random || run.result.failure) return [];
  return [...buildWarmupBlocks(run.result, formatter), ...buildPrecisionBlocks(run, formatter)];
}
