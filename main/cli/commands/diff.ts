import { existsSync } from 'node:fs';
import type { RunResult } from '../../../engine/experiment/result.ts';
import { LIMITS } from '../../../engine/ir/limits.ts';
import { readFileWithLimit } from '../../files/disk.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { addSetOption, getOverridesFromOptions, loadModel, type RunOptions } from '../model-file.ts';
import { parseRunId } from '../runs/ids.ts';
import { formatReportTable } from '../table.ts';

/** `target` is a model file, which is run and not saved, or the number of a saved run. */
async function loadResult(cli: Cli, target: string, options: RunOptions): Promise<RunResult> {
  if (/^\d+$/.test(target) && !existsSync(target)) return (await cli.getStore()).runs.result(parseRunId(target));
  const overrides = getOverridesFromOptions(options);
  const { source, model } = await loadModel(cli, target, overrides);
  const { executeRun } = await import('../../runner/execute.ts');
  return (await executeRun({ ...source, overrides }, cli.getWorkers(1), { model, mayBlock: true })).result;
}

async function runDiffCommand(cli: Cli, target: string, reportPath: string, options: RunOptions): Promise<void> {
  const { buildDifferenceTable, compareWithPrintedReports, readReportFile } =
    await import('../../../engine/report/gpss/differences.ts');
  cli.source = { file: reportPath, text: '' };
  const printedReports = readReportFile(await readFileWithLimit(reportPath, LIMITS.fileSize));
  cli.source = undefined;
  const result = await loadResult(cli, target, options);
  if (result.failure) return (await import('../run-report.ts')).printFailure(result.failure, result, null, cli);
  const comparisons = compareWithPrintedReports(printedReports, result.gpss);
  if (comparisons.some(({ differences }) => differences.length > 0)) cli.exitStatus = 1;
  cli.printResult({ comparisons }, () =>
    comparisons
      .map((comparison) => buildDifferenceTable(comparison, cli.t))
      .map((table) => (table.rows.length > 0 ? formatReportTable(table, cli.language) : table.title))
      .join('\n\n'),
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  addSetOption(command, cli)
    .description(cli.t('report:gpss.cli.description'))
    .argument('<model>', cli.t('report:gpss.cli.model'))
    .argument('<report>', cli.t('report:gpss.cli.report'))
    .action((target: string, reportPath: string, options: RunOptions) =>
      runDiffCommand(cli, target, reportPath, options),
    );
};

export default defineCommand;
