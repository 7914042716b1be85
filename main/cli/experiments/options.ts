/** The options that sweeps and designs share. */
import type { Command } from 'commander';
import { UserError } from '../../../engine/base/user-error.ts';
import type { Shard } from '../../../engine/experiment/sweep/plan.ts';
import type { ExperimentProgress } from '../../experiments/scenario-set.ts';
import { currentThread, type TaskOptions, type Workers } from '../../runner/task.ts';
import type { Cli } from '../cli.ts';
import { collectOptionValues } from '../labels.ts';
import { addRunOptions, type RunOptions } from '../model-file.ts';

export interface ExperimentOptions extends RunOptions {
  readonly tag?: string[];
  readonly shard?: Shard;
}

function parseShardOption(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw UserError.usage('sweep:bad-shard', { text });
  return { index, count };
}

/** Splits `name=values`. */
export function splitFactorOption(text: string): [name: string, values: string] {
  const match = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text);
  if (!match) throw UserError.usage('sweep:bad-factor', { text });
  return [match[1], match[2]];
}

export function addExperimentOptions(command: Command, cli: Cli): Command {
  command
    .option('--tag <tag>', cli.t('sweep:cli.tag'), collectOptionValues)
    .option('--shard <i/n>', cli.t('sweep:cli.shard'), parseShardOption);
  return addRunOptions(command, cli);
}

/** A single worker would only add its start-up and a copy of each run. */
export function selectWorkers(cli: Cli, { threads }: ExperimentOptions): Workers {
  return threads === 1 ? currentThread : cli.getWorkers(threads);
}

export function createScenarioProgress(cli: Cli): TaskOptions<ExperimentProgress> {
  return { onProgress: ({ done, total }) => cli.showProgress(() => cli.t('sweep:progress', { done, total })) };
}
