<!-- @component The model, highlighting the next statement of the selected process, or else of the running process. -->
<script lang="ts" module>
  const TAB_IDS = ['form', 'text', 'log'] as const;
  let selected = $state<(typeof TAB_IDS)[number]>('form');
</script>

<script lang="ts">
  import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
  import type { View } from '../../../../engine/debugger/view.ts';
  import Tabs from '../../../controls/Tabs.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getTableContext } from '../../../features/stepping/table-context.ts';
  import SelectedProcess from './SelectedProcess.svelte';
  import FormListing from './FormListing.svelte';

  let { text, view }: { text: string; view: View } = $props();
  const tableContext = getTableContext();
  const tree = $derived(parseModelText(text));
  const tabIds = $derived(TAB_IDS.filter((id) => id !== 'form' || !view.gpss));
  const activeTab = $derived(tabIds.includes(selected) ? selected : tabIds[0]);
  const highlightedProcess = $derived(view.chosen ?? view.running);
  const next = $derived(highlightedProcess?.next ?? highlightedProcess?.at ?? null);
  const tabs = $derived(tabIds.map((id) => ({ id, label: t(`step:model.${id}`) })));
</script>

<div class="model">
  <Tabs label={t('step:model.label')} {tabs} bind:selected={() => activeTab, (id) => (selected = id)} fill>
    <div class="sheet">
      {#if activeTab === 'form'}
        <FormListing {tree} {next} />
      {:else if activeTab === 'text'}
        {#await import('./TextListing.svelte') then { default: TextListing }}<TextListing
            {text}
            {next}
            blocks={view.gpss?.blocks}
          />{/await}
      {:else if view.log.length === 0}
        <p class="muted">{t('step:model.noLog')}</p>
      {:else}
        <pre {@attach (log) => void (view.log && log.scrollIntoView({ block: 'end' }))}>{view.log.join('\n')}</pre>
      {/if}
    </div>
  </Tabs>
  {#if tableContext.selectedProcess}<SelectedProcess name={tableContext.selectedProcess} process={view.chosen} />{/if}
</div>

<style>
  .model {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .model > :global(.tabs) {
    gap: var(--space-2);
  }

  .model :global([role='tabpanel']) {
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    outline-offset: -2px;
  }

  .sheet {
    height: 100%;
  }

  p,
  pre {
    margin: 0;
    padding: var(--space-2) 10px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
