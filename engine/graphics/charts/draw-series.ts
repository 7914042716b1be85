/** Draws the series of an SVG chart. */
import { getPaletteColour } from '../colours.ts';
import { PRINT_PALETTE, type Pixel, type SvgPainter } from '../svg.ts';
import { layOutHeatMap } from './heat-map-layout.ts';
import {
  AREA_OPACITY,
  BAR_WIDTH_RATIO,
  MAX_BAR_WIDTH,
  type BarSeries,
  type ChartPoint,
  type ColourResolver,
  type LineSeries,
  type MarkerShape,
  type Series,
  getBandEdge,
  getIntervalEnds,
  hasIntervals,
} from './spec.ts';

const ROLE_COLOURS = { ...PRINT_PALETTE, warning: '#82500a', faint: '#aab3c1' };

/** In units of the marker's radius. */
const MARKER_VERTICES = {
  square: [
    [-0.9, -0.9],
    [0.9, -0.9],
    [0.9, 0.9],
    [-0.9, 0.9],
  ],
  triangle: [
    [0, -1.3],
    [1.1, 0.7],
    [-1.1, 0.7],
  ],
  diamond: [
    [0, -1.3],
    [1.3, 0],
    [0, 1.3],
    [-1.3, 0],
  ],
};

export const getPrintColour: ColourResolver = (colour) =>
  typeof colour === 'number' ? getPaletteColour(colour) : ROLE_COLOURS[colour];

export interface Plot {
  readonly painter: SvgPainter;
  readonly toPixelX: (value: number) => number;
  readonly toPixelY: (value: number) => number;
}

const toPixel = ({ toPixelX, toPixelY }: Plot, { x, y }: ChartPoint): Pixel => [toPixelX(x), toPixelY(y)];

const toPixels = (plot: Plot, points: readonly ChartPoint[]): Pixel[] => points.map((point) => toPixel(plot, point));

export function drawMarker(
  painter: SvgPainter,
  [x, y]: Pixel,
  radius: number,
  colour: string,
  shape: MarkerShape = 'circle',
): void {
  if (shape === 'circle') return painter.circle(x, y, radius - 1, colour, colour);
  painter.polygon(
    MARKER_VERTICES[shape].map(([dx, dy]) => [x + radius * dx, y + radius * dy]),
    colour,
  );
}

function drawLine(plot: Plot, series: LineSeries, colour: string): void {
  const { painter } = plot;
  const { points, width, dash, isSteppedArea } = series;
  const path = isSteppedArea ? points.flatMap((point, i) => [{ x: point.x, y: points[i - 1]?.y ?? 0 }, point]) : points;
  const fillArea = (outline: readonly ChartPoint[]): void =>
    painter.polygon(toPixels(plot, outline), colour, AREA_OPACITY);
  if (isSteppedArea) fillArea([...path, { x: points[points.length - 1].x, y: 0 }]);
  if (hasIntervals(series)) fillArea([...getBandEdge(series, -1), ...getBandEdge(series, 1).reverse()]);
  painter.polyline(toPixels(plot, path), { colour, width, dash });
  for (const point of points) {
    const radius = point.markerRadius ?? series.markerRadius;
    if (radius) drawMarker(painter, toPixel(plot, point), radius, colour, series.markerShape);
  }
}

/** The distance between adjacent bars, in units of the x axis. */
export const getBarPitch = ({ points }: BarSeries): number => (points.length > 1 ? points[1].x - points[0].x : 1);

export function drawSeries(plot: Plot, series: Series): void {
  const { painter, toPixelX, toPixelY } = plot;
  const colour = getPrintColour(series.colour);
  if (series.points.length === 0) return;
  switch (series.kind) {
    case 'line':
      return drawLine(plot, series, colour);
    case 'scatter':
      for (const point of series.points) {
        if (point.halfWidth) painter.polyline(toPixels(plot, getIntervalEnds(point)), { colour, width: 2 });
        const fill = point.isHollow ? PRINT_PALETTE.surface : colour;
        painter.circle(...toPixel(plot, point), point.markerRadius ?? series.markerRadius, colour, fill);
      }
      return;
    case 'bar':
      for (const { x, y } of series.points) {
        const pitch = 2 * (toPixelX(x + getBarPitch(series) / 2) - toPixelX(x));
        const width = Math.min(BAR_WIDTH_RATIO * pitch, MAX_BAR_WIDTH);
        painter.line(toPixelX(x), toPixelY(0), toPixelX(x), toPixelY(y), { colour, width });
      }
      return;
    case 'heat-map':
      for (const { x, y, width, height, opacity, text } of layOutHeatMap(series, toPixelX, toPixelY)) {
        painter.line(x - width / 2, y, x + width / 2, y, { colour, width: height, opacity });
        painter.text(x, y, text, PRINT_PALETTE.text, 'middle');
      }
  }
}
