/** GPSS World's standard report, as text in its layout and as tables. */
import type { Translate } from '../../base/i18n/message.ts';
import type { GpssReport, GpssResult } from '../../ir/gpss/report.ts';
import type { Table } from '../table.ts';
import { SECTION_IDS, SECTION_LAYOUTS, type ReportColumn } from './layout.ts';
import { buildReportRows, type ReportRow } from './rows.ts';

/** A cell that is too wide shifts the later ones, and stays separated from them. */
function formatRow(row: ReportRow, columns: readonly ReportColumn[]): string {
  let line = '';
  for (const [index, cell] of row.entries()) {
    if (cell === '') continue;
    const { offset, isLeftAligned } = columns[index];
    // UNSPECIFIED starts where a name's number does.
    const start = isLeftAligned ? offset : offset - (cell === 'UNSPECIFIED' ? '10000.000' : cell).length;
    line = line.padEnd(Math.max(start, line === '' ? 0 : line.length + 1)) + cell;
  }
  return line;
}

/** Omits the sections that have no rows. */
export function formatStandardReport(report: GpssReport): string {
  const rows = buildReportRows(report);
  return SECTION_IDS.filter((id) => rows[id].length > 0)
    .map((id) => {
      const { heading, columns } = SECTION_LAYOUTS[id];
      return [heading, ...rows[id].map((row) => formatRow(row, columns))].join('\n');
    })
    .join('\n\n\n');
}

/** Omits the reports of `START n,NP`. `number` counts every START, from 1. */
export function listPrintedReports({ reports }: GpssResult): { number: number; report: GpssReport }[] {
  return reports.flatMap((report, index) => (report.printed ? { number: index + 1, report } : []));
}

export function formatStandardReports(result: GpssResult, t: Translate): string {
  return listPrintedReports(result)
    .map(
      ({ number, report }) =>
        `              ${t('report:gpss.title', { number })}\n\n\n${formatStandardReport(report)}`,
    )
    .join('\n\n\n');
}

/** The cells are text, so that they keep GPSS World's digits and decimal point. */
export function buildStandardReportTables(result: GpssResult, t: Translate): Table[] {
  const printedReports = listPrintedReports(result);
  return printedReports.flatMap(({ number, report }) => {
    const rows = buildReportRows(report);
    const prefix = printedReports.length > 1 ? `${t('report:gpss.title', { number })}. ` : '';
    return SECTION_IDS.filter((id) => rows[id].length > 0).map((id) => {
      const columns = SECTION_LAYOUTS[id].columns.map(({ name }) => name);
      return {
        title: prefix + t(`report:gpss.section.${id}`),
        columns,
        rows: rows[id].map((row) => columns.map((_, index) => row.at(index)?.trim().replace(/ +/g, ' ') ?? '')),
      };
    });
  });
}
