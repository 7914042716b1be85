/** The options for the goal and constraints, which sweeps and optimisations share. */
import { Option, type Command } from 'commander';
import { readConstraint, type SweepQuery } from '../../../engine/experiment/sweep/query.ts';
import type { Cli } from '../cli.ts';
import { collectOptionValues } from '../labels.ts';

export interface QuestionOptions {
  readonly minimize?: string;
  readonly maximize?: string;
  readonly where?: string[];
  readonly show?: string[];
}

export function addQuestionOptions(command: Command, { t }: Cli): Command {
  return command
    .addOption(new Option('--minimize <metric>', t('sweep:cli.minimize')).conflicts('maximize'))
    .option('--maximize <metric>', t('sweep:cli.maximize'))
    .option('--where <constraint>', t('sweep:cli.where'), collectOptionValues)
    .option('--show <metric>', t('sweep:cli.show'), collectOptionValues);
}

export function buildQuestion({ minimize, maximize, where = [], show = [] }: QuestionOptions): SweepQuery {
  const metric = minimize ?? maximize;
  const goal =
    metric === undefined ? null : { metric, direction: minimize ? ('minimize' as const) : ('maximize' as const) };
  return { goal, constraints: where.map(readConstraint), shown: show };
}
