<!-- @component The factors of a sweep, and the button that starts it. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { UserError } from '../../../../engine/base/user-error.ts';
  import { countScenarios } from '../../../../engine/experiment/sweep/plan.ts';
  import { MAX_SCENARIO_COUNT } from '../../../../engine/experiment/sweep/values.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import Button from '../../../controls/Button.svelte';
  import { ensureRunnable } from '../../../features/run/running.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import ReplicationsField from '../common/ReplicationsField.svelte';
  import FactorValues from './FactorValues.svelte';
  import { type FactorField, buildPlanFromForm, parseFieldValues } from './form.ts';
  import { sweepState } from './sweep.svelte.ts';

  let { model }: { model: CheckedModel } = $props();
  const { form } = sweepState;

  const plan = $derived(buildPlanFromForm(form, model));
  const count = $derived(plan ? countScenarios(plan.factors) : 0);

  async function startSweep() {
    if ((await ensureRunnable()) && plan) await sweepState.start(plan);
  }

  function findError(field: FactorField): UserError | null {
    const values = parseFieldValues(field);
    return values instanceof UserError ? values : null;
  }
</script>

<FactorValues
  {model}
  {findError}
  hint={t('sweep:form.values-hint')}
  alert={count > MAX_SCENARIO_COUNT ? t('sweep:too-many', { most: MAX_SCENARIO_COUNT }) : null}
  onsubmit={startSweep}
  bind:fields={form.factors}
>
  <ReplicationsField {model} min={1} bind:value={form.replications} />
  <Button
    type="submit"
    variant="primary"
    icon={Play}
    disabled={!plan || count > MAX_SCENARIO_COUNT || sweepState.work.running}
  >
    {t('sweep:form.start', { count })}
  </Button>
</FactorValues>
