<!-- @component A run's failures and warnings, each with an action to investigate it. -->
<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import { formatNotice } from '../../../engine/experiment/run-json.ts';
  import type { Message } from '../../../engine/base/i18n/message.ts';
  import { formatRunFailure } from '../../../engine/report/failure.ts';
  import type { FinishedRun } from '../../../main/service/routes/runs.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import Button from '../../controls/Button.svelte';
  import Menu from '../../controls/Menu.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { createFormTranslator } from '../../features/forms/wording.ts';
  import DestinationButton from '../../features/run/DestinationButton.svelte';
  import { running } from '../../features/run/running.svelte.ts';
  import { openResultModel } from '../../features/run/saved-runs.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';

  let { run }: { run: FinishedRun } = $props();

  const { result, unsaved } = $derived(run);
  const { failure, request } = $derived(result);
  const translateMessage = $derived(createFormTranslator(t, request));
  const openSource = () => openResultModel(result);
  const stuckItems = $derived(
    result.stuck.map(({ replication }) => ({
      label: t('results:replication', { replication }),
      action: () => openStepScreen(replication),
    })),
  );

  function openStepScreen(replication: number) {
    navigateToScreen('step', { request, replication, activations: 'end' });
  }

  function navigateToDeadlock({ replication, exactTime }: Message['params']) {
    navigateToScreen('step', { request, replication: Number(replication), deadlockTime: Number(exactTime) });
  }

  function showLine(line: number) {
    openSource();
    const { doc } = openModel.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    navigateToScreen('model');
    openModel.reveal({ from: from + text.length - text.trimStart().length, to });
  }

  async function retrySave(values: Float64Array) {
    running.displayed = { result, record: await runsApi.save({ run: { result, values } }) };
  }
</script>

{#snippet lineButton(line: number | null | undefined)}
  {#if line}<Button small onclick={() => showLine(line)}>
      {request.language === 'gpss' ? t('results:showLine', { line }) : t('form-messages:showInModel')}
    </Button>{/if}
{/snippet}

{#if unsaved || failure || result.warnings.length > 0}
  <div class="troubles">
    {#if unsaved}
      <Notice tone="danger">
        <strong>{t('results:notSaved')}</strong>
        {t(unsaved.problem.key, unsaved.problem.params)}
        {#snippet actions()}<Button small onclick={() => retrySave(unsaved.values)}>
            {t('shell:tryAgain')}
          </Button>{/snippet}
      </Notice>
    {/if}
    {#if failure}
      <Notice tone="danger">
        <strong>{t('results:failure.title')}</strong>
        {formatRunFailure(failure, translateMessage)}
        {#if result.replications > 0}{t('results:failure.partial')}{/if}
        {#snippet actions()}
          <DestinationButton namespace="runtime" message={failure} source={request} {openSource} />
          {@render lineButton(failure.line)}
          <Button small icon={Footprints} onclick={() => openStepScreen(failure.replication)}>
            {t('results:stepThere')}
          </Button>
        {/snippet}
      </Notice>
    {/if}
    {#each result.warnings as warning, index (index)}
      <Notice tone="warning">
        {formatNotice(warning, translateMessage)}
        {#snippet actions()}
          <DestinationButton namespace="advice" message={warning} source={request} {openSource} />
          {@render lineButton(warning.line)}
          {#if warning.code === 'deadlock'}
            <Button small icon={Footprints} onclick={() => navigateToDeadlock(warning.params)}>
              {t('results:stepThere')}
            </Button>
          {:else if warning.code.startsWith('stuck')}
            <Button small icon={Footprints} onclick={() => openStepScreen(Number(warning.params.replication))}>
              {t('results:stepThere')}
            </Button>
            {#if stuckItems.length > 1}<Menu small items={stuckItems}>{t('results:otherReplications')}</Menu>{/if}
          {/if}
        {/snippet}
      </Notice>
    {/each}
  </div>
{/if}

<style>
  .troubles {
    display: grid;
    gap: var(--space-2);
  }
</style>
