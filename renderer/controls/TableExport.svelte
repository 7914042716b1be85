<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileSpreadsheet from '@lucide/svelte/icons/file-spreadsheet';
  import FileText from '@lucide/svelte/icons/file-text';
  import type { Table } from '../../engine/report/table.ts';
  import Menu from './Menu.svelte';
  import { t } from '../platform/locale.svelte.ts';

  /** `table` is called only when the user exports. */
  let { title, table }: { title: string; table: () => Table | Promise<Table> } = $props();

  const FORMATS = [
    ['copyTable', Copy],
    ['xlsx', FileSpreadsheet],
    ['csv', FileText],
  ] as const;

  const items = $derived(
    FORMATS.map(([format, icon]) => ({
      label: t(`shell:export.${format}`),
      icon,
      action: async () => (await import('./table-writers.ts')).writers[format](await table()),
    })),
  );
</script>

<Menu small variant="quiet" icon={Download} label={t('shell:export.title', { title })} {items} />
