/** A chart as plain data. The window draws it with chart.js, and documents with `renderChartSvg`. */

export type ColourRole = 'text' | 'muted' | 'surface' | 'accent' | 'warning' | 'faint';

/** A role, or an index into the series palette. Each renderer resolves it in its own theme. */
export type ChartColour = ColourRole | number;

/** Returns `#rrggbb`. */
export type ColourResolver = (colour: ChartColour) => string;

export const MARKER_SHAPES = ['circle', 'square', 'triangle', 'diamond'] as const;
export type MarkerShape = (typeof MARKER_SHAPES)[number];

export const AREA_OPACITY = 0.2;
export const MAX_BAR_WIDTH = 80;
export const BAR_WIDTH_RATIO = 0.93;

export interface ChartPoint {
  readonly x: number;
  readonly y: number;
  /** Of the confidence interval: a band along a line, or a horizontal bar through a scatter point. */
  readonly halfWidth?: number | null;
  /** Overrides the series' `markerRadius`. */
  readonly markerRadius?: number;
  readonly isHollow?: boolean;
  readonly tooltip?: string;
}

export interface HeatMapCell extends ChartPoint {
  /** From 0 to 1. */
  readonly intensity: number;
  /** Omitted from a cell that is too small for it; `symbol` is always drawn. */
  readonly label: string;
  readonly symbol?: string;
}

interface BaseSeries<Kind, Point = ChartPoint> {
  readonly kind: Kind;
  /** A series without a label has no legend entry. */
  readonly label?: string;
  readonly colour: ChartColour;
  readonly points: readonly Point[];
}

export interface LineSeries extends BaseSeries<'line'> {
  readonly width: number;
  readonly dash?: readonly number[];
  readonly markerRadius?: number;
  readonly markerShape?: MarkerShape;
  /** Holds each value until the next point, and shades the area down to 0. */
  readonly isSteppedArea?: boolean;
}

export interface ScatterSeries extends BaseSeries<'scatter'> {
  readonly markerRadius: number;
}

/** The points are evenly spaced along x. */
export type BarSeries = BaseSeries<'bar'>;

/** Both axes have categories. */
export type HeatMapSeries = BaseSeries<'heat-map', HeatMapCell>;

export type Series = LineSeries | ScatterSeries | BarSeries | HeatMapSeries;

export interface Axis {
  readonly title?: string;
  /** Coordinates index these labels, and the range defaults to half a unit beyond the first and the last. */
  readonly categories?: readonly string[];
  /** Ticks are at powers of ten. */
  readonly isLogarithmic?: boolean;
  readonly isReversed?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Values that the range covers in addition to the data. */
  readonly includes?: readonly number[];
  /** Keeps the data this fraction of its range away from the edges. */
  readonly padding?: number;
  readonly hasIntegerTicks?: boolean;
  readonly hidesGrid?: boolean;
  readonly highlightsZero?: boolean;
}

export interface ChartSpec {
  readonly x: Axis;
  readonly y: Axis;
  /** Earlier series are drawn in front. */
  readonly series: readonly Series[];
  /** The default is to show a legend if several series have labels. */
  readonly showsLegend?: boolean;
  /** Selects the tooltip's point by distance along x or in the plane. By default the pointer must be on it. */
  readonly hover?: 'x' | 'xy';
  readonly tooltipTitle?: string;
}

export function listLegendSeries({ series, showsLegend }: ChartSpec): Series[] {
  const labelled = series.filter(({ label }) => label !== undefined);
  return (showsLegend ?? labelled.length > 1) ? labelled : [];
}

/** An undefined limit follows the data. */
export function getAxisLimits({ min, max, categories }: Axis): Pick<Axis, 'min' | 'max'> {
  return categories ? { min: min ?? -0.5, max: max ?? categories.length - 0.5 } : { min, max };
}

export const hasIntervals = ({ points }: Series): boolean => points.some(({ halfWidth }) => halfWidth !== undefined);

/** Returns the lower (`side` -1) or upper (`side` 1) edge of a line's confidence band. */
export const getBandEdge = ({ points }: LineSeries, side: -1 | 1): ChartPoint[] =>
  points.map(({ x, y, halfWidth }) => ({ x, y: y + side * (halfWidth ?? 0) }));

/** Returns the ends of a scatter point's horizontal interval. */
export const getIntervalEnds = ({ x, y, halfWidth }: ChartPoint): ChartPoint[] =>
  [-1, 1].map((side) => ({ x: x + side * (halfWidth ?? 0), y }));
