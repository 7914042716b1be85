<!-- @component The settings of a sweep or a design beside its progress or answer, above its details. -->
<script lang="ts" generics="Plan extends { readonly base: RunRequest }, Report extends ScenarioRows">
  import { untrack, type Snippet } from 'svelte';
  import type { RunRequest } from '../../../../engine/experiment/result.ts';
  import EmptyState from '../../../controls/EmptyState.svelte';
  import type { Icon } from '../../../controls/icon.ts';
  import Notice from '../../../controls/Notice.svelte';
  import Progress from '../../../controls/Progress.svelte';
  import { openModel } from '../../../features/document/document.svelte.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import type { PlanState, ScenarioRows } from './plan-state.svelte.ts';

  interface Props {
    kind: 'sweep' | 'design';
    icon: Icon;
    planState: PlanState<object, Plan, Report>;
    settings: Snippet;
    answer: Snippet<[Plan, Report]>;
    details: Snippet<[Report]>;
  }

  let { kind, icon, planState, settings, answer, details }: Props = $props();

  const { isLoaded, work, plan, report, uncollectedCalls, queryKey } = $derived(planState);

  $effect(() => {
    if (isLoaded) void planState.store();
  });

  $effect(() => {
    if (isLoaded && queryKey) untrack(() => void planState.refresh());
  });

  $effect(() => {
    if (report && !work.running) untrack(() => void planState.saveChangedQuery());
  });
</script>

{#if isLoaded}
  <div class="sides">
    <div class="stack">{@render settings()}</div>
    <div class="stack">
      {#if work.running}
        <Progress
          label={work.progress ? t('sweep:progress', { ...work.progress }) : t(`${kind}:name`)}
          value={work.progress?.share}
          oncancel={work.cancel}
        />
      {:else if !plan}
        <EmptyState {icon} title={t(`${kind}:empty-title`)} text={t(`${kind}:empty`)} />
      {:else if report}
        {#if plan.base.text !== openModel.text}<Notice>{t(`${kind}:stale`)}</Notice>{/if}
        {#if uncollectedCalls.length > 0}
          <Notice tone="warning">{t('sweep:uncollected', { metrics: uncollectedCalls.join('; ') })}</Notice>
        {/if}
        {#key plan}{@render answer(plan, report)}{/key}
      {/if}
    </div>
  </div>
  {#if report && !work.running}{#key plan}{@render details(report)}{/key}{/if}
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: clamp(300px, 35%, 480px) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
</style>
