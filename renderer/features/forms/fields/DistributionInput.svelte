<!-- @component A value as a distribution with its parameters and a picture of its density, or as any expression. -->
<script lang="ts">
  import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
  import {
    getCallDensity,
    createDistributionFields,
    matchDistributionCall,
    DISTRIBUTION_NAMES,
    type DistributionName,
  } from '../../../../engine/frontends/plab/edits/distributions.ts';
  import { getFieldRanges, type ValueField } from '../../../../engine/frontends/plab/edits/fields.ts';
  import { convertDistribution } from '../../../../engine/frontends/plab/edits/means.ts';
  import { createInputEdits } from '../../../../engine/frontends/plab/edits/slots.ts';
  import { waitForClickEnd } from '../../../controls/after-click.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { filterDiagnosticsWithin } from '../diagnostics.ts';
  import DensityPreview from './DensityPreview.svelte';
  import FieldControl from './FieldControl.svelte';
  import LabelledField from './LabelledField.svelte';
  import { getFieldLabel } from './labels.ts';
  import ValueInput from './ValueInput.svelte';

  type ValueKind = DistributionName | 'none' | 'value';

  let { field, diagnostics }: { field: ValueField; diagnostics: readonly Diagnostic[] } = $props();
  /** While true, the text input stays mounted, even if its text is temporarily empty or parses as a distribution. */
  let typing = $state(false);
  const { value } = $derived(field.slot);
  const draw = $derived(matchDistributionCall(value));
  const density = $derived(draw && getCallDensity(openModel.syntax, draw));
  const valueKind = $derived<ValueKind>(
    typing ? 'value' : (draw?.law ?? (value || !field.slot.clear ? 'value' : 'none')),
  );
  const valueKinds = $derived<ValueKind[]>([
    ...(field.slot.clear ? ['none' as const] : []),
    'value',
    ...DISTRIBUTION_NAMES,
  ]);
  const emptyOption = $derived(field.key === 'delay' ? 'noDelay' : field.key === 'uptime' ? 'noFailures' : 'none');
  const parameters = $derived(
    value && draw && valueKind !== 'value' ? createDistributionFields(openModel.text, value, draw) : [],
  );
  const parameterDiagnostics = $derived(filterDiagnosticsWithin(diagnostics, parameters.flatMap(getFieldRanges)));

  /** The conversion preserves the mean. */
  function selectDistribution(selected: ValueKind) {
    if (selected === valueKind) return;
    typing = false;
    const source = selected === 'none' ? '' : convertDistribution(openModel.syntax, value, selected);
    openModel.apply(createInputEdits(openModel.syntax, field.slot, source));
  }

  async function stopTyping({ target }: FocusEvent) {
    await waitForClickEnd();
    if (target !== document.activeElement) typing = false;
  }
</script>

<div class="distribution" role="group" aria-label={getFieldLabel(field)}>
  <LabelledField
    label={getFieldLabel(field)}
    diagnostics={valueKind === 'value' ? [] : diagnostics.filter((it) => !parameterDiagnostics.includes(it))}
  >
    {#snippet children(control)}
      <select bind:value={() => valueKind, selectDistribution} {...control}>
        {#each valueKinds as option (option)}
          <option value={option}>
            {t(`forms:shape.${option === 'none' ? emptyOption : option}`)}
          </option>
        {/each}
      </select>
    {/snippet}
  </LabelledField>
  {#if valueKind === 'value'}
    <div class="value" oninputcapture={() => (typing = true)} onfocusout={stopTyping}>
      <ValueInput {field} {diagnostics} label={t('forms:field.value')} />
    </div>
  {/if}
  {#each parameters as parameter (parameter.key)}
    <FieldControl field={parameter} diagnostics={filterDiagnosticsWithin(diagnostics, getFieldRanges(parameter))} />
  {/each}
  {#if density}<DensityPreview {density} />{/if}
</div>

<style>
  .distribution {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
    max-width: 100%;
  }

  .value {
    max-width: 100%;
  }

  select {
    min-width: 120px;
    field-sizing: content;
  }
</style>
