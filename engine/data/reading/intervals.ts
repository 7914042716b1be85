/** Computes the intervals between successive timestamps, which may span several observation periods. */
import { UserError } from '../../base/user-error.ts';
import { subtractExact } from '../../base/numbers/exact.ts';
import { isBlank } from './cells.ts';
import { getCell, type Row } from './table.ts';

const DAY_SECONDS = 86_400;
const MIN_PERIOD_LENGTH = 3;
/**
 * How many mean intervals make a pause: where the table marks a new period, where only the date changes, and where
 * nothing marks it. A Poisson flow exceeds k mean intervals with probability e^−k.
 */
const PAUSE_RATIO = { marked: 4, midnight: 12, unmarked: 25 };

export interface Timestamps {
  readonly values: Float64Array;
  /** The row of each value. */
  readonly rows: readonly Row[];
  /** Times of day in seconds, counted from the first day's midnight if they have dates. */
  readonly isClock: boolean;
}

export interface Intervals {
  readonly values: Float64Array;
  /** The first lines of the second and later observation periods. No interval ends at them. */
  readonly periodLines: readonly number[];
}

/** Returns the indices at which a label that groups the rows, such as a day, changes. A blank repeats the label above. */
function findLabelChanges(rows: readonly Row[], valueIndex: number): Set<number> {
  for (let index = 0; index < valueIndex; index++) {
    const changes = new Set<number>();
    let label = getCell(rows[0], index);
    for (let i = 1; i < rows.length && changes.size < rows.length / MIN_PERIOD_LENGTH; i++) {
      const cell = getCell(rows[i], index);
      if (cell === label || isBlank(cell)) continue;
      changes.add(i);
      label = cell;
    }
    if (changes.size > 0 && changes.size < rows.length / MIN_PERIOD_LENGTH) return changes;
  }
  return new Set();
}

/**
 * Whether the timestamps restart at `index`: unlike a typo, a restart goes back over half of the period and has several
 * timestamps on each side.
 */
function isRestart(values: Float64Array, index: number, periodStart: number): boolean {
  const following = values.subarray(index, index + MIN_PERIOD_LENGTH);
  const isFollowed = following.length === MIN_PERIOD_LENGTH && following.every((value) => value < values[index - 1]);
  const middle = (values[periodStart] + values[index - 2]) / 2;
  return index - periodStart >= MIN_PERIOD_LENGTH && isFollowed && values[index] < middle;
}

/** If `detectPeriods` is false, `timestamps` are one continuous observation. `valueIndex` is their column. */
export function computeIntervals(timestamps: Timestamps, valueIndex: number, detectPeriods: boolean): Intervals {
  const { values, rows, isClock } = timestamps;
  if (values.length < 2) return { values: new Float64Array(), periodLines: [] };
  const labelChanges = findLabelChanges(rows, valueIndex);
  const getDay = (i: number): number => (isClock ? Math.floor(values[i] / DAY_SECONDS) : 0);
  const isAfterEmptyLine = (i: number): boolean => rows[i].line > rows[i - 1].line + 1;
  const isMarked = (i: number): boolean => labelChanges.has(i) || isAfterEmptyLine(i) || getDay(i) !== getDay(i - 1);
  const differences = values.slice(1).map((value, i) => Number(subtractExact(value, values[i]).toPrecision(12)));

  const inner = differences.filter((difference, i) => difference >= 0 && !isMarked(i + 1)).sort();
  const typical = inner.subarray(0, Math.max(1, Math.floor(inner.length * 0.95)));
  // The lowest 95 % of an exponential sample have 0.84 of its mean.
  const meanInterval = typical.reduce((sum, value) => sum + value, 0) / typical.length / 0.84;
  const maxInterval = inner.at(-1) ?? Infinity;
  const hasDensePeriods = inner.length >= (differences.length * (MIN_PERIOD_LENGTH - 1)) / MIN_PERIOD_LENGTH;
  // A pause stands clear of the ordinary intervals; the largest interval of a long tail does not.
  const unmarkedThreshold = inner.find(
    (value, i) =>
      i >= inner.length * 0.75 && value > Math.max(PAUSE_RATIO.unmarked * meanInterval, 5 * inner[i - 1], 1800),
  );
  const isPause = (interval: number, i: number): boolean => {
    if (!isMarked(i)) return isClock && interval >= (unmarkedThreshold ?? Infinity);
    if (!hasDensePeriods || (!isClock && !labelChanges.has(i))) return false;
    if (interval > PAUSE_RATIO.midnight * meanInterval && interval >= (isClock ? 1800 : 0)) return true;
    return interval > Math.max(2 * maxInterval, PAUSE_RATIO.marked * meanInterval);
  };

  const intervals: number[] = [];
  const periodLines: number[] = [];
  let periodStart = 0;
  for (let i = 1; i < values.length; i++) {
    let interval = differences[i - 1];
    const wrapped = interval + DAY_SECONDS;
    const maxWrapped = Math.min(DAY_SECONDS / 4, Math.max(1800, PAUSE_RATIO.midnight * meanInterval || 0));
    if (interval < 0 && isClock && wrapped >= 0 && wrapped <= maxWrapped) interval = wrapped;
    const startsPeriod = interval < 0 ? isMarked(i) || isRestart(values, i, periodStart) : isPause(interval, i);
    if (startsPeriod && detectPeriods) {
      periodLines.push(rows[i].line);
      periodStart = i;
    } else if (interval < 0) throw new UserError('data:problem.not-ascending', { line: rows[i].line });
    else intervals.push(interval);
  }
  return { values: Float64Array.from(intervals), periodLines };
}
