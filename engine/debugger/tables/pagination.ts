import type { Page } from '../view.ts';

/** The requested page of a table. A `number` past the end is clamped to the last page. */
export interface PageRequest {
  /** 0-based. */
  readonly number: number;
  readonly size: number;
}

/** The page of names listed in one table cell. */
export const CELL_PAGE: PageRequest = { number: 0, size: 12 };

export function getPageOffset({ number, size }: PageRequest, total: number): number {
  return size * Math.max(0, Math.min(number, Math.ceil(total / size) - 1));
}

export function getPage<Item, Row>(items: readonly Item[], page: PageRequest, toRow: (item: Item) => Row): Page<Row> {
  const first = getPageOffset(page, items.length);
  return { rows: items.slice(first, first + page.size).map((item) => toRow(item)), first, total: items.length };
}

/** Equivalent to `getPage` on the sorted `rows`, without sorting the rows after the page. */
export function getSortedPage<Row>(
  rows: readonly number[],
  compare: (a: number, b: number) => number,
  page: PageRequest,
  toRow: (row: number) => Row,
): Page<Row> {
  const needed = getPageOffset(page, rows.length) + page.size;
  let best: number[] = [];
  let bound: number | undefined;
  for (const row of rows) {
    if (bound !== undefined && compare(row, bound) > 0) continue;
    if (best.push(row) <= 2 * needed) continue;
    best = best.sort(compare).slice(0, needed);
    bound = best.at(-1);
  }
  return { ...getPage(best.sort(compare), page, toRow), total: rows.length };
}
