/** The geometry of a heat map's cells, for both renderers: chart.js has no heat map. */
import type { HeatMapSeries } from './spec.ts';

/** Text keeps sufficient contrast up to `MAX_OPACITY`. */
const MIN_OPACITY = 0.06;
const MAX_OPACITY = 0.6;
const MIN_LABELLED_CELL_SIZE = { width: 44, height: 16 };

/** In pixels; `x` and `y` are the centre. */
export interface CellBox extends Readonly<Record<'x' | 'y' | 'width' | 'height' | 'opacity', number>> {
  readonly text: string;
}

type ToPixel = (value: number) => number;

export function layOutHeatMap({ points }: HeatMapSeries, toPixelX: ToPixel, toPixelY: ToPixel): CellBox[] {
  const [width, height] = [toPixelX, toPixelY].map((toPixel) => Math.abs(toPixel(1) - toPixel(0)));
  const isLabelled = width >= MIN_LABELLED_CELL_SIZE.width && height >= MIN_LABELLED_CELL_SIZE.height;
  const gap = isLabelled ? 2 : 0;
  return points.map(({ x, y, intensity, label, symbol = '' }) => ({
    x: toPixelX(x),
    y: toPixelY(y),
    width: width - gap,
    height: height - gap,
    opacity: MIN_OPACITY + (MAX_OPACITY - MIN_OPACITY) * intensity,
    text: `${symbol} ${isLabelled ? label : ''}`.trim(),
  }));
}
