<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { createInsertion } from '../../../../engine/frontends/plab/edits/edit.ts';
  import type { DeclarationOf } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { createPartFields } from '../../../../engine/frontends/plab/nets/edits/fields.ts';
  import { getArcsOnSide } from '../../../../engine/frontends/plab/nets/sheet.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import Fields from '../../forms/fields/Fields.svelte';
  import { filterDiagnosticsStartingIn, filterDiagnosticsWithin } from '../../forms/diagnostics.ts';
  import StepList from '../../forms/steps/StepList.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import ArcList from './ArcList.svelte';
  import { resolveTransitionType } from '../../../../engine/frontends/plab/nets/transition-type.ts';

  let { transition, places }: { transition: DeclarationOf<'transition'>; places: () => string[] } = $props();
  const { from, to, body } = $derived(transition);
  const type = $derived(resolveTransitionType(transition));
  const diagnostics = $derived(
    filterDiagnosticsStartingIn(openModel.displayedDiagnostics, { from, to: body?.from ?? to }),
  );
  const arcDiagnostics = $derived(
    filterDiagnosticsWithin(diagnostics, [...getArcsOnSide(transition, 'in'), ...getArcsOnSide(transition, 'out')]),
  );
  let steps: HTMLElement;

  /** Adds an empty body and opens the step menu. */
  async function addBody() {
    openModel.apply([createInsertion(to, ' {}')]);
    await tick();
    const addButton = steps.querySelector('button');
    addButton?.focus();
    addButton?.click();
  }
</script>

<Fields
  fields={createPartFields(openModel.syntax, transition, t)}
  diagnostics={diagnostics.filter((diagnostic) => !arcDiagnostics.includes(diagnostic))}
/>
{#if type}<p class="muted">{t(`nets:type.${type}.rule`)}</p>{/if}
<div class="columns">
  <ArcList {transition} side="in" {places} diagnostics={arcDiagnostics} />
  <ArcList {transition} side="out" {places} diagnostics={arcDiagnostics} />
  <div class="body" bind:this={steps}>
    <h2>{t('nets:body')}</h2>
    {#if body}
      <StepList {body} label={t('nets:body')} />
    {:else}
      <Button small variant="quiet" icon={Plus} onclick={addBody}>{t('forms:addStep')}</Button>
    {/if}
  </div>
</div>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin-top: var(--space-2);
  }

  .body {
    flex: 1 1 380px;
    min-width: 0;
  }
</style>
