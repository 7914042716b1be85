/** Fits a table to the page: by a smaller font, by transposing it, or by splitting its columns. */
import { sumBy } from '../../../statistics/polynomial.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import { type Table, formatCellText, isNumericColumn } from '../../table.ts';
import { type Block, type PageTable, TEXT_AREA } from '../document.ts';

const MAX_ROW_COUNT = 200;
/** In points. */
const FONT_SIZE = { normal: 12, compact: 10 };
const CELL_PADDING = 9;
/** In ems. A longer word is broken, and a longer line wraps. */
const MAX_WORD_WIDTH = 16;
const MAX_LINE_WIDTH = 80;
/** In ems. A longer line wraps at either font size, so it makes a table no more crowded. */
const MAX_CROWDING_WIDTH = 26;
/** About half a page. */
const MAX_SHORT_TABLE_LINE_COUNT = 20;

/** A cell of text that is empty or a number, as in a GPSS report. */
const NUMBER_PATTERN = /^-?[\d.]*$/;

interface Column {
  /** The title, then the cells. */
  readonly texts: readonly string[];
  readonly isNumeric: boolean;
  /** In ems. */
  readonly wordWidth: number;
  readonly lineWidth: number;
}

/** Approximates Times New Roman from above, in ems. */
function measureText(text: string): number {
  return sumBy([...text], (character) => {
    if (/[\s.,:;ijltfrії()[\]-]/.test(character)) return 0.31;
    if (/[mwжмфшщыю%MWЖМФШЩЮ—]/.test(character)) return 0.85;
    if (character === 'I') return 0.34;
    if (/[EFLPSTZ]/.test(character)) return 0.62;
    return /\p{Lu}/u.test(character) ? 0.72 : 0.53;
  });
}

function createColumn(texts: readonly string[], isNumeric: boolean): Column {
  const measureWidest = (items: readonly string[], separator: RegExp): number =>
    items.flatMap((text) => text.split(separator)).reduce((width, part) => Math.max(width, measureText(part)), 1);
  const wordWidth = Math.min(MAX_WORD_WIDTH, measureWidest(texts, /[ \n]/));
  const lineWidth = Math.max(wordWidth, measureText(texts[0]) / 2, measureWidest(texts.slice(1), /\n/));
  return { texts, isNumeric, wordWidth, lineWidth: Math.min(MAX_LINE_WIDTH, lineWidth) };
}

const sumWidths = (columns: readonly Column[], key: 'wordWidth' | 'lineWidth', fontSize: number): number =>
  sumBy(columns, (column) => CELL_PADDING + fontSize * column[key]);

const fitsPage = (columns: readonly Column[], fontSize = FONT_SIZE.compact): boolean =>
  sumWidths(columns, 'wordWidth', fontSize) <= TEXT_AREA.width;

/** Whether many cells would wrap at the normal font size. */
const isCrowded = (columns: readonly Column[]): boolean =>
  sumBy(columns, ({ lineWidth }) => CELL_PADDING + FONT_SIZE.normal * Math.min(MAX_CROWDING_WIDTH, lineWidth)) >
  1.4 * TEXT_AREA.width;

/** Estimates the lines of text in a table, including its header. `widths` are in points. */
function countLines(columns: readonly Column[], widths: readonly number[], fontSize: number): number {
  const countCellLines = (text: string, width: number): number =>
    sumBy(text.split('\n'), (line) =>
      Math.max(1, Math.ceil((fontSize * measureText(line)) / (width - CELL_PADDING) - 0.01)),
    );
  return sumBy([...columns[0].texts.keys()], (row) =>
    Math.max(...columns.map(({ texts }, index) => countCellLines(texts[row], widths[index]))),
  );
}

/** Each column is at least as wide as its longest word; the remaining width is distributed by line width. */
function layOutTable(columns: readonly Column[]): PageTable {
  const isCompact = isCrowded(columns) || !fitsPage(columns, FONT_SIZE.normal);
  const fontSize = isCompact ? FONT_SIZE.compact : FONT_SIZE.normal;
  const [minSum, preferredSum] = [sumWidths(columns, 'wordWidth', fontSize), sumWidths(columns, 'lineWidth', fontSize)];
  const share = Math.min(1, Math.max(0, (TEXT_AREA.width - minSum) / (preferredSum - minSum || 1)));
  const scale = TEXT_AREA.width / (minSum + share * (preferredSum - minSum));
  const widths = columns.map(
    ({ wordWidth, lineWidth }) => scale * (CELL_PADDING + fontSize * (wordWidth + share * (lineWidth - wordWidth))),
  );
  return {
    columns: columns.map(({ texts: [title], isNumeric }, index) => ({ title, isNumeric, width: widths[index] })),
    rows: columns[0].texts.slice(1).map((_, row) => columns.map(({ texts }) => texts[row + 1])),
    isCompact,
    isShort: countLines(columns, widths, fontSize) <= MAX_SHORT_TABLE_LINE_COUNT,
  };
}

/** Each part repeats the first `keyCount` columns. */
function splitColumns(columns: readonly Column[], keyCount: number): Column[][] {
  const keys = columns.slice(0, keyCount);
  const parts = [[...keys]];
  for (const column of columns.slice(keyCount)) {
    const part = parts[parts.length - 1];
    if (part.length === keyCount || fitsPage([...part, column])) part.push(column);
    else parts.push([...keys, column]);
  }
  return parts;
}

export interface TableOptions {
  /** The number of leading columns that identify a row. */
  readonly keyCount?: number;
  /** Permits one column per row, if the table is too wide otherwise. */
  readonly isTransposable?: boolean;
}

/** Returns nothing for a table without rows. */
export function createTableBlocks(
  table: Table,
  { t, language }: TraceFormatter,
  { keyCount = 1, isTransposable = false }: TableOptions = {},
): Block[] {
  if (table.rows.length === 0) return [];
  const rows = table.rows
    .slice(0, MAX_ROW_COUNT)
    .map((row) =>
      row.map((cell) =>
        typeof cell === 'string'
          ? cell
          : formatCellText(cell, language).replace(' ± ', '\u00a0±\u00a0').replace(/^-/, '−'),
      ),
    );
  // A heading such as `Shop.Inbox.tokens` would otherwise set the width of a column of short numbers.
  const texts = [
    table.columns.map((title) =>
      title.includes(' ') ? title : title.replace(/(?<=\S{4}\.)(?=\p{L}{4})|(?<=\p{L}{4})(?=\[\S{4})/gu, '\n'),
    ),
    ...rows,
  ];
  let columns = table.columns.map((_, index) =>
    createColumn(
      texts.map((row) => row[index]),
      isNumericColumn(table, index) || rows.every((row) => NUMBER_PATTERN.test(row[index])),
    ),
  );
  if (isTransposable && texts.length < columns.length && (isCrowded(columns) || !fitsPage(columns)))
    columns = texts.map((row, index) => createColumn(row, index > 0));
  const parts = splitColumns(columns, fitsPage(columns.slice(0, keyCount + 1)) ? keyCount : 1);
  const blocks = parts.map((part, index): Block => {
    const suffix = parts.length > 1 ? ` (${t('report:part', { index: index + 1, total: parts.length })})` : '';
    return { kind: 'table', caption: table.title + suffix, table: layOutTable(part) };
  });
  if (rows.length === table.rows.length) return blocks;
  return [...blocks, { kind: 'note', text: t('report:truncated', { shown: rows.length, total: table.rows.length }) }];
}
