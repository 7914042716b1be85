import { Option } from 'commander';
import { AXIAL_DISTANCES, DESIGN_TYPES, parseFactorRange } from '../../../engine/experiment/design/plan.ts';
import type { DesignPlan } from '../../../engine/experiment/design/plan.ts';
import { addMetricCalls } from '../../../engine/ir/metric-calls.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import {
  addExperimentOptions,
  createScenarioProgress,
  selectWorkers,
  splitFactorOption,
} from '../experiments/options.ts';
import type { ExperimentOptions } from '../experiments/options.ts';
import { collectOptionValues } from '../labels.ts';
import { getOverridesFromOptions, loadModel } from '../model-file.ts';
import { createIntegerParser } from '../numbers.ts';

interface DesignOptions extends ExperimentOptions, Pick<DesignPlan, 'axial' | 'order'> {
  readonly factor: string[];
  readonly response: string[];
  readonly plan?: DesignPlan['type'];
  readonly generator?: string[];
}

async function runDesignCommand(cli: Cli, file: string, options: DesignOptions): Promise<void> {
  const { generator: generators, axial, order, response: responses, shard } = options;
  const overrides = addMetricCalls(getOverridesFromOptions(options), responses);
  const factors = options.factor.map(splitFactorOption).map(([name, range]) => ({ name, ...parseFactorRange(range) }));
  const [{ source }, { Design }, { printDesignReport }] = await Promise.all([
    loadModel(cli, file, overrides),
    import('../../experiments/design.ts'),
    import('../experiments/design.ts'),
  ]);
  const type = options.plan ?? (generators ? 'fractional' : axial ? 'composite' : 'full');
  const plan = { base: { ...source, overrides }, factors, type, generators, axial, order };
  const design = new Design(plan, await cli.getStore(), { shard });
  const labels = { file, tags: options.tag };
  const outcome = await design.run(responses, selectWorkers(cli, options), labels, createScenarioProgress(cli));
  printDesignReport(cli, design.report(responses), outcome);
}

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  command
    .description(t('design:cli.description'))
    .argument('<file>', t('cli:argument.file'))
    .requiredOption('--factor <name=low..high>', t('design:cli.factor'), collectOptionValues)
    .requiredOption('--response <metric>', t('design:cli.response'), collectOptionValues)
    .addOption(new Option('--plan <plan>', t('design:form.type')).choices(DESIGN_TYPES))
    .option('--generator <c=a*b>', t('design:cli.generator'), collectOptionValues)
    .addOption(new Option('--axial <distance>', t('design:form.axial')).choices(AXIAL_DISTANCES))
    .option('--order <n>', t('design:cli.order'), createIntegerParser(1));
  addExperimentOptions(command, cli).action((file: string, options: DesignOptions) =>
    runDesignCommand(cli, file, options),
  );
};

export default defineCommand;
