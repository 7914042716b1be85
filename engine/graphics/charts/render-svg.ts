/** Renders a chart specification as SVG for a document: the layout, the axes and the legend. */
import type { Language } from '../../base/i18n/message.ts';
import { truncateText } from '../../base/truncate.ts';
import type { Stroke } from '../painter.ts';
import { PRINT_PALETTE, type SvgImage, type SvgPainter, renderPrintSvg } from '../svg.ts';
import { drawMarker, drawSeries, getBarPitch, getPrintColour } from './draw-series.ts';
import { type Scale, createScale } from './scale.ts';
import {
  type Axis,
  type ChartPoint,
  type ChartSpec,
  type Series,
  getBandEdge,
  getIntervalEnds,
  listLegendSeries,
} from './spec.ts';

/** About the width of a page's text, so that the labels print at 9 pt. */
const WIDTH = 680;
const MARGIN = 12;
const LINE_HEIGHT = 20;
const CHARACTER_WIDTH = 7.5;
const SWATCH_WIDTH = 24;
const MAX_LEGEND_LABEL_LENGTH = 80;

interface LegendEntry {
  readonly series: Series;
  readonly label: string;
  readonly x: number;
  readonly row: number;
}

/** Returns points whose bounding box is that of the drawn `series`. */
function listExtentPoints(series: Series): readonly ChartPoint[] {
  if (series.kind === 'line') return [...getBandEdge(series, -1), ...getBandEdge(series, 1)];
  const { points } = series;
  if (series.kind !== 'bar') return points.flatMap(getIntervalEnds);
  return points.flatMap((point) => getIntervalEnds({ ...point, halfWidth: getBarPitch(series) / 2 }));
}

function layOutLegend(spec: ChartSpec): LegendEntry[] {
  let [x, row] = [MARGIN, 0];
  return listLegendSeries(spec).map((series) => {
    const label = truncateText(series.label ?? '', MAX_LEGEND_LABEL_LENGTH);
    const width = SWATCH_WIDTH + 2 * MARGIN + CHARACTER_WIDTH * label.length;
    if (x + width > WIDTH) [x, row] = [MARGIN, row + 1];
    x += width;
    return { series, label, x: x - width, row };
  });
}

function drawLegendEntry(painter: SvgPainter, { series, label, x }: LegendEntry, y: number): void {
  const colour = getPrintColour(series.colour);
  const line = series.kind === 'line' ? series : undefined;
  painter.line(x, y, x + SWATCH_WIDTH, y, { colour, width: line ? 2 : 10, dash: line?.dash });
  if (line?.markerShape) drawMarker(painter, [x + SWATCH_WIDTH / 2, y], 4, colour, line.markerShape);
  painter.text(x + SWATCH_WIDTH + 6, y, label, PRINT_PALETTE.text, 'start');
}

const getLabelWidth = ({ ticks }: Scale): number =>
  CHARACTER_WIDTH * Math.max(0, ...ticks.map(({ label }) => label.length));

/** Returns evenly spaced ticks whose labels, each `labelSize` pixels long, fit in `axisLength`. */
function selectTicks({ ticks }: Scale, labelSize: number, axisLength: number): Scale['ticks'] {
  const stride = Math.ceil((labelSize * ticks.length) / axisLength);
  return ticks.filter((_, index) => index % stride === 0);
}

const getGridStroke = ({ highlightsZero }: Axis, value: number): Stroke =>
  highlightsZero && value === 0 ? { colour: PRINT_PALETTE.text, width: 1.5 } : { colour: PRINT_PALETTE.grid, width: 1 };

/** The legend is added below `height`. */
export function renderChartSvg(spec: ChartSpec, language: Language, height = 250): SvgImage {
  const { muted } = PRINT_PALETTE;
  const extent = spec.series.flatMap(listExtentPoints);
  const xScale = createScale(
    spec.x,
    extent.map(({ x }) => x),
    10,
    language,
  );
  const yScale = createScale(
    spec.y,
    extent.map(({ y }) => y),
    5,
    language,
  );
  const left = 2 * MARGIN + (spec.y.title ? LINE_HEIGHT : 0) + Math.max(getLabelWidth(yScale), 2 * MARGIN);
  const [right, top] = [WIDTH - 3 * MARGIN, MARGIN];
  const bottom = height - 4 - LINE_HEIGHT * (spec.x.title ? 2 : 1);
  const toPixelX = (value: number): number => left + (right - left) * xScale.normalize(value);
  const toPixelY = (value: number): number => bottom - (bottom - top) * yScale.normalize(value);
  const legend = layOutLegend(spec);
  const legendRowCount = (legend.at(-1)?.row ?? -1) + 1;
  return renderPrintSvg(WIDTH, height + LINE_HEIGHT * legendRowCount, (painter) => {
    for (const { value, label } of selectTicks(xScale, getLabelWidth(xScale) + MARGIN, right - left)) {
      const x = toPixelX(value);
      if (!spec.x.hidesGrid) painter.line(x, top, x, bottom, getGridStroke(spec.x, value));
      painter.text(x, bottom + 14, label, muted, 'middle');
    }
    for (const { value, label } of selectTicks(yScale, LINE_HEIGHT, bottom - top)) {
      const y = toPixelY(value);
      if (!spec.y.hidesGrid) painter.line(left, y, right, y, getGridStroke(spec.y, value));
      painter.text(left - 8, y, label, muted, 'end');
    }
    if (spec.x.title) painter.text((left + right) / 2, height - 10, spec.x.title, muted, 'middle');
    if (spec.y.title) painter.verticalText(MARGIN, (top + bottom) / 2, spec.y.title, muted);
    for (const series of spec.series.toReversed()) drawSeries({ painter, toPixelX, toPixelY }, series);
    for (const entry of legend) drawLegendEntry(painter, entry, height + LINE_HEIGHT * (entry.row + 0.5));
  });
}
