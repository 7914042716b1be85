<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { onDestroy } from 'svelte';
  import { formatDiagnosticMessage } from '../../../../engine/base/diagnostic.ts';
  import { isRandom } from '../../../../engine/experiment/describe.ts';
  import { formatNotice } from '../../../../engine/experiment/run-json.ts';
  import { formatRunFailure } from '../../../../engine/report/failure.ts';
  import type routes from '../../../../main/service/routes/what-if.ts';
  import Button from '../../../controls/Button.svelte';
  import EmptyState from '../../../controls/EmptyState.svelte';
  import Notice from '../../../controls/Notice.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { describeDestination, navigateToDestination } from '../../../features/forms/destination-navigation.ts';
  import { createFormTranslator } from '../../../features/forms/wording.ts';
  import DestinationButton from '../../../features/run/DestinationButton.svelte';
  import { ensureRunnable } from '../../../features/run/running.svelte.ts';
  import { createApiClient } from '../../../platform/api/client.ts';
  import { formatErrorMessage, t } from '../../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../../platform/navigation.svelte.ts';
  import Figures from './Figures.svelte';
  import Parameters from './Parameters.svelte';
  import { SamplingLoop, type SamplingOutcome } from './sampling-loop.ts';
  import ScenarioScheme from './ScenarioScheme.svelte';
  import { whatIf } from './what-if.svelte.ts';

  const MAX_REPLICATION_COUNT = 10_000;

  let latestOutcome = $state.raw<SamplingOutcome>();

  const loop = new SamplingLoop(createApiClient<typeof routes>('what-if').sample, (next) => (latestOutcome = next));
  const { baselineModel, checkResult, pair } = $derived(whatIf);
  const hasParameters = $derived((baselineModel?.parameters.length ?? 0) > 0);

  $effect(() => loop.setPair(hasParameters ? pair : null));
  onDestroy(() => loop.setPair(null));

  const outcome = $derived(latestOutcome?.pair.baseline.text === openModel.text ? latestOutcome : undefined);
  /** Whether `outcome` belongs to the values that the sliders show. */
  const isCurrent = $derived(outcome?.pair === pair);
  const sample = $derived(pair && outcome && 'sample' in outcome ? outcome.sample : null);
  const currentSample = $derived(isCurrent ? sample : null);

  const translateMessage = $derived(createFormTranslator(t, openModel.source));
  const errorMessage = $derived.by(() => {
    if (!checkResult.model) return formatDiagnosticMessage(checkResult.diagnostics[0], translateMessage);
    if (isCurrent && outcome && 'error' in outcome) return formatErrorMessage(outcome.error);
    const failure = currentSample?.scenario.failure;
    return failure ? formatRunFailure(failure, translateMessage) : null;
  });
  const statusText = $derived.by(() => {
    if (errorMessage) return '';
    if (!currentSample) return t('what-if:status.pending');
    const { random, replications } = currentSample.scenario;
    return random
      ? t('what-if:status.count', { done: replications, total: whatIf.targetCount })
      : t('what-if:status.exact');
  });
</script>

<div class="what-if">
  <div class="toolbar">
    <p class="muted">{t('what-if:subtitle')}</p>
    {#if hasParameters}
      <Button disabled={!pair || whatIf.assignments.length === 0} onclick={() => whatIf.applyToModel()}>
        {t('what-if:apply')}
      </Button>
      <Button
        variant="primary"
        disabled={!currentSample || errorMessage !== null}
        onclick={() => currentSample && whatIf.saveAsRun(currentSample.scenario.replications)}
      >
        {t('what-if:save')}
      </Button>
    {/if}
  </div>
  {#if !baselineModel}
    <EmptyState icon={SlidersHorizontal} title={t('what-if:invalid.title')}>
      <Button variant="primary" onclick={() => ensureRunnable()}>{t('what-if:invalid.fix')}</Button>
    </EmptyState>
  {:else if !hasParameters}
    <EmptyState
      icon={SlidersHorizontal}
      title={t('what-if:empty.title')}
      text={t(`what-if:empty.${openModel.language}`)}
    >
      {#if openModel.language === 'gpss'}
        <Button onclick={() => navigateToScreen('model')}>{t('sweep:to-model')}</Button>
      {:else}
        <Button onclick={() => navigateToDestination({ tab: 'data' })}>{describeDestination({ tab: 'data' })}</Button>
      {/if}
    </EmptyState>
  {:else}
    <div class="columns">
      <div class="column">
        <Parameters model={baselineModel} />
        {#if isRandom(baselineModel)}
          <NumberField
            label={t('what-if:replications')}
            integer
            optional
            min={2}
            max={MAX_REPLICATION_COUNT}
            placeholder={String(whatIf.defaultReplicationCount)}
            bind:value={whatIf.replicationCount}
          />
        {/if}
        <p class="muted" data-testid="what-if-status">{statusText}</p>
      </div>
      <div class="column">
        {#if errorMessage}<Notice tone="danger">{errorMessage}</Notice>{/if}
        {#if sample && !sample.scenario.failure}
          <div class={['stack', { outdated: !isCurrent }]} aria-busy={!isCurrent || !sample.isComplete}>
            <Figures {sample} />
            {#if sample.baseline.failure}
              <Notice tone="warning">
                {t('what-if:column.baseline')}: {formatRunFailure(sample.baseline.failure, translateMessage)}
              </Notice>
            {/if}
            {#each sample.scenario.warnings as warning, index (index)}
              <Notice tone="warning">
                {formatNotice(warning, translateMessage)}
                {#snippet actions()}<DestinationButton
                    namespace="advice"
                    message={warning}
                    source={openModel.source}
                  />{/snippet}
              </Notice>
            {/each}
          </div>
        {/if}
        {#key openModel.identity}<ScenarioScheme
            model={checkResult.model ?? baselineModel}
            source={pair?.scenario ?? openModel.source}
            result={sample && !sample.scenario.failure ? sample.scenario : null}
            isOutdated={!isCurrent}
          />{/key}
      </div>
    </div>
  {/if}
</div>

<style>
  .what-if {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
  }

  .toolbar {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .toolbar p {
    flex: 1;
  }

  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 280px minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    overflow-y: auto;
  }

  .column > :global(*) {
    flex-shrink: 0;
  }

  /* The delay avoids flicker when the next figures arrive promptly. */
  .column :global(.outdated) {
    opacity: 0.15;
    transition: opacity 0s 100ms;
  }
</style>
