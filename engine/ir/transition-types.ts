import type { Transition } from './model.ts';

export type TransitionType = Transition['type'];

/** The sides on which each type selects one place, and so can have controls. */
export const SELECTING_SIDES: Record<TransitionType, readonly ('inputs' | 'outputs')[]> = {
  T: [],
  Y: ['inputs'],
  X: ['outputs'],
  G: ['inputs', 'outputs'],
  I: [],
};

export const TRANSITION_TYPES = Object.keys(SELECTING_SIDES) as TransitionType[];
