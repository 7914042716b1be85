<script lang="ts">
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash';
  import { resolvePrecision } from '../../../engine/experiment/run-text.ts';
  import type { RunRecord } from '../../../main/store/record.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import Menu from '../../controls/Menu.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { deleteRuns, exportRuns, rerunSavedRun, restoreRunModel } from './saved-runs.ts';

  let { record, inRow = false, onlabel }: { record: RunRecord; inRow?: boolean; onlabel: () => void } = $props();

  const id = $derived(record.id);
  const items = $derived([
    { label: t('runs:action.label'), icon: Pencil, action: onlabel },
    {
      label: t('runs:action.restore'),
      icon: RotateCcw,
      action: async () => restoreRunModel(resolvePrecision((await runsApi.get({ id })).result)),
    },
    { label: t('runs:action.rerun'), icon: CheckCheck, action: () => rerunSavedRun(id) },
    { label: t('runs:action.export'), icon: Download, action: () => exportRuns([id]) },
    'separator' as const,
    { label: t('runs:action.delete'), icon: Trash, action: () => deleteRuns([id]) },
  ]);
</script>

<Menu small={inRow} variant={inRow ? 'quiet' : 'default'} icon={Ellipsis} label={t('runs:actions', { id })} {items} />
