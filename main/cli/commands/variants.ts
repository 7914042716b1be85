import type { Cli, DefineCommand } from '../cli.ts';
import { collectOptionValues } from '../labels.ts';
import { addThreadsOption, loadModel } from '../model-file.ts';
import { createIntegerParser } from '../numbers.ts';
import { createPercentPrinter } from '../run-progress.ts';

interface Options {
  readonly out: string;
  readonly metric?: string[];
  readonly start?: number;
  readonly threads?: number;
}

async function runVariantsCommand(
  file: string,
  table: string,
  { out, metric, start, threads }: Options,
  cli: Cli,
): Promise<void> {
  const { t, language } = cli;
  const [
    { source },
    { writeSourceOverrides },
    { makeVariants },
    { ANSWERS_FILE, buildAnswerSheet: answerSheet, listVariantWarnings: variantWarnings },
    { stripControlCharacters, formatReportTable },
  ] = await Promise.all([
    loadModel(cli, file, { start }),
    import('../../../engine/frontends/registry.ts'),
    import('../../teaching/variants.ts'),
    import('../../../engine/teaching/answers.ts'),
    import('../table.ts'),
  ]);
  const onProgress = createPercentPrinter(cli);
  const { text } = start === undefined ? source : writeSourceOverrides(source, { start });
  const solved = await makeVariants(
    { ...source, text, table, folder: out, metrics: metric },
    cli.getWorkers(threads),
    t,
    {
      onProgress,
    },
  );
  const footerLines = [
    ...variantWarnings(solved, t),
    t('teacher:made', { count: solved.length, folder: out, file: ANSWERS_FILE }),
  ];
  cli.printResult(
    { variants: solved },
    () =>
      `${formatReportTable(answerSheet(solved, t), language)}\n\n${footerLines.map(stripControlCharacters).join('\n')}`,
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  addThreadsOption(command, cli)
    .description(cli.t('teacher:cli.variants'))
    .argument('<file>', cli.t('cli:argument.file'))
    .argument('<table>', cli.t('teacher:cli.table'))
    .requiredOption('--out <folder>', cli.t('teacher:cli.folder'))
    .option('--metric <name>', cli.t('teacher:cli.metric'), collectOptionValues)
    .option('--start <n>', cli.t('cli:option.start'), createIntegerParser(1))
    .action((file: string, table: string, options: Options) => runVariantsCommand(file, table, options, cli));
};

export default defineCommand;
