import { UserError } from '../../../engine/base/user-error.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { collectRunIds, parseRunId } from '../runs/ids.ts';
import { formatLocalTime } from '../runs/list.ts';
import { assertReplaceableArchive, defineImport } from '../runs/multiple.ts';
import { formatTextTable } from '../table.ts';

const COLUMNS = ['id', 'created', 'kind', 'title', 'name', 'runs'];

async function listExperiments(cli: Cli, { deleted = false }): Promise<void> {
  const { t } = cli;
  const records = (await cli.getStore()).experiments.list({ deleted });
  const rows = records.map(({ id, created, kind, title, name, savedRunCount, runCount }) => [
    String(id),
    formatLocalTime(created),
    kind,
    title,
    name,
    `${savedRunCount}/${runCount}`,
  ]);
  const header = COLUMNS.map((column) => t(`experiments:column.${column}`));
  const emptyText = t(deleted ? 'experiments:trash.empty' : 'experiments:none');
  cli.printResult(records, () => (rows.length > 0 ? formatTextTable(header, rows) : emptyText));
}

async function showExperiment(cli: Cli, id: number): Promise<void> {
  const store = await cli.getStore();
  const { openExperiment } = await import('../../experiments/definitions.ts');
  const { kind, definition, engineVersion } = openExperiment(store, id);
  const outcome = { experiment: id, executedCount: 0 };
  switch (kind) {
    case 'sweep': {
      const { Sweep } = await import('../../experiments/sweep.ts');
      const report = new Sweep(definition.plan, store, { engineVersion }).report(definition.question);
      return (await import('../experiments/sweep.ts')).printSweepReport(cli, report, outcome);
    }
    case 'optimize': {
      const { Optimization } = await import('../../experiments/optimization.ts');
      const report = new Optimization(definition, store, engineVersion).report();
      return (await import('../experiments/optimization.ts')).printOptimizationReport(cli, report, id);
    }
    case 'design': {
      const { Design } = await import('../../experiments/design.ts');
      const report = new Design(definition.plan, store, { engineVersion }).report(definition.responses);
      return (await import('../experiments/design.ts')).printDesignReport(cli, report, outcome);
    }
  }
}

async function exportToFile(cli: Cli, ids: number[], path: string): Promise<void> {
  assertReplaceableArchive(path);
  const { exportExperiments } = await import('../../store/archive.ts');
  await exportExperiments(await cli.getStore(), ids, path);
  cli.printResult({ exported: ids, file: path }, () => cli.t('experiments:exported', { name: path }));
}

const defineCommand: DefineCommand = (command, cli) => {
  const { t } = cli;
  command.description(t('experiments:cli.description'));
  const list = command.command('list', { isDefault: true }).description(t('experiments:cli.list'));
  list.option('--deleted', t('experiments:trash.option'));
  list.allowExcessArguments().action((options: { deleted?: boolean }) => {
    // `list` is the default subcommand, so it receives an unknown subcommand as an argument.
    if (list.args[0]) throw UserError.usage('cli:usage.unknown-command', { name: `experiments ${list.args[0]}` });
    return listExperiments(cli, options);
  });
  command
    .command('show')
    .description(t('experiments:cli.show'))
    .argument('<id>', t('experiments:cli.id'), parseRunId)
    .action((id: number) => showExperiment(cli, id));
  command
    .command('rename')
    .description(t('experiments:cli.rename'))
    .argument('<id>', t('experiments:cli.id'), parseRunId)
    .argument('<name>', t('experiments:cli.name'))
    .action(async (id: number, name: string) => {
      (await cli.getStore()).experiments.rename(id, name);
      cli.printResult({ renamed: id }, () => t('experiments:renamed', { id }));
    });
  command
    .command('export')
    .description(t('experiments:cli.export'))
    .argument('<id...>', t('experiments:cli.id'), collectRunIds)
    .requiredOption('-o, --output <file>', t('cli:runs.output'))
    .action((ids: number[], { output }: { output: string }) => exportToFile(cli, ids, output));
  defineImport(command.command('import').description(t('experiments:cli.import')), cli);
  for (const operation of ['delete', 'undelete'] as const) {
    command
      .command(operation)
      .description(t(`experiments:cli.${operation}`))
      .argument('<id...>', t('experiments:cli.id'), collectRunIds)
      .action(async (ids: number[]) => {
        (await cli.getStore()).experiments[operation](ids);
        cli.printResult({ [`${operation}d`]: ids }, () => t(`experiments:${operation}d`, { ids: ids.join(' ') }));
      });
  }
};

export default defineCommand;
