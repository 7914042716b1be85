/**
 * The sheets of an XLSX file, in one pass over each. read-excel-file is not used: it takes quadratic time on a long
 * sheet until its stack overflows, and it reports neither error cells nor number formats.
 */
import { strFromU8, unzipSync } from 'fflate';
import { UserError } from '../../base/user-error.ts';
import { normalizeCellText, type RawCell } from './cells.ts';
import { formatSerialDate, readDateFormats, type DateFormat } from './workbook-dates.ts';
import { decodeEntities, findElements, parseXml, type Attributes } from './xml.ts';

const MAX_UNPACKED_MB = 500;
const MAX_ROW_COUNT = 1_048_576;
const MAX_COLUMN_COUNT = 16_384;

export interface Sheet {
  readonly name: string;
  /** A row for each line, empty ones too. */
  readonly rows: RawCell[][];
}

interface WorkbookContext {
  readonly sharedStrings: readonly string[];
  readonly dateFormats: readonly (DateFormat | null)[];
  readonly isEpoch1904: boolean;
}

const decodeString = (text: string): string =>
  normalizeCellText(text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16))));

function readSharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let content = '';
  parseXml(xml, {
    onOpen: (tag) => tag === 'si' && (content = ''),
    onClose(tag, text) {
      if (tag === 't') content += text;
      else if (tag === 'si') strings.push(decodeString(content));
    },
  });
  return strings;
}

/** `B7` gives 1. */
function parseColumnIndex(address: string): number {
  let number = 0;
  for (let i = 0; address.charCodeAt(i) >= 65; i++) number = number * 26 + address.charCodeAt(i) - 64;
  return number - 1;
}

function parseCell({ t: type = 'n', s: style = '0' }: Attributes, content: string, context: WorkbookContext): RawCell {
  if (type === 's') return context.sharedStrings[Number(content)] ?? '';
  if (type === 'b') return content === '1' ? 'TRUE' : 'FALSE';
  const value = type === 'n' ? Number(content) : NaN;
  if (!Number.isFinite(value)) return decodeString(content);
  const format = context.dateFormats[Number(style)];
  return format ? formatSerialDate(value, format, context.isEpoch1904) : value;
}

function readRows(xml: string, context: WorkbookContext): RawCell[][] {
  const rows: RawCell[][] = [];
  let row: RawCell[] = [];
  let attributes: Attributes = {};
  let [rowNumber, columnIndex, content] = [0, -1, ''];
  parseXml(xml, {
    onOpen(tag, getAttributes) {
      if (tag === 'row') [row, rowNumber, columnIndex] = [[], Number(getAttributes().r ?? rowNumber + 1), -1];
      if (tag !== 'c') return;
      attributes = getAttributes();
      columnIndex = attributes.r ? parseColumnIndex(attributes.r) : columnIndex + 1;
      content = '';
    },
    onClose(tag, text) {
      if (tag === 'v' || tag === 't') content += text;
      else if (tag === 'c' && content && columnIndex < MAX_COLUMN_COUNT) {
        while (row.length < columnIndex) row.push('');
        row[columnIndex] = parseCell(attributes, content, context);
      } else if (tag === 'row' && row.length > 0 && rowNumber <= MAX_ROW_COUNT) {
        while (rows.length < rowNumber - 1) rows.push([]);
        // An array that has grown by `push` keeps spare capacity; its copy does not.
        rows.push(row.slice());
      }
    },
  });
  return rows;
}

function unpackXmlFiles(bytes: Uint8Array): Partial<Record<string, Uint8Array>> {
  let unpackedSize = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpackedSize += originalSize;
      if (unpackedSize <= MAX_UNPACKED_MB * 1e6) return true;
      throw new UserError('data:problem.workbook-too-large', { limit: MAX_UNPACKED_MB });
    },
  });
}

function parseWorkbook(bytes: Uint8Array): Sheet[] {
  const files = unpackXmlFiles(bytes);
  const readFile = (path: string): string => {
    const file = files[path.startsWith('/') ? path.slice(1) : `xl/${path}`];
    if (!file) throw new Error(`The workbook has no file ${path}`);
    return strFromU8(file);
  };
  const relations = findElements(readFile('_rels/workbook.xml.rels'), 'Relationship');
  const readOptionalFile = (type: string): string => {
    const target = relations.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target;
    return target ? readFile(target) : '<empty/>';
  };
  const workbookXml = readFile('workbook.xml');
  const context = {
    sharedStrings: readSharedStrings(readOptionalFile('sharedStrings')),
    dateFormats: readDateFormats(readOptionalFile('styles')),
    isEpoch1904: findElements(workbookXml, 'workbookPr').some(({ date1904 }) => /^(1|true)$/.test(date1904 ?? '')),
  };
  return findElements(workbookXml, 'sheet').flatMap((sheet) => {
    const id = Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1];
    const target = relations.find(({ Id }) => Id === id)?.Target;
    return target ? [{ name: decodeEntities(sheet.name), rows: readRows(readFile(target), context) }] : [];
  });
}

export function readSheets(bytes: Uint8Array): Sheet[] {
  try {
    return parseWorkbook(bytes);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('data:problem.not-a-table');
  }
}
