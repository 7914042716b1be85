/** The hand-simulation table: one row per instant of model time. */
import type { PlainCell } from '../csv.ts';
import type { Table } from '../table.ts';
import type { Entry } from '../../debugger/view.ts';
import type { TraceFormatter } from './labels.ts';
import type { Instant } from '../../debugger/trace/instants.ts';
import { MAX_LISTED_ENTRIES, type HandTable } from '../../debugger/trace/hand-table.ts';

function formatEntries(entries: readonly Entry[], describe: (entry: Entry) => string): string[] {
  return entries.map((entry, i) => (i < MAX_LISTED_ENTRIES ? describe(entry) : '…'));
}

/** The lines of a row's three long cells. */
export function formatHandLines(
  instant: Instant,
  formatter: TraceFormatter,
): Record<'due' | 'did' | 'scheduled', string[]> {
  const withRank = (entry: Entry): string => {
    const rank = entry.rank === 0 ? '' : formatter.formatRank(entry.rank);
    const notes = entry.event === 'condition' ? formatter.formatTerm('conditions') + (rank && `, ${rank}`) : rank;
    return notes ? `${entry.name} (${notes})` : entry.name;
  };
  const withTime = (entry: Entry): string =>
    `${formatter.formatNumber(entry.time)} ${entry.name}${entry.event === 'timeout' ? ` (${formatter.formatRank(entry.rank)})` : ''}`;
  const actions = instant.activations.map(
    (activation) => `${activation.process}: ${formatter.formatActions(activation)}`,
  );
  return {
    due: formatEntries(instant.due, withRank),
    did: actions.length > 0 ? actions : [formatter.t('stepping:hand.initial')],
    scheduled: formatEntries(instant.scheduled, withTime),
  };
}

export function formatHandHeadings(columns: readonly string[], formatter: TraceFormatter): string[] {
  const after = formatter.t('stepping:hand.after', { table: formatter.formatTerm('scheduled') });
  return [
    formatter.t('stepping:hand.clock'),
    formatter.formatTerm('due'),
    formatter.t('stepping:hand.did'),
    after,
    ...columns,
  ];
}

/** Concatenation is faster than `join` on a few short lines. */
function joinLines(lines: readonly string[]): string {
  let text = lines.length > 0 ? lines[0] : '';
  for (let i = 1; i < lines.length; i++) text += `\n${lines[i]}`;
  return text;
}

export function formatHandRow(instant: Instant, formatter: TraceFormatter): PlainCell[] {
  const { due, did: actions, scheduled } = formatHandLines(instant, formatter);
  const row: PlainCell[] = [instant.time, joinLines(due), joinLines(actions), joinLines(scheduled)];
  for (const value of instant.state) row.push(typeof value === 'boolean' ? String(value) : value);
  return row;
}

/** For a document or a spreadsheet. A cell of several lines has `\n` between them. */
export function formatHandTable({ columns, instants }: HandTable, formatter: TraceFormatter): Table {
  return {
    title: formatter.t('stepping:hand.title'),
    columns: formatHandHeadings(columns, formatter),
    rows: instants.map((instant) => formatHandRow(instant, formatter)),
  };
}
