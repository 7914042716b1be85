<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import Button from '../../controls/Button.svelte';
  import Select from '../../controls/Select.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { openHelp } from '../../platform/side-panel.svelte.ts';
  import SidePanel from '../../controls/SidePanel.svelte';
  import { listPages, searchManual } from './manual.ts';
  import ManualText from './ManualText.svelte';

  let { topic }: { topic: string } = $props();
  let wide = $state(false);
  let query = $state('');

  const pages = $derived(listPages(locale.language));
  const [pageId, anchor] = $derived(topic.split('#'));
  const page = $derived(pages.find(({ id }) => id === pageId) ?? pages[0]);
  const options = $derived(pages.map(({ id, title }) => ({ value: id, label: title })));

  function openTopic(targetTopic: string) {
    query = '';
    openHelp(targetTopic);
  }
</script>

<SidePanel title={t('help:manual')} width={wide ? '960px' : 'clamp(380px, 32vw, 600px)'} over={wide}>
  {#snippet actions()}
    <Button
      variant="quiet"
      icon={wide ? Minimize : Maximize}
      label={t(wide ? 'help:narrow' : 'help:widen')}
      onclick={() => (wide = !wide)}
    />
  {/snippet}
  <div class="finder">
    <Select hideLabel label={t('help:page')} value={page.id} {options} onchange={openTopic} />
    <TextField hideLabel type="search" label={t('help:search')} placeholder={t('help:search')} bind:value={query} />
  </div>
  {#if query.trim()}
    <ul>
      {#each searchManual(query, locale.language) as section, index (index)}
        <li lang={section.page.language}>
          <button onclick={() => openTopic(section.topic)}>
            {section.heading} <span class="muted">{section.page.title}</span>
          </button>
        </li>
      {:else}
        <li class="muted">{t('help:nothingFound')}</li>
      {/each}
    </ul>
  {:else}
    {#if page.language !== locale.language}<p class="untranslated muted">{t('help:untranslated')}</p>{/if}
    <ManualText {page} {anchor} />
  {/if}
</SidePanel>

<style>
  .finder {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    padding: 0 var(--space-4) var(--space-3);
    border-bottom: 1px solid var(--border);
  }

  .untranslated {
    padding: var(--space-1) var(--space-4);
    background: var(--sunken);
    font-size: var(--text-s);
  }

  ul {
    margin: 0;
    padding: var(--space-2) var(--space-4);
    overflow: auto;
    list-style: none;
  }

  li button {
    display: grid;
    width: 100%;
    padding: var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
  }

  li button:hover {
    background: var(--hover);
  }
</style>
