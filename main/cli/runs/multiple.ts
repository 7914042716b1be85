/** The subcommands of `proclab runs` that take any number of runs. */
import { statSync } from 'node:fs';
import { UserError } from '../../../engine/base/user-error.ts';
import type { ArchiveProgress } from '../../store/archive.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { collectRunIds } from './ids.ts';
import { addFilterOptions, toRunQuery, type FilterOptions } from './list.ts';

const importArchiveModule = (): Promise<typeof import('../../store/archive.ts')> => import('../../store/archive.ts');

function createProgressOptions(cli: Cli): { onProgress: (progress: ArchiveProgress) => void } {
  return { onProgress: ({ done, total }) => cli.showProgress(() => `${done} / ${total}`) };
}

export const defineDelete: DefineCommand = (command, cli) => {
  command.argument('<id...>', cli.t('cli:argument.ids'), collectRunIds).action(async (ids: number[]) => {
    (await cli.getStore()).runs.delete(ids);
    cli.printResult({ deleted: ids }, () => cli.t('cli:runs.deleted', { ids: ids.join(' ') }));
  });
};

export const defineUndelete: DefineCommand = (command, cli) => {
  command.argument('<id...>', cli.t('cli:argument.ids'), collectRunIds).action(async (ids: number[]) => {
    (await cli.getStore()).runs.undelete(ids);
    cli.printResult({ undeleted: ids }, () => cli.t('cli:runs.undeleted', { ids: ids.join(' ') }));
  });
};

/**
 * Throws if `path` is a non-empty file without the .plabruns extension, so that `-o bank.plab` cannot overwrite a model
 * or the database.
 */
export function assertReplaceableArchive(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.size && !path.toLowerCase().endsWith('.plabruns')) {
    throw UserError.usage('cli:runs.would-replace', { path });
  }
}

export const defineExport: DefineCommand = (command, cli) => {
  addFilterOptions(command, cli)
    .argument('[id...]', cli.t('cli:runs.export-ids'), collectRunIds)
    .requiredOption('-o, --output <file>', cli.t('cli:runs.output'))
    .action(async (requestedIds: number[], options: FilterOptions & { output: string }) => {
      assertReplaceableArchive(options.output);
      const { runs, experiments } = await cli.getStore();
      const ids =
        requestedIds.length > 0
          ? [...new Set(requestedIds)]
          : runs.ids({ ...toRunQuery(options), all: true, sort: 'id', descending: false });
      const exportedIds = new Set(ids);
      // Without explicit ids, an experiment is exported if all its saved runs are.
      const coveredExperiments = (requestedIds.length > 0 ? [] : experiments.list().reverse())
        .filter(
          ({ id, savedRunCount }) => savedRunCount > 0 && exportedIds.isSupersetOf(new Set(experiments.listRunIds(id))),
        )
        .map(({ id }) => experiments.load(id));
      const { exportRuns } = await importArchiveModule();
      await exportRuns(runs, ids, options.output, createProgressOptions(cli), coveredExperiments);
      const formatMessage = (): string => cli.t('cli:runs.exported', { total: ids.length, path: options.output });
      cli.printResult({ exported: ids, file: options.output }, formatMessage);
    });
};

export const defineImport: DefineCommand = (command, cli) => {
  command.argument('<file...>', cli.t('cli:runs.import-files')).action(async (files: string[]) => {
    const { added, duplicates, experiments } = await (
      await importArchiveModule()
    ).importRuns((await cli.getStore()).runs, files, createProgressOptions(cli));
    cli.printResult({ added, duplicates, experiments }, () =>
      cli.t('cli:runs.imported', { added: added.length, duplicates }),
    );
  });
};
