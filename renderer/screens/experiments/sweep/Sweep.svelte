<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import BrokenModel from '../common/BrokenModel.svelte';
  import PlanLayout from '../common/PlanLayout.svelte';
  import Answer from './Answer.svelte';
  import Factors from './Factors.svelte';
  import QuestionForm from './QuestionForm.svelte';
  import Scenarios from './Scenarios.svelte';
  import { sweepState } from './sweep.svelte.ts';

  const { model } = $derived(openModel);
</script>

<PlanLayout kind="sweep" icon={ChartSpline} planState={sweepState}>
  {#snippet settings()}
    {#if model}<Factors {model} />{:else}<BrokenModel />{/if}
    <QuestionForm model={model ?? sweepState.model} bind:form={sweepState.form} />
  {/snippet}
  {#snippet answer(plan, report)}<Answer {plan} {report} />{/snippet}
  {#snippet details(report)}<Scenarios {report} />{/snippet}
</PlanLayout>
