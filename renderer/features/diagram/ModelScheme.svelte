<!-- @component The scheme of a given model, such as a saved run's, under an overlay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Diagram } from '../../../engine/diagram/model/graph.ts';
  import { checkSource } from '../../../engine/frontends/registry.ts';
  import type { CheckedModel } from '../../../engine/ir/model.ts';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import DiagramCanvas from './DiagramCanvas.svelte';
  import { drawWithObservedRoutes, type DrawnSource } from './drawing.ts';

  interface Props {
    source: DrawnSource;
    /** SVG over the scheme, in its coordinates. */
    content: Snippet<[Diagram, CheckedModel]>;
  }

  let { source, content }: Props = $props();
  const model = $derived(checkSource(source, source.overrides).model);
</script>

{#key locale.language}
  {#if model}
    {#await drawWithObservedRoutes(model, source, 'scheme') then diagram}
      <DiagramCanvas {diagram} title={t('diagram:kind.scheme')}>
        {#snippet overlay()}{@render content(diagram, model)}{/snippet}
      </DiagramCanvas>
    {/await}
  {:else}
    <EmptyState title={t('diagram:empty.title')} />
  {/if}
{/key}
