import { UserError } from '../../../engine/base/user-error.ts';
import { DEFAULT_SECONDS } from '../../../engine/experiment/optimize/report.ts';
import { listQueryMetrics } from '../../../engine/experiment/sweep/query.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { selectWorkers, splitFactorOption, type ExperimentOptions } from '../experiments/options.ts';
import { addQuestionOptions, buildQuestion, type QuestionOptions } from '../experiments/question.ts';
import { collectOptionValues } from '../labels.ts';
import { addRunOptions, getOverridesFromOptions, loadModel } from '../model-file.ts';
import { parseNumberOption } from '../numbers.ts';

interface OptimizeOptions extends ExperimentOptions, QuestionOptions {
  readonly vary: string[];
  readonly seconds?: number;
}

async function runOptimizeCommand(cli: Cli, file: string, options: OptimizeOptions): Promise<void> {
  const { seconds = DEFAULT_SECONDS } = options;
  if (!(seconds > 0)) throw UserError.usage('optimize:bad-seconds');
  const question = buildQuestion(options);
  const overrides = addMetricCalls(getOverridesFromOptions(options), listQueryMetrics(question));
  const [{ source }, { Optimization }, { printOptimizationReport }, { formatBestSoFar }] = await Promise.all([
    loadModel(cli, file, overrides),
    import('../../experiments/optimization.ts'),
    import('../experiments/optimization.ts'),
    import('../../../engine/report/experiments/optimization-text.ts'),
  ]);
  const factors = options.vary.map(splitFactorOption).map(([name, text]) => ({ name, text }));
  const plan = { base: { ...source, overrides }, factors };
  const optimization = new Optimization({ plan, question, seconds }, await cli.getStore());
  const experiment = await optimization.run({
    workers: selectWorkers(cli, options),
    labels: { file, tags: options.tag },
    onProgress: (progress) =>
      cli.showProgress(() => `${Math.round(progress.share * 100)} % ${formatBestSoFar(progress, cli.t)}`),
  });
  printOptimizationReport(cli, optimization.report(), experiment);
}

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  command
    .description(t('optimize:cli.description'))
    .argument('<file>', t('cli:argument.file'))
    .requiredOption('--vary <name=values>', t('optimize:cli.vary'), collectOptionValues);
  addQuestionOptions(command, cli)
    .option('--seconds <n>', t('optimize:cli.seconds', { seconds: DEFAULT_SECONDS }), parseNumberOption)
    .option('--tag <tag>', t('sweep:cli.tag'), collectOptionValues);
  addRunOptions(command, cli).action((file: string, options: OptimizeOptions) =>
    runOptimizeCommand(cli, file, options),
  );
};

export default defineCommand;
