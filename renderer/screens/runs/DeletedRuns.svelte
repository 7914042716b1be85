<!-- @component The deleted runs that can still be restored, most recently deleted first. -->
<script lang="ts">
  import RestoreDialog from '../../features/run/RestoreDialog.svelte';
  import { runsApi } from '../../platform/api/services.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { formatRecordParameters } from './library-table.ts';

  let { onclose }: { onclose: () => void } = $props();
</script>

<RestoreDialog
  namespace="runs"
  load={async () => (await runsApi.list({ deleted: true })).runs}
  detailColumn={{ label: t('runs:column.parameters'), value: formatRecordParameters }}
  undelete={runsApi.undelete}
  {onclose}
/>
