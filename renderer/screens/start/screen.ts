import House from '@lucide/svelte/icons/house';
import type { Screen } from '../definition.ts';

export default {
  title: 'start:name',
  icon: House,
  order: 1,
  help: 'tutorial',
  load: () => import('./Start.svelte'),
} satisfies Screen;
