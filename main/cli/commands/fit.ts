import { InvalidArgumentError, Option } from 'commander';
import type { DataOptions } from '../../../engine/data/analyse.ts';
import { TIME_UNITS } from '../../../engine/base/numbers/time-units.ts';
import type { Cli, DefineCommand } from '../cli.ts';

interface Options extends Omit<DataOptions, 'decimal'> {
  readonly decimal?: keyof typeof DECIMAL_SEPARATORS;
}

const DECIMAL_SEPARATORS = { point: '.', comma: ',' } as const;
const MAX_LINE_NUMBER = 2_000_000;

/** Parses `3,8-12` and appends its line numbers to those of a repeated option. */
function parseLines(text: string, previous: readonly number[], cli: Cli): number[] {
  const lines = text.split(',').flatMap((range) => {
    const [, first, last = first] = /^\s*(\d+)(?:[-–](\d+))?\s*$/.exec(range) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from >= 1 && from <= to && to <= MAX_LINE_NUMBER))
      throw new InvalidArgumentError(cli.t('data:cli.bad-lines'));
    return Array.from({ length: to - from + 1 }, (_, i) => from + i);
  });
  return [...previous, ...lines];
}

async function runFitCommand(file: string, { decimal, ...choices }: Options, cli: Cli): Promise<void> {
  const { readDataFile } = await import('../../files/disk.ts');
  const { analyseData } = await import('../../../engine/data/analyse.ts');
  const { printFit } = await import('../fit-report.ts');
  printFit(
    await analyseData(await readDataFile(file), { ...choices, decimal: decimal && DECIMAL_SEPARATORS[decimal] }),
    cli,
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  const collectLines = (text: string, previous: number[] = []): number[] => parseLines(text, previous, cli);
  command
    .description(cli.t('data:cli.description'))
    .argument('<file>', cli.t('data:cli.file'))
    .option('--column <name>', cli.t('data:cli.column'))
    .option('--gaps', cli.t('data:cli.gaps'))
    .addOption(new Option('--decimal <mark>', cli.t('data:cli.decimal')).choices(Object.keys(DECIMAL_SEPARATORS)))
    .addOption(new Option('--unit <unit>', cli.t('data:cli.unit')).choices(TIME_UNITS))
    .addOption(new Option('--data-unit <unit>', cli.t('data:cli.data-unit')).choices(TIME_UNITS))
    .addOption(new Option('--notation <notation>', cli.t('data:cli.notation')).choices(['number', 'h:mm', 'm:ss']))
    .addOption(new Option('--spaces <role>', cli.t('data:cli.spaces')).choices(['separator', 'thousands']))
    .option('--omit <lines>', cli.t('data:cli.omit'), collectLines)
    .option('--keep <lines>', cli.t('data:cli.keep'), collectLines)
    .option('--frequencies', cli.t('data:cli.frequencies'))
    .option('--no-frequencies', cli.t('data:cli.no-frequencies'))
    .option('--no-periods', cli.t('data:cli.no-periods'))
    .action((file: string, options: Options) => runFitCommand(file, options, cli));
};

export default defineCommand;
