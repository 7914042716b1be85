import { Option } from 'commander';
import { FIT_SHAPES, type FitShape } from '../../../engine/experiment/sweep/fit.ts';
import { listQueryMetrics } from '../../../engine/experiment/sweep/query.ts';
import { readValues } from '../../../engine/experiment/sweep/values.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import {
  addExperimentOptions,
  createScenarioProgress,
  selectWorkers,
  splitFactorOption,
} from '../experiments/options.ts';
import type { ExperimentOptions } from '../experiments/options.ts';
import { addQuestionOptions, buildQuestion, type QuestionOptions } from '../experiments/question.ts';
import { collectOptionValues } from '../labels.ts';
import { loadModel, getOverridesFromOptions } from '../model-file.ts';

interface SweepOptions extends ExperimentOptions, QuestionOptions {
  readonly vary: string[];
  readonly fit?: FitShape;
}

async function runSweepCommand(cli: Cli, file: string, options: SweepOptions): Promise<void> {
  const question = { ...buildQuestion(options), fit: options.fit };
  const overrides = addMetricCalls(getOverridesFromOptions(options), listQueryMetrics(question));
  const [{ source }, { Sweep }, { printSweepReport }] = await Promise.all([
    loadModel(cli, file, overrides),
    import('../../experiments/sweep.ts'),
    import('../experiments/sweep.ts'),
  ]);
  const factors = options.vary.map(splitFactorOption).map(([name, values]) => ({ name, values: readValues(values) }));
  const sweep = new Sweep({ base: { ...source, overrides }, factors }, await cli.getStore(), { shard: options.shard });
  const labels = { file, tags: options.tag };
  const outcome = await sweep.run(question, selectWorkers(cli, options), labels, createScenarioProgress(cli));
  printSweepReport(cli, sweep.report(question), outcome);
}

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  command
    .description(t('sweep:cli.description'))
    .argument('<file>', t('cli:argument.file'))
    .requiredOption('--vary <name=values>', t('sweep:cli.vary'), collectOptionValues);
  addQuestionOptions(command, cli).addOption(new Option('--fit <shape>', t('design:fit.label')).choices(FIT_SHAPES));
  addExperimentOptions(command, cli).action((file: string, options: SweepOptions) =>
    runSweepCommand(cli, file, options),
  );
};

export default defineCommand;
