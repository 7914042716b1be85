<!-- @component The model's validation status. Shows one diagnostic at a time, as a link to its location. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Button from '../../controls/Button.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { formatFormDiagnostic } from '../../features/forms/diagnostics.ts';
  import { t } from '../../platform/locale.svelte.ts';

  let diagnosticIndex = $state(0);
  const { displayedDiagnostics: diagnostics } = $derived(openModel);
  const errorCount = $derived(diagnostics.filter(({ severity }) => severity === 'error').length);
  const currentDiagnostic = $derived(diagnostics.at(diagnosticIndex % diagnostics.length));

  function revealDiagnostic() {
    if (currentDiagnostic?.span) openModel.reveal(currentDiagnostic.span);
  }

  function showNextDiagnostic() {
    diagnosticIndex++;
    revealDiagnostic();
  }
</script>

<div class={['status', errorCount > 0 ? 'errors' : currentDiagnostic ? 'warnings' : 'sound']}>
  {#if currentDiagnostic}
    <CircleAlert size={16} />
    <span role="status">
      {errorCount > 0 ? t('forms:mistakes', { count: errorCount }) : t('forms:warnings', { count: diagnostics.length })}
    </span>
    <button type="button" class="truncate" title={formatFormDiagnostic(currentDiagnostic)} onclick={revealDiagnostic}>
      {formatFormDiagnostic(currentDiagnostic)}
    </button>
    {#if diagnostics.length > 1}
      <Button variant="quiet" small icon={ChevronRight} label={t('forms:nextMistake')} onclick={showNextDiagnostic} />
    {/if}
  {:else}
    <CircleCheck size={16} /><span role="status">{t('forms:noMistakes')}</span>
  {/if}
</div>

<style>
  .status {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    font-size: var(--text-s);
    white-space: nowrap;
  }

  .errors {
    color: var(--danger);
  }

  .warnings {
    color: var(--warning);
  }

  .sound {
    color: var(--good);
  }

  button {
    min-height: 24px;
    border: 0;
    background: none;
    color: var(--text);
  }

  button:hover {
    text-decoration: underline;
  }
</style>
