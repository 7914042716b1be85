/** A report as a Word document. Its contents, caption numbers and references are fields, written with their values. */
import {
  Bookmark,
  Document,
  Footer,
  Header,
  type ISectionOptions,
  ImageRun,
  PageNumber,
  Packer,
  Paragraph,
  type ParagraphChild,
  SimpleField,
  Table,
  TableCell,
  TableOfContents,
  TableRow,
  TextRun,
} from 'docx';
import { estimatePageNumbersWith } from 'docx/layout';
import { sumBy } from '../../../statistics/polynomial.ts';
import {
  type NumberedBlock,
  type PageTable,
  type Reference,
  type ReportDocument,
  type SvgImage,
  type TitleLine,
  CAPTION_SEPARATOR,
  MAX_CONTENTS_LEVEL,
  SUBSCRIPT_PATTERN,
} from '../document.ts';
import type { Formula } from '../formula.ts';
import { createDisplayMath, measureFormulaHeight } from './docx-math.ts';
import { NUMBERING, PAGE, TEXT_WIDTH, TWIPS_PER_POINT, createStyles } from './docx-styles.ts';

/** Returns a PNG, since older word processors do not display SVG. */
export type Rasterize = (picture: SvgImage) => Uint8Array;

type WordBlock = Paragraph | Table | TableOfContents;

const EQUATION_NUMBER_WIDTH = 700;
/** In twips: a line of a formula, and the spacing around the formula. */
const FORMULA_LINE_HEIGHT = 380;
const FORMULA_SPACING = 240;
/** A listing up to this length is one paragraph, which stays on one page. */
const MAX_UNBROKEN_LINE_COUNT = 25;
const CAPTION_STYLES = { table: 'TableCaption', figure: 'FigureCaption', listing: 'ListingCaption' };
const TITLE_STYLES: Record<TitleLine['role'], string> = {
  organization: 'TitleOrganization',
  work: 'Title',
  topic: 'Subtitle',
  author: 'TitleAuthor',
  imprint: 'TitleImprint',
};

/** XML cannot represent these characters, and Word rejects a file that contains one. */
const INVALID_XML_CHARACTERS = /[^\t\n\P{Cc}]|[\p{Cs}\ufffe\uffff]/gu;

const removeInvalidCharacters = (text: string): string => text.replace(INVALID_XML_CHARACTERS, '');

function createTextRuns(text: string): TextRun[] {
  const lines = removeInvalidCharacters(text).replaceAll('\t', ' ').split('\n');
  return lines.map((line, i) => new TextRun({ text: line, break: i > 0 ? 1 : undefined }));
}

/** `keepNext` keeps the paragraph on the page of the next one; if it is false, the style decides. */
const createParagraph = (style: string, text: string, keepNext = false): Paragraph =>
  new Paragraph({ style, children: createTextRuns(text), keepNext: keepNext || undefined });

function createLegendLine(line: string): Paragraph {
  const children = line
    .split(SUBSCRIPT_PATTERN)
    .map((text, index) => new TextRun({ text, style: index % 2 === 1 ? 'Subscript' : undefined }));
  return new Paragraph({ style: 'EquationLegend', children });
}

const getBookmarkId = ({ kind, number }: Reference): string => `_Ref_${kind}_${number}`;

function createTable(style: string, columnWidths: number[], rows: TableRow[]): Table {
  return new Table({
    style,
    layout: 'fixed',
    width: { size: TEXT_WIDTH, type: 'dxa' },
    columnWidths,
    rows,
    tableLook: { firstRow: true },
  });
}

function createDataTable({ columns, rows, isCompact, isShort }: PageTable): Table {
  const createCell = (style: string, text: string, keepNext = false): TableCell =>
    new TableCell({ children: [createParagraph(style + (isCompact ? 'Compact' : ''), text, keepNext)] });
  const header = columns.map(({ title }) => createCell('TableHeading', title));
  const body = rows.map((row, rowIndex) => {
    const keepNext = isShort && rowIndex < rows.length - 1;
    return row.map((text, i) => createCell(columns[i].isNumeric ? 'TableNumber' : 'TableText', text, keepNext));
  });
  return createTable(
    'ReportTable',
    columns.map(({ width }) => Math.floor(width * TWIPS_PER_POINT)),
    [header, ...body].map(
      (children, index) => new TableRow({ children, cantSplit: true, tableHeader: index === 0 || undefined }),
    ),
  );
}

/** A table, since Word shrinks an equation that shares its paragraph with its number. */
function createEquation(lines: readonly Formula[], number: number): Table {
  const numberRuns = [new TextRun('('), new SimpleField('SEQ Equation \\* ARABIC', String(number)), new TextRun(')')];
  const children = [
    lines.map((line) => new Paragraph({ style: 'Equation', children: [createDisplayMath(line)] })),
    [new Paragraph({ style: 'EquationNumber', children: numberRuns })],
  ].map((paragraphs) => new TableCell({ children: paragraphs, verticalAlign: 'center' }));
  const widths = [TEXT_WIDTH - EQUATION_NUMBER_WIDTH, EQUATION_NUMBER_WIDTH];
  // The page numbers in the contents are estimated without the formulas, so the row states its height.
  const value = sumBy(lines, (line) => FORMULA_SPACING + FORMULA_LINE_HEIGHT * measureFormulaHeight(line));
  const row = new TableRow({ children, cantSplit: true, height: { value, rule: 'atLeast' } });
  return createTable('EquationTable', widths, [row]);
}

function createCaptioned(block: Extract<NumberedBlock, { caption: string }>, rasterize: Rasterize): WordBlock[] {
  // Word's Insert Caption names the sequence after the label, so a caption that the student adds continues it.
  const field = new SimpleField(`SEQ ${block.label} \\* ARABIC`, String(block.number));
  const caption = new Paragraph({
    style: CAPTION_STYLES[block.kind],
    children: [
      new TextRun(`${block.label} `),
      new Bookmark({ id: getBookmarkId(block), children: [field] }),
      ...createTextRuns(CAPTION_SEPARATOR + block.caption),
    ],
  });
  if (block.kind === 'table') return [caption, createDataTable(block.table)];
  if (block.kind === 'listing') {
    const texts = block.lines.length > MAX_UNBROKEN_LINE_COUNT ? block.lines : [block.lines.join('\n')];
    return [caption, ...texts.map((text) => createParagraph('Code', text))];
  }
  const { picture, scale } = block;
  const image = new ImageRun({
    type: 'png',
    data: rasterize(picture),
    transformation: { width: picture.width * scale, height: picture.height * scale },
    altText: { name: `${block.label} ${block.number}`, description: removeInvalidCharacters(block.caption) },
  });
  return [new Paragraph({ style: 'Figure', children: [image] }), caption];
}

function createWordBlocks(blocks: readonly NumberedBlock[], index: number, rasterize: Rasterize): WordBlock[] {
  const block = blocks[index];
  const [previous, next]: (NumberedBlock | undefined)[] = [blocks[index - 1], blocks[index + 1]];
  if ('caption' in block) return createCaptioned(block, rasterize);
  const bodyStyle = previous?.kind === 'table' || previous?.kind === 'listing' ? 'BodyTextAfterTable' : 'BodyText';
  switch (block.kind) {
    case 'title':
      return block.lines.flatMap(({ role, text }) =>
        role === 'imprint' ? [] : createParagraph(TITLE_STYLES[role], text),
      );
    case 'contents': {
      const options = {
        hyperlink: true,
        headingStyleRange: `1-${MAX_CONTENTS_LEVEL}`,
        useAppliedParagraphOutlineLevel: true,
      };
      return [createParagraph('TOCHeading', block.text), new TableOfContents(block.text, options)];
    }
    case 'heading':
      return [createParagraph(block.number ? `Heading${block.level}` : 'StructuralHeading', block.text)];
    case 'introduction': {
      const children = block.spans.flatMap((span): ParagraphChild | ParagraphChild[] =>
        typeof span === 'string'
          ? createTextRuns(span)
          : new SimpleField(`REF ${getBookmarkId(span)} \\h`, String(span.number)),
      );
      return [new Paragraph({ style: bodyStyle, children })];
    }
    case 'equation':
      return [createEquation(block.lines, block.number)];
    case 'legend':
      return block.text.split('\n').map(createLegendLine);
    default:
      return [createParagraph(block.kind === 'note' ? 'Note' : bodyStyle, block.text, next?.kind === 'equation')];
  }
}

/** The title page is a section of its own: it is counted but not numbered, and its footer has the city and year. */
function createSection(
  blocks: readonly NumberedBlock[],
  { language }: ReportDocument,
  rasterize: Rasterize,
): ISectionOptions {
  const [first] = blocks;
  const titleLines = first?.kind === 'title' ? first.lines : null;
  const createMargin = (style: string, hasNumber: boolean): Paragraph =>
    new Paragraph({ style, children: hasNumber ? [new TextRun({ children: [PageNumber.CURRENT] })] : [] });
  const footer = titleLines
    ? createParagraph(TITLE_STYLES.imprint, titleLines.find(({ role }) => role === 'imprint')?.text ?? '')
    : createMargin('Footer', language !== 'uk');
  return {
    properties: { page: PAGE },
    headers: { default: new Header({ children: [createMargin('Header', !titleLines && language === 'uk')] }) },
    footers: { default: new Footer({ children: [footer] }) },
    children: blocks.flatMap((_, index) => createWordBlocks(blocks, index, rasterize)),
  };
}

export async function renderDocx(report: ReportDocument, rasterize: Rasterize): Promise<Uint8Array> {
  const { blocks, language } = report;
  const titleIndex = blocks.findIndex(({ kind }) => kind === 'title');
  const sections =
    titleIndex < 0
      ? [blocks]
      : [blocks.slice(0, titleIndex), [blocks[titleIndex]], blocks.slice(titleIndex + 1)].filter(
          ({ length }) => length > 0,
        );
  const author = removeInvalidCharacters(report.author) || 'ProcLab';
  const wordDocument = new Document({
    title: removeInvalidCharacters(report.title),
    creator: author,
    lastModifiedBy: author,
    styles: createStyles(language),
    numbering: NUMBERING,
    pageNumbers: estimatePageNumbersWith({ guess: true }),
    sections: sections.map((sectionBlocks) => createSection(sectionBlocks, report, rasterize)),
  });
  return new Uint8Array(await Packer.toArrayBuffer(wordDocument));
}
