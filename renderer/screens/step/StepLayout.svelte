<!-- @component The layout of the Step screen. -->
<script lang="ts" module>
  import { preserveAcrossReload } from '../../platform/reload.ts';

  type TabId = 'net' | 'tables' | 'scheme' | 'tracks' | 'hand';

  /** Null until the user selects a tab; a net model then defaults to the net tab. */
  let selectedTab: TabId | null = $state(preserveAcrossReload('step.tab', () => selectedTab) ?? null);
  /** The scheme needs the width, so it has its own setting. */
  const modelPanelVisibility = $state({ scheme: false, other: true });
</script>

<script lang="ts">
  import PanelLeft from '@lucide/svelte/icons/panel-left';
  import { onMount } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { setTableContext } from '../../features/stepping/table-context.ts';
  import Banner from './Banner.svelte';
  import HandTable from './hand/HandTable.svelte';
  import ModelPanel from './model/ModelPanel.svelte';
  import ReplicationSelector from './ReplicationSelector.svelte';
  import { type Stepping, preferences } from './stepping.svelte.ts';
  import Timeline from './Timeline.svelte';
  import Toolbar from './Toolbar.svelte';
  import Tracks from './tracks/Tracks.svelte';
  import WatchedTables from './WatchedTables.svelte';

  let { stepping, isSaved }: { stepping: Stepping; isSaved: boolean } = $props();
  const view = $derived(stepping.displayed?.view);

  const tabIds: TabId[] = $derived([...(view?.net ? (['net'] as const) : []), 'tables', 'scheme', 'tracks', 'hand']);
  const activeTab = $derived(selectedTab && tabIds.includes(selectedTab) ? selectedTab : tabIds[0]);
  const getTabLabel = (id: TabId) =>
    t(id === 'net' ? 'nets:title' : id === 'scheme' ? 'diagram:kind.scheme' : `step:sight.${id}`);
  const tabs = $derived(tabIds.map((id) => ({ id, label: getTabLabel(id) })));
  const canShowModel = $derived(activeTab !== 'net' && activeTab !== 'hand');
  const visibilityKey = $derived(activeTab === 'scheme' ? 'scheme' : 'other');
  const showsModel = $derived(modelPanelVisibility[visibilityKey]);

  setTableContext({
    get processTypes() {
      return view?.processTypes ?? [];
    },
    get selectedProcess() {
      return stepping.selectedProcess;
    },
    toggleProcess: (name) => void stepping.toggleProcess(name),
    setPage: (table, page) => void stepping.setPage(table, page),
  });

  onMount(() => {
    const controller = new AbortController();
    void stepping.runAhead(controller.signal);
    return () => {
      controller.abort();
      if (stepping.isPlaying || stepping.isSeeking) void stepping.halt();
    };
  });

  /** The arrow keys step the run unless the focused element uses them. */
  function onkeydown(event: KeyboardEvent) {
    const kind = ({ ArrowRight: 'forward', ArrowLeft: 'back' } as const)[event.key];
    const isHandledByTarget =
      event.target instanceof Element && event.target.closest('input, select, dialog, aside, .svelte-flow');
    if (!kind || isHandledByTarget || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    return stepping.go({ kind, by: preferences.by });
  }
</script>

<svelte:window {onkeydown} />

<div class="stage" aria-busy={!view}>
  <Toolbar {stepping} />
  <Banner {stepping} />
  <div class={['middle', { withModel: showsModel && canShowModel }]}>
    {#if view}
      {#if showsModel && canShowModel}<ModelPanel text={stepping.subject.text} {view} />{/if}
      <Tabs label={t('step:sight.label')} {tabs} bind:selected={() => activeTab, (id) => (selectedTab = id)} fill>
        {#snippet actions()}
          <ReplicationSelector {stepping} {isSaved} />
          <Button
            small
            variant="quiet"
            icon={PanelLeft}
            label={t('step:showModel')}
            aria-pressed={showsModel && canShowModel}
            disabled={!canShowModel}
            onclick={() => (modelPanelVisibility[visibilityKey] = !showsModel)}
          />
        {/snippet}
        {#if activeTab === 'tables'}
          <WatchedTables {stepping} />
        {:else if activeTab === 'scheme'}
          {#await import('./scheme/LiveScheme.svelte') then { default: LiveScheme }}
            {#key stepping}<LiveScheme {stepping} />{/key}
          {/await}
        {:else if activeTab === 'tracks'}
          <Tracks {stepping} />
        {:else if activeTab === 'hand'}
          <HandTable {stepping} />
        {:else if view.net}
          {#await import('../../features/net/watch/NetWatch.svelte') then { default: NetWatch }}
            <NetWatch text={stepping.subject.text} net={view.net} active={view.running?.name ?? null} />
          {/await}
        {/if}
      </Tabs>
    {/if}
  </div>
  <Timeline {stepping} />
</div>

<style>
  .stage {
    container: stage / inline-size;
    display: grid;
    grid-template: auto auto minmax(320px, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    /* A large window is usually a projector, so the font size scales with it. */
    font-size: clamp(14px, 0.95vw, 19px);
  }

  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    margin-top: calc(-1 * var(--space-1));
  }

  .middle > :global(.tabs) {
    gap: var(--space-2);
  }

  .withModel {
    grid-template-columns: max(260px, 26%) minmax(0, 1fr);
  }
</style>
