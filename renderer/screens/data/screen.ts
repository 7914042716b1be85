import type { Screen } from '../definition.ts';

export default {
  title: 'data:name',
  parent: 'model',
  order: 1,
  help: 'data',
  load: () => import('./Data.svelte'),
} satisfies Screen;
