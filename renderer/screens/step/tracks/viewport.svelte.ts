/** The visible range of the tracks. */
import { type Frame, getEventPosition } from '../../../../engine/graphics/tracks/draw.ts';
import type { Tracks } from '../../../../engine/debugger/tracks/tracks.ts';

const INITIAL_VISIBLE_EVENTS = 40;
/** Times with a smaller relative difference count as one instant. */
const MIN_RELATIVE_WIDTH = 1e-11;

export class TrackViewport {
  from = $state(0);
  to = $state(1);
  readonly #start: number;
  readonly #end: number;

  constructor(
    readonly tracks: Tracks,
    readonly scale: Frame['scale'],
    anchorEvent: number,
  ) {
    const last = tracks.times.length - 1;
    this.#start = getEventPosition(tracks, this, 0);
    this.#end = Math.max(getEventPosition(tracks, this, last), this.#start + this.#getMinWidth());
    const first = Math.max(0, Math.min(anchorEvent - INITIAL_VISIBLE_EVENTS / 4, last - INITIAL_VISIBLE_EVENTS));
    const [from, to] = [first, Math.min(last, first + INITIAL_VISIBLE_EVENTS)].map((event) =>
      getEventPosition(tracks, this, event),
    );
    this.setRange(from, to - from || Infinity);
  }

  #getMinWidth(): number {
    return this.scale === 'events' ? 4 : MIN_RELATIVE_WIDTH * Math.max(1, this.tracks.times.at(-1) ?? 0);
  }

  get width(): number {
    return this.to - this.from;
  }

  setRange(from: number, width: number): void {
    const clampedWidth = Math.min(Math.max(width, this.#getMinWidth()), this.#end - this.#start);
    this.from = Math.max(this.#start, Math.min(from, this.#end - clampedWidth));
    this.to = this.from + clampedWidth;
  }

  pan(by: number): void {
    this.setRange(this.from + by, this.width);
  }

  /** Zooms by `factor`, keeping the position `at` fixed. */
  zoom(factor: number, at = this.from + this.width / 2): void {
    this.setRange(at - (at - this.from) / factor, this.width / factor);
  }

  revealEvent(event: number): void {
    const position = getEventPosition(this.tracks, this, event);
    if (position < this.from || position > this.to) this.setRange(position - this.width / 4, this.width);
  }
}
