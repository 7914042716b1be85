/** Formats the point at which two runs diverge. */
import type { Table } from '../table.ts';
import type { Divergence } from '../../debugger/divergence.ts';
import type { Entry, Page, View } from '../../debugger/view.ts';
import type { TraceFormatter } from '../stepping/labels.ts';

const MAX_LISTED_ROWS = 6;

export function formatDivergence(divergence: Divergence, { t }: TraceFormatter): string {
  const activation = divergence.kind === 'parted' ? divergence.activation : divergence.activations;
  return t(`compare:parting.${divergence.kind}`, { activation });
}

/** Describes one run's activation at the divergence. */
export function formatLastAction({ latest, moment }: View, formatter: TraceFormatter): string {
  const time = formatter.formatNumber(latest?.time ?? moment.time);
  if (!latest) return formatter.t('compare:parting.ended', { time });
  return formatter.t('compare:parting.did', { time, process: latest.process, deeds: formatter.formatActions(latest) });
}

function formatPage<Row>({ rows, total }: Page<Row>, text: (row: Row) => string): string {
  return rows.slice(0, MAX_LISTED_ROWS).map(text).join(', ') + (total > MAX_LISTED_ROWS ? `, … (${total})` : '');
}

/** Summarises each run's tables after the divergence, one column per run. */
export function buildDivergenceTable(ids: readonly number[], views: readonly View[], formatter: TraceFormatter): Table {
  const formatEntry = ({ name, time }: Entry): string => `${name} (${formatter.formatNumber(time)})`;
  const lines: [string, (view: View) => string][] = [
    [formatter.formatTerm('due'), ({ due }) => formatPage(due, ({ name }) => name)],
    [formatter.formatTerm('scheduled'), ({ scheduled }) => formatPage(scheduled, formatEntry)],
    [formatter.formatTerm('conditions'), ({ conditions }) => formatPage(conditions, ({ name }) => name)],
    [
      formatter.formatTerm('processes'),
      ({ processes }) => formatPage(processes, (row) => `${row.name} (${formatter.formatState(row)})`),
    ],
  ];
  return {
    title: formatter.t('compare:parting.tables'),
    columns: ['', ...ids.map((id) => `#${id}`)],
    rows: lines.map(([name, text]) => [name, ...views.map(text)]).filter((row) => row.slice(1).some(Boolean)),
  };
}
