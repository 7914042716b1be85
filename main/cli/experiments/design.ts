/** Formats a design report as text and as JSON. */
import type { DesignReport } from '../../../engine/experiment/design/report.ts';
import * as tables from '../../../engine/report/experiments/design-tables.ts';
import { convertToNaturalUnits, formatTerm, type Monomial } from '../../../engine/statistics/polynomial.ts';
import type { Regression } from '../../../engine/statistics/regression.ts';
import type { ExperimentOutcome } from '../../experiments/scenario-set.ts';
import type { Cli } from '../cli.ts';
import { formatReportTable, stripControlCharacters } from '../table.ts';

function toRegressionJson(report: DesignReport, regression: Regression): object {
  const names = tables.listNames(report);
  const serializeTerm = ({ factors, ...rest }: Monomial): object => ({ term: formatTerm(factors, names), ...rest });
  return {
    ...regression,
    terms: regression.terms.map(serializeTerm),
    equation: regression.equation.map(serializeTerm),
    naturalEquation: convertToNaturalUnits(regression.equation, report.factors).map(serializeTerm),
  };
}

function toDesignJson(report: DesignReport, { experiment, executedCount }: ExperimentOutcome, { t }: Cli): object {
  const names = tables.listNames(report);
  const indexByFactor = (values: readonly number[]): object =>
    Object.fromEntries(names.map((name, i) => [name, values[i]]));
  return {
    experiment,
    ran: executedCount,
    plan: report.type,
    streams: 'independent',
    points: report.rows.map(({ id, coded, values, figures, variances, overloaded, stuck, deadlocked, problem }) => ({
      id,
      coded: indexByFactor(coded),
      values: indexByFactor(values.map(Number)),
      metrics: Object.fromEntries(
        figures.map((estimate, i) => [report.responses[i].metric, { ...estimate, variance: variances[i] }]),
      ),
      overloaded,
      stuck,
      deadlocked,
      error: problem && t(problem.key, problem.params),
    })),
    aliases: Object.fromEntries(
      report.terms
        .filter(({ aliases }) => aliases.length > 0)
        .map(({ factors, aliases }) => [
          formatTerm(factors, names),
          aliases.map((alias) => tables.formatSignedTerm(alias, names)),
        ]),
    ),
    responses: Object.fromEntries(
      report.responses.map(({ metric, regression }) => [metric, regression && toRegressionJson(report, regression)]),
    ),
  };
}

const joinLines = (lines: readonly string[]): string => lines.map(stripControlCharacters).join('\n');

function formatResponse(report: DesignReport, metric: string, regression: Regression, { t, language }: Cli): string[] {
  const { coded, natural, coding } = tables.formatEquations(report, regression, language);
  return [
    ...[tables.buildCoefficientTable(report, regression, t), tables.buildAnovaTable(report, regression, t)].map(
      (table) => formatReportTable({ ...table, title: `${metric}: ${table.title}` }, language),
    ),
    joinLines([
      t('design:equation'),
      `${t('design:coded')}: ${metric} = ${coded}`,
      coding,
      `${t('design:natural')}: ${metric} = ${natural}`,
    ]),
    joinLines(tables.formatDesignConclusion(report, regression, t, language)),
  ];
}

export function printDesignReport(cli: Cli, report: DesignReport, outcome: ExperimentOutcome): void {
  const { t, language } = cli;
  const aliasTable = tables.buildAliasTable(report, t);
  cli.printResult(toDesignJson(report, outcome, cli), () =>
    [
      formatReportTable(tables.buildMatrixTable(report, t), language),
      aliasTable && formatReportTable(aliasTable, language),
      ...report.responses.flatMap(({ metric, regression }) =>
        regression ? formatResponse(report, metric, regression, cli) : [],
      ),
      joinLines(tables.formatDesignWarnings(report, t)),
      t('experiments:cli.saved', { id: outcome.experiment }),
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
  if (report.rows.some(({ problem }) => problem)) cli.exitStatus = 1;
}
