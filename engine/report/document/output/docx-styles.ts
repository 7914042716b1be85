/**
 * The page and the named styles of a Word report, after ДСТУ 3008 for Ukrainian and ГОСТ 7.32 otherwise. The document
 * has no direct formatting but "keep with next". Lengths are in twips, twentieths of a point, and font sizes in half
 * points.
 */
import type { INumberingOptions, IParagraphStyleOptions, IStylesOptions } from 'docx';
import type { Language } from '../../../base/i18n/message.ts';
import { TEXT_AREA } from '../document.ts';

export const TWIPS_PER_POINT = 20;
export const TEXT_WIDTH = TEXT_AREA.width * TWIPS_PER_POINT;
/** A4, with margins of 30 mm on the left, 15 mm on the right and 20 mm above and below. */
export const PAGE = {
  size: { width: 11906, height: 16838 },
  margin: { top: 1134, bottom: 1134, left: 1701, right: 850, header: 567, footer: 567 },
};

const INDENT = 709;
const LOCALES: Record<Language, string> = { en: 'en-GB', uk: 'uk-UA', ru: 'ru-RU' };
const HEADING_LIST = 'headings';
const SINGLE = { line: 240, lineRule: 'auto' } as const;

type Format = Pick<IParagraphStyleOptions, 'basedOn' | 'next' | 'run' | 'paragraph'>;

/** A style's id is its name without spaces. */
const defineStyle = (name: string, format: Format): IParagraphStyleOptions => ({
  id: name.replaceAll(' ', ''),
  name,
  basedOn: 'Normal',
  quickFormat: true,
  ...format,
});

export const NUMBERING: INumberingOptions = {
  config: [
    {
      reference: HEADING_LIST,
      levels: ['%1', '%1.%2', '%1.%2.%3'].map((text, level) => ({
        level,
        text,
        format: 'decimal',
        suffix: 'space',
        style: { style: `Heading${level + 1}` },
      })),
    },
  ],
};

function listHeadingStyles(isDstu: boolean): IParagraphStyleOptions[] {
  const indented = { keepNext: true, keepLines: true, indent: { firstLine: INDENT } };
  const chapter = { keepNext: true, pageBreakBefore: true, spacing: { after: 240 } };
  const [next, centred] = ['BodyText', { ...chapter, alignment: 'center' } as const];
  const getLevel = (level: number) => ({ outlineLevel: level, numbering: { reference: HEADING_LIST, level } });
  return [
    defineStyle('Heading 1', {
      next,
      run: { bold: true, allCaps: isDstu },
      paragraph: { ...(isDstu ? centred : { ...indented, ...chapter }), ...getLevel(0) },
    }),
    ...[1, 2].map((level) =>
      defineStyle(`Heading ${level + 1}`, {
        next,
        run: { bold: true },
        paragraph: { ...indented, spacing: { before: 240, after: 120 }, ...getLevel(level) },
      }),
    ),
    defineStyle('Structural Heading', {
      next,
      run: { bold: true, allCaps: true },
      paragraph: { ...centred, outlineLevel: 0 },
    }),
    defineStyle('TOC Heading', { next, run: { bold: true, allCaps: true }, paragraph: centred }),
    ...[0, 1].map((level) =>
      defineStyle(`TOC ${level + 1}`, {
        paragraph: {
          indent: { left: 284 * level },
          tabStops: [{ type: 'right', position: TEXT_WIDTH, leader: 'dot' }],
        },
      }),
    ),
  ];
}

const TITLE_STYLES = [
  defineStyle('Title Organization', { paragraph: { alignment: 'center', pageBreakBefore: true } }),
  defineStyle('Title', {
    run: { bold: true, allCaps: true, size: 36 },
    paragraph: { alignment: 'center', spacing: { before: 2800 } },
  }),
  defineStyle('Subtitle', { paragraph: { alignment: 'center' } }),
  defineStyle('Title Author', { paragraph: { indent: { left: 5000 }, spacing: { before: 1800 } } }),
  defineStyle('Title Imprint', { paragraph: { alignment: 'center', spacing: { after: 400 } } }),
];

const TABLE_TEXT_STYLES = [
  defineStyle('Table Text', { run: { size: 24 }, paragraph: { spacing: { ...SINGLE, before: 40, after: 40 } } }),
  defineStyle('Table Text Compact', { basedOn: 'TableText', run: { size: 20 } }),
  ...['', ' Compact'].flatMap((suffix) => {
    const basedOn = `TableText${suffix.trim()}`;
    return [
      defineStyle(`Table Number${suffix}`, { basedOn, paragraph: { alignment: 'right' } }),
      defineStyle(`Table Heading${suffix}`, { basedOn, paragraph: { alignment: 'center', keepNext: true } }),
    ];
  }),
];

export function createStyles(language: Language): IStylesOptions {
  const isDstu = language === 'uk';
  const line = { style: 'single', size: 4, color: '000000' } as const;
  const sides = ['top', 'bottom', 'left', 'right', 'insideHorizontal', 'insideVertical'];
  const captionAbove = {
    keepNext: true,
    spacing: { ...SINGLE, before: 240, after: 120 },
    indent: { firstLine: isDstu ? INDENT : 0 },
  };
  return {
    default: { document: { run: { font: 'Times New Roman', size: 28, language: { value: LOCALES[language] } } } },
    paragraphStyles: [
      defineStyle('Normal', {
        basedOn: undefined,
        paragraph: { spacing: { line: 360, lineRule: 'auto' }, widowControl: true },
      }),
      defineStyle('Body Text', { paragraph: { alignment: 'both', indent: { firstLine: INDENT } } }),
      defineStyle('Body Text After Table', {
        basedOn: 'BodyText',
        next: 'BodyText',
        paragraph: { spacing: { before: 280 } },
      }),
      defineStyle('Note', {
        basedOn: 'BodyText',
        run: { size: 24 },
        paragraph: { spacing: { ...SINGLE, before: 120, after: 240 } },
      }),
      ...listHeadingStyles(isDstu),
      ...TITLE_STYLES,
      ...TABLE_TEXT_STYLES,
      defineStyle('Caption', { next: 'BodyText', paragraph: { keepLines: true, spacing: SINGLE } }),
      defineStyle('Table Caption', { basedOn: 'Caption', paragraph: captionAbove }),
      defineStyle('Listing Caption', { basedOn: 'Caption', paragraph: captionAbove }),
      defineStyle('Figure Caption', {
        basedOn: 'Caption',
        paragraph: { alignment: 'center', spacing: { ...SINGLE, after: 280 } },
      }),
      defineStyle('Figure', {
        paragraph: { alignment: 'center', keepNext: true, spacing: { ...SINGLE, before: 240, after: 120 } },
      }),
      defineStyle('Code', {
        run: { font: 'Courier New', size: 20, noProof: true },
        paragraph: { keepLines: true, spacing: SINGLE },
      }),
      defineStyle('Equation', { paragraph: { alignment: 'center', spacing: { ...SINGLE, before: 120, after: 120 } } }),
      defineStyle('Equation Number', { basedOn: 'Equation', paragraph: { alignment: 'right' } }),
      defineStyle('Equation Legend', {}),
      defineStyle('Header', { run: { size: 24 }, paragraph: { alignment: 'right', spacing: SINGLE } }),
      defineStyle('Footer', { run: { size: 24 }, paragraph: { alignment: 'center', spacing: SINGLE } }),
    ],
    characterStyles: [{ id: 'Subscript', name: 'Subscript', run: { subScript: true } }],
    tableStyles: [
      {
        id: 'ReportTable',
        name: 'Report Table',
        table: { borders: Object.fromEntries(sides.map((side) => [side, line])), margins: { left: 70, right: 70 } },
        conditionalFormats: { firstRow: { cell: { verticalAlign: 'center' } } },
      },
      { id: 'EquationTable', name: 'Equation Table', table: { margins: { left: 0, right: 0 } } },
    ],
  };
}
