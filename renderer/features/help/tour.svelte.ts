import { examples } from '../../../engine/base/examples.ts';
import { openExample } from '../files/opening.ts';
import { navigateToScreen } from '../../platform/navigation.svelte.ts';
import { updatePreferences } from '../../platform/preferences.svelte.ts';

/** Each step's text is `help:tour.<id>`; `target` is the selector of the highlighted element. */
export const TOUR_STEPS = [
  { id: 'model', target: '[data-screen=model]' },
  { id: 'run', target: '[data-tour=run]' },
  { id: 'results', target: '[data-screen=results]' },
  { id: 'step', target: '[data-screen=step]' },
  { id: 'runs', target: '[data-screen=runs]' },
  { id: 'help', target: '[data-tour=help]' },
] as const;

/** `stop` indexes `TOUR_STEPS`; null while there is no tour. */
export const tour = $state<{ stop: number | null }>({ stop: null });

export function startTour(): void {
  openExample(examples[0]);
  tour.stop = 0;
}

export function endTour(): Promise<void> {
  tour.stop = null;
  return updatePreferences({ tourSeen: true });
}

export function showTourStep(stepIndex: number): void {
  tour.stop = stepIndex;
  if (TOUR_STEPS[stepIndex].id === 'runs') navigateToScreen('runs');
}
