/** Dates and times of an XLSX file, which stores them as day counts with a number format. */
import { decodeEntities, findElements } from './xml.ts';

/** `h:mm` does not show seconds: it is also what a spreadsheet makes of a typed `2:30` that meant minutes and seconds. */
export type DateFormat = 'date' | 'date-time' | 'h:mm' | 'time';

const DAY_MS = 86_400_000;
const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);
/** A smaller day count is a duration or a time of day, whatever its format. */
const MIN_DATE_SERIAL = 367;

/** By format id, from ECMA-376 part 1, 18.8.30; formats that are classified alike share one code here. */
const BUILT_IN_CODES = new Map<number, string>([
  ...[14, 15, 16, 17].map((id) => [id, 'd-m-y'] as const),
  ...[18, 19, 21, 45, 46, 47].map((id) => [id, 'h:mm:ss'] as const),
  [20, 'h:mm'],
  [22, 'd-m-y h:mm'],
]);

function classifyFormat(code: string): DateFormat | null {
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  const [hasDate, hasTime] = [/[dy]|mmm/i.test(symbols), /[hs]/i.test(symbols)];
  if (hasDate) return hasTime ? 'date-time' : 'date';
  if (!hasTime) return null;
  return /s|am/i.test(symbols) ? 'time' : 'h:mm';
}

/** Returns the format of each cell style, by style index; null for a plain number. */
export function readDateFormats(stylesXml: string): (DateFormat | null)[] {
  const codes = new Map(BUILT_IN_CODES);
  for (const { numFmtId, formatCode } of findElements(stylesXml, 'numFmt')) {
    codes.set(Number(numFmtId), decodeEntities(formatCode));
  }
  const cellStyles = /<(\w+:)?cellXfs[^]*cellXfs>/.exec(stylesXml)?.[0] ?? '<cellXfs/>';
  return findElements(cellStyles, 'xf').map(({ numFmtId }) => classifyFormat(codes.get(Number(numFmtId)) ?? ''));
}

/** Formats `serial` as a text file would have it, so that both are read by the same rules. */
export function formatSerialDate(serial: number, format: DateFormat, isEpoch1904: boolean): string {
  const elapsedMs = Math.round((serial * DAY_MS) / 10) * 10;
  const iso = new Date((isEpoch1904 ? EPOCH_1904 : EPOCH_1900) + elapsedMs).toJSON() as string | null;
  if (iso === null || serial < 0) return '#NUM!';
  const time = iso.slice(13, -1).replace('.000', '');
  if (serial < MIN_DATE_SERIAL) {
    return Math.floor(elapsedMs / 3_600_000) + (format === 'h:mm' ? time.replace(/(?<=^:\d\d):00$/, '') : time);
  }
  if (format === 'date' && elapsedMs % DAY_MS === 0) return iso.slice(0, 10);
  return `${iso.slice(0, 10)} ${iso.slice(11, 13)}${time}`;
}
