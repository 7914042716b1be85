import { UserError, captureResult } from '../../../engine/base/user-error.ts';
import type { Precision } from '../../../engine/experiment/result.ts';
import { addMetricCalls, isMetricCall } from '../../../engine/ir/metric-calls.ts';
import type { RunRecord } from '../../store/record.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { addLabelOptions, getLabelsFromOptions, type LabelOptions } from '../labels.ts';
import { addRunOptions, loadModel, getOverridesFromOptions, type RunOptions } from '../model-file.ts';
import { parseNumberOption } from '../numbers.ts';
import { toErrorJson, formatErrorLine } from '../errors.ts';

interface Options extends RunOptions, LabelOptions {
  readonly save: boolean;
  readonly precision?: Precision;
  readonly metric?: readonly string[];
}

function parsePrecision(text: string): Precision {
  const [, metric, percentText] = /^(.+)=([\d.,]+)\s*%?$/.exec(text) ?? [];
  if (!metric || parseNumberOption(percentText) <= 0)
    throw UserError.usage('cli:usage.not-a-precision', { value: text });
  return { metric: metric.trim(), percent: parseNumberOption(percentText) };
}

function parseMetricCall(text: string, previous: readonly string[] = []): string[] {
  if (!isMetricCall(text)) throw UserError.usage('cli:usage.not-a-metric-call', { value: text });
  return [...previous, text];
}

async function runModelFile(file: string, options: Options, cli: Cli): Promise<void> {
  const overrides = addMetricCalls(getOverridesFromOptions(options), [
    options.precision?.metric,
    ...(options.metric ?? []),
  ]);
  const { source, model } = await loadModel(cli, file, overrides);
  const { executeRun } = await import('../../runner/execute.ts');
  const { createRunProgressPrinter } = await import('../run-progress.ts');
  const { printRun } = await import('../run-report.ts');
  // Loaded now, since modules load more slowly once the kernel has set V8's flags.
  if (options.save) await cli.getStore();
  const request = { ...source, overrides, ...(options.precision && { precision: options.precision }) };
  const executeOptions = { model, mayBlock: true, onProgress: createRunProgressPrinter(cli) };
  const finished = await executeRun(request, cli.getWorkers(options.threads), executeOptions);
  const saveRun = async (): Promise<RunRecord> =>
    (await cli.getStore()).runs.save(finished, { ...getLabelsFromOptions(options), file });
  const saved = options.save ? await captureResult(saveRun) : { value: null };
  if ('value' in saved) return printRun(finished.result, saved.value, cli);

  // The work is not lost with the saving: its result is still printed.
  const saveError = UserError.fromData(saved.error);
  printRun(finished.result, null, cli, { error: toErrorJson(cli, saveError) });
  cli.printToStderr(`${formatErrorLine(cli, saveError)} ${cli.t('cli:run.unsaved')}`);
  cli.exitStatus = 1;
}

const defineCommand: DefineCommand = (command, cli) => {
  addRunOptions(command, cli)
    .description(cli.t('cli:run.description'))
    .argument('<file>', cli.t('cli:argument.file'))
    .option('--precision <metric=percent>', cli.t('cli:run.precision'), parsePrecision)
    .option('--metric <call>', cli.t('cli:run.metric'), parseMetricCall)
    .option('--no-save', cli.t('cli:run.no-save'));
  addLabelOptions(command, cli).action((file: string, options: Options) => runModelFile(file, options, cli));
};

export default defineCommand;
