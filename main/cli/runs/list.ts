import { Option, type Command } from 'commander';
import { UserError } from '../../../engine/base/user-error.ts';
import { createEstimateCell } from '../../../engine/report/qualified-estimates.ts';
import { truncateText } from '../../../engine/base/truncate.ts';
import { formatCellText } from '../../../engine/report/table.ts';
import type { RunRecord } from '../../store/record.ts';
import { SORT_KEYS, type RunPage, type RunQuery } from '../../store/search.ts';
import type { Cli } from '../cli.ts';
import { createIntegerParser } from '../numbers.ts';
import { formatTextTable } from '../table.ts';

/** Applies to text output only; JSON output has no default limit. */
const DEFAULT_ROW_LIMIT = 50;
const MAX_CELL_WIDTH = 40;
const COLUMNS = ['id', 'created', 'title', 'name', 'parameters', 'replications', 'result'];

export interface FilterOptions {
  readonly search?: string;
  readonly tag?: string;
  readonly model?: string;
}

interface Options extends FilterOptions, Pick<RunQuery, 'all' | 'deleted' | 'sort' | 'limit' | 'offset'> {
  readonly order?: 'asc' | 'desc';
  readonly group?: boolean;
}

export function addFilterOptions(command: Command, { t }: Cli): Command {
  return command
    .option('--search <words>', t('cli:runs.search'))
    .option('--tag <tag>', t('cli:runs.tag'))
    .option('--model <title>', t('cli:runs.model'));
}

export const toRunQuery = ({ search, tag, model }: FilterOptions): RunQuery => ({ search, tag, title: model });

export function formatLocalTime(iso: string): string {
  const date = new Date(iso);
  return new Date(+date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

function formatRunRow(run: RunRecord, { t, language }: Cli): string[] {
  const [first] = run.headline;
  const headlineText = first ? `${first.name} = ${formatCellText(createEstimateCell(first, t), language)}` : '';
  const labels = [run.name, ...run.tags.map((tag) => `[${tag}]`)].join(' ').trim();
  const parameters = run.parameters.map((pair) => pair.join('=')).join(' ');
  return [
    String(run.id),
    formatLocalTime(run.created),
    ...[run.title, labels, parameters].map((text) => truncateText(text, MAX_CELL_WIDTH)),
    String(run.replications),
    run.failed ? t('cli:runs.failed') : headlineText,
  ];
}

function formatRunList({ total, runs }: RunPage, cli: Cli): string {
  if (total === 0) return cli.t('cli:runs.none');
  const header = COLUMNS.map((column) => cli.t(`cli:runs.column.${column}`));
  const table = formatTextTable(
    header,
    runs.map((run) => formatRunRow(run, cli)),
  );
  return runs.length < total ? `${table}\n\n${cli.t('cli:runs.more', { shown: runs.length, total })}` : table;
}

export function defineList(command: Command, cli: Cli): void {
  const { t } = cli;
  addFilterOptions(command, cli)
    .option('--all', t('experiments:cli.all'))
    .option('--deleted', t('runs:trash.option'))
    .addOption(new Option('--sort <by>', t('cli:runs.sort')).choices(SORT_KEYS))
    .addOption(new Option('--order <order>', t('cli:runs.order')).choices(['asc', 'desc']))
    .option('--group', t('cli:runs.group'))
    .option('--limit <n>', t('cli:runs.limit', { shown: DEFAULT_ROW_LIMIT }), createIntegerParser(1))
    .option('--offset <n>', t('cli:runs.offset'), createIntegerParser(0))
    .allowExcessArguments()
    .action(async (options: Options) => {
      // `list` is the default subcommand, so it receives an unknown subcommand as an argument.
      if (command.args[0]) throw UserError.usage('cli:usage.unknown-command', { name: `runs ${command.args[0]}` });
      const { sort, order, group, offset, limit = cli.json ? undefined : DEFAULT_ROW_LIMIT } = options;
      const query = {
        ...toRunQuery(options),
        all: options.all,
        deleted: options.deleted,
        sort,
        descending: order && order === 'desc',
        grouped: group,
        offset,
        limit,
      };
      const page = (await cli.getStore()).runs.list(query);
      cli.printResult(page.runs, () => formatRunList(page, cli));
    });
}
