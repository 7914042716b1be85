<script lang="ts" module>
  // The first date formatting takes a frame or two to initialize; this module is prefetched, so it does that early.
  setTimeout(() => formatDate(0));
</script>

<script lang="ts">
  import LibraryIcon from '@lucide/svelte/icons/library';
  import Trash from '@lucide/svelte/icons/trash';
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount, untrack } from 'svelte';
  import type { ArchiveProgress } from '../../../main/store/archive.ts';
  import { onEvent } from '../../platform/api/events.ts';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Page from '../../controls/Page.svelte';
  import Progress from '../../controls/Progress.svelte';
  import { running } from '../../features/run/running.svelte.ts';
  import RunningProgress from '../../features/run/RunningProgress.svelte';
  import { exportRuns, importRuns } from '../../features/run/saved-runs.ts';
  import { formatDate, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import DeletedRuns from './DeletedRuns.svelte';
  import Filters from './Filters.svelte';
  import { library } from './library.svelte.ts';
  import RunTable from './RunTable.svelte';

  let transfer = $state.raw<ArchiveProgress & { cancel: () => void }>();
  let isLoaded = $state(false);
  let showsDeleted = $state(false);

  onMount(() => {
    void library.refreshAll().then(() => (isLoaded = true));
    return onEvent('runs-changed', () => library.refreshAll());
  });

  $effect(() => {
    void library.query;
    void untrack(() => isLoaded && library.refresh());
  });

  async function withProgress(work: typeof importRuns) {
    const controller = new AbortController();
    const onProgress = (progress: ArchiveProgress) => (transfer = { ...progress, cancel: () => controller.abort() });
    await work({ signal: controller.signal, onProgress }).finally(() => (transfer = undefined));
  }
</script>

<Page title={t('runs:title')} fill>
  {#snippet actions()}
    <Button icon={Trash} onclick={() => (showsDeleted = true)}>{t('runs:trash.open')}</Button>
    <Button icon={Upload} onclick={() => withProgress(importRuns)}>{t('runs:action.import')}</Button>
  {/snippet}
  {#if running.job}<RunningProgress />{/if}
  {#if transfer}
    {const { done, total, cancel } = $derived(transfer)}
    <Progress label={t('runs:transfer', { done, total })} value={done / total} oncancel={cancel} />
  {/if}
  {#if library.ids && library.facets.titles.length > 0}
    <Filters />
    <RunTable ids={library.ids} onexport={(ids) => withProgress((taskOptions) => exportRuns(ids, taskOptions))} />
  {:else if isLoaded}
    <EmptyState icon={LibraryIcon} title={t('runs:empty.title')} text={t('runs:empty.text')}>
      <Button variant="primary" onclick={() => navigateToScreen('model')}>{t('runs:empty.model')}</Button>
    </EmptyState>
  {/if}
</Page>
{#if showsDeleted}<DeletedRuns onclose={() => (showsDeleted = false)} />{/if}
