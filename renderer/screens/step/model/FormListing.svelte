<!-- @component Every algorithm of the model, as the forms show it. -->
<script lang="ts">
  import type { SyntaxTree } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import type { StatementExcerpt } from '../../../../engine/debugger/view.ts';
  import StepListing from '../../../features/forms/steps/StepListing.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { probes } from '../probes.svelte.ts';
  import { listAlgorithms } from './algorithms.ts';

  let { tree, next }: { tree: SyntaxTree; next: StatementExcerpt | null } = $props();
</script>

<div class="listing">
  {#each listAlgorithms(tree) as { kind, name, body, from, to } (from)}
    {const isCurrent = $derived(next !== null && next.from >= from && next.from < to)}
    {const isAtHeading = $derived(isCurrent && next?.from === from)}
    <h2 class={{ isAtHeading }} {@attach isAtHeading && ((heading) => heading.scrollIntoView({ block: 'nearest' }))}>
      {tree.text.slice(name.from, name.to)} <span class="muted">{t(`step:model.kind.${kind}`)}</span>
    </h2>
    <StepListing
      {tree}
      {body}
      current={isCurrent && !isAtHeading ? next?.from : null}
      breakpoints={probes.steps}
      ontoggle={(step) => probes.toggle({ kind: 'step', from: step.from })}
    />
  {:else}
    <p class="muted">{t('step:model.noAlgorithms')}</p>
  {/each}
</div>

<style>
  .listing {
    /* Identifiers and expressions scale with the surrounding text. */
    --text-s: 0.93em;
    padding: var(--space-1);
  }

  h2,
  p {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    font-size: inherit;
  }

  h2:not(:first-child) {
    margin-top: var(--space-2);
  }

  h2 span {
    font-size: 0.86em;
    font-weight: 400;
  }

  .isAtHeading {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
