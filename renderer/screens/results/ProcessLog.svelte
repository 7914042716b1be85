<!-- @component The first rows of a replication's process log, and the export of all of it. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { untrack } from 'svelte';
  import type processLogRoutes from '../../../main/service/routes/process-log.ts';
  import Button from '../../controls/Button.svelte';
  import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
  import NumberField from '../../controls/NumberField.svelte';
  import Progress from '../../controls/Progress.svelte';
  import ReportTable from '../../controls/ReportTable.svelte';
  import { createApiClient } from '../../platform/api/client.ts';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { chooseFile, getBaseName } from '../../platform/file-dialog.svelte.ts';
  import { showToast } from '../../platform/toasts.svelte.ts';

  const processLogApi = createApiClient<typeof processLogRoutes>('process-log');

  let { id, replicationCount }: { id: number; replicationCount: number } = $props();
  let selectedReplication = $state<number | null>(1);
  let log = $state.raw<Awaited<ReturnType<typeof processLogApi.produce>> | null>(null);
  const previewTask = new CancellableTask<number>();
  const exportTask = new CancellableTask<number>();

  const request = $derived({
    id,
    replication: Math.min(selectedReplication ?? 1, replicationCount),
    language: locale.language,
  });

  async function loadPreview(input: typeof request) {
    log = null;
    log = (await previewTask.run((options) => processLogApi.produce(input, options))) ?? log;
  }

  async function saveLog() {
    const name = `${t('replications:log.title', { replication: request.replication })}.csv`;
    const path = await chooseFile({ mode: 'save', extensions: ['csv'], name });
    if (path === null) return;
    const saved = await exportTask.run((options) => processLogApi.produce({ ...request, path }, options));
    if (saved) showToast(t('replications:log.saved', { name: getBaseName(path) }));
  }

  $effect(() => {
    const input = request;
    void untrack(() => loadPreview(input));
    return previewTask.cancel;
  });
</script>

<div class="row">
  <NumberField
    label={t('replications:replication')}
    integer
    min={1}
    max={replicationCount}
    bind:value={selectedReplication}
  />
  <Button icon={Download} disabled={exportTask.running} onclick={saveLog}>{t('replications:log.save')}</Button>
</div>
{#each [previewTask, exportTask].filter(({ running }) => running) as task (task)}
  <Progress label={t('replications:log.progress', { rows: task.progress ?? 0 })} oncancel={task.cancel} />
{/each}
{#if log}
  {#if log.isTruncated}<p class="muted">{t('replications:log.truncated', { rows: log.preview.rows.length })}</p>{/if}
  <ReportTable wide table={log.preview} />
{/if}

<style>
  .row {
    align-items: end;
  }
</style>
