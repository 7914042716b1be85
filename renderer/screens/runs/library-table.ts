import { formatHeadlineName } from '../../../engine/report/metric-labels.ts';
import { createEstimateCell } from '../../../engine/report/qualified-estimates.ts';
import type { Table } from '../../../engine/report/table.ts';
import type { RunRecord } from '../../../main/store/record.ts';
import { t } from '../../platform/locale.svelte.ts';

const COLUMNS = ['id', 'created', 'name', 'title', 'tags', 'notes', 'parameters', 'replications', 'metric', 'result'];

export const formatRecordParameters = ({ parameters }: RunRecord): string =>
  parameters.map((pair) => pair.join(' = ')).join(', ');

/** Returns `runs` as a table for spreadsheet export. */
export function buildLibraryTable(runs: readonly RunRecord[]): Table {
  return {
    title: t('runs:title'),
    columns: COLUMNS.map((column) => t(`runs:column.${column}`)),
    rows: runs.map((run) => {
      const { id, created, name, title, tags, notes, replications } = run;
      const first = run.headline.at(0);
      return [
        id,
        created,
        name,
        title,
        tags.join(', '),
        notes,
        formatRecordParameters(run),
        replications,
        first ? formatHeadlineName(first.name, t) : '',
        first ? createEstimateCell(first, t) : null,
      ];
    }),
  };
}
