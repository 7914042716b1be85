/** Formats an optimisation's report as text and as JSON. */
import { arrangeFinalists, type OptimizationReport } from '../../../engine/experiment/optimize/report.ts';
import {
  buildFinalistTable,
  formatOptimizationConclusion,
} from '../../../engine/report/experiments/optimization-text.ts';
import type { Cli } from '../cli.ts';
import { formatReportTable, stripControlCharacters } from '../table.ts';
import { toScenarioJson } from './sweep.ts';

export function printOptimizationReport(cli: Cli, report: OptimizationReport, experiment: number): void {
  const { t } = cli;
  const { rows } = report;
  const finalists = rows.map((row, i) => ({
    ...toScenarioJson(report, row, cli),
    replications: report.replicationCounts[i],
  }));
  const json = {
    experiment,
    finished: report.isFinished,
    converged: report.isConverged,
    evaluated: report.scenarioCount,
    best: finalists.find((_, i) => rows[i].standing === 'best') ?? null,
    rivals: finalists.filter((_, i) => rows[i].standing === 'rival'),
    finalists,
  };
  const failures = rows.flatMap(({ label, problem }) => (problem ? `${label}: ${t(problem.key, problem.params)}` : []));
  cli.printResult(json, () =>
    [
      rows.length > 0 && formatReportTable(buildFinalistTable(arrangeFinalists(report), t), cli.language),
      [...failures, ...formatOptimizationConclusion(report, t)].map(stripControlCharacters).join('\n'),
      t('experiments:cli.saved', { id: experiment }),
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
  if (failures.length > 0 && !json.best) cli.exitStatus = 1;
}
