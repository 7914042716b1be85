import { escapeHtml } from '../base/escape-html.ts';
import type { Language } from '../base/i18n/message.ts';
import { formatCellText, isNumericColumn, type Table } from './table.ts';

/** These tell Excel and LibreOffice Calc that a pasted cell is text, even if it begins with `=`. */
const AS_TEXT = ` style="mso-number-format:'\\@'" sdnum="1033;0;@"`;

/** Uses presentational attributes, which word processors preserve on paste. */
export function formatTableHtml(table: Table, language: Language): string {
  const alignment = table.columns.map((_, column) => (isNumericColumn(table, column) ? 'right' : 'left'));
  const formatRow = (tag: 'th' | 'td', cells: Table['rows'][number]): string => {
    const cellTags = cells.map((cell, column) => {
      const text = escapeHtml(formatCellText(cell, language)).replaceAll('\n', '<br>');
      return `<${tag} align="${alignment[column]}"${typeof cell === 'string' ? AS_TEXT : ''}>${text}</${tag}>`;
    });
    return `<tr>${cellTags.join('')}</tr>`;
  };
  const head = `<thead>${formatRow('th', table.columns)}</thead>`;
  const body = `<tbody>${table.rows.map((cells) => formatRow('td', cells)).join('')}</tbody>`;
  return `<table border="1" cellspacing="0" cellpadding="4">${head}${body}</table>`;
}
