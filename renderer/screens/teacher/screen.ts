import ClipboardCheck from '@lucide/svelte/icons/clipboard-check';
import type { Screen } from '../definition.ts';

export default {
  title: 'teacher:name',
  icon: ClipboardCheck,
  order: 7,
  help: 'teaching#variants',
  load: () => import('./Teacher.svelte'),
} satisfies Screen;
