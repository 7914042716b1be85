/** Translates a chart specification into a chart.js configuration. */
import type { Chart, ChartConfiguration, ChartDataset, ChartOptions, Scale, TooltipItem } from 'chart.js';
import { formatNumber } from '../../engine/base/i18n/format-number.ts';
import type { Language } from '../../engine/base/i18n/message.ts';
import { truncateText } from '../../engine/base/truncate.ts';
import { layOutHeatMap } from '../../engine/graphics/charts/heat-map-layout.ts';
import {
  AREA_OPACITY,
  BAR_WIDTH_RATIO,
  MAX_BAR_WIDTH,
  type Axis,
  type ChartPoint,
  type ChartSpec,
  type ColourResolver,
  type HeatMapSeries,
  type LineSeries,
  type Series,
  getAxisLimits,
  getBandEdge,
  getIntervalEnds,
  hasIntervals,
  listLegendSeries,
} from '../../engine/graphics/charts/spec.ts';

const MAX_LABEL_LENGTH = 27;
const POINT_STYLES = { circle: 'circle', square: 'rect', triangle: 'triangle', diamond: 'rectRot' } as const;
const NO_MARKERS = { pointRadius: 0, pointHitRadius: 0, pointHoverRadius: 0 };

export interface ChartStyle {
  readonly getColour: ColourResolver;
  readonly gridColour: string;
  readonly language: Language;
}

type Dataset = ChartDataset<'line' | 'scatter' | 'bar'>;

/** chart.js adds listeners to its data arrays, so they are copies. */
const copyPoints = (points: readonly ChartPoint[]): ChartPoint[] => points.map(({ x, y }) => ({ x, y }));

function buildLineDatasets(series: LineSeries, colour: string): Dataset[] {
  const { points, markerRadius = 0, markerShape, isSteppedArea } = series;
  const areaColour = `${colour}${Math.round(255 * AREA_OPACITY).toString(16)}`;
  const line: Dataset = {
    type: 'line',
    label: series.label,
    data: copyPoints(points),
    borderColor: colour,
    backgroundColor: isSteppedArea ? areaColour : colour,
    borderWidth: series.width,
    borderDash: [...(series.dash ?? [])],
    pointStyle: markerShape ? POINT_STYLES[markerShape] : markerRadius ? 'circle' : 'line',
    pointRadius: points.map((point) => point.markerRadius ?? markerRadius),
    ...(isSteppedArea && { stepped: true, fill: 'origin' }),
  };
  if (!hasIntervals(series)) return [line];
  const edge = { type: 'line', borderWidth: 0, ...NO_MARKERS } as const;
  return [
    line,
    { ...edge, data: getBandEdge(series, -1) },
    { ...edge, data: getBandEdge(series, 1), fill: '-1', backgroundColor: areaColour },
  ];
}

/** The first dataset holds the points of `series`; any others draw its intervals. */
function buildDatasets(series: Series, { x }: ChartSpec, { getColour }: ChartStyle): Dataset[] {
  const { label, points } = series;
  const colour = getColour(series.colour);
  switch (series.kind) {
    case 'line':
      return buildLineDatasets(series, colour);
    case 'bar': {
      const data = x.categories ? points.map(({ y }) => y) : copyPoints(points);
      const size = { categoryPercentage: 1, barPercentage: BAR_WIDTH_RATIO, maxBarThickness: MAX_BAR_WIDTH };
      return [{ type: 'bar', label, data, backgroundColor: colour, ...size }];
    }
    case 'scatter': {
      const surfaceColour = getColour('surface');
      const markers: Dataset = {
        type: 'scatter',
        label,
        data: copyPoints(points),
        borderColor: colour,
        backgroundColor: points.map(({ isHollow }) => (isHollow ? surfaceColour : colour)),
        pointRadius: points.map(({ markerRadius }) => markerRadius ?? series.markerRadius),
        pointBorderWidth: 2,
      };
      if (!hasIntervals(series)) return [markers];
      const data = points.flatMap((point) => [...getIntervalEnds(point), { x: NaN, y: point.y }]);
      return [markers, { type: 'scatter', data, borderColor: colour, showLine: true, ...NO_MARKERS }];
    }
    case 'heat-map':
      return [{ type: 'scatter', data: copyPoints(points), pointRadius: 0, pointHoverRadius: 0 }];
  }
}

function paintHeatMap(series: HeatMapSeries, { ctx, scales, options }: Chart, { getColour }: ChartStyle): void {
  const [cellColour, textColour] = [getColour(series.colour), getColour('text')];
  const [toPixelX, toPixelY] = [scales.x, scales.y].map((scale) => (value: number) => scale.getPixelForValue(value));
  ctx.save();
  Object.assign(ctx, { font: `12px ${options.font?.family}`, textAlign: 'center', textBaseline: 'middle' });
  for (const { x, y, width, height, opacity, text } of layOutHeatMap(series, toPixelX, toPixelY)) {
    Object.assign(ctx, { fillStyle: cellColour, globalAlpha: opacity });
    ctx.fillRect(x - width / 2, y - height / 2, width, height);
    Object.assign(ctx, { fillStyle: textColour, globalAlpha: 1 });
    ctx.fillText(text, x, y);
  }
  ctx.restore();
}

/** chart.js clips labels wider than half the chart, so a metric's subject goes on a separate line. */
function splitLabel(label: string): string[] {
  const [subject, ...statistic] = label.split(': ');
  return [subject, statistic.join(': ')].filter(Boolean).map((line) => truncateText(line, MAX_LABEL_LENGTH));
}

function buildScale(
  axis: Axis,
  { getColour, gridColour, language }: ChartStyle,
  isHorizontal: boolean,
  hasBars: boolean,
): object {
  const { title, categories, includes, padding } = axis;
  const zeroColour = axis.highlightsZero ? getColour('muted') : gridColour;
  const ticks = {
    maxRotation: 0,
    autoSkipPadding: isHorizontal ? 16 : 3,
    precision: axis.hasIntegerTicks ? 0 : undefined,
  };
  const common = {
    title: { display: Boolean(title), text: title },
    reverse: axis.isReversed,
    grid: {
      display: !axis.hidesGrid,
      color: ({ tick }: { tick?: { value: number } }) => (tick?.value === 0 ? zeroColour : gridColour),
    },
    ticks,
  };
  if (categories && hasBars && isHorizontal) return { ...common, type: 'category', labels: [...categories] };
  const linear = {
    ...common,
    ...getAxisLimits(axis),
    ...(includes && { suggestedMin: Math.min(...includes), suggestedMax: Math.max(...includes) }),
    ...(padding && { grace: `${100 * padding}%` }),
    type: 'linear',
  };
  if (categories)
    return {
      ...linear,
      afterBuildTicks: (scale: Scale) => (scale.ticks = categories.map((_, value) => ({ value }))),
      ticks: { font: { size: 12 }, callback: (index: number) => splitLabel(categories[index]) },
    };
  if (!axis.isLogarithmic) return linear;
  return {
    ...linear,
    type: 'logarithmic',
    afterBuildTicks: (scale: Scale) =>
      (scale.ticks = scale.ticks.filter(({ value }) => Number.isInteger(Math.log10(value)))),
    ticks: { ...ticks, callback: (value: number) => formatNumber(value, language) },
  };
}

export function buildChartConfig(spec: ChartSpec, style: ChartStyle): ChartConfiguration {
  const { series, hover, tooltipTitle } = spec;
  const groups = series.map((item) => buildDatasets(item, spec, style));
  // Indexed by dataset; undefined for one that draws intervals.
  const owners = groups.flatMap((group, index) => group.map((_, i) => (i === 0 ? series[index] : undefined)));
  const hasBars = series.some(({ kind }) => kind === 'bar');
  const hasTooltipTexts = series.some(({ points }) => points[0]?.tooltip);
  const getTooltip = ({ datasetIndex, dataIndex }: TooltipItem<'line'>): string | undefined =>
    owners[datasetIndex]?.points[dataIndex].tooltip;
  const hasMarkerShapes = series.some((item) => item.kind === 'line' && item.markerShape);
  const hasOnlyLines = series.every((item) => item.kind === 'line' && !item.isSteppedArea);
  const options: ChartOptions<'line'> = {
    locale: style.language,
    ...(hover && { interaction: { mode: 'nearest', axis: hover, intersect: false } }),
    scales: { x: buildScale(spec.x, style, true, hasBars), y: buildScale(spec.y, style, false, hasBars) },
    plugins: {
      legend: {
        display: listLegendSeries(spec).length > 0,
        labels: {
          filter: ({ datasetIndex = 0 }) => owners[datasetIndex]?.label !== undefined,
          ...(hasMarkerShapes ? { usePointStyle: true } : hasOnlyLines && { boxWidth: 28, boxHeight: 0 }),
        },
        // Hiding a series would leave its intervals visible.
        ...(series.some(hasIntervals) && { onClick: () => {} }),
      },
      tooltip: {
        displayColors: series[0]?.kind !== 'heat-map',
        ...(hasTooltipTexts && {
          filter: (item) => getTooltip(item) !== undefined,
          callbacks: { title: () => tooltipTitle ?? '', label: getTooltip },
        }),
      },
    },
  };
  const heatMaps = series.filter((item) => item.kind === 'heat-map');
  return {
    type: hasBars ? 'bar' : series.every(({ kind }) => kind === 'line') ? 'line' : 'scatter',
    data: { datasets: groups.flat() },
    options,
    plugins: [
      { id: 'heat-map', beforeDatasetsDraw: (chart) => heatMaps.forEach((item) => paintHeatMap(item, chart, style)) },
    ],
  };
}
