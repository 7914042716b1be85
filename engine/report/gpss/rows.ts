/** The cells of the standard report, with GPSS World's digits. */
import type {
  ChainRow,
  FrequencyClass,
  GpssReport,
  GpssValue,
  MatrixRow,
  ReportSection,
} from '../../ir/gpss/report.ts';
import type { SectionId } from './layout.ts';

/** Has one cell for each column; trailing empty cells may be omitted. */
export type ReportRow = readonly string[];

/** The count of matrix elements that are printed for one matrix. */
const MAX_MATRIX_ROW_COUNT = 10_000;

const formatReal = (value: GpssValue): string => (typeof value === 'string' ? value : value.toFixed(3));
const formatFlag = (value: boolean): string => (value ? '1' : '0');

function listEntities<Row>(section: ReportSection<Row>): [string, ReportSection<Row>[string]][] {
  return Object.entries(section).sort(([, a], [, b]) => a.number - b.number);
}

function buildEntityRows<Row>(
  section: ReportSection<Row>,
  listCells: (row: ReportSection<Row>[string], name: string) => readonly (string | number)[],
): ReportRow[] {
  return listEntities(section).map(([name, row]) => [name, ...listCells(row, name).map(String)]);
}

function buildClassRow({ from, to, frequency, cumulativePercent }: FrequencyClass): ReportRow {
  const upperLimit = to === null ? '  _'.padEnd(13) : ` ${formatReal(to)}`.padStart(13);
  const range = `${from === null ? '_' : formatReal(from)}  -${upperLimit}`;
  return ['', '', '', range, '', String(frequency), cumulativePercent.toFixed(2)];
}

function buildElementRows({ dimensions, values }: MatrixRow): ReportRow[] {
  const rows = values.slice(0, MAX_MATRIX_ROW_COUNT).map((value, offset) => {
    const indices = dimensions.toReversed().map((size) => {
      const index = (offset % size) + 1;
      offset = Math.floor(offset / size);
      return index;
    });
    return ['', '', indices.reverse().join(' '), formatReal(value)];
  });
  return values.length > rows.length ? [...rows, ['', '', '…']] : rows;
}

/** A numbered first parameter shares the transaction's row; the others have rows of their own. */
function buildChainRows({
  transaction,
  priority,
  time,
  assemblySet,
  current,
  next,
  parameters,
}: ChainRow): ReportRow[] {
  const head = [transaction, priority, formatReal(time), assemblySet, current, next].map(String);
  const isFirstInline = /^\d/.test(parameters.at(0)?.name ?? '');
  const rows = parameters.map(({ name, value }, index) => [
    ...(index === 0 && isFirstInline ? head : head.map(() => '')),
    /^\d/.test(name) ? name.padStart(4) : name,
    formatReal(value),
  ]);
  return isFirstInline ? rows : [head, ...rows];
}

export function buildReportRows(report: GpssReport): Record<SectionId, ReportRow[]> {
  const entityCounts = [report.blocks, report.facilities, report.storages].map(
    (section) => Object.keys(section).length,
  );
  return {
    general: [[formatReal(report.startTime), formatReal(report.endTime), ...entityCounts.map(String)]],
    names: report.names.map(({ name, value }) => [name, formatReal(value ?? 'UNSPECIFIED')]),
    blocks: report.blocks.map(({ label, type, entries, current, retry }, index) =>
      [label ?? '', index + 1, type, entries, current, retry].map(String),
    ),
    facilities: buildEntityRows(report.facilities, (row) => [
      row.entries,
      formatReal(row.utilization),
      formatReal(row.averageTime),
      formatFlag(row.available),
      ...[row.owner, row.pending, row.interrupted, row.retry, row.delay],
    ]),
    queues: buildEntityRows(report.queues, (row) => [
      ...[row.max, row.current, row.entries, row.zeroEntries],
      ...[row.averageContent, row.averageTime, row.averageNonZeroTime].map(formatReal),
      row.retry,
    ]),
    storages: buildEntityRows(report.storages, (row) => [
      ...[row.capacity, row.remaining, row.min, row.max, row.entries, formatFlag(row.available)],
      ...[formatReal(row.averageContent), formatReal(row.utilization), row.retry, row.delay],
    ]),
    tables: listEntities(report.tables).flatMap(([name, { mean, sd, retry, classes }]) => [
      [name, formatReal(mean), formatReal(sd), '', String(retry)],
      ...classes.map(buildClassRow),
    ]),
    userChains: buildEntityRows(report.userChains, (row) => [
      ...[row.size, row.retry, formatReal(row.averageContent)],
      ...[row.entries, row.max, formatReal(row.averageTime)],
    ]),
    transactionGroups: buildEntityRows(report.transactionGroups, ({ size, retry }) => [size, retry]),
    numericGroups: buildEntityRows(report.numericGroups, ({ size, retry }) => [size, retry]),
    logicSwitches: buildEntityRows(report.logicSwitches, ({ value, retry }) => [value, retry]),
    savevalues: buildEntityRows(report.savevalueDetails, ({ retry }, name) => [
      retry,
      formatReal(report.savevalues[name]),
    ]),
    matrices: listEntities(report.matrices).flatMap(([name, row]) => [
      [name, String(row.retry)],
      ...buildElementRows(row),
    ]),
    currentEvents: report.currentEvents.flatMap(buildChainRows),
    futureEvents: report.futureEvents.flatMap(buildChainRows),
  };
}
