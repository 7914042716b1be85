/** The analysis of a factorial design. */
import { formatNumber } from '../../../base/i18n/format-number.ts';
import type { DesignReport } from '../../../experiment/design/report.ts';
import { buildEffectsChart, buildInteractionChart, buildSurfaceChart } from '../../../graphics/charts/design.ts';
import { convertToNaturalUnits, sumBy } from '../../../statistics/polynomial.ts';
import type { Regression } from '../../../statistics/regression.ts';
import * as tables from '../../experiments/design-tables.ts';
import type { Labeler } from '../../metric-labels.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import type { Table } from '../../table.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { fraction, math, name, subscript } from '../formula.ts';
import { createChart } from './figures.ts';
import { createPolynomialEquation, typesetTermTable, typesetTerms } from './polynomial.ts';
import { createTableBlocks } from './tables.ts';

/** The table of the analysis of variance rounds a smaller p-value to 0. */
const MIN_P_VALUE = 0.0001;

function buildLevelTable({ factors }: DesignReport, { t }: TraceFormatter): Table {
  return {
    title: t('report:design.levels'),
    columns: ['factor', 'coded', 'low', 'centre', 'high', 'step'].map((id) => t(`report:column.${id}`)),
    rows: factors.map(({ name, low, high }, i) => [name, `x${i + 1}`, low, (low + high) / 2, high, (high - low) / 2]),
  };
}

/** The two factors that contribute most to the sum of squares, in the design's order. */
function selectFactorPair({ factors }: DesignReport, { terms }: Regression): [number, number] {
  const getWeight = (factor: number): number =>
    sumBy(terms, (term) => (term.factors.includes(factor) ? term.sumOfSquares : 0));
  const [first, second] = [...factors.keys()].sort((a, b) => getWeight(b) - getWeight(a));
  return [Math.min(first, second), Math.max(first, second)];
}

function buildCharts(report: DesignReport, regression: Regression, metric: string, formatter: TraceFormatter): Block[] {
  const { t, language } = formatter;
  const { factors } = report;
  const formatCaption = (id: string): string => `${t(`report:design.chart.${id}`)}. ${metric}`;
  const chart = buildEffectsChart(factors, regression, language);
  const effectsChart = { ...chart, y: { ...chart.y, categories: chart.y.categories?.map(typesetTerms) } };
  const height = 60 + 28 * effectsChart.series[0].points.length;
  const effects = introduceBlocks(t('report:design.effects'), [
    createChart(formatCaption('effects'), effectsChart, formatter, height),
  ]);
  if (factors.length < 2) return effects;
  const pair = selectFactorPair(report, regression);
  const interaction = buildInteractionChart(factors, regression.terms, pair);
  const [x, y] = pair.map((index) => factors[index].name);
  return [
    ...effects,
    ...introduceBlocks(t(factors.length > 2 ? 'report:design.pair-of-many' : 'report:design.pair', { x, y }), [
      createChart(formatCaption('interaction'), { ...interaction, y: { ...interaction.y, title: 'y' } }, formatter),
      createChart(
        formatCaption('surface'),
        buildSurfaceChart(factors, regression.equation, pair, language),
        formatter,
        340,
      ),
    ]),
  ];
}

function buildResponseBlocks(
  report: DesignReport,
  regression: Regression,
  metric: string,
  formatter: TraceFormatter,
): Block[] {
  const { t, language } = formatter;
  const { factors } = report;
  const { equation } = regression;
  const createTable = (table: Table): Block[] =>
    createTableBlocks({ ...typesetTermTable(table), title: `${table.title}. ${metric}` }, formatter);
  const anova = tables.buildAnovaTable(report, regression, t);
  const zeroProbability = `<\u00a0${formatNumber(MIN_P_VALUE, language)}`;
  const codedVariables = factors.map((_, index) => subscript('x', String(index + 1)));
  const naturalVariables = factors.map((factor) => name(factor.name));
  return [
    ...introduceBlocks(
      t('report:design.coefficients', { metric }),
      createTable(tables.buildCoefficientTable(report, regression, t)),
      createTable({
        ...anova,
        rows: anova.rows.map((row) => (row.at(-1) === 0 ? row.with(-1, zeroProbability) : row)),
      }),
    ),
    ...createParagraphs(t('report:design.coded')),
    createPolynomialEquation(equation, codedVariables, language, 4),
    ...createParagraphs(t('report:design.natural')),
    createPolynomialEquation(convertToNaturalUnits(equation, factors), naturalVariables, language, 7),
    ...createParagraphs(...tables.formatDesignConclusion(report, regression, t, language).map(typesetTerms)),
    ...buildCharts(report, regression, metric, formatter),
  ];
}

export function buildDesignBlocks(report: DesignReport, formatLabel: Labeler, formatter: TraceFormatter): Block[] {
  const { t } = formatter;
  const matrix = tables.buildMatrixTable(report, t, formatLabel);
  const numberedMatrix = {
    ...matrix,
    columns: matrix.columns.with(0, t('report:column.point')),
    rows: matrix.rows.map((row, index) => row.with(0, index + 1)),
  };
  const aliasTable = tables.buildAliasTable(report, t);
  const facts = {
    type: t(`report:design.type.${report.type}`),
    points: report.rows.length,
    responses: report.responses.map(({ metric }) => formatLabel(metric)).join('; '),
  };
  const coding = fraction(math`${subscript('z', 'i')} − ${subscript('z', '0i')}`, subscript('h', 'i'));
  return [
    ...createParagraphs(t('report:design.summary', facts)),
    ...introduceBlocks(t('report:design.factors'), createTableBlocks(buildLevelTable(report, formatter), formatter)),
    ...createParagraphs(t('report:design.coding')),
    { kind: 'equation', lines: [math`${subscript('x', 'i')} = ${coding}`] },
    { kind: 'legend', text: t('report:design.coding-legend') },
    ...introduceBlocks(
      t('report:design.matrix'),
      createTableBlocks(numberedMatrix, formatter),
      aliasTable ? createTableBlocks(typesetTermTable(aliasTable), formatter) : [],
    ),
    ...createParagraphs(...tables.formatDesignWarnings(report, t)),
    ...report.responses.flatMap(({ metric, regression }) =>
      regression ? buildResponseBlocks(report, regression, formatLabel(metric), formatter) : [],
    ),
  ];
}
