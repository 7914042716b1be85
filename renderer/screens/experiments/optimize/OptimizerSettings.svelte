<!-- @component The ranges, goal, constraints and time limit of an optimisation. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { UserError } from '../../../../engine/base/user-error.ts';
  import { createDimensions, type FactorText } from '../../../../engine/experiment/optimize/space.ts';
  import { filterSampleCalls } from '../../../../engine/ir/metric-calls.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import Button from '../../../controls/Button.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { listMetricOptions } from '../../../features/run/metric-names.ts';
  import { ensureRunnable } from '../../../features/run/running.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { buildBaseRequest } from '../common/base-request.ts';
  import FactorValues from '../sweep/FactorValues.svelte';
  import { buildQuestionFromForm, createSearchField, listFormMetrics } from '../sweep/form.ts';
  import QuestionForm from '../sweep/QuestionForm.svelte';
  import { optimizerState } from './optimizer.svelte.ts';

  let { model }: { model: CheckedModel } = $props();

  let settingsElement: HTMLElement;

  const { form, seconds } = $derived(optimizerState);
  const calls = $derived(filterSampleCalls(model, listFormMetrics(form)));
  const question = $derived(
    buildQuestionFromForm(form, [...form.factors.map(({ name }) => name), ...listMetricOptions(model), ...calls], []),
  );
  const canStart = $derived(
    question.goal &&
      question.constraints.length === form.constraints.length &&
      form.factors.length > 0 &&
      !form.factors.some(findError) &&
      !optimizerState.work.running,
  );

  function findError(factor: FactorText): UserError | null {
    try {
      createDimensions(model, [factor]);
      return null;
    } catch (error) {
      return UserError.from(error);
    }
  }

  async function startOptimization() {
    // The constraints are outside the submitted form, and a field with invalid input still has its last valid value.
    const invalidInput = settingsElement.querySelector<HTMLInputElement>('input:invalid');
    if (invalidInput) return invalidInput.focus();
    if (!(await ensureRunnable())) return;
    const plan = { base: buildBaseRequest(model, calls), factors: $state.snapshot(form.factors) };
    if (canStart) void optimizerState.start({ plan, question, seconds });
  }
</script>

<div class="settings" bind:this={settingsElement}>
  <FactorValues
    {model}
    {findError}
    createField={createSearchField}
    hint={t('optimize:hint')}
    onsubmit={startOptimization}
    bind:fields={optimizerState.form.factors}
  >
    <NumberField label={t('optimize:seconds')} width="110px" min={1} bind:value={optimizerState.seconds} />
    <Button type="submit" variant="primary" icon={Play} disabled={!canStart}>{t('optimize:start')}</Button>
  </FactorValues>
  <QuestionForm {model} bind:form={optimizerState.form} />
</div>

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-4);
  }
</style>
