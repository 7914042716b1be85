/** The section on how each later run differs from the first. */
import { type Comparison, compareRuns } from '../../../experiment/compare/compare.ts';
import { buildForestPlot } from '../../../experiment/compare/forest.ts';
import { alignTimeUnits } from '../../../experiment/compare/unit-alignment.ts';
import { buildForestChart, getForestChartHeight } from '../../../graphics/charts/forest.ts';
import { buildCurvesOverlay } from '../../../graphics/charts/overlays.ts';
import * as tables from '../../experiments/comparison-tables.ts';
import { createMetricLabeler, withUnit } from '../../metric-labels.ts';
import { createMeasureLabeler } from '../../metric-tables.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import type { Table } from '../../table.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { createChart, createListing } from './figures.ts';
import { formatProvenance, selectLevelCurves } from './results.ts';
import type { ReportedRun } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

function buildPairBlocks(base: ReportedRun, comparison: Comparison, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  const pair = { run: comparison.id, base: base.id };
  const formatCaption = (title: string): string => t('report:comparison.caption', { ...pair, title });
  const createTable = (table: Table): Block[] =>
    createTableBlocks({ ...table, title: formatCaption(table.title) }, formatter);
  const formatLabel = createMetricLabeler(base.result, t);
  const forest = buildForestPlot({ base, comparisons: [comparison], warnings: [] });
  const forestChart = buildForestChart(forest, formatLabel, t, language);
  const hunks = comparison.changes.text?.map((hunk) => hunk.map(({ sign, text }) => `${sign} ${text}`).join('\n'));
  return [
    ...introduceBlocks(
      t('report:comparison.changes', pair),
      createTable(tables.buildChangesTable(base.id, comparison, t)),
      hunks?.length ? [createListing(formatCaption(t('compare:text')), hunks.join('\n…\n'))] : [],
    ),
    ...createParagraphs(hunks ? '' : t('compare:texts-unlike'), tables.formatConclusion(comparison, t)),
    ...introduceBlocks(
      t('report:comparison.differences'),
      createTable(
        tables.buildDifferencesTable(base.id, comparison, tables.listNotableMetrics(comparison), t, formatLabel),
      ),
      forest.metrics.length > 0
        ? [createChart(formatCaption(t('compare:forest')), forestChart, formatter, getForestChartHeight(forest))]
        : [],
    ),
  ];
}

function buildOverlayCharts(runs: readonly ReportedRun[], formatter: TraceFormatter): Block[] {
  const [{ result }] = runs;
  const formatLabel = createMeasureLabeler(result, formatter.t);
  const labelledRuns = runs.map((run) => ({ ...run.result, label: tables.formatRunLabel(run) }));
  const timeTitle = withUnit(formatter.t('compare:time'), result.unit);
  return selectLevelCurves(result).map(({ name }) =>
    createChart(formatLabel(name), buildCurvesOverlay(labelledRuns, name, timeTitle), formatter, 220),
  );
}

export function buildComparisonBlocks(runs: readonly ReportedRun[], formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const { comparisons, warnings } = compareRuns(runs);
  const isTested = comparisons.some(({ method }) => method === 'paired' || method === 'welch');
  return [
    ...createParagraphs(
      ...runs.map((run) => formatProvenance(run, formatter)),
      ...warnings.map(({ code, params }) => t(`compare:warning.${code}`, params)),
      isTested ? t('report:comparison.method') : '',
    ),
    ...comparisons.flatMap((comparison) => buildPairBlocks(runs[0], comparison, formatter)),
    ...introduceBlocks(t('report:text.curves'), buildOverlayCharts(alignTimeUnits(runs).runs, formatter)),
  ];
}
