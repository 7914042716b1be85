/** Reading a model, and the options that change it, for every command that takes one. */
import type { Command } from 'commander';
import { UserError } from '../../engine/base/user-error.ts';
import type { CheckedModel, Overrides } from '../../engine/ir/model.ts';
import type { ModelSource } from '../../engine/frontends/languages.ts';
import { readModelFile } from '../files/model-file.ts';
import type { Cli } from './cli.ts';
import { parseNumberOption, createIntegerParser } from './numbers.ts';
import { formatCliDiagnostic } from './source-errors.ts';

const MAX_THREAD_COUNT = 256;

export interface RunOptions extends Overrides {
  readonly threads?: number;
}

function parseSetOption(text: string, previous: Overrides['set'] = []): Overrides['set'] {
  const match = /^\s*([^=\s]+)\s*=(.+)$/s.exec(text);
  if (!match) throw UserError.usage('cli:usage.not-an-assignment', { value: text });
  return [...previous, [match[1], match[2].trim()]];
}

/** Adds the options that change the model's text: `--set` and `--start`. */
export function addSetOption(command: Command, { t }: Cli): Command {
  return command
    .option('--set <name=value>', t('cli:option.set'), parseSetOption)
    .option('--start <n>', t('cli:option.start'), createIntegerParser(1));
}

export function addThreadsOption(command: Command, { t }: Cli): Command {
  return command.option('--threads <n>', t('cli:option.threads'), createIntegerParser(1, MAX_THREAD_COUNT));
}

/** The action's options are then `RunOptions`. */
export function addRunOptions(command: Command, cli: Cli): Command {
  const { t } = cli;
  addSetOption(command, cli)
    .option('--until <time>', t('cli:option.until'), parseNumberOption)
    .option('--warmup <time>', t('cli:option.warmup'), parseNumberOption)
    .option('--period <time>', t('cli:option.period'), parseNumberOption)
    .option('--replications <n>', t('cli:option.replications'), createIntegerParser(1))
    .option('--seed <n>', t('cli:option.seed'), parseNumberOption);
  return addThreadsOption(command, cli);
}

export function getOverridesFromOptions({
  set,
  until,
  warmup,
  period,
  replications,
  seed,
  start,
}: RunOptions): Overrides {
  const definedEntries = Object.entries({ set, until, warmup, period, replications, seed, start }).filter(
    ([, value]) => value !== undefined,
  );
  return Object.fromEntries(definedEntries);
}

/** Also sets `cli.source`, so that later diagnostics are printed with excerpts of `file`. */
export async function readModel(cli: Cli, file: string): Promise<ModelSource> {
  cli.source = { file, text: '' };
  const source = await readModelFile(file);
  cli.source = { file, text: source.text };
  return source;
}

/** Throws if the model has errors, and prints its warnings to stderr. */
export async function loadModel(
  cli: Cli,
  file: string,
  overrides?: Overrides,
): Promise<{ source: ModelSource; model: CheckedModel }> {
  const [source, { checkModelOrThrow }] = await Promise.all([readModel(cli, file), import('../runner/check-model.ts')]);
  const { model, warnings } = checkModelOrThrow(source, overrides);
  for (const warning of warnings) cli.printToStderr(formatCliDiagnostic(warning, cli));
  return { source, model };
}
