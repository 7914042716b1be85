import type { Language } from '../../engine/base/i18n/message.ts';
import { formatTableCsv } from '../../engine/report/csv.ts';
import type { Table } from '../../engine/report/table.ts';
import { exportTableXlsx } from '../../engine/report/xlsx.ts';
import { replaceFile } from './disk.ts';

/** XLSX or CSV, by the extension of `fileName`. `language` selects a CSV's separators. */
export async function encodeTable(
  fileName: string,
  table: Table,
  language: Language = 'en',
): Promise<string | Uint8Array> {
  return /\.xlsx$/i.test(fileName) ? (await exportTableXlsx(table)).bytes() : formatTableCsv(table, language);
}

export async function saveTable(path: string, table: Table, language?: Language): Promise<void> {
  await replaceFile(path, await encodeTable(path, table, language));
}
