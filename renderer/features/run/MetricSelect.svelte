<!-- @component Selects a metric of `model`, or a quantile or service level of one of its samples, with its argument. -->
<script lang="ts">
  import {
    formatSampleCall,
    listSampleNames,
    parseSampleCall,
    SAMPLE_FUNCTIONS,
    type SampleCall,
  } from '../../../engine/ir/metric-calls.ts';
  import type { CheckedModel } from '../../../engine/ir/model.ts';
  import type { FieldProps } from '../../controls/Field.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { createSelectOptions } from '../../controls/options.ts';
  import Select from '../../controls/Select.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { createModelFormatters, listMetricOptions } from './metric-names.ts';

  const DEFAULT_ARGUMENTS = { quantile: 0.95, within: 1 };
  const MAX_SAMPLE_COUNT = 100;

  interface Props extends FieldProps {
    model: CheckedModel | null;
    value: string;
    /** Listed before the metrics. */
    leadingOptions?: readonly { value: string; label: string }[];
  }

  let { model, value = $bindable(), leadingOptions = [], ...field }: Props = $props();

  /** A call's option has the default argument. */
  const getOptionValue = ({ name, measure }: Omit<SampleCall, 'argument'>) =>
    formatSampleCall({ name, measure, argument: DEFAULT_ARGUMENTS[name] });

  const formatters = $derived(createModelFormatters(model));
  const options = $derived([
    ...leadingOptions,
    ...createSelectOptions(listMetricOptions(model), formatters.metric),
    ...(model ? listSampleNames(model).slice(0, MAX_SAMPLE_COUNT) : []).flatMap((measure) =>
      SAMPLE_FUNCTIONS.map((name) => ({
        value: getOptionValue({ name, measure }),
        label: t(`results:call.${name}`, { measure: formatters.measure(measure) }),
      })),
    ),
  ]);
  const call = $derived(parseSampleCall(value));
  const selected = $derived(call ? getOptionValue(call) : value);
  const isKnown = $derived(options.some((option) => option.value === selected));

  function setArgument(argument: number | null) {
    if (call && argument !== null) value = formatSampleCall({ ...call, argument });
  }
</script>

<div class="stack">
  <Select
    {...field}
    options={isKnown ? options : [{ value: selected, label: value }, ...options]}
    error={isKnown ? null : t('sweep:form.unknown-metric')}
    bind:value={() => selected, (name) => (value = name)}
  />
  {#if call && isKnown}
    <NumberField
      inline
      width="72px"
      label={t(`results:call.${call.name}-argument`)}
      {...call.name === 'quantile' ? { min: 0, max: 1 } : {}}
      bind:value={() => call.argument, setArgument}
    />
  {/if}
</div>

<style>
  .stack {
    gap: var(--space-1);
  }
</style>
