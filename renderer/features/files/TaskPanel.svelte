<script lang="ts">
  import type { Example } from '../../../engine/base/examples.ts';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import SidePanel from '../../controls/SidePanel.svelte';

  let { example }: { example: Example } = $props();
  const text = $derived(example[locale.language]);
</script>

<SidePanel title={t('files:task.title')} width="clamp(250px, 20vw, 380px)">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <article class="stack" aria-label={text.title} tabindex="0">
    <h3>{text.title}</h3>
    {#each text.task as paragraph, index (index)}<p>{paragraph}</p>{/each}
    <h3>{t('files:task.lookAt')}</h3>
    <ul class="stack">
      {#each text.lookAt as item, index (index)}<li>{item}</li>{/each}
    </ul>
    <h3>{t('files:task.questions')}</h3>
    <ol class="stack">
      {#each text.questions as item, index (index)}<li>{item}</li>{/each}
    </ol>
  </article>
</SidePanel>

<style>
  article {
    padding: 0 var(--space-4) var(--space-4);
    overflow: auto;
    outline-offset: -2px;
  }

  .stack {
    gap: var(--space-2);
  }

  h3:not(:first-child) {
    margin-top: var(--space-2);
  }

  ul,
  ol {
    margin: 0;
    padding-left: 20px;
  }
</style>
