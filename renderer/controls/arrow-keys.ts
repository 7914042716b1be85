/** Keyboard navigation in lists. */
type KeyPair = readonly [back: string, forward: string];

const VERTICAL_KEYS: KeyPair = ['ArrowUp', 'ArrowDown'];

/**
 * Returns the index that `key` selects among `itemCount` items, wrapping around, or undefined if `key` is neither
 * `back` nor `forward`. `index` is -1 if no item is selected.
 */
export function getAdjacentIndex(
  key: string,
  index: number,
  itemCount: number,
  [back, forward]: KeyPair = VERTICAL_KEYS,
): number | undefined {
  if (key === back) return (index > 0 ? index : itemCount) - 1;
  if (key === forward) return index + 1 < itemCount ? index + 1 : 0;
  return undefined;
}

/** Moves the focus among `items` on `keys`, Home and End. Returns the newly focused item. */
export function moveFocus(event: KeyboardEvent, items: readonly HTMLElement[], keys: KeyPair): HTMLElement | undefined {
  const focusedIndex = items.findIndex((item) => item === document.activeElement);
  const index = { Home: 0, End: -1 }[event.key] ?? getAdjacentIndex(event.key, focusedIndex, items.length, keys);
  if (index === undefined) return undefined;
  event.preventDefault();
  const item = items.at(index);
  item?.focus();
  return item;
}
