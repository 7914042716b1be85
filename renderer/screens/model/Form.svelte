<!-- @component The content of one tab of forms. -->
<script lang="ts">
  import type { FormKind } from '../../../engine/frontends/plab/edits/declarations.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import DeclarationList from '../../features/forms/declarations/DeclarationList.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import Priorities from './Priorities.svelte';
  import RunSettings from './RunSettings.svelte';
  import { view } from './view.svelte.ts';

  let { id, lists }: { id: string; lists: readonly FormKind[] } = $props();
  const hasDeclaration = (...kinds: string[]) => openModel.syntax.declarations.some(({ kind }) => kinds.includes(kind));

  /** The tab in which to continue a model that has no processes or no arrivals yet. */
  const suggestedTab = $derived.by(() => {
    if (!hasDeclaration('process')) return id === 'arrivals' || id === 'priorities' ? 'processes' : null;
    return id === 'processes' && !hasDeclaration('source', 'start', 'transition', 'attach') ? 'arrivals' : null;
  });
</script>

{#snippet advice(tab: string)}
  <Notice>
    {t(`forms:next.${tab}`)}
    {#snippet actions()}<Button small onclick={() => (view.tab = tab)}>{t(`forms:next.open.${tab}`)}</Button>{/snippet}
  </Notice>
{/snippet}

{#if suggestedTab === 'processes'}{@render advice(suggestedTab)}{/if}
{#if id === 'priorities' && hasDeclaration('process')}<Priorities />{/if}
{#if id === 'run'}<RunSettings />{/if}
{#each lists as kind (kind)}<DeclarationList {kind} />{/each}
{#if suggestedTab === 'arrivals'}{@render advice(suggestedTab)}{/if}
{#if id === 'processes' && !hasDeclaration('process', 'transition', 'attach')}
  <Notice>
    <strong>{t('forms:guide.title')}</strong>
    <ol>
      {#each ['types', 'arrivals', 'run'] as step (step)}<li>{t(`forms:guide.${step}`)}</li>{/each}
    </ol>
  </Notice>
{/if}

<style>
  ol {
    margin: var(--space-1) 0 0;
    padding-left: 20px;
  }
</style>
