/** Reads the figures of a printed standard report. */
import { SECTION_IDS, SECTION_LAYOUTS, type SectionId } from './layout.ts';

export interface PrintedRow {
  /** The entity's name or number, the block's location or the transaction's number. */
  readonly entity: string;
  /** The frequency class, matrix element or parameter that the row describes, or an empty string. */
  readonly detail: string;
  /** By column name. */
  readonly cells: ReadonlyMap<string, string>;
}

export type PrintedReport = Map<SectionId, PrintedRow[]>;

const NUMBER_PATTERN = /^-?[\d.]+$/;

/** A heading is recognised by its first two words, whatever its spacing. */
const getHeadingKey = (line: string): string => line.trim().split(/\s+/, 2).join(' ');
const SECTIONS_BY_HEADING = new Map(SECTION_IDS.map((id) => [getHeadingKey(SECTION_LAYOUTS[id].heading), id]));

function createRow(entity: string, detail: string, columns: readonly string[], values: readonly string[]): PrintedRow {
  return {
    entity,
    detail,
    cells: new Map(columns.slice(0, values.length).map((column, index) => [column, values[index]])),
  };
}

function parseChainLine(columns: readonly string[], fields: readonly string[], previousEntity: string): PrintedRow[] {
  const hasTransaction = fields.length >= 6 && fields.slice(0, 6).every((field) => NUMBER_PATTERN.test(field));
  const entity = hasTransaction ? fields[0] : previousEntity;
  const [parameter, ...value] = fields.slice(hasTransaction ? 6 : 0);
  return [
    ...(hasTransaction ? [createRow(entity, '', columns.slice(1, 6), fields.slice(1))] : []),
    ...(value.length > 0 ? [createRow(entity, parameter, ['VALUE'], [value.join(' ')])] : []),
  ];
}

/** Returns no rows for a line that is not part of the section, such as the title of the next report. */
function parseLine(
  id: SectionId,
  fields: readonly string[],
  isIndented: boolean,
  previousEntity: string,
): PrintedRow[] {
  const columns = SECTION_LAYOUTS[id].columns.map(({ name }) => name);
  const [first, ...rest] = fields;
  const isNumeric = rest.length > 0 && rest.every((field) => NUMBER_PATTERN.test(field));
  switch (id) {
    case 'general':
      return isNumeric ? [createRow('', '', columns, fields)] : [];
    case 'names':
      return [createRow(first, '', ['VALUE'], [rest.join(' ')])];
    case 'blocks': {
      const [location, ...values] = fields.slice(-5);
      return /^\d+$/.test(location) ? [createRow(location, '', columns.slice(2), values)] : [];
    }
    case 'tables':
      if (fields[1] === '-')
        return [createRow(previousEntity, fields.slice(0, 3).join(' '), columns.slice(5), fields.slice(3))];
      return isNumeric ? [createRow(first, '', ['MEAN', 'STD.DEV.', 'RETRY'], rest)] : [];
    case 'savevalues':
      return /^\d+$/.test(rest[0]) ? [createRow(first, '', columns.slice(1), [rest[0], rest.slice(1).join(' ')])] : [];
    case 'matrices':
      if (!isIndented) return isNumeric ? [createRow(first, '', ['RETRY'], rest)] : [];
      return isNumeric ? [createRow(previousEntity, fields.slice(0, -1).join(' '), ['VALUE'], fields.slice(-1))] : [];
    case 'currentEvents':
    case 'futureEvents':
      return parseChainLine(columns, fields, previousEntity);
    default:
      return isNumeric ? [createRow(first, '', columns.slice(1), rest)] : [];
  }
}

/** Returns each report in `text`, or none if it has no START TIME heading. */
export function parsePrintedReports(text: string): PrintedReport[] {
  const reports: PrintedReport[] = [];
  let section: { id: SectionId; rows: PrintedRow[] } | undefined;
  let blankLineCount = 0;
  for (const line of text.split(/\r\n?|\n/)) {
    const id = SECTIONS_BY_HEADING.get(getHeadingKey(line));
    blankLineCount = line.trim() === '' ? blankLineCount + 1 : 0;
    if (id === 'general') reports.push(new Map());
    if (id) {
      section = { id, rows: [] };
      reports.at(-1)?.set(id, section.rows);
    } else if (blankLineCount > 1 || line.includes('Simulation Report')) section = undefined;
    else if (section && blankLineCount === 0) {
      const fields = line.trim().split(/\s+/);
      section.rows.push(...parseLine(section.id, fields, /^\s{8}/.test(line), section.rows.at(-1)?.entity ?? ''));
    }
  }
  return reports.filter((report) => report.get('general')?.length);
}
