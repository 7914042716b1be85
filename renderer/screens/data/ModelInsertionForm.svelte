<!-- @component Inserts the selected fit, the empirical distribution or the raw values into the open model. -->
<script lang="ts">
  import type { Analysis } from '../../../engine/data/analyse.ts';
  import type { Fit } from '../../../engine/data/fitting/fit.ts';
  import {
    getModelUnitText,
    createInsertionEdits,
    listInsertionOptions,
    listInsertionTargets,
    type ModelInsertion,
    type Target,
  } from '../../../engine/data/model-insertion.ts';
  import { TIME_UNITS, convertTime, parseTimeUnit, type TimeUnit } from '../../../engine/base/numbers/time-units.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import { createSelectOptions } from '../../controls/options.ts';
  import Select from '../../controls/Select.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { showModelEditToast } from '../../features/document/undo-toast.ts';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';

  const MAX_PREVIEW_LENGTH = 50;

  interface Props {
    analysis: Analysis;
    fit?: Fit;
    heading: string;
    /** The unit of `analysis`; null if it is unknown. */
    dataUnit: TimeUnit | null;
  }

  let { analysis, fit, heading, dataUnit }: Props = $props();

  const tree = $derived(openModel.syntax);
  const modelUnitText = $derived(getModelUnitText(tree));
  const declaredUnit = $derived(parseTimeUnit(modelUnitText));
  /**
   * The unit selected by the user when the model declares no recognised unit. A unit such as "ticks" has no default.
   */
  let selectedUnit = $derived(modelUnitText ? null : dataUnit);
  const modelUnit = $derived(declaredUnit ?? selectedUnit);
  const conversion = $derived(dataUnit && modelUnit ? { from: dataUnit, to: modelUnit } : undefined);

  const unitHint = $derived.by(() => {
    const units = { from: t(`data:unit.${dataUnit ?? 'none'}`), to: t(`data:unit.${modelUnit ?? 'none'}`) };
    if (!dataUnit) return modelUnit ? t('data:use.unit-assumed', units) : '';
    if (!modelUnit) return t('data:use.unit-unknown', { unit: modelUnitText ?? '' });
    return dataUnit === modelUnit ? '' : t('data:use.unit-converted', units);
  });

  const formatConverted = (value: number): string =>
    formatNumber(conversion ? convertTime(value, conversion.from, conversion.to) : value);

  const insertionOptions = $derived(listInsertionOptions(analysis, fit, conversion));
  let optionIndex = $state(0);
  const { material: insertion } = $derived(insertionOptions[optionIndex]);

  const targets = $derived([...listInsertionTargets(tree, insertion), null]);
  let selectedTargetIndex = $state(0);
  const targetIndex = $derived(Math.min(selectedTargetIndex, targets.length - 1));

  function formatTargetLabel(target: Target | null): string {
    if (!target) return t('values' in insertion ? 'data:target.param' : 'data:target.function');
    return t(`data:target.${target.kind}`, {
      owner: target.owner,
      present: target.present.slice(0, MAX_PREVIEW_LENGTH),
    });
  }

  let lastInsertion = $state.raw<{ text: string; material: ModelInsertion; targetIndex: number } | null>(null);
  /**
   * True if the model is unchanged since the same insertion, so a repeat, such as a double click, would duplicate it.
   */
  const isInserted = $derived(
    lastInsertion?.text === openModel.text &&
      lastInsertion.material === insertion &&
      lastInsertion.targetIndex === targetIndex,
  );

  function insertIntoModel() {
    if (isInserted) return;
    openModel.apply(createInsertionEdits(tree, insertion, targets[targetIndex], heading));
    lastInsertion = { text: openModel.text, material: insertion, targetIndex };
    showModelEditToast(t('data:use.done'));
  }
</script>

<Card>
  <div class="choices">
    <Select
      label={t('data:use.what')}
      options={insertionOptions.map(({ kind, material: insertion }, value) => ({
        value,
        label: insertion.kind === 'draw' ? insertion.expression : t(`data:use.${kind as string}`),
      }))}
      bind:value={optionIndex}
    />
    <Select
      label={t('data:use.where')}
      options={targets.map((target, value) => ({ value, label: formatTargetLabel(target) }))}
      bind:value={() => targetIndex, (index) => (selectedTargetIndex = index)}
    />
    <Button variant="primary" disabled={dataUnit !== null && !modelUnit} onclick={insertIntoModel}>
      {t('data:use.put')}
    </Button>
  </div>
  {#if dataUnit && !declaredUnit}
    <div class="row">
      <Select
        inline
        label={t('data:use.model-unit')}
        options={createSelectOptions(selectedUnit ? TIME_UNITS : [null, ...TIME_UNITS], (unit) =>
          t(`data:unit.${unit ?? 'none'}`),
        )}
        bind:value={selectedUnit}
      />
    </div>
  {/if}
  <p class="muted">
    {t(`data:use.hint.${insertion.kind}`, {
      min: formatConverted(analysis.summary.min),
      max: formatConverted(analysis.summary.max),
    })}
    {unitHint}
  </p>
</Card>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr) auto;
    align-items: end;
    gap: var(--space-3);
  }

  p {
    font-size: var(--text-s);
  }
</style>
