import { Option } from 'commander';
import { VOCABULARIES } from '../../../engine/report/stepping/labels.ts';
import type { DefineCommand } from '../cli.ts';
import { collectOptionValues } from '../labels.ts';
import { addSetOption } from '../model-file.ts';
import { parseNumberOption, createIntegerParser } from '../numbers.ts';
import type { TraceCommandOptions } from '../trace/print.ts';

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  addSetOption(command, cli)
    .description(t('stepping:trace.description'))
    .argument('<file>', t('cli:argument.file'))
    .option('--until <time>', t('cli:option.until'), parseNumberOption)
    .option('--warmup <time>', t('cli:option.warmup'), parseNumberOption)
    .option('--seed <n>', t('cli:option.seed'), parseNumberOption)
    .option('--replication <n>', t('stepping:trace.replication'), createIntegerParser(1))
    .option('--from <time>', t('stepping:trace.from'), parseNumberOption)
    .option('--to <time>', t('stepping:trace.to'), parseNumberOption)
    .option('--process <name>', t('stepping:trace.process'), collectOptionValues)
    .option('--column <expression>', t('stepping:trace.column'), collectOptionValues)
    .addOption(new Option('--terms <school>', t('stepping:trace.terms')).choices(VOCABULARIES))
    .option('--csv', t('stepping:trace.csv'))
    .action(async (file: string, options: TraceCommandOptions) => {
      const { printTrace } = await import('../trace/print.ts');
      await printTrace(file, options, cli);
    });
};

export default defineCommand;
