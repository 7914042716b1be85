import { getCellNames } from '../../compiler/layout.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { listContentAttributes } from '../gpss/entities.ts';
import type { Session } from '../session.ts';
import { type Instant, type TraceOptions, iterateInstants } from './instants.ts';
import type { HandTable } from './hand-table.ts';

const DEFAULT_COLUMN_COUNT = 6;

/** Returns the state columns of a textbook hand-simulation table, up to `DEFAULT_COLUMN_COUNT`. */
export function getDefaultColumns({ resources, lists, places, variables, gpss }: CheckedModel): string[] {
  if (gpss) return listContentAttributes(gpss).slice(0, DEFAULT_COLUMN_COUNT);
  return [
    ...getCellNames(resources).flatMap((name) => [`${name}.queue`, `${name}.busy`]),
    ...getCellNames(lists).map((name) => `${name}.size`),
    ...places.map(({ name }) => `${name}.tokens`),
    ...variables.flatMap(({ name, role, dimensions }) => (role !== 'handle' && dimensions.length === 0 ? [name] : [])),
  ].slice(0, DEFAULT_COLUMN_COUNT);
}

export interface HandTableOptions extends Pick<TraceOptions, 'processes' | 'clearCount'> {
  /** The number of instants. */
  readonly count: number;
  /** The time to begin at. If no row is that late, the table has the run's last rows. */
  readonly from?: number;
  /** Begin before `from` if the run would otherwise end in fewer than `count` rows. */
  readonly backfill?: boolean;
  readonly columns?: readonly string[] | null;
}

/** Returns the run's last `count` rows, replaying twice as many activations until they suffice. The run must be at its end or at a CLEAR. */
function readLastInstants(session: Session, count: number, options: TraceOptions): Instant[] {
  const { activations } = session.moment;
  for (let replayCount = 2 * count; ; replayCount *= 2) {
    const isWholeRun = replayCount >= activations;
    session.go(isWholeRun ? { kind: 'move', move: 0 } : { kind: 'activations', value: activations - replayCount });
    const rows: Instant[] = [];
    for (const instant of iterateInstants(session, options)) if (rows.push(instant) > count + 1) rows.shift();
    // The replay can begin in the middle of an instant, so its first row is not used.
    if (isWholeRun || rows.length > count) return rows.slice(-count);
  }
}

export function buildHandTable(session: Session, options: HandTableOptions): HandTable {
  const { count, from = 0, processes, backfill, clearCount = 0 } = options;
  const columns = options.columns ?? getDefaultColumns(session.run.model);
  session.expressions.prepare(columns);
  session.go({ kind: 'time', value: from, clearCount });
  const rows: Instant[] = [];
  for (const instant of iterateInstants(session, { columns, processes, clearCount }))
    if (rows.push(instant) > count) break;
  if (from > 0 && rows.length < (backfill ? count : 1)) {
    return { columns, instants: readLastInstants(session, count, { columns, processes, clearCount }), more: false };
  }
  return { columns, instants: rows.slice(0, count), more: rows.length > count };
}
