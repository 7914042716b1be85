<!-- @component The table of marks, with the teacher's corrections: metrics, variants and names. -->
<script lang="ts">
  import {
    buildDetailsTable,
    formatReportNotices,
    getOutcome,
    type GradingReport,
    buildMarksTable,
  } from '../../../engine/teaching/marks.ts';
  import Checkbox from '../../controls/Checkbox.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { createSelectOptions } from '../../controls/options.ts';
  import ReportTable from '../../controls/ReportTable.svelte';
  import Select from '../../controls/Select.svelte';
  import { locale, t } from '../../platform/locale.svelte.ts';
  import { grading } from './grading.svelte.ts';

  const VARIANT_COLUMN = 1;

  let { report }: { report: GradingReport } = $props();

  const { submissions, labels, metrics } = $derived(report);
  const passedCount = $derived(submissions.filter((submission) => getOutcome(submission) === 'passed').length);
  const selected = $derived(submissions.find(({ file }) => file === grading.selectedFile));
  const isBusy = $derived(grading.work.running);

  /** Includes a blank option only if `value` is null. */
  const listOptions = (values: readonly string[], value: string | null) =>
    createSelectOptions(value === null ? ['', ...values] : values, (option) => option || '—');
</script>

{#snippet variantCell(row: number)}
  {const { file, variant } = $derived(submissions[row])}
  <Select
    hideLabel
    label={t('teacher:variant-of', { file })}
    value={variant ?? ''}
    options={listOptions(labels, variant)}
    disabled={isBusy}
    onchange={(label) => grading.setVariant(file, label)}
  />
{/snippet}

<Notice>{t('teacher:passed', { passed: passedCount, total: submissions.length })}</Notice>
{#each formatReportNotices(report, t) as notice (notice)}<Notice tone="warning">{notice}</Notice>{/each}
<div class="row" role="group" aria-label={t('teacher:graded-metrics')}>
  <span class="muted">{t('teacher:graded-metrics')}</span>
  {#each metrics as metric (metric)}
    {const isIncluded = $derived(!grading.excludedMetrics.includes(metric))}
    <Checkbox
      label={metric}
      checked={isIncluded}
      disabled={isBusy || (isIncluded && metrics.length - grading.excludedMetrics.length === 1)}
      onchange={(checked) => grading.setMetricIncluded(metric, checked)}
    />
  {/each}
</div>
<ReportTable
  wide
  table={buildMarksTable(submissions, t, locale.language)}
  columnOverrides={{ [VARIANT_COLUMN]: { cell: variantCell } }}
  rowState={(row) => (submissions[row] === selected ? 'selected' : undefined)}
  onchoose={(row) => (grading.selectedFile = submissions[row].file)}
/>
{#if selected?.names}
  {const { file, names = [], replications = 0 } = $derived(selected)}
  {#key file}
    <div class="row" {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
      {#each names as { expected, actual, candidates } (expected)}
        <Select
          inline
          label={t('teacher:name-in-submission', { name: expected })}
          value={actual ?? ''}
          options={listOptions(candidates, actual)}
          disabled={isBusy}
          onchange={(name) => grading.matchName(file, expected, name)}
        />
      {/each}
      <span class="muted">{t('teacher:replications', { replications })}</span>
    </div>
  {/key}
  <ReportTable table={buildDetailsTable(selected, t)} />
{:else}
  <p class="muted">{t('teacher:details-hint')}</p>
{/if}
