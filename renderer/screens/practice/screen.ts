import type { Screen } from '../definition.ts';

export default {
  title: 'practice:name',
  parent: 'step',
  order: 1,
  help: 'stepping#practice',
  load: () => import('./Practice.svelte'),
} satisfies Screen;
