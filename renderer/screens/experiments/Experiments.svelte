<script lang="ts">
  import Tabs from '../../controls/Tabs.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import Design from './design/Design.svelte';
  import Optimizer from './optimize/Optimizer.svelte';
  import SavedExperiments from './SavedExperiments.svelte';
  import Sweep from './sweep/Sweep.svelte';
  import { TAB_IDS, TABS, tabs } from './tabs.svelte.ts';
  import Ties from './ties/Ties.svelte';
  import WhatIf from './what-if/WhatIf.svelte';

  const PANELS = { sweep: Sweep, design: Design, optimize: Optimizer, ties: Ties, saved: SavedExperiments };
</script>

<div class={['experiments', { fill: tabs.selected === 'what-if' }]}>
  <h1 class="visually-hidden">{t('experiments:name')}</h1>
  <Tabs
    label={t('experiments:name')}
    tabs={TAB_IDS.map((id) => ({ id, label: t(`${TABS[id].prefix}name`) }))}
    bind:selected={tabs.selected}
    fill={tabs.selected === 'what-if'}
  >
    {#if tabs.selected === 'what-if'}
      <WhatIf />
    {:else}
      {const Panel = $derived(PANELS[tabs.selected])}
      <div class="stack">
        <p class="muted">{t(`${TABS[tabs.selected].prefix}subtitle`)}</p>
        <Panel />
      </div>
    {/if}
  </Tabs>
</div>

<style>
  .experiments {
    max-width: 1600px;
    margin: 0 auto;
    padding: var(--space-1) var(--space-5) var(--space-4);
  }

  .fill {
    height: 100%;
  }
</style>
