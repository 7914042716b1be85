/** The section on a saved experiment. A sweep and an optimisation answer a question; design.ts analyses a design. */
import { formatExactNumber, formatNumber } from '../../../base/i18n/format-number.ts';
import { arrangeFinalists } from '../../../experiment/optimize/report.ts';
import type { SweepQuery } from '../../../experiment/sweep/query.ts';
import type { SweepReport } from '../../../experiment/sweep/report.ts';
import { checkSource } from '../../../frontends/registry.ts';
import { buildFitSeries } from '../../../graphics/charts/design.ts';
import { buildSweepCurvesChart, buildSweepHeatMap } from '../../../graphics/charts/sweep.ts';
import { removeSubscripts } from '../../../ir/parameter-cells.ts';
import { buildFitTable } from '../../experiments/design-tables.ts';
import { buildFinalistTable, formatOptimizationConclusion } from '../../experiments/optimization-text.ts';
import { RELATION_SYMBOLS, buildSlice } from '../../experiments/sweep-slice.ts';
import { buildSweepTable, formatSweepConclusion } from '../../experiments/sweep-tables.ts';
import { type Labeler, createMetricLabeler, useNameAsLabel } from '../../metric-labels.ts';
import { formatParameterAssignments } from '../../run-settings.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import type { Table } from '../../table.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { name } from '../formula.ts';
import { buildDesignBlocks } from './design.ts';
import { createChart } from './figures.ts';
import { createPolynomialEquation, typesetTermTable } from './polynomial.ts';
import type { ReportedExperiment } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

const MAX_CHART_COUNT = 3;
const MAX_CURVE_COUNT = 4;
const MAX_LISTED_VALUE_COUNT = 12;
const MAX_SHORT_TABLE_ROW_COUNT = 12;
const MAX_LISTED_FAILURE_COUNT = 3;

/** The run settings and the scalar parameters that all scenarios share. */
function formatConditions(
  { base, runs, report, replicationCounts }: ReportedExperiment,
  { t, language }: TraceFormatter,
): string[] {
  const { model } = checkSource(base, base.overrides);
  const result = runs.at(0)?.result;
  if (!model || !result) return [];
  const { until, warmup, seed } = model.settings;
  const formatTime = (time: number): string => `${formatNumber(time, language, 6)} ${result.unit ?? ''}`.trim();
  const counts = [...new Set(replicationCounts)].sort((a, b) => a - b);
  const facts = [
    result.random &&
      t('report:experiment.replications', { range: [counts[0], ...counts.slice(1).slice(-1)].join('–') }),
    until !== null &&
      t(model.drain ? 'report:experiment.drain' : 'report:experiment.horizon', { time: formatTime(until) }),
    warmup > 0 && t('figures:facts.warmup', { time: formatTime(warmup) }),
    result.random && t('figures:facts.seed', { seed }),
  ].filter(Boolean);
  const factorNames = new Set(report.factors.map((factor) => removeSubscripts(factor.name).toLowerCase()));
  const parameters = result.parameters.filter(
    ({ name, value }) => !Array.isArray(value) && !factorNames.has(name.toLowerCase()),
  );
  return [
    facts.length > 0 ? t('report:experiment.conditions', { facts: facts.join(', ') }) : '',
    parameters.length > 0
      ? t('report:experiment.fixed', { values: formatParameterAssignments({ parameters }).join('; ') })
      : '',
  ];
}

function formatQuestion(
  { goal, constraints }: SweepQuery,
  formatLabel: Labeler,
  { t, language }: TraceFormatter,
): string[] {
  const limits = constraints.map(
    ({ metric, relation, bound }) =>
      `${formatLabel(metric)} ${RELATION_SYMBOLS[relation]} ${formatExactNumber(bound, language)}`,
  );
  return [
    goal ? t(`report:experiment.${goal.direction}`, { metric: formatLabel(goal.metric) }) : '',
    limits.length > 0 ? t('report:experiment.constraints', { limits: limits.join('; ') }) : '',
  ];
}

const formatValues = (values: readonly string[]): string =>
  (values.length > MAX_LISTED_VALUE_COUNT ? [...values.slice(0, 3), '…', ...values.slice(-1)] : values).join('; ');

/** Omits the columns that repeat a factor, and the remarks if there are none. The first column numbers the rows. */
function createScenarioTable(table: Table, { factors, metrics }: SweepReport, formatter: TraceFormatter): Block[] {
  const remarkIndex = factors.length + 1;
  const isShown = (_: unknown, index: number): boolean =>
    index === remarkIndex
      ? table.rows.some((row) => row[index])
      : !factors.some((factor) => factor.name === metrics[index - remarkIndex - 1]);
  const columns = table.columns.with(0, formatter.t('report:column.point')).filter(isShown);
  const rows = table.rows.map((row, index) => row.with(0, index + 1).filter(isShown));
  return createTableBlocks({ ...table, columns, rows }, formatter, { keyCount: factors.length > 3 ? 1 : remarkIndex });
}

/** The best scenario's metrics, which are hard to find in a long table of scenarios, or cut from it. */
function buildBestBlocks(report: SweepReport, formatLabel: Labeler, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const rows = report.rows.filter(({ standing }) => standing === 'best');
  if (rows.length === 0 || report.rows.length <= MAX_SHORT_TABLE_ROW_COUNT) return [];
  const {
    columns,
    rows: [cells],
  } = buildSweepTable({ ...report, rows }, t, formatLabel);
  const entries = new Map(
    columns
      .map((column, index) => [column, cells[index]] as const)
      .toSpliced(report.factors.length + 1, 1)
      .slice(1),
  );
  const table = {
    title: t('report:experiment.best'),
    columns: [t('report:column.metric'), t('report:column.value')],
    rows: [...entries],
  };
  return introduceBlocks(t('report:experiment.best-values'), createTableBlocks(table, formatter));
}

function buildSweepCharts(report: SweepReport, formatLabel: Labeler, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  const { factors, metrics, rows, fits } = report;
  const best = rows.find(({ standing }) => standing === 'best');
  const fixedValues = factors.slice(2).map(({ values }, index) => best?.values[index + 2] ?? values[0]);
  const fixedLabels = fixedValues.map((value, index) => `${factors[index + 2].name} = ${value}`);
  const isHeatMap = factors.length > 1 && factors[1].values.length > MAX_CURVE_COUNT;
  const charts = metrics
    .filter((metric) => !factors.some((factor) => factor.name === metric))
    .slice(0, MAX_CHART_COUNT)
    .flatMap((metric) => {
      const slice = buildSlice(report, metric, fixedValues, t, language);
      if (slice.points.length < 2) return [];
      const axes = factors
        .slice(0, 2)
        .map((factor) => factor.name)
        .join(', ');
      const caption =
        t('report:experiment.chart', { metric: formatLabel(metric), factors: axes }) +
        (fixedLabels.length > 0 ? ` (${fixedLabels.join(', ')})` : '');
      if (isHeatMap) return createChart(caption, buildSweepHeatMap(slice, language), formatter, 300);
      const curves = buildSweepCurvesChart(slice, metric, t);
      const fitted = fits
        .filter((fit) => fit.metric === metric)
        .map((fit) => buildFitSeries(fit, t('design:fit.label')));
      return createChart(caption, { ...curves, series: [...curves.series, ...fitted] }, formatter, 240);
    });
  return introduceBlocks(
    t(isHeatMap ? 'report:experiment.heat-maps' : 'report:experiment.curves') +
      (best ? t('report:experiment.best-marker') : ''),
    charts,
  );
}

function buildFitBlocks(report: SweepReport, formatLabel: Labeler, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  const fits = report.fits.filter(({ metric }) => metric !== report.factors[0].name);
  return [
    ...fits.flatMap(({ metric, terms, rSquared }) => [
      ...createParagraphs(
        t('report:experiment.fit', { metric: formatLabel(metric), rSquared: formatNumber(rSquared, language, 4) }),
      ),
      createPolynomialEquation(terms, [name(report.factors[0].name)], language, 7),
    ]),
    ...introduceBlocks(
      t('report:experiment.fit-table'),
      createTableBlocks(typesetTermTable(buildFitTable({ ...report, fits }, t, formatLabel)), formatter),
    ),
  ];
}

export function buildExperimentBlocks(experiment: ReportedExperiment, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const run = experiment.runs.at(0);
  const formatLabel = run ? createMetricLabeler(run.result, t) : useNameAsLabel;
  const conditions = createParagraphs(...formatConditions(experiment, formatter));
  if (experiment.kind === 'design')
    return buildDesignBlocks(experiment.report, formatLabel, formatter).toSpliced(1, 0, ...conditions);

  const isSweep = experiment.kind === 'sweep';
  const report = isSweep ? experiment.report : arrangeFinalists(experiment.report);
  const ranges = isSweep
    ? report.factors.map(({ name, values }) => `${name} (${formatValues(values)})`)
    : experiment.factors.map(({ name, text }) => `${name} (${text})`);
  const table = isSweep
    ? { ...buildSweepTable(report, t, formatLabel), title: t('report:experiment.scenario-table') }
    : buildFinalistTable(arrangeFinalists(experiment.report), t, formatLabel);
  const answer = isSweep
    ? formatSweepConclusion(report, t, formatLabel)
    : formatOptimizationConclusion(experiment.report, t, formatLabel);
  const failures = report.rows.flatMap(({ label, problem }) =>
    problem ? `${label}: ${t(problem.key, problem.params)}` : [],
  );
  return [
    ...createParagraphs(
      t(`report:experiment.${experiment.kind}`, { ranges: ranges.join(', '), scenarios: report.rows.length }),
      ...formatQuestion(report.question, formatLabel, formatter),
    ),
    ...conditions,
    ...introduceBlocks(
      t(isSweep ? 'report:experiment.scenarios' : 'report:experiment.finalists'),
      createScenarioTable(table, report, formatter),
    ),
    ...createParagraphs(...failures.slice(0, MAX_LISTED_FAILURE_COUNT), answer.join(' ')),
    ...buildBestBlocks(report, formatLabel, formatter),
    ...(isSweep
      ? [...buildSweepCharts(report, formatLabel, formatter), ...buildFitBlocks(report, formatLabel, formatter)]
      : []),
  ];
}
