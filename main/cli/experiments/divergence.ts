/** Finds and formats the first divergence of two saved runs. */
import type { NamedRun } from '../../../engine/experiment/compare/compare.ts';
import {
  formatLastAction,
  buildDivergenceTable,
  formatDivergence,
} from '../../../engine/report/experiments/divergence-table.ts';
import type { Divergence } from '../../../engine/debugger/divergence.ts';
import { TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import { currentThread } from '../../runner/task.ts';
import type { Cli } from '../cli.ts';
import { stripControlCharacters, formatReportTable } from '../table.ts';

export interface FormattedDivergence {
  readonly parting: Divergence;
  readonly text: string;
}

/** Compares replication 1 of each run. */
export async function findAndFormatDivergence(
  first: NamedRun,
  second: NamedRun,
  cli: Cli,
): Promise<FormattedDivergence> {
  const divergence = await currentThread.run('parting', [first.result.request, second.result.request], {
    onProgress: (activation) => cli.showProgress(() => cli.t('compare:parting.searching', { activation })),
  });
  const formatter = new TraceFormatter(cli.t, cli.language);
  if (divergence.kind !== 'parted') return { parting: divergence, text: formatDivergence(divergence, formatter) };
  const ids = [first.id, second.id];
  const actionLines = divergence.views.map((view, i) =>
    stripControlCharacters(`#${ids[i]}: ${formatLastAction(view, formatter)}`),
  );
  const tables = formatReportTable(buildDivergenceTable(ids, divergence.views, formatter), cli.language);
  return {
    parting: divergence,
    text: [formatDivergence(divergence, formatter), ...actionLines, '', tables].join('\n'),
  };
}
