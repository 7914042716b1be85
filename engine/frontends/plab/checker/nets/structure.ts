import type { CheckedModel, Transition } from '../../../../ir/model.ts';
import { SELECTING_SIDES } from '../../../../ir/transition-types.ts';

/**
 * Finds a generator that can never block. A place always becomes free if it is a queue, or if its consumer needs no
 * other input and can always emit its token. Cases that depend on a control or a second input are left to run time.
 */
export function findUnboundedGenerator({ places, transitions }: CheckedModel): Transition | undefined {
  const producers = places.map((): Transition[] => []);
  const outputsNeeded = new Map<Transition, number>();
  for (const transition of transitions) {
    const { type, inputs, outputs } = transition;
    if (type === 'I' || (inputs.length > 1 && !SELECTING_SIDES[type].includes('inputs'))) continue;
    outputsNeeded.set(
      transition,
      SELECTING_SIDES[type].includes('outputs') ? Math.min(1, outputs.length) : outputs.length,
    );
    for (const { place, control } of outputs) if (!control) producers[place].push(transition);
  }
  const unblocked = new Set([...outputsNeeded].filter(([, needed]) => needed === 0).map(([transition]) => transition));
  const markPlaceFree = (place: number): void => {
    for (const producer of producers[place].splice(0)) {
      const needed = (outputsNeeded.get(producer) ?? 0) - 1;
      outputsNeeded.set(producer, needed);
      if (needed === 0) unblocked.add(producer);
    }
  };
  places.forEach(({ queue }, place) => queue && markPlaceFree(place));
  for (const { inputs } of unblocked) for (const { place, control } of inputs) if (!control) markPlaceFree(place);
  return transitions.find((transition) => transition.inputs.length === 0 && unblocked.has(transition));
}
