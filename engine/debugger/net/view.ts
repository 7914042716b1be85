/** The state of a net in a stepped run, as plain data. */
import { NONE, RANK_HANDED_CONTROL, TRANSITION } from '../../kernel/codes.ts';
import { subtractTimes } from '../../base/numbers/exact.ts';
import type { Execution } from '../../simulator/execution.ts';

export interface PlaceState {
  /** Has several entries if places are linked. */
  readonly names: readonly string[];
  readonly count: number;
  readonly entries: number;
  /** The attributes of its first tokens, the oldest first. */
  readonly tokens: readonly (readonly number[])[];
}

export interface TransitionState {
  readonly name: string;
  readonly firings: number;
  /** Null unless the transition is running. */
  readonly delay: { readonly ends: number; readonly remaining: number } | null;
}

export interface NetView {
  readonly attributes: readonly string[];
  readonly places: readonly PlaceState[];
  readonly transitions: readonly TransitionState[];
  /** Indices into `transitions`, in service order. The firing transition is in no list. */
  readonly lists: Readonly<Record<'S' | 'I' | 'R', readonly number[]>>;
}

function readPlaces({ kernel, compiled: { model, plan } }: Execution, maxTokenCount: number): PlaceState[] {
  const { first, next } = kernel.tokens;
  return model.places.map(({ name, aliases }, place) => {
    const tokens: number[][] = [];
    for (let token = first[place]; token !== NONE && tokens.length < maxTokenCount; token = next[token]) {
      tokens.push(model.tokenAttributes.map((_, attribute) => kernel.locals[attribute][token]));
    }
    const count = kernel.getLevelValue(plan.levels.place + place);
    return { names: [name, ...aliases], count, entries: kernel.counts.placeEntries[place], tokens };
  });
}

function readTransitions({ kernel, compiled: { model, plan } }: Execution): TransitionState[] {
  return model.transitions.map(({ name }, index) => {
    const ends = kernel.time[kernel.transitionRows[index]];
    return {
      name,
      firings: kernel.getSampleCount(plan.samples.transition + index),
      delay: kernel.isRunning(index) ? { ends, remaining: subtractTimes(ends, kernel.clock.now) } : null,
    };
  });
}

function readLists({ kernel }: Execution): NetView['lists'] {
  const rows = [...kernel.transitionRows].filter(
    (row) => kernel.phase[row] === TRANSITION && row !== kernel.clock.active,
  );
  const running = rows
    .filter((row) => kernel.isRunning(kernel.type[row]))
    .sort((row, other) => (kernel.isEventBefore(row, other) ? -1 : 1));
  const refused = rows
    .filter((row) => kernel.watcherState[row] === kernel.SUBSCRIBED || kernel.watcherState[row] === kernel.TO_BE_TESTED)
    .sort((row, other) => kernel.queueRank[other] - kernel.queueRank[row]);
  const toIndices = (list: readonly number[]): number[] => list.map((row) => kernel.type[row]);
  return {
    S: toIndices(running.filter((row) => kernel.rank[row] !== RANK_HANDED_CONTROL)),
    I: toIndices(running.filter((row) => kernel.rank[row] === RANK_HANDED_CONTROL)),
    R: toIndices(refused),
  };
}

/** `maxTokenCount` limits the tokens listed for each place. */
export function readNet(execution: Execution, maxTokenCount: number): NetView {
  return {
    attributes: execution.compiled.model.tokenAttributes,
    places: readPlaces(execution, maxTokenCount),
    transitions: readTransitions(execution),
    lists: readLists(execution),
  };
}
