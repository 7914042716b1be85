/** A report as one self-contained HTML page that looks like the Word document and prints on A4. */
import { escapeHtml } from '../../../base/escape-html.ts';
import {
  type NumberedBlock,
  type PageTable,
  type ReportDocument,
  CAPTION_SEPARATOR,
  MAX_CONTENTS_LEVEL,
  SUBSCRIPT_PATTERN,
  TEXT_AREA,
} from '../document.ts';
import type { Formula } from '../formula.ts';

const STYLE = `
@page { size: A4; margin: 20mm 15mm 20mm 30mm; @bottom-center { content: counter(page); font: 12pt 'Times New Roman', serif; } }
@page title { @bottom-center { content: none; } }
html { background: #fff; color: #000; }
body { font: 14pt/1.6 'Times New Roman', 'Liberation Serif', serif; max-width: ${TEXT_AREA.width}pt; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; }
h1, h2, h3 { font-size: inherit; margin: 1em 0; text-indent: 12.5mm; break-after: avoid; }
h1 { break-before: page; margin-top: 2.5em; }
h1.structural, :lang(uk) h1 { text-align: center; text-indent: 0; text-transform: uppercase; }
p { margin: 0; text-indent: 12.5mm; text-align: justify; }
.legend { text-indent: 0; text-align: left; white-space: pre-line; }
.note { font-size: 12pt; margin-bottom: 1em; }
header { page: title; break-after: page; display: flex; flex-direction: column; justify-content: space-between; min-height: 240mm; }
header p { text-indent: 0; text-align: center; white-space: pre-line; }
header .work { font-size: 18pt; font-weight: bold; text-transform: uppercase; margin-top: auto; }
header .topic { margin-bottom: auto; }
header .author { margin: 0 0 auto 55%; text-align: left; }
nav a { display: block; color: inherit; text-decoration: none; }
nav .level-2 { margin-left: 5mm; }
figure { margin: 0.8em 0; }
figcaption { line-height: 1.2; margin: 0.4em 0; break-after: avoid; }
.figure { text-align: center; break-inside: avoid; }
.figure > div { margin: auto; max-width: 100%; }
.figure > div > svg { display: block; width: 100%; height: auto; }
table { border-collapse: collapse; table-layout: fixed; width: 100%; font-size: 12pt; line-height: 1.15; }
table.compact { font-size: 10pt; }
th, td { border: 1px solid; padding: 2pt 3pt; font-weight: normal; white-space: pre-wrap; }
tr, table.short { break-inside: avoid; }
.number { text-align: right; }
pre { font: 10pt/1.2 'Courier New', monospace; white-space: pre-wrap; margin: 0; }
.equation { display: grid; grid-template-columns: 1fr auto; align-items: center; margin: 0.6em 0; break-inside: avoid; }
math { margin: 0.2em 0; }
@media print { body { margin: 0; padding: 0; } h1 { margin-top: 0; } }`;

const TOKEN_TAGS = { variable: 'mi', number: 'mn', operator: 'mo', name: 'mtext' };
const BINARY_TAGS = { fraction: 'mfrac', subscript: 'msub', superscript: 'msup' };

const wrap = (tag: string, content: string, attributes = ''): string =>
  `<${tag}${attributes && ` ${attributes}`}>${content}</${tag}>`;

function renderFormula(formula: Formula): string {
  const nodes = formula.map((node) => {
    if ('text' in node) return wrap(TOKEN_TAGS[node.kind], escapeHtml(node.text));
    const body = renderFormula(node.body);
    if ('argument' in node) return wrap(BINARY_TAGS[node.kind], body + renderFormula(node.argument));
    switch (node.kind) {
      case 'root':
        return wrap('msqrt', body);
      case 'brackets':
        return wrap('mrow', `<mo>(</mo>${body}<mo>)</mo>`);
      case 'bar':
        return wrap('mover', `${body}<mo>¯</mo>`, 'accent="true"');
      case 'sum':
        return wrap('munderover', `<mo>∑</mo>${renderFormula(node.from)}${renderFormula(node.to)}`) + body;
    }
  });
  return wrap('mrow', nodes.join(''));
}

function renderTable({ columns, rows, isCompact, isShort }: PageTable): string {
  const header = columns.map(({ title, width }) =>
    wrap(
      'th',
      escapeHtml(title),
      `style="width:${((100 * width) / TEXT_AREA.width).toFixed(1)}%;box-sizing:border-box"`,
    ),
  );
  const body = rows.map((row) =>
    wrap(
      'tr',
      row.map((text, i) => wrap('td', escapeHtml(text), columns[i].isNumeric ? 'class="number"' : '')).join(''),
    ),
  );
  const content = wrap('thead', wrap('tr', header.join(''))) + wrap('tbody', body.join(''));
  const classes = [isCompact && 'compact', isShort && 'short'].filter(Boolean).join(' ');
  return wrap('table', content, classes && `class="${classes}"`);
}

function renderCaptioned(block: Extract<NumberedBlock, { caption: string }>): string {
  const caption = wrap('figcaption', escapeHtml(`${block.label} ${block.number}${CAPTION_SEPARATOR}${block.caption}`));
  if (block.kind === 'table') return caption + renderTable(block.table);
  if (block.kind === 'listing') return caption + wrap('pre', escapeHtml(block.lines.join('\n')));
  return wrap('div', block.picture.svg, `style="width:${Math.round(block.picture.width * block.scale)}px"`) + caption;
}

function renderContents({ blocks }: ReportDocument): string {
  const links = blocks.flatMap((block) =>
    block.kind === 'heading' && block.level <= MAX_CONTENTS_LEVEL
      ? wrap(
          'a',
          escapeHtml(`${block.number} ${block.text}`.trim()),
          `href="#${block.anchor}" class="level-${block.level}"`,
        )
      : [],
  );
  return wrap('nav', links.join(''));
}

function renderBlock(block: NumberedBlock, report: ReportDocument): string {
  if ('caption' in block) return wrap('figure', renderCaptioned(block), `class="${block.kind}"`);
  switch (block.kind) {
    case 'title': {
      const lines = block.lines.map(({ role, text }) => wrap('p', escapeHtml(text), `class="${role}"`));
      return wrap('header', lines.join(''), 'id="section-title"');
    }
    case 'contents':
      return wrap('h1', escapeHtml(block.text), 'id="section-contents" class="structural"') + renderContents(report);
    case 'heading': {
      const attributes = `id="${block.anchor}"${block.number ? '' : ' class="structural"'}`;
      return wrap(`h${block.level}`, escapeHtml(`${block.number} ${block.text}`.trim()), attributes);
    }
    case 'introduction':
      return wrap('p', escapeHtml(block.spans.map((span) => (typeof span === 'string' ? span : span.number)).join('')));
    case 'equation': {
      const lines = block.lines.map((line) => wrap('math', renderFormula(line), 'display="block"'));
      return wrap('div', `${wrap('div', lines.join(''))}<span>(${block.number})</span>`, 'class="equation"');
    }
    case 'legend':
      return wrap('p', escapeHtml(block.text).replace(SUBSCRIPT_PATTERN, '<sub>$1</sub>'), 'class="legend"');
    default:
      return wrap('p', escapeHtml(block.text), block.kind === 'paragraph' ? '' : `class="${block.kind}"`);
  }
}

export function renderHtmlDocument(report: ReportDocument): string {
  return `<!doctype html>
<html lang="${report.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeHtml(report.title)}</title>
<style>${STYLE}</style>
<body>
${report.blocks.map((block) => renderBlock(block, report)).join('\n')}
</body>
</html>
`;
}
