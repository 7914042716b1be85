/** chart.js with the parts that are used, in a chunk of its own. */
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import type { ChartColour, ChartSpec } from '../../engine/graphics/charts/spec.ts';
import { locale } from '../platform/locale.svelte.ts';
import { getSeriesColour, getTokenColour } from '../platform/theme.svelte.ts';
import { buildChartConfig } from './chart-config.ts';

Chart.register(BarController, LineController, ScatterController, BarElement, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, LogarithmicScale, Filler, Legend, Tooltip);

Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.font.size = 13;
Chart.defaults.elements.line.borderWidth = 2;
Chart.defaults.plugins.legend.position = 'bottom';
Chart.defaults.plugins.legend.labels.boxWidth = 12;
Chart.defaults.plugins.legend.labels.boxHeight = 12;

function getColour(colour: ChartColour): string {
  if (typeof colour === 'number') return getSeriesColour(colour);
  return getTokenColour(colour === 'faint' ? '--border-strong' : `--${colour}`);
}

/** Reads the theme and the language, so an effect that calls it runs again when either changes. */
export function drawChart(canvas: HTMLCanvasElement, spec: ChartSpec): Chart {
  const gridColour = getTokenColour('--border');
  Chart.defaults.color = getColour('muted');
  Chart.defaults.borderColor = gridColour;
  return new Chart(canvas, buildChartConfig(spec, { getColour, gridColour, language: locale.language }));
}
