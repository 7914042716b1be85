import FileText from '@lucide/svelte/icons/file-text';
import type { Screen } from '../definition.ts';

export default {
  title: 'report-editor:name',
  icon: FileText,
  order: 6,
  help: 'report#in-the-window',
  load: () => import('./Report.svelte'),
} satisfies Screen;
