<!-- @component The first instants with simultaneous activations in the open model, in activation list order. -->
<script lang="ts">
  import { UserError } from '../../../engine/base/user-error.ts';
  import type { Conflict } from '../../../engine/debugger/conflicts.ts';
  import type { ModelSource } from '../../../engine/frontends/languages.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import ProcessName from '../../controls/ProcessName.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { createFormTranslator } from '../../features/forms/wording.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { steppingApi } from '../../features/stepping/api.ts';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';

  const MAX_CONFLICT_COUNT = 3;
  const DEBOUNCE_MS = 150;

  /** The previous result stays visible, dimmed, while the next search runs. */
  let searchResult = $state.raw<{ text: string; conflicts: readonly Conflict[]; problem?: UserError }>();
  const isModelValid = $derived(openModel.displayedDiagnostics.every(({ severity }) => severity !== 'error'));
  const isStale = $derived(searchResult?.text !== openModel.text);

  async function searchConflicts({ text, language }: ModelSource, signal: AbortSignal) {
    try {
      searchResult = {
        text,
        conflicts: await steppingApi.conflicts({ text, language, limit: MAX_CONFLICT_COUNT }, { signal }),
      };
    } catch (error) {
      if (!signal.aborted) searchResult = { text, conflicts: [], problem: UserError.from(error) };
    }
  }

  $effect(() => {
    const { source } = openModel;
    if (!isModelValid) return;
    const controller = new AbortController();
    const timer = setTimeout(() => void searchConflicts(source, controller.signal), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });
</script>

<Card title={t('forms:conflicts.title')}>
  <div class="stack" aria-live="polite" aria-busy={isModelValid && isStale}>
    {#if !isModelValid}
      <p class="muted">{t('forms:conflicts.mistakes')}</p>
    {:else if !searchResult}
      <p class="muted">{t('forms:conflicts.searching')}</p>
    {:else if searchResult.problem}
      <p class="muted">
        {createFormTranslator(t, openModel.source)(searchResult.problem.data.key, searchResult.problem.data.params)}
      </p>
    {:else}
      {#each searchResult.conflicts as { time, activation, entries }, index (index)}
        {const title = $derived(t('forms:conflicts.at', { time: getStepFormatter().formatNumber(time) }))}
        <div class="conflict">
          <div class="row">
            <h3>{title}</h3>
            <Button
              variant="quiet"
              small
              disabled={isStale}
              onclick={() => navigateToScreen('step', { activations: activation })}
            >
              {t('forms:conflicts.open')}
            </Button>
          </div>
          <ol aria-label={title}>
            {#each entries as { name, processType, reason }, position (position)}
              <li>
                {#if processType === null}{name}{:else}<ProcessName {name} index={processType} />{/if}
                {#if position < entries.length - 1}<p class="muted">
                    {getStepFormatter().formatExplanation(reason)}
                  </p>{/if}
              </li>
            {/each}
          </ol>
        </div>
      {:else}
        <p class="muted">{t('forms:conflicts.none')}</p>
      {/each}
    {/if}
  </div>
</Card>

<style>
  [aria-busy='true'] .conflict {
    opacity: 0.6;
  }

  .conflict {
    padding: var(--space-1) var(--space-1) var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .row {
    justify-content: space-between;
  }

  ol {
    margin: 0;
    padding-left: 20px;
  }

  p {
    font-size: var(--text-s);
  }
</style>
