import Table from '@lucide/svelte/icons/table-properties';
import type { Screen } from '../definition.ts';

export default {
  title: 'forms:name',
  icon: Table,
  order: 2,
  help: 'forms',
  load: () => import('./Model.svelte'),
} satisfies Screen;
