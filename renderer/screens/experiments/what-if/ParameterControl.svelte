<!-- @component A slider and a field for a numeric parameter, or a checkbox for a Boolean one. -->
<script lang="ts">
  import {
    createSliderScale,
    getSliderOffset,
    getSliderValue,
    type ScalarValue,
  } from '../../../../engine/experiment/what-if/sliders.ts';
  import Checkbox from '../../../controls/Checkbox.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';

  interface Props {
    name: string;
    baselineValue: ScalarValue;
    value: ScalarValue;
    isInteger: boolean;
    onchange: (value: ScalarValue) => void;
  }

  let { name, baselineValue, value, isInteger, onchange }: Props = $props();

  /** The latest typed value. It extends the slider's range, which must not change during a drag. */
  let typedValue = $state<number>();

  const scale = $derived(createSliderScale(Number(baselineValue), isInteger));
  const offset = $derived(getSliderOffset(scale, Number(value)));
  const typedOffset = $derived(getSliderOffset(scale, typedValue ?? scale.origin));

  function handleTypedValue(number: number | null) {
    if (number === null) return;
    typedValue = number;
    onchange(number);
  }
</script>

{#if typeof value === 'boolean'}
  <Checkbox label={name} bind:checked={() => value === true, onchange} />
{:else}
  <div class="parameter">
    <span class="name">
      {name}
      {#if value !== baselineValue}
        <span class="muted">{t('what-if:baseline-value', { value: formatNumber(scale.origin, 15) })}</span>
      {/if}
    </span>
    <NumberField label={name} hideLabel width="84px" bind:value={() => Number(value), handleTypedValue} />
    <input
      type="range"
      aria-label={name}
      aria-valuetext={formatNumber(value, 15)}
      min={Math.min(scale.minOffset, typedOffset, offset)}
      max={Math.max(scale.maxOffset, typedOffset, offset)}
      value={offset}
      oninput={(event) => onchange(getSliderValue(scale, event.currentTarget.valueAsNumber))}
    />
  </div>
{/if}

<style>
  .parameter {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 84px;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .name {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .muted {
    font-size: var(--text-s);
    font-weight: 400;
  }

  input {
    grid-column: 1 / -1;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
