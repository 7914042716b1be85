<!-- @component The shifts of a resource or the intensities of a source: a grid of values beside their chart. -->
<script lang="ts">
  import type { ScheduleForm } from '../../../../engine/frontends/plab/edits/schedules.ts';
  import { createScheduleChart, findSchedule } from '../../../../engine/graphics/charts/schedule.ts';
  import type { Shifts } from '../../../../engine/ir/model.ts';
  import Chart from '../../../controls/Chart.svelte';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import GridEditor from './GridEditor.svelte';

  const TIME_DIGITS = 6;

  let { form }: { form: ScheduleForm } = $props();
  let lastValidSchedule: Shifts | null = null;
  /** Stays while the model has errors, as it does between keystrokes. */
  const schedule = $derived.by(() => {
    if (openModel.model) lastValidSchedule = findSchedule(openModel.model, form.name);
    return lastValidSchedule;
  });
  const isVector = $derived(form.grid?.columnCount === 1);

  function formatPeriod(index: number): string {
    if (!schedule) return String(index + 1);
    const { duration } = schedule;
    return [index, index + 1].map((i) => formatNumber(i * duration, TIME_DIGITS)).join('–');
  }
</script>

<div class="schedule">
  {#if form.grid}
    <div class="values">
      {#if form.parameterName}<p class="muted">{t('forms:schedule.parameter', { name: form.parameterName })}</p>{/if}
      <GridEditor grid={form.grid} formatRowLabel={isVector ? formatPeriod : undefined} />
    </div>
  {/if}
  <div class="chart">
    {#if schedule}
      <Chart
        title={t(`forms:schedule.${form.kind}`)}
        subject={form.name}
        spec={createScheduleChart(schedule, form.name, t('forms:schedule.time'))}
        height="220px"
      />
    {/if}
    {#if !openModel.model}<p class="muted">{t('forms:schedule.stale')}</p>{/if}
    {#if !form.grid}<p class="muted">{t('forms:schedule.computed')}</p>{/if}
  </div>
</div>

<style>
  .schedule {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3);
    margin: var(--space-2) 0;
  }

  .values {
    flex: 1 1 260px;
    min-width: 0;
  }

  .chart {
    position: sticky;
    top: var(--space-2);
    flex: 2 1 300px;
    min-width: 0;
  }

  p {
    font-size: var(--text-s);
  }
</style>
