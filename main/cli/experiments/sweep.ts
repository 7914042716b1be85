/** Formats a sweep report as text and as JSON. */
import type { ScenarioRow, SweepReport } from '../../../engine/experiment/sweep/report.ts';
import {
  formatSweepConclusion,
  buildSweepTable,
  toValueCell,
} from '../../../engine/report/experiments/sweep-tables.ts';
import { buildFitTable, formatFits } from '../../../engine/report/experiments/design-tables.ts';
import { formatTerm } from '../../../engine/statistics/polynomial.ts';
import type { ExperimentOutcome } from '../../experiments/scenario-set.ts';
import type { Cli } from '../cli.ts';
import { stripControlCharacters, formatReportTable } from '../table.ts';

export function toScenarioJson({ factors, metrics }: SweepReport, row: ScenarioRow, { t }: Cli): object {
  const { id, values, figures, overloaded, stuck, deadlocked, feasibility, problem } = row;
  return {
    id,
    values: Object.fromEntries(factors.map(({ name }, i) => [name, toValueCell(values[i])])),
    metrics: Object.fromEntries(figures.map((estimate, i) => [metrics[i], estimate])),
    overloaded,
    stuck,
    deadlocked,
    constraints: feasibility,
    error: problem && t(problem.key, problem.params),
  };
}

function toSweepJson(report: SweepReport, { experiment, executedCount }: ExperimentOutcome, cli: Cli): object {
  const { factors, rows, fits } = report;
  const findIdsByStanding = (targetStanding: ScenarioRow['standing']): (number | null)[] =>
    rows.filter(({ standing }) => standing === targetStanding).map(({ id }) => id);
  return {
    experiment,
    ran: executedCount,
    scenarios: rows.map((row) => toScenarioJson(report, row, cli)),
    best: findIdsByStanding('best')[0] ?? null,
    rivals: findIdsByStanding('rival'),
    fits: Object.fromEntries(
      fits.map(({ metric, terms, rSquared }) => [
        metric,
        {
          rSquared,
          terms: terms.map(({ factors: term, ...estimate }) => ({
            term: formatTerm(term, [factors[0].name]),
            ...estimate,
          })),
        },
      ]),
    ),
  };
}

function formatSweepReport(report: SweepReport, { experiment, executedCount }: ExperimentOutcome, cli: Cli): string {
  const { t } = cli;
  const failures = report.rows.flatMap(({ label, problem }) =>
    problem ? `${label}: ${t(problem.key, problem.params)}` : [],
  );
  const savedCount = report.rows.filter(({ id, problem }) => id !== null || problem).length;
  return [
    formatReportTable(buildSweepTable(report, t), cli.language),
    failures.map(stripControlCharacters).join('\n'),
    formatSweepConclusion(report, t).map(stripControlCharacters).join('\n'),
    report.fits.length > 0 && formatReportTable(buildFitTable(report, t), cli.language),
    formatFits(report, cli.language).map(stripControlCharacters).join('\n'),
    `${t('experiments:cli.saved', { id: experiment })} ${t('sweep:cli.counts', { ran: executedCount, found: savedCount - executedCount })}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printSweepReport(cli: Cli, report: SweepReport, outcome: ExperimentOutcome): void {
  cli.printResult(toSweepJson(report, outcome, cli), () => formatSweepReport(report, outcome, cli));
  if (report.rows.some(({ problem }) => problem)) cli.exitStatus = 1;
}
