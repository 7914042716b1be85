/** Table exporters. Their libraries load with this module, on first use. */
import { formatTableCsv, formatTableTsv } from '../../engine/report/csv.ts';
import { formatTableHtml } from '../../engine/report/html-table.ts';
import type { Table } from '../../engine/report/table.ts';
import { exportTableXlsx } from '../../engine/report/xlsx.ts';
import { saveFile } from '../platform/file-dialog.svelte.ts';
import { locale, t } from '../platform/locale.svelte.ts';
import { showToast } from '../platform/toasts.svelte.ts';

export const writers = {
  /** Word processors paste the HTML as a native table. */
  async copyTable(table: Table): Promise<void> {
    const item = new ClipboardItem({
      'text/html': new Blob([formatTableHtml(table, locale.language)], { type: 'text/html' }),
      'text/plain': new Blob([formatTableTsv(table, locale.language)], { type: 'text/plain' }),
    });
    await navigator.clipboard.write([item]);
    showToast(t('shell:export.copied'));
  },
  xlsx: (table: Table): Promise<void> => saveFile(table.title, 'xlsx', () => exportTableXlsx(table)),
  csv: (table: Table): Promise<void> => saveFile(table.title, 'csv', () => formatTableCsv(table, locale.language)),
};
