/** The text, CSV and JSON Lines formats of a trace. Each returns complete lines for one row. */
import { type PlainCell, formatCsvLines } from '../../../engine/report/csv.ts';
import { formatHandHeadings, formatHandLines, formatHandRow } from '../../../engine/report/stepping/hand-table.ts';
import type { Instant } from '../../../engine/debugger/trace/instants.ts';
import type { TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import { stripControlCharacters } from '../table.ts';

export interface TraceFormat {
  readonly heading: string;
  readonly activationsPerRow?: number;
  write(instant: Instant): string;
}

/** Writes a block per instant, since the column widths of streamed rows are not known in advance. */
export function createTextFormat(columns: readonly string[], formatter: TraceFormatter): TraceFormat {
  const [clock, dueHeading, , afterHeading] = formatHandHeadings(columns, formatter);
  return {
    heading: '',
    write(instant) {
      const { due, did: actionLines, scheduled } = formatHandLines(instant, formatter);
      const state = columns.map((column, i) => `${column} = ${formatter.formatValue(instant.state[i])}`);
      const lines = [
        due.length > 0 && `${dueHeading}: ${due.join('; ')}`,
        ...actionLines.map((line) => `  ${line}`),
        `${afterHeading}: ${scheduled.join('; ') || '—'}`,
        state.join('; '),
      ];
      const body = lines.map((line) => (line ? `  ${stripControlCharacters(line)}\n` : '')).join('');
      return `${clock} ${formatter.formatNumber(instant.time)}\n${body}\n`;
    },
  };
}

export function createCsvFormat(columns: readonly string[], formatter: TraceFormatter): TraceFormat {
  const formatCsvRow = (cells: readonly PlainCell[]): string => formatCsvLines([cells], formatter.language);
  return {
    heading: `\ufeff${formatCsvRow(formatHandHeadings(columns, formatter))}`,
    write: (instant) => formatCsvRow(formatHandRow(instant, formatter)),
  };
}

/** A line for each activation. */
export function createJsonFormat(columns: readonly string[]): TraceFormat {
  return {
    heading: '',
    activationsPerRow: 1,
    write({ activations: [activation], due, scheduled, state }) {
      if (!activation) return '';
      const { time, process, number, passive, reason, deeds: actions, firing } = activation;
      return `${JSON.stringify({
        time,
        process,
        activation: number,
        passive,
        reason,
        deeds: actions,
        firing,
        due: due.map(({ name, rank }) => ({ process: name, rank })),
        scheduled: scheduled.map(({ name, time: at, rank }) => ({ time: at, process: name, rank })),
        state: Object.fromEntries(columns.map((column, i) => [column, state[i]])),
      })}\n`;
    },
  };
}
