<script lang="ts">
  import { untrack } from 'svelte';
  import { experiments } from '../../platform/api/experiments.ts';
  import Notice from '../../controls/Notice.svelte';
  import Page from '../../controls/Page.svelte';
  import ReportButton from '../../features/run/ReportButton.svelte';
  import { formatErrorMessage, t } from '../../platform/locale.svelte.ts';
  import { clearRouteArguments } from '../../platform/navigation.svelte.ts';
  import SelectedRuns from './SelectedRuns.svelte';
  import { comparisonState } from './comparison.svelte.ts';
  import ComparisonTabs from './ComparisonTabs.svelte';
  import RunPicker from './RunPicker.svelte';

  let { runs }: { runs?: readonly number[] } = $props();

  untrack(() => {
    if (!runs) return;
    comparisonState.ids = runs;
    comparisonState.tab = 'differences';
    // The selection can change from here on, and a reload must not apply `runs` again.
    clearRouteArguments();
  });
</script>

<Page
  title={t('compare:title')}
  subtitle={t(comparisonState.ids.length < 2 ? 'compare:pick.prompt' : 'compare:subtitle')}
>
  {#snippet actions()}
    {#if comparisonState.ids.length > 1}
      <ReportButton getSubjects={() => [{ kind: 'comparison', ids: [...comparisonState.ids] }]} />
    {/if}
  {/snippet}
  {#if comparisonState.ids.length > 0}<SelectedRuns bind:ids={comparisonState.ids} />{/if}
  {#if comparisonState.ids.length < 2}
    <RunPicker
      selectedIds={comparisonState.ids}
      onpick={(id) => (comparisonState.ids = [...comparisonState.ids, id])}
    />
  {:else}
    {#await experiments.compare({ ids: comparisonState.ids })}
      <div aria-busy="true"></div>
    {:then compared}
      <ComparisonTabs {compared} />
    {:catch error}
      <Notice tone="danger">{formatErrorMessage(error)}</Notice>
    {/await}
  {/if}
</Page>
