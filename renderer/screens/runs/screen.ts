import type { Screen } from '../definition.ts';

export default {
  title: 'runs:name',
  parent: 'results',
  order: 1,
  help: 'window#saved-runs',
  load: () => import('./Runs.svelte'),
} satisfies Screen;
