<!-- @component The inputs or the outputs of a transition, in their order and with their controls. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import type { ArcSyntax, DeclarationOf } from '../../../../engine/frontends/plab/syntax/tree.ts';
  import { addArc } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
  import {
    createControlField,
    createPlaceField,
    swapArcs,
  } from '../../../../engine/frontends/plab/nets/edits/fields.ts';
  import { removeArcs } from '../../../../engine/frontends/plab/nets/edits/removing.ts';
  import type { Side } from '../../../../engine/frontends/plab/nets/ports.ts';
  import { getArcsOnSide } from '../../../../engine/frontends/plab/nets/sheet.ts';
  import Button from '../../../controls/Button.svelte';
  import { openModel } from '../../document/document.svelte.ts';
  import FieldControl from '../../forms/fields/FieldControl.svelte';
  import { filterDiagnosticsWithin } from '../../forms/diagnostics.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import PlaceMenu from './PlaceMenu.svelte';
  import { resolveTransitionType } from '../../../../engine/frontends/plab/nets/transition-type.ts';

  interface Props {
    transition: DeclarationOf<'transition'>;
    side: Side;
    places: () => string[];
    diagnostics: readonly Diagnostic[];
  }

  let { transition, side, places, diagnostics }: Props = $props();
  const arcs = $derived(getArcsOnSide(transition, side));
  let group: HTMLElement;

  function getArcLabel(index: number): string {
    return resolveTransitionType(transition) === 'I' && index < 2
      ? t(index === 0 ? 'nets:arc.main' : 'nets:arc.break')
      : `${index + 1}`;
  }

  function deleteArc(removed: ArcSyntax) {
    group.querySelector<HTMLElement>(':scope > button')?.focus();
    openModel.apply(removeArcs(openModel.text, transition, (arc) => arc === removed));
  }
</script>

<div bind:this={group} class="arcs" role="group" aria-label={t(`nets:arc.${side}.title`)}>
  <h2>{t(`nets:arc.${side}.title`)}</h2>
  {#each arcs as arc, index (index)}
    {const name = $derived(t(`nets:arc.${side}.one`, { number: index + 1 }))}
    {const control = $derived(createControlField(openModel.syntax, transition, side, arc))}
    {const controlDiagnostics = $derived(filterDiagnosticsWithin(diagnostics, arc.control ? [arc.control] : []))}
    <div class="arc">
      <span class="muted">{getArcLabel(index)}</span>
      <FieldControl
        field={createPlaceField(openModel.text, arc.place, places, name)}
        diagnostics={filterDiagnosticsWithin(diagnostics, [arc]).filter(
          (diagnostic) => !controlDiagnostics.includes(diagnostic),
        )}
      />
      {#if control}
        <span class="muted">{t('nets:arc.if')}</span>
        <FieldControl field={{ ...control, label: t('nets:arc.control', { name }) }} diagnostics={controlDiagnostics} />
      {/if}
      {#if index > 0}
        <Button
          variant="quiet"
          icon={ArrowUp}
          label={t('nets:arc.raise', { name })}
          onclick={() => openModel.apply(swapArcs(openModel.text, arcs[index - 1], arc))}
        />
      {/if}
      <Button variant="quiet" icon={X} label={t('nets:arc.remove', { name })} onclick={() => deleteArc(arc)} />
    </div>
  {/each}
  <PlaceMenu
    text={t(`nets:arc.${side}.add`)}
    places={places()}
    onchoose={(place) => openModel.apply(addArc(transition, side, place))}
  />
</div>

<style>
  .arcs {
    min-width: 150px;
  }

  /* A diagnostic spans the row, instead of wrapping at its field's width. */
  .arcs:has(:global(.messages p)) {
    --room: 380px;

    min-width: 410px;
  }

  .arc {
    position: relative;
    display: flex;
    align-items: start;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }

  span {
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    line-height: var(--control-height);
  }

  /* The row identifies its fields, so their labels are for screen readers only. */
  .arc :global(label) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
