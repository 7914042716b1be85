/**
 * Finds where two runs diverge: the first activation that differs in time, process, or effect on processes and
 * resources.
 */
import { subtractWithTolerance } from '../statistics/difference.ts';
import { runWithObserver } from './step-observer.ts';
import type { Inspector } from './inspector.ts';
import { readView } from './read-view.ts';
import { Recorder } from './recorder.ts';
import type { Activation, Action, View } from './view.ts';
import { createTimeConverter } from '../base/numbers/time-units.ts';

const MAX_COMPARED_ACTIVATIONS = 5_000_000;
const PROGRESS_INTERVAL = 1 << 14;
const PAGE_SIZE = 50;

export type Divergence =
  /**
   * Each view is positioned just after `activation`, which is its `latest`, or at the end of a run that ended earlier.
   */
  | { readonly kind: 'parted'; readonly activation: number; readonly views: readonly [View, View] }
  /** Both runs ended, or the search limit was reached, after `activations` equal activations. */
  | { readonly kind: 'same' | 'same-so-far'; readonly activations: number };

/** Returns a function that yields the next activation, or null at the end of the run. */
function createActivationReader(run: Inspector): () => Activation | null {
  let ended: Activation | null = null;
  const recorder = new Recorder(run, (activation) => (ended = activation));
  return () => {
    ended = null;
    runWithObserver(run.execution, recorder, () => ended !== null);
    return ended;
  };
}

/** An added `print` or counter, or a reworded condition, is not a divergence. */
const isControlAction = ({ code }: Action): boolean => code !== 'printed' && code !== 'assigned';

type TimeEquality = (first: number, second: number) => boolean;

/** Times in different units are equal if they differ only by rounding after conversion. */
function createTimeEquality(first: Inspector, second: Inspector): TimeEquality {
  const convert = createTimeConverter(second.model.unit, first.model.unit);
  return convert && convert(1) !== 1 ? (a, b) => subtractWithTolerance(a, convert(b)) === 0 : (a, b) => a === b;
}

function isSameAction(a: Action, b: Action, isSameTime: TimeEquality): boolean {
  const isSame = (name: string): boolean =>
    name === 'time'
      ? isSameTime(Number(a.params.time), Number(b.params.time))
      : name === 'condition' || a.params[name] === b.params[name];
  return a.code === b.code && a.process === b.process && Object.keys(a.params).every(isSame);
}

function isSame(a: Activation, b: Activation, isSameTime: TimeEquality): boolean {
  const [firstActions, secondActions] = [a.deeds.filter(isControlAction), b.deeds.filter(isControlAction)];
  const isSameEvent = isSameTime(a.time, b.time) && a.process === b.process;
  return (
    isSameEvent &&
    firstActions.length === secondActions.length &&
    firstActions.every((action, i) => isSameAction(action, secondActions[i], isSameTime))
  );
}

/** Both runs must be at their start. */
export function findDivergence(
  first: Inspector,
  second: Inspector,
  report?: (activations: number) => void,
): Divergence {
  const [nextOfFirst, nextOfSecond] = [first, second].map(createActivationReader);
  const isSameTime = createTimeEquality(first, second);
  for (let activation = 1; activation <= MAX_COMPARED_ACTIVATIONS; activation++) {
    const [a, b] = [nextOfFirst(), nextOfSecond()];
    if (!a && !b) return { kind: 'same', activations: activation - 1 };
    if (activation % PROGRESS_INTERVAL === 0) report?.(activation);
    if (a && b && isSame(a, b, isSameTime)) continue;
    const createView = (run: Inspector, last: Activation | null): View =>
      readView(run, last ? [last] : [], { rows: PAGE_SIZE });
    return { kind: 'parted', activation, views: [createView(first, a), createView(second, b)] };
  }
  return { kind: 'same-so-far', activations: MAX_COMPARED_ACTIVATIONS };
}
