<script lang="ts">
  import type { Curve } from '../../../engine/experiment/result.ts';
  import { formatNotice } from '../../../engine/experiment/run-json.ts';
  import type { Overrides } from '../../../engine/ir/model.ts';
  import { getFileExtension } from '../../../engine/frontends/languages.ts';
  import { writeSourceOverrides } from '../../../engine/frontends/registry.ts';
  import { createMeasureLabeler } from '../../../engine/report/metric-tables.ts';
  import type { FinishedRun } from '../../../main/service/routes/runs.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { showModelEditToast } from '../../features/document/undo-toast.ts';
  import { createFormTranslator } from '../../features/forms/wording.ts';
  import DestinationButton from '../../features/run/DestinationButton.svelte';
  import { startRun } from '../../features/run/running.svelte.ts';
  import { openResultModel } from '../../features/run/saved-runs.ts';
  import { t } from '../../platform/locale.svelte.ts';

  let { run }: { run: FinishedRun } = $props();
  let plottedCurve = $state.raw<Curve>();

  const { result } = $derived(run);

  function formatAdvice(advice: (typeof result.advice)[number]): string {
    const { measure } = advice.params;
    const labels = typeof measure === 'string' && { measure: createMeasureLabeler(result, t)(measure) };
    return formatNotice(
      { ...advice, params: { ...advice.params, ...labels } },
      createFormTranslator(t, result.request),
    );
  }

  /** If the run's model is the open one, `settings` are stored in it, so that later runs keep them. */
  function runWithSettings(settings: Overrides) {
    const { request } = result;
    const file = run.record ? `${run.record.title}.${getFileExtension(request.language)}` : undefined;
    if (request.language === 'gpss' && request.text === openModel.text)
      openModel.overrides = { ...openModel.overrides, ...settings };
    const isOpen =
      request.language !== 'gpss' && request.text === openModel.text && Object.keys(request.overrides).length === 0;
    if (!isOpen) return startRun({ ...request, overrides: { ...request.overrides, ...settings } }, file);
    openModel.replace(writeSourceOverrides(request, settings).text);
    showModelEditToast(t('results:advice.written'));
    return startRun({ ...request, text: openModel.text }, file);
  }
</script>

{#if result.advice.length > 0}
  <div class="advice">
    {#each result.advice as advice, index (index)}
      {const { time, measure, replications } = $derived(advice.params)}
      {const curve = $derived(result.curves.find(({ name }) => name === measure))}
      <Notice>
        {formatAdvice(advice)}
        {#snippet actions()}
          {#if advice.code === 'warm-up'}
            {#if curve}
              <Button
                small
                aria-pressed={plottedCurve === curve}
                onclick={() => (plottedCurve = plottedCurve ? undefined : curve)}
              >
                {t('results:advice.welch')}
              </Button>
            {/if}
            <Button small onclick={() => runWithSettings({ warmup: Number(time) })}>
              {t('results:advice.applyWarmup')}
            </Button>
          {:else if advice.code === 'one-replication'}
            <Button small onclick={() => runWithSettings({ replications: Number(replications) })}>
              {t('results:advice.replicate', { count: Number(replications) })}
            </Button>
          {:else}
            <DestinationButton
              namespace="advice"
              message={advice}
              source={result.request}
              openSource={() => openResultModel(result)}
            />
          {/if}
        {/snippet}
      </Notice>
      {#if curve && plottedCurve === curve && advice.code === 'warm-up'}
        {#await import('./WelchPlot.svelte') then { default: WelchPlot }}<WelchPlot
            {result}
            {curve}
            suggested={Number(time)}
          />{/await}
      {/if}
    {/each}
  </div>
{/if}

<style>
  .advice {
    display: grid;
    gap: var(--space-2);
  }
</style>
