/** Splits delimited text (CSV, TSV or pasted text) into cells. */
import Papa from 'papaparse';
import { UserError } from '../../base/user-error.ts';
import { isNumericCell, isUnit, normalizeCellText, type DecimalMark } from './cells.ts';
import { isNumberingHeading } from './headings.ts';

/** What a space between digits means. */
export type SpaceRole = 'separator' | 'thousands';

export interface Delimited {
  /** A row for each line, empty ones too. */
  readonly rows: string[][];
  /** The decimal mark that the delimiter implies, if any. */
  readonly decimal?: DecimalMark;
}

const MAX_EXAMINED_LINE_COUNT = 500;
const ONE_NUMBER = /^-?\d{1,3}(?:\s\d{3})*(?:,\d+)?$|^-?\d+(?:,\d+)?(?:e[+-]?\d+)?$/i;
/** A delimiter that occurs in no cell, so that lines are not split. */
const NO_DELIMITER = '\x1f';

const hasNumericPrefix = (line: string): boolean => /^[-+−]?\d/.test(line);

/** Whether the comma of a heading such as `Time, min` continues one heading instead of starting a second. */
function isSingleHeading(header: string): boolean {
  const [first, second] = header.split(',').map((part) => part.trim());
  const dropsCapital = /^\p{Lu}/u.test(first) && /^\p{Ll}/u.test(second);
  return dropsCapital || isUnit(second) || isUnit(second.split(' ')[0]);
}

/** Decides from the other `lines` whether a line such as `1,5` is one number or two. */
function isCommaDecimal(lines: readonly string[], decimal?: DecimalMark): boolean {
  const numericLines = lines.filter(hasNumericPrefix);
  const numbers = numericLines.filter((line) => ONE_NUMBER.test(line) || !line.includes(','));
  const labelledCount = lines.filter((line) => /^[^\d].*,[\d"]/.test(line)).length;
  if (numbers.length <= numericLines.length * 0.8 || labelledCount > numericLines.length) return false;
  if (numbers.every((line) => !line.includes(','))) return true;
  const header = lines[lines.indexOf(numericLines[0]) - 1] as string | undefined;
  if (header !== undefined && !header.includes(',')) return true;
  if (decimal) return false;
  if (header !== undefined && /,.*,/.test(header)) return !/,\S/.test(header);
  // Two columns have a comma in every line, and no leading zeros unless they are clock times, as in `1,0805`.
  const isSingleColumn = numbers.some((line) => !line.includes(','));
  const hasLeadingZero = numbers.some((line) => /,0\d/.test(line));
  const isNumbered = numbers.length > 2 && numbers.every((line, i) => line.startsWith(`${i + 1},`));
  if (header !== undefined) {
    const isOneHeading = isSingleHeading(header);
    if (isSingleColumn && (isOneHeading || numbers.filter((line) => !line.includes(',')).length > 1)) return true;
    if (isOneHeading && !isNumbered && (hasLeadingZero || header.includes(', '))) return true;
    if (!isOneHeading && (isNumbered || !header.includes(', '))) return false;
    if (isNumbered && isNumberingHeading(header.split(',')[0])) return false;
  }
  if (isSingleColumn || (hasLeadingZero && !isNumbered)) return true;
  throw new UserError('data:problem.comma-unclear', { value: numericLines[0] });
}

/** As `3.2 4.1 5.0`, the way an assignment prints a sample. */
function isNumberList(line: string): boolean {
  const parts = line.split(/,? +/);
  return parts.length > 1 && parts.every(isNumericCell);
}

/** Lines such as `125 130` are two numbers each, or one with a group of thousands. `lines` all have digits. */
function detectSpaceRole(lines: readonly string[]): SpaceRole {
  const lists = lines.filter(isNumberList);
  const unambiguousCount = lists.filter((line) => !isNumericCell(line)).length;
  if (unambiguousCount > 0) return lists.length > lines.length / 2 ? 'separator' : 'thousands';
  const hasShortLine = lines.slice(0, -1).some((line) => isNumericCell(line) && !line.includes(' '));
  if (lists.length === 0 || hasShortLine || lists.some((line) => / 0\d\d|\d[.,]\d/.test(line))) return 'thousands';
  if (lists.some((line) => line.split(' ').length > 2)) return 'separator';
  const isNumbered = lists.every((line, i) => line.startsWith(`${i + 1} `));
  if (!isNumbered && lists.every((line) => /^\d\d? /.test(line))) return 'thousands';
  throw new UserError('data:problem.space-unclear', { value: lists[0] });
}

function detectDelimiter(text: string, decimal?: DecimalMark, spaces?: SpaceRole): string {
  const unquoted = text.slice(0, 200 * MAX_EXAMINED_LINE_COUNT).replace(/"[^"]*"/g, '"');
  const lines = unquoted
    .split('\n', MAX_EXAMINED_LINE_COUNT)
    .filter((line) => /[^\s,;]/.test(line))
    .map((line) => line.replace(/^ +| +$/g, ''));
  const withDigits = lines.filter((line) => /[\d"]/.test(line));
  const isTrueOfMajority = (test: (line: string) => boolean): boolean =>
    withDigits.filter(test).length > withDigits.length / 2;
  const plain = ['\t', ';', '|'].find((separator) => isTrueOfMajority((line) => line.includes(separator)));
  if (plain) return plain;
  if ((spaces ?? detectSpaceRole(withDigits.filter((line) => /^[-+−.]?\d/.test(line)))) === 'separator') return ' ';
  if (decimal === ',' && isTrueOfMajority((line) => ONE_NUMBER.test(line))) return NO_DELIMITER;
  if (!lines.some((line) => line.includes(',')) || isCommaDecimal(lines, decimal)) return NO_DELIMITER;
  return ',';
}

/** `decimal` determines whether `1,5` is one number or two, and `spaces` whether `125 130` is. */
export function splitText(source: string, decimal?: DecimalMark, spaces?: SpaceRole): Delimited {
  const [, declared, rest = source] = /^"?sep=(.)"?(\r?\n[^]*)/i.exec(source) ?? [];
  const text = rest.replace(/\r\n?/g, '\n');
  const delimiter = declared ?? detectDelimiter(text, decimal, spaces);
  const splitAtSpaces = (line: string): string[] =>
    isNumberList(line) || /^\D+$/.test(line) ? line.split(/,? +/) : [line];
  if (delimiter === ' ') return { rows: text.split('\n').map((line) => splitAtSpaces(normalizeCellText(line))) };
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new UserError('data:problem.open-quote', { line: (unclosed.row ?? 0) + 1 });
  const rows = data.map((cells) => cells.map(normalizeCellText));
  return delimiter === ';' ? { rows, decimal: ',' } : { rows };
}
