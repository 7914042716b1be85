export const ROW_HEIGHT = 32;

/** Browsers limit element height to little more than this, so a taller table uses a scroll scale above 1. */
const MAX_ELEMENT_HEIGHT = 8_000_000;
const OVERSCAN_ROW_COUNT = 8;

export interface RowWindow {
  /** The rendered rows are the half-open range [`from`, `to`). */
  readonly from: number;
  readonly to: number;
  /** Heights of the spacers that replace the other rows, in pixels. */
  readonly above: number;
  readonly below: number;
}

/** Returns content pixels per scrolled pixel. */
function getScrollScale(rowCount: number, viewportHeight: number, rowHeight: number): number {
  return rowCount * rowHeight <= MAX_ELEMENT_HEIGHT
    ? 1
    : (rowCount * rowHeight - viewportHeight) / (MAX_ELEMENT_HEIGHT - viewportHeight);
}

/** `viewportHeight` is the height of the visible row area, in pixels. */
export function computeRowWindow(
  rowCount: number,
  scrollTop: number,
  viewportHeight: number,
  rowHeight = ROW_HEIGHT,
): RowWindow {
  const height = Math.min(rowCount * rowHeight, MAX_ELEMENT_HEIGHT);
  const clampedScrollTop = Math.max(0, Math.min(scrollTop, height - viewportHeight));
  const offset = clampedScrollTop * getScrollScale(rowCount, viewportHeight, rowHeight);
  const from = Math.max(0, Math.floor(offset / rowHeight) - OVERSCAN_ROW_COUNT);
  const to = Math.min(rowCount, Math.ceil((offset + viewportHeight) / rowHeight) + OVERSCAN_ROW_COUNT);
  const above = Math.max(0, clampedScrollTop - (offset - from * rowHeight));
  return { from, to, above, below: Math.max(0, height - above - (to - from) * rowHeight) };
}

/** Returns the `scrollTop` that centres row `index`. */
export function getRowScrollTop(
  index: number,
  rowCount: number,
  viewportHeight: number,
  rowHeight = ROW_HEIGHT,
): number {
  return ((index + 0.5) * rowHeight - viewportHeight / 2) / getScrollScale(rowCount, viewportHeight, rowHeight);
}
