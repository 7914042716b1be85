/** Renders tracks as SVG for a document. */
import type { Translate } from '../../base/i18n/message.ts';
import type { Painter } from '../painter.ts';
import { PRINT_PALETTE, type SvgImage, renderPrintSvg } from '../svg.ts';
import { SPAN_STROKES, drawTracks, getTrackY, sortTracks, listUnitStrokes } from './draw.ts';
import type { Track, Tracks } from '../../debugger/tracks/tracks.ts';

export interface TrackFormatter {
  readonly t: Translate;
  formatNumber(value: number): string;
}

/** Rows of samples, each with its name. */
function drawLegend(
  painter: Painter,
  formatter: TrackFormatter,
  lanes: readonly Track[],
  width: number,
  y: number,
): void {
  const column = (width - 16) / 5;
  const drawLabel = (i: number, top: number, key: string): void =>
    painter.text(8 + i * column + 34, top, formatter.t(`stepping:tracks.${key}`), PRINT_PALETTE.muted, 'start');
  Object.entries(SPAN_STROKES).forEach(([state, stroke], i) => {
    painter.line(8 + i * column, y, 36 + i * column, y, { ...stroke, colour: PRINT_PALETTE.muted });
    drawLabel(i, y, state);
  });
  [PRINT_PALETTE.muted, PRINT_PALETTE.surface].forEach((fill, i) => {
    painter.circle(22 + i * column, y + 22, 4.5, PRINT_PALETTE.muted, fill);
    drawLabel(i, y + 22, i === 0 ? 'active-event' : 'passive-event');
  });
  painter.line(16 + 2 * column, y + 22, 28 + 2 * column, y + 22, {
    colour: PRINT_PALETTE.accent,
    width: 18,
    opacity: 0.12,
  });
  drawLabel(2, y + 22, 'simultaneous');
  listUnitStrokes(lanes).forEach(([state, stroke], i) => {
    const x = 8 + i * column;
    painter.line(x, y + 44, x + 28, y + 44, { ...stroke, colour: PRINT_PALETTE.muted });
    drawLabel(i, y + 44, state);
  });
}

/** Renders the full time range of `tracks`, with its first `maxTrackCount` tracks and a legend. */
export function renderTracksSvg(
  tracks: Tracks,
  formatter: TrackFormatter,
  { width = 800, mostLanes: maxTrackCount = 24 } = {},
): SvgImage {
  const range = { scale: 'time', from: tracks.times[0], to: tracks.times[tracks.times.length - 1] } as const;
  const lanes = sortTracks(tracks).slice(0, maxTrackCount);
  return renderPrintSvg(width, getTrackY(lanes.length) + (listUnitStrokes(lanes).length > 0 ? 64 : 42), (painter) => {
    drawTracks(painter, tracks, {
      ...range,
      width,
      lanes,
      palette: PRINT_PALETTE,
      formatTime: (time) => formatter.formatNumber(time),
    });
    drawLegend(painter, formatter, lanes, width, getTrackY(lanes.length) + 4);
  });
}
