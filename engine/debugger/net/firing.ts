/** The trace's record of one firing. */
import type { Arc, Place } from '../../ir/model.ts';
import { subtractTimes } from '../../base/numbers/exact.ts';
import type { Execution } from '../../simulator/execution.ts';

export interface Marking {
  readonly place: string;
  readonly tokens: number;
}

export interface Firing {
  /** The path of the segment instance, as `A.B`; empty at the top level. */
  readonly segment: string;
  /** The transition's name within the segment. */
  readonly transition: string;
  /** The elapsed time since the transition started; shorter than the sampled delay after an interruption. */
  readonly delay: number;
  /** The marking before the tokens move. */
  readonly inputs: readonly Marking[];
  readonly outputs: readonly Marking[];
}

/** For a linked place, returns its alias in `segment`. */
function getLocalPlaceName(segment: string, { name, aliases }: Place): string {
  return aliases.find((alias) => alias.slice(0, alias.lastIndexOf('.') + 1) === (segment && `${segment}.`)) ?? name;
}

/** Requires a transition that is selected and has not yet moved its tokens. */
export function readFiring({ kernel, compiled: { model, plan } }: Execution): Firing {
  const index = kernel.type[kernel.clock.active];
  const { name, inputs, outputs } = model.transitions[index];
  const dot = name.lastIndexOf('.');
  const segment = name.slice(0, Math.max(0, dot));
  const readMarking = ({ place }: Arc): Marking => ({
    place: getLocalPlaceName(segment, model.places[place]),
    tokens: kernel.getLevelValue(plan.levels.place + place),
  });
  return {
    segment,
    transition: name.slice(dot + 1),
    delay: subtractTimes(kernel.clock.now, kernel.delayStartTimes[index]),
    inputs: inputs.map(readMarking),
    outputs: outputs.map(readMarking),
  };
}
