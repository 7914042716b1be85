/** Viewport calculations for a drawing. */
import { getViewportForBounds, type Rect, type Viewport } from '@xyflow/svelte';
import type { Point } from '../../../engine/base/point.ts';
import type { Box, Size } from '../../../engine/diagram/net/shapes.ts';

export const ZOOM = { min: 0.1, overview: 0.25, readable: 0.6, fitted: 1.15, max: 3, step: 1.3 } as const;

export function fitViewport(extent: Rect, { width, height }: Size): Viewport {
  return getViewportForBounds(extent, width, height, ZOOM.min, ZOOM.fitted, 0);
}

/** Fits `extent` if the zoom is at least `ZOOM.readable`; otherwise shows its top left part at that zoom. */
function getInitialViewport(extent: Rect, size: Size): Viewport {
  const fittedViewport = fitViewport(extent, size);
  const zoom = ZOOM.readable;
  if (fittedViewport.zoom >= zoom) return fittedViewport;
  const getAxisOffset = (start: number, length: number, availableLength: number): number =>
    Math.max(0, (availableLength - length * zoom) / 2) - start * zoom;
  return {
    x: getAxisOffset(extent.x, extent.width, size.width),
    y: getAxisOffset(extent.y, extent.height, size.height),
    zoom,
  };
}

/** In pixels: `fitViewport` rounds its offsets. */
const VISIBILITY_TOLERANCE = 3;

export function isWhollyVisible(extent: Rect, { x, y, zoom }: Viewport, { width, height }: Size): boolean {
  const [left, top] = [x + extent.x * zoom, y + extent.y * zoom];
  const [right, bottom] = [left + extent.width * zoom, top + extent.height * zoom];
  return Math.max(-left, -top, right - width, bottom - height) <= VISIBILITY_TOLERANCE;
}

/** The bounds of a canvas's content, and the size of the canvas. */
export interface Frame {
  readonly extent: Rect;
  readonly size: Size;
}

/**
 * Content that was wholly in view stays so when it grows or the canvas shrinks, down to `ZOOM.overview`. Otherwise the
 * viewport stays where the user put it.
 */
export function getNextViewport(
  current: Viewport,
  previous: Frame | null,
  { extent, size }: Frame,
  recentres: boolean,
): Viewport {
  if (!previous) return getInitialViewport(extent, size);
  const wasVisible = isWhollyVisible(previous.extent, current, previous.size);
  if (!wasVisible || (!recentres && isWhollyVisible(extent, current, size))) return current;
  const fittedViewport = fitViewport(extent, size);
  return fittedViewport.zoom >= ZOOM.overview ? fittedViewport : current;
}

export function zoomViewport({ x, y, zoom }: Viewport, { width, height }: Size, factor: number): Viewport {
  const ratio = Math.min(ZOOM.max, Math.max(ZOOM.min, zoom * factor)) / zoom;
  return { x: width / 2 + (x - width / 2) * ratio, y: height / 2 + (y - height / 2) * ratio, zoom: zoom * ratio };
}

/** Centres `point`. Returns `viewport` unchanged if `point` is already visible. */
export function revealPoint(point: Point, viewport: Viewport, { width, height }: Size): Viewport {
  const { zoom } = viewport;
  const [x, y] = [viewport.x + point.x * zoom, viewport.y + point.y * zoom];
  if (x > 0 && x < width && y > 0 && y < height) return viewport;
  return { x: width / 2 - point.x * zoom, y: height / 2 - point.y * zoom, zoom };
}

const TILE_SIZE = 300;

/** Returns the visible area plus a margin, rounded to `TILE_SIZE` so that most panning leaves it unchanged. */
export function getOverscanBounds({ x, y, zoom }: Viewport, { width, height }: Size): Box {
  const roundToTiles = (length: number): number => Math.round(length / zoom / TILE_SIZE) * TILE_SIZE;
  const margin = 2 * TILE_SIZE;
  return {
    x: roundToTiles(width / 2 - x),
    y: roundToTiles(height / 2 - y),
    width: roundToTiles(width) + margin,
    height: roundToTiles(height) + margin,
  };
}
