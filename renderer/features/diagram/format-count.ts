import { formatNumber } from '../../platform/locale.svelte.ts';

/** Formats a mean number of processes: with one decimal below 100, and otherwise with none. */
export const formatCount = (count: number): string =>
  formatNumber(Math.abs(count) >= 100 ? Math.round(count) : +count.toFixed(1) || 0, 12);
