<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { listScalarParameters, type ScalarValue } from '../../../../engine/experiment/what-if/sliders.ts';
  import { checkSource } from '../../../../engine/frontends/registry.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import Button from '../../../controls/Button.svelte';
  import Card from '../../../controls/Card.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import ParameterControl from './ParameterControl.svelte';
  import { whatIf } from './what-if.svelte.ts';

  /** Each probe checks the whole model. Later parameters are assumed to be integers if their values are. */
  const MAX_PROBE_COUNT = 16;

  let { model }: { model: CheckedModel } = $props();

  function isIntegerParameter(name: string, value: ScalarValue, index: number): boolean {
    if (!Number.isInteger(value)) return false;
    if (index >= MAX_PROBE_COUNT) return true;
    const probe = checkSource(openModel.source, { set: [[name, String(Number(value) + 0.5)]] });
    return !probe.model || probe.diagnostics.length > openModel.diagnostics.length;
  }

  const parameters = $derived(
    [...listScalarParameters(model)].map(([name, baselineValue], index) => ({
      name,
      baselineValue,
      isInteger: isIntegerParameter(name, baselineValue, index),
    })),
  );
</script>

<Card title={t('what-if:parameters')}>
  {#snippet actions()}
    <Button
      small
      variant="quiet"
      icon={RotateCcw}
      disabled={whatIf.assignments.length === 0}
      onclick={() => whatIf.reset()}
    >
      {t('what-if:reset')}
    </Button>
  {/snippet}
  {#each parameters as parameter (parameter)}
    <ParameterControl
      {...parameter}
      value={whatIf.values?.get(parameter.name) ?? parameter.baselineValue}
      onchange={(value) => whatIf.setValue(parameter.name, value, parameter.baselineValue)}
    />
  {/each}
</Card>
