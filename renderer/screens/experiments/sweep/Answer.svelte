<!-- @component A sweep's answer and its chart. -->
<script lang="ts">
  import type { SweepPlan } from '../../../../engine/experiment/sweep/plan.ts';
  import type { SweepReport } from '../../../../engine/experiment/sweep/report.ts';
  import { formatSweepConclusion } from '../../../../engine/report/experiments/sweep-tables.ts';

  import Button from '../../../controls/Button.svelte';

  import Notice from '../../../controls/Notice.svelte';
  import { createFormTranslator } from '../../../features/forms/wording.ts';
  import ReportButton from '../../../features/run/ReportButton.svelte';
  import { t } from '../../../platform/locale.svelte.ts';

  import ApplyButton from '../common/ApplyButton.svelte';
  import { sweepState } from './sweep.svelte.ts';
  import SweepChart from './SweepChart.svelte';

  const MAX_DISPLAYED_FAILURES = 3;

  let { plan, report }: { plan: SweepPlan; report: SweepReport } = $props();

  const { rows } = $derived(report);
  const answer = $derived(formatSweepConclusion(report, t, sweepState.formatMetricName));
  const isConclusive = $derived(
    !report.single && rows.some(({ standing, feasibility }) => standing === 'best' && feasibility !== 'doubtful'),
  );
  const best = $derived(rows.find(({ standing }) => standing === 'best'));
  const done = $derived(rows.filter(({ id, problem }) => id !== null || problem).length);
  const translateMessage = $derived(createFormTranslator(t, plan.base));
  const failures = $derived(
    rows.flatMap(({ label, problem }) => (problem ? `${label}: ${translateMessage(problem.key, problem.params)}` : [])),
  );
</script>

{#if done < rows.length}
  <Notice tone="warning">
    {t('sweep:progress', { done, total: rows.length })}
    {#snippet actions()}<Button onclick={() => sweepState.start(plan)}>{t('sweep:resume')}</Button>{/snippet}
  </Notice>
{/if}
{#if failures.length > 0}
  <Notice tone="danger">
    {#each failures.slice(0, MAX_DISPLAYED_FAILURES) as line (line)}<p>{line}</p>{/each}
  </Notice>
{/if}
{#snippet answerActions()}
  {#if best}<ApplyButton assignments={report.factors.map(({ name }, index) => [name, best.values[index]])} />{/if}
  <ReportButton small getSubjects={async () => [{ kind: 'experiment', id: await sweepState.save(plan) }]} />
{/snippet}
{#if answer.length > 0}
  <Notice tone={isConclusive ? 'good' : 'warning'} actions={done > 0 ? answerActions : undefined}>
    <strong>{answer[0]}</strong>
    {answer.slice(1).join(' ')}
  </Notice>
{:else if done === rows.length && sweepState.uncollectedCalls.length === 0}
  <Notice actions={answerActions}>{t('sweep:progress', { done, total: rows.length })}</Notice>
{/if}
{#if report.metrics.length > 0 && done > 0}<SweepChart {report} />{/if}
