/** Fits charts, diagrams and listings to the page. */
import type { Diagram } from '../../../diagram/model/graph.ts';
import { renderDiagramSvg } from '../../../diagram/model/svg.ts';
import { renderChartSvg } from '../../../graphics/charts/render-svg.ts';
import type { ChartSpec } from '../../../graphics/charts/spec.ts';
import type { TraceFormatter } from '../../stepping/labels.ts';
import { type Block, type SvgImage, POINTS_PER_PIXEL, TEXT_AREA } from '../document.ts';

/** In points: the height that headings, an introduction and a caption take from a figure's page. */
const RESERVED_HEIGHT = 150;
/** In pixels. */
const FRAME = {
  width: TEXT_AREA.width / POINTS_PER_PIXEL,
  height: (TEXT_AREA.height - RESERVED_HEIGHT) / POINTS_PER_PIXEL,
};
/** A diagram's labels are illegible at a smaller scale. */
const MIN_DIAGRAM_SCALE = 0.65;
/** A diagram is reduced this far if that avoids splitting it. A scheme's arcs are hard to follow across sheets. */
const MIN_UNSPLIT_SCALES = { scheme: 0.45, flowchart: 0.55 };
const MAX_SHEET_COUNT = 8;
const CHART_HEIGHT = 300;
const TAB_WIDTH = 8;

const getScale = (width: number, height: number): number => Math.min(1.1, FRAME.width / width, FRAME.height / height);

export function createFigure(caption: string, picture: SvgImage): Block {
  return { kind: 'figure', caption, picture, scale: getScale(picture.width, picture.height) };
}

export function createChart(
  caption: string,
  spec: ChartSpec,
  { language }: TraceFormatter,
  height = CHART_HEIGHT,
): Block {
  return createFigure(caption, renderChartSvg(spec, language, height));
}

function wrapSvg(content: string, [x, y, width, height]: readonly number[]): SvgImage {
  const frame = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  return { svg: `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${content}</svg>`, width, height };
}

/** Counterclockwise, so that the reader turns the page clockwise. */
const rotatePicture = ({ svg, width, height }: SvgImage): SvgImage =>
  wrapSvg(`<g transform="translate(0 ${width}) rotate(-90)">${svg}</g>`, [0, 0, height, width]);

/** Returns the sheets' ranges along `axis`. A boundary moves back, where possible, so that it crosses no symbol. */
function splitAxis(diagram: Diagram, axis: 'x' | 'y', maxLength: number): [start: number, length: number][] {
  const size = axis === 'x' ? 'width' : 'height';
  const boxes = diagram.nodes.flatMap((node) => [node, node.caption]);
  const isClear = (position: number): boolean =>
    boxes.every((box) => position <= box[axis] - 10 || position >= box[axis] + box[size] + 4);
  const ranges: [number, number][] = [];
  let start = 0;
  while (diagram[size] - start > maxLength) {
    const remaining = diagram[size] - start;
    const target = start + Math.min(maxLength, (1.15 * remaining) / Math.ceil(remaining / maxLength));
    const candidates = boxes.map((box) => box[axis] - 12).filter((end) => end <= target && end > (start + target) / 2);
    const end = Math.floor(candidates.sort((a, b) => b - a).find(isClear) ?? target);
    ranges.push([start, end - start]);
    start = end;
  }
  return [...ranges, [start, diagram[size] - start]];
}

function listSheets(diagram: Diagram, maxWidth: number, maxHeight: number): number[][] {
  const { width, height } = diagram;
  const scale = Math.min(maxWidth / width, maxHeight / height);
  // Only the orientation with the larger scale is left unsplit.
  const bestScale = Math.max(getScale(width, height), getScale(height, width));
  if (scale >= Math.max(MIN_UNSPLIT_SCALES[diagram.kind], bestScale) && bestScale < MIN_DIAGRAM_SCALE)
    return [[0, 0, width, height]];
  const columns = splitAxis(diagram, 'x', maxWidth / MIN_DIAGRAM_SCALE);
  return splitAxis(diagram, 'y', maxHeight / MIN_DIAGRAM_SCALE).flatMap(([y, sheetHeight]) =>
    columns.map(([x, sheetWidth]) => [x, y, sheetWidth, sheetHeight]),
  );
}

/** A diagram that would be illegible on one upright page is rotated, or split into sheets. Null if it needs too many. */
export function createDiagramFigures(caption: string, diagram: Diagram, { t }: TraceFormatter): Block[] | null {
  const [upright, rotated] = [
    listSheets(diagram, FRAME.width, FRAME.height),
    listSheets(diagram, FRAME.height, FRAME.width),
  ];
  const sheets = rotated.length < upright.length ? rotated : upright;
  if (sheets.length > MAX_SHEET_COUNT) return null;
  const { svg } = renderDiagramSvg(diagram);
  const pictures = sheets.map((sheet) =>
    sheets === rotated ? rotatePicture(wrapSvg(svg, sheet)) : wrapSvg(svg, sheet),
  );
  const scale = Math.min(...pictures.map(({ width, height }) => getScale(width, height)));
  return pictures.map((picture, index) => {
    const suffix = sheets.length > 1 ? ` (${t('report:part', { index: index + 1, total: sheets.length })})` : '';
    return { kind: 'figure', caption: caption + suffix, picture, scale };
  });
}

export function createListing(caption: string, text: string): Block {
  const expandTabs = (line: string): string =>
    line.split('\t').reduce((start, part) => start + ' '.repeat(TAB_WIDTH - (start.length % TAB_WIDTH)) + part);
  return {
    kind: 'listing',
    caption,
    lines: text
      .trimEnd()
      .split(/\r\n?|\n/)
      .map(expandTabs),
  };
}
