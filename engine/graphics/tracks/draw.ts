/** Draws tracks with a canvas or SVG painter. The number of draw calls is bounded by the pixels, not the events. */
import { log10 } from '../../base/numbers/elementary.ts';
import type { Track, SpanState, Tracks, UnitState } from '../../debugger/tracks/tracks.ts';
import type { Painter, Palette, Stroke } from '../painter.ts';

export const TRACK_HEIGHT = 26;
export const AXIS_HEIGHT = 26;
export const NAME_WIDTH = 130;
const MARGIN = 14;
const EVENT_RADIUS = 4.5;
const TICK_SPACING = 90;
/** Cyrillic letters are the wider ones. */
const CHARACTER_WIDTH = 8.5;

/** The viewport. On the `events` scale each activation is one unit wide, so that simultaneous events are separated. */
export interface Frame {
  readonly scale: 'time' | 'events';
  readonly from: number;
  readonly to: number;
  readonly width: number;
  readonly lanes: readonly Track[];
}

export interface Drawing extends Frame {
  readonly palette: Palette;
  readonly formatTime: (time: number) => string;
  /** The index of the current event, and the name of the selected process. */
  readonly cursor?: number;
  readonly chosen?: string | null;
}

/** States differ in line style as well as colour. */
export const SPAN_STROKES: Readonly<Record<Exclude<SpanState, UnitState>, Omit<Stroke, 'colour'>>> = {
  holding: { width: 12, opacity: 0.55 },
  queueing: { width: 3 },
  waiting: { width: 3, dash: [7, 4] },
  displaced: { width: 12, dash: [2, 3], opacity: 0.8 },
  passive: { width: 1.5, dash: [1.5, 4] },
};

const UNIT_STROKES: Readonly<Record<UnitState, Omit<Stroke, 'colour'>>> = {
  failed: { width: 14, dash: [4, 2], opacity: 0.9 },
  'off-shift': { width: 14, dash: [1, 5], opacity: 0.6 },
};

const isUnitState = (state: SpanState): state is UnitState => state in UNIT_STROKES;

/** Returns the strokes of the unit states that occur in `lanes`, for a legend. */
export function listUnitStrokes(lanes: readonly Track[]): [state: string, stroke: Omit<Stroke, 'colour'>][] {
  const units = lanes.filter(({ kind }) => kind === 'unit');
  return Object.entries(UNIT_STROKES).filter(([state]) =>
    units.some(({ spans }) => spans.some((span) => span[2] === state)),
  );
}

export const getEventPosition = (tracks: Tracks, { scale }: Pick<Frame, 'scale'>, event: number): number =>
  scale === 'time' ? tracks.times[event] : event;

const getPixelsPerUnit = ({ from, to, width }: Frame): number => (width - NAME_WIDTH - 2 * MARGIN) / (to - from || 1);

export const toPixelX = (frame: Frame, position: number): number =>
  NAME_WIDTH + MARGIN + (position - frame.from) * getPixelsPerUnit(frame);

export const toAxisPosition = (frame: Frame, x: number): number =>
  frame.from + (x - NAME_WIDTH - MARGIN) / getPixelsPerUnit(frame);

export const getTrackY = (index: number): number => AXIS_HEIGHT + (index + 0.5) * TRACK_HEIGHT;

/** Returns resource units, then flows, then processes in order of appearance. */
export function sortTracks({ lanes }: Tracks): Track[] {
  const { unit = [], flow = [], process = [] } = Object.groupBy(lanes, ({ kind }) => kind);
  unit.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return [...unit, ...flow, ...process];
}

export function isTrackVisible(tracks: Tracks, frame: Pick<Frame, 'scale' | 'from' | 'to'>, track: Track): boolean {
  if (track.kind !== 'process') return true;
  return (
    getEventPosition(tracks, frame, track.first) <= frame.to &&
    getEventPosition(tracks, frame, track.last) >= frame.from
  );
}

type EventProjection = (event: number) => number;

/** Draws one column per class of simultaneous events. Columns less than 3 px apart are omitted. */
function drawInstants(
  painter: Painter,
  { times }: Tracks,
  drawing: Drawing,
  getEventX: EventProjection,
  bottom: number,
): void {
  const { palette, width, scale } = drawing;
  let [drawnTo, labelledTo] = [-Infinity, -Infinity];
  const spread = scale === 'events' ? Math.max(1, getPixelsPerUnit(drawing) - 4) : 12;
  for (let first = 1, last = 1; first < times.length - 1; first = ++last) {
    while (last < times.length - 2 && times[last + 1] === times[first]) last++;
    const isClass = last > first;
    const half = (isClass ? spread : 1) / 2;
    const [left, right] = [Math.max(getEventX(first) - half, NAME_WIDTH), Math.min(getEventX(last) + half, width)];
    if (right <= left || left < drawnTo + 3) continue;
    drawnTo = right;
    const x = (left + right) / 2;
    const stroke = isClass ? { colour: palette.accent, opacity: 0.12 } : { colour: palette.grid, opacity: 0.5 };
    painter.line(x, AXIS_HEIGHT, x, bottom, { ...stroke, width: right - left });
    if (scale === 'time') continue;
    const label = drawing.formatTime(times[first]);
    const reach = (label.length * CHARACTER_WIDTH) / 2;
    if (x - reach < labelledTo + CHARACTER_WIDTH) continue;
    labelledTo = x + reach;
    painter.text(x, AXIS_HEIGHT / 2, label, palette.muted, 'middle');
  }
}

function drawTimeAxis(painter: Painter, drawing: Drawing): void {
  const minTickGap = TICK_SPACING / getPixelsPerUnit(drawing);
  const decade = Number(`1e${Math.floor(log10(minTickGap))}`);
  const gap = decade * ([1, 2, 5].find((factor) => factor * decade >= minTickGap) ?? 10);
  const first = Math.ceil(drawing.from / gap);
  for (let i = 0; i <= drawing.width / TICK_SPACING && (first + i) * gap <= drawing.to; i++) {
    const time = Number(((first + i) * gap).toPrecision(13));
    const x = toPixelX(drawing, time);
    painter.line(x, AXIS_HEIGHT - 5, x, AXIS_HEIGHT, { colour: drawing.palette.muted, width: 1 });
    painter.text(x, AXIS_HEIGHT / 2 - 2, drawing.formatTime(time), drawing.palette.muted, 'middle');
  }
}

function drawSpans(
  painter: Painter,
  tracks: Tracks,
  drawing: Drawing,
  getEventX: EventProjection,
  index: number,
): void {
  const { palette, width, chosen } = drawing;
  const track = drawing.lanes[index];
  const y = getTrackY(index);
  let drawnTo = -Infinity;
  for (const [from, to, state, holder] of track.spans) {
    const [left, right] = [Math.max(getEventX(from), NAME_WIDTH), Math.min(getEventX(to), width)];
    if (right <= left || right < drawnTo + 1) continue;
    drawnTo = right;
    if (isUnitState(state)) {
      painter.line(left, y, Math.max(left + 1, right), y, { ...UNIT_STROKES[state], colour: palette.muted });
      continue;
    }
    const owner = holder === undefined ? track : tracks.lanes[holder];
    const colour = owner.type < 0 ? palette.muted : palette.ofType(owner.type);
    const isUnit = track.kind === 'unit';
    const style = isUnit ? { width: 18, opacity: owner.name === chosen ? 0.6 : 0.35 } : SPAN_STROKES[state];
    painter.line(left, y, Math.max(left + 1, isUnit && right - left > 4 ? right - 1.5 : right), y, {
      ...style,
      colour,
    });
    const fits = right - left > (owner.name.length + 1) * CHARACTER_WIDTH;
    if (isUnit && fits) painter.text((left + right) / 2, y, owner.name, palette.text, 'middle');
  }
}

/** Returns the events of `track` that get a circle, in drawing order. Drawing and hit testing share this list. */
function listVisibleEvents(tracks: Tracks, frame: Frame, track: Track): { event: number; x: number }[] {
  const [origin, factor] = [toPixelX(frame, 0), getPixelsPerUnit(frame)];
  const visible = [];
  let previousX = NAME_WIDTH;
  for (const event of track.events) {
    const x = origin + getEventPosition(tracks, frame, event) * factor;
    // A passive event is not hidden by an active one of the same instant.
    if (x > frame.width || (x < previousX + EVENT_RADIUS && !(tracks.passive[event] && x === previousX))) continue;
    visible.push({ event, x });
    previousX = x;
  }
  return visible;
}

/** Returns the event whose circle is nearest to `x`, within `maxDistance` pixels; of coincident circles, the top one. */
export function findEventAt(
  tracks: Tracks,
  frame: Frame,
  track: Track,
  x: number,
  maxDistance: number,
): number | undefined {
  return listVisibleEvents(tracks, frame, track)
    .map((circle) => ({ event: circle.event, distance: Math.abs(circle.x - x) }))
    .filter(({ distance }) => distance <= maxDistance)
    .sort((a, b) => a.distance - b.distance || b.event - a.event)[0]?.event;
}

function drawEvents(painter: Painter, tracks: Tracks, drawing: Drawing, i: number): void {
  const { palette } = drawing;
  const track = drawing.lanes[i];
  const colour = track.type < 0 ? palette.muted : palette.ofType(track.type);
  for (const { event, x } of listVisibleEvents(tracks, drawing, track)) {
    painter.circle(x, getTrackY(i), EVENT_RADIUS, colour, tracks.passive[event] ? palette.surface : colour);
  }
}

function truncateName(name: string): string {
  const maxLength = Math.floor((NAME_WIDTH - 10) / CHARACTER_WIDTH);
  return name.length <= maxLength ? name : `${name.slice(0, maxLength - 7)}…${name.slice(-6)}`;
}

export function drawTracks(painter: Painter, tracks: Tracks, drawing: Drawing): void {
  const { palette, width, lanes, cursor } = drawing;
  const [origin, factor] = [toPixelX(drawing, 0), getPixelsPerUnit(drawing)];
  const getEventX: EventProjection = (event) => origin + getEventPosition(tracks, drawing, event) * factor;
  const bottom = AXIS_HEIGHT + lanes.length * TRACK_HEIGHT;
  drawInstants(painter, tracks, drawing, getEventX, bottom);
  if (drawing.scale === 'time') drawTimeAxis(painter, drawing);
  lanes.forEach(({ name, kind }, i) => {
    const y = getTrackY(i);
    if (name === drawing.chosen) painter.line(0, y, width, y, { colour: palette.accent, width: 24, opacity: 0.15 });
    const top = y - TRACK_HEIGHT / 2;
    if (kind !== lanes[i - 1]?.kind) painter.line(0, top, width, top, { colour: palette.grid, width: 1 });
    painter.text(8, y, truncateName(name), palette.text, 'start');
    drawSpans(painter, tracks, drawing, getEventX, i);
    drawEvents(painter, tracks, drawing, i);
  });
  const x = cursor === undefined ? -1 : getEventX(cursor);
  if (x >= NAME_WIDTH) painter.line(x, AXIS_HEIGHT - 4, x, bottom, { colour: palette.text, width: 1.5 });
}
