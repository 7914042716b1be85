/** Compares a report that GPSS World printed with the reports of a run, to the printed digit. */
import { createGlobalDiagnostic } from '../../base/diagnostic.ts';
import type { Translate } from '../../base/i18n/message.ts';
import { UserError } from '../../base/user-error.ts';
import { decodeGpssFile } from '../../frontends/gpss/files/decode.ts';
import { MAX_REPORTED_CHAIN_ROWS, type GpssReport, type GpssResult } from '../../ir/gpss/report.ts';
import type { Table } from '../table.ts';
import type { SectionId } from './layout.ts';
import { parsePrintedReports, type PrintedReport, type PrintedRow } from './parse-report.ts';
import { formatStandardReport } from './standard-report.ts';

/** GPSS World truncates a longer name in an entity's row. */
const PRINTED_NAME_LENGTH = 15;

export interface ReportDifference {
  readonly section: SectionId;
  /** The entity, block or transaction, followed by the class, element or parameter if there is one. */
  readonly row: string;
  readonly column: string;
  /** As printed in the file; null if only the run has the row. */
  readonly expected: string | null;
  /** Null if only the file has the row. */
  readonly actual: string | null;
}

export interface ReportComparison {
  /** The START, from 1, whose report is the closest to the file's. */
  readonly reportNumber: number;
  readonly comparedCount: number;
  readonly differences: readonly ReportDifference[];
}

/** Rows whose truncated names are equal are told apart by their order. */
function indexRows(rows: readonly PrintedRow[]): Map<string, PrintedRow> {
  const getKey = ({ entity, detail }: PrintedRow): string => `${entity.slice(0, PRINTED_NAME_LENGTH)} ${detail}`;
  const groups = Map.groupBy(
    rows.filter(({ cells }) => cells.get('VALUE') !== 'UNSPECIFIED'),
    getKey,
  );
  return new Map([...groups].flatMap(([key, group]) => group.map((row, index) => [`${key} ${index}`, row] as const)));
}

/** Only the sections that the file has are compared, since GPSS World's settings can omit any of them. */
function compareReport(expectedReport: PrintedReport, report: GpssReport): Omit<ReportComparison, 'reportNumber'> {
  const [actualReport] = parsePrintedReports(formatStandardReport(report));
  const differences: ReportDifference[] = [];
  let comparedCount = 0;
  for (const [section, rows] of expectedReport) {
    const [expectedRows, actualRows] = [indexRows(rows), indexRows(actualReport.get(section) ?? [])];
    const isChain = section === 'currentEvents' || section === 'futureEvents';
    const isTruncated = isChain && report[section].length >= MAX_REPORTED_CHAIN_ROWS;
    for (const [key, { entity, detail, cells }] of new Map([...actualRows, ...expectedRows])) {
      if (isTruncated && !actualRows.has(key)) continue;
      for (const column of cells.keys()) {
        const [expected, actual] = [expectedRows, actualRows].map((side) => side.get(key)?.cells.get(column) ?? null);
        comparedCount++;
        if (expected === actual || (expected && actual && Number(expected) === Number(actual))) continue;
        differences.push({ section, row: `${entity} ${detail}`.trim(), column, expected, actual });
        // One difference stands for a whole missing row.
        if (expected === null || actual === null) break;
      }
    }
  }
  return { comparedCount, differences };
}

/** Reads a `.gpr` file, or a report saved as text. Throws if it has no report. */
export function readReportFile(bytes: Uint8Array): PrintedReport[] {
  const { text, diagnostic } = decodeGpssFile(bytes);
  const reports = text === null ? [] : parsePrintedReports(text);
  if (reports.length > 0) return reports;
  throw UserError.fromDiagnostics([diagnostic ?? createGlobalDiagnostic('gpss-not-a-report')]);
}

/** Returns one comparison for each of `printedReports`. Throws if `result` has no report. */
export function compareWithPrintedReports(
  printedReports: readonly PrintedReport[],
  result: GpssResult | undefined,
): ReportComparison[] {
  if (!result?.reports.length) throw UserError.fromDiagnostics([createGlobalDiagnostic('gpss-no-report')]);
  return printedReports.map((printed) =>
    result.reports
      .map((report, index) => ({ reportNumber: index + 1, ...compareReport(printed, report) }))
      .reduce((best, other) => (other.differences.length < best.differences.length ? other : best)),
  );
}

/** The title is the verdict, and there are no rows if the reports agree. */
export function buildDifferenceTable(
  { reportNumber, comparedCount, differences }: ReportComparison,
  t: Translate,
): Table {
  const params = { number: reportNumber, compared: comparedCount, differing: differences.length };
  return {
    title: t(differences.length > 0 ? 'report:gpss.diff.differs' : 'report:gpss.diff.agrees', params),
    columns: (['section', 'row', 'column', 'expected', 'actual'] as const).map((name) => t(`report:gpss.diff.${name}`)),
    rows: differences.map(({ section, row, column, expected, actual }) => [
      t(`report:gpss.section.${section}`),
      row,
      column,
      expected ?? t('report:gpss.diff.absent'),
      actual ?? t('report:gpss.diff.absent'),
    ]),
  };
}
