/** The subcommands of `proclab runs` that take one run. */
import { type Command, Option } from 'commander';
import type { RunRequest } from '../../../engine/experiment/result.ts';
import { describeRerun } from '../../../engine/report/rerun-text.ts';
import { foldSearchText } from '../../store/fold.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { addLabelOptions, collectOptionValues, type LabelOptions } from '../labels.ts';
import { addThreadsOption, type RunOptions } from '../model-file.ts';
import { createIntegerParser } from '../numbers.ts';
import { stripControlCharacters } from '../table.ts';
import { parseRunId } from './ids.ts';
import type { RawDataOptions } from './raw-data.ts';

const withId = (command: Command, { t }: Cli): Command => command.argument('<id>', t('cli:argument.id'), parseRunId);

export const defineShow: DefineCommand = (command, cli) => {
  const { t } = cli;
  withId(command, cli)
    .option('--replications', t('replications:option.replications'))
    .option('--metric <name>', t('replications:option.metric'), collectOptionValues)
    .addOption(
      new Option('--processes [replication]', t('replications:option.processes'))
        .argParser(createIntegerParser(1))
        .conflicts(['replications', 'metric']),
    )
    .option('--csv', t('replications:option.csv'))
    .option('--out <file>', t('replications:option.out'))
    .action(async (id: number, options: RawDataOptions) => {
      // Every option selects raw data, and `--metric`, `--csv` and `--out` imply `--replications`.
      if (Object.keys(options).length > 0) {
        const [{ runs }, rawData] = await Promise.all([cli.getStore(), import('./raw-data.ts')]);
        return options.processes
          ? rawData.printProcessLog(runs.result(id), options, cli)
          : rawData.printReplications(runs.load(id), options, cli);
      }
      const [{ runs }, { printRun }] = await Promise.all([cli.getStore(), import('../run-report.ts')]);
      printRun(runs.result(id), runs.record(id), cli);
    });
};

export const defineRerun: DefineCommand = (command, cli) => {
  addThreadsOption(withId(command, cli), cli).action(async (id: number, { threads }: RunOptions) => {
    const [{ rerunSavedRun }, { createRunProgressPrinter }] = await Promise.all([
      import('../../runner/rerun.ts'),
      import('../run-progress.ts'),
    ]);
    const saved = (await cli.getStore()).runs.load(id);
    cli.source = { file: '', text: saved.result.request.text };
    const outcome = await rerunSavedRun(saved, cli.getWorkers(threads), {
      mayBlock: true,
      onProgress: createRunProgressPrinter(cli),
    });
    cli.printResult({ id, ...outcome }, () => stripControlCharacters(describeRerun(id, outcome, cli.t)));
    if (!outcome.reproduced) cli.exitStatus = 1;
  });
};

/** Returns the `proclab run` options that reproduce the request. */
function formatRunOptions({ overrides: { set = [], metrics = [], ...settings }, precision }: RunRequest): string[] {
  return [
    ...set.map((pair) => `--set ${JSON.stringify(pair.join('='))}`),
    ...Object.entries(settings).flatMap(([name, value]) => (typeof value === 'number' ? `--${name} ${value}` : [])),
    ...metrics.map((call) => `--metric ${JSON.stringify(call)}`),
    ...(precision ? [`--precision ${JSON.stringify(`${precision.metric}=${precision.percent}`)}`] : []),
  ];
}

export const defineRestore: DefineCommand = (command, cli) => {
  withId(command, cli).action(async (id: number) => {
    const { request } = (await cli.getStore()).runs.result(id);
    if (cli.json) return cli.printResult(request, String);
    await cli.write(request.text);
    const options = formatRunOptions(request).join(' ');
    if (options) cli.printToStderr(stripControlCharacters(cli.t('cli:runs.restored', { options })));
  });
};

export const defineLabel: DefineCommand = (command, cli) => {
  addLabelOptions(withId(command, cli), cli)
    .option('--untag <tag>', cli.t('cli:runs.untag'), collectOptionValues)
    .action(async (id: number, { name, notes, tag = [], untag = [] }: LabelOptions & { untag?: string[] }) => {
      const { runs } = await cli.getStore();
      const tags = [...runs.record(id).tags, ...tag].filter(
        (candidateTag) => !untag.map(foldSearchText).includes(foldSearchText(candidateTag)),
      );
      cli.printResult(runs.label(id, { name, notes, tags }), () => cli.t('cli:runs.labelled', { id }));
    });
};
