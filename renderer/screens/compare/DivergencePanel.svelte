<!-- @component The first activation at which two runs diverge, with the tables of both runs immediately after it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatLastAction, formatDivergence } from '../../../engine/report/experiments/divergence-table.ts';
  import { formatRunLabel } from '../../../engine/report/experiments/comparison-tables.ts';
  import type { Divergence } from '../../../engine/debugger/divergence.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import Notice from '../../controls/Notice.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Progress from '../../controls/Progress.svelte';
  import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { steppingApi } from '../../features/stepping/api.ts';
  import LiveTables from '../../features/stepping/LiveTables.svelte';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';
  import type { ComparedRun } from './comparison.svelte.ts';

  let { first, second }: { first: ComparedRun; second: ComparedRun } = $props();
  let replication = $state(1);
  let divergence = $state.raw<Divergence | null>(null);
  const work = new CancellableTask<number>();

  const createSubject = ({ request: { text, language, overrides } }: ComparedRun) => ({
    text,
    language,
    overrides,
    replication,
  });

  const subjects = $derived([createSubject(first), createSubject(second)] as const);

  async function findDivergence(pair: typeof subjects) {
    divergence = null;
    divergence = (await work.run((taskOptions) => steppingApi.parting([...pair], taskOptions))) ?? divergence;
  }

  $effect(() => {
    const pair = subjects;
    untrack(() => void findDivergence(pair));
    return work.cancel;
  });
</script>

<div class="top">
  {#if work.running}
    <Progress label={t('compare:parting.searching', { activation: work.progress ?? 0 })} oncancel={work.cancel} />
  {:else if divergence}
    <Notice>
      {formatDivergence(divergence, getStepFormatter())}
      {#if first.settings.seed !== second.settings.seed}{t('compare:parting.other-seed')}{/if}
    </Notice>
  {:else}
    <p class="row">
      {t('shell:unfinished')}
      <Button onclick={() => findDivergence(subjects)}>{t('shell:tryAgain')}</Button>
    </p>
  {/if}
  <div class="replication">
    <NumberField
      inline
      integer
      min={1}
      width="70px"
      label={t('compare:parting.replication')}
      bind:value={() => replication, (value) => (replication = value ?? 1)}
    />
  </div>
</div>

{#if divergence?.kind === 'parted'}
  {const { views, activation } = $derived(divergence)}
  <div class="sides">
    {#each [first, second] as run, side (side)}
      <Card title={formatRunLabel(run)}>
        {#snippet actions()}
          <Button
            small
            onclick={() => navigateToScreen('step', { request: run.request, replication, activations: activation })}
          >
            {t('compare:parting.step')}
          </Button>
        {/snippet}
        <p>{formatLastAction(views[side], getStepFormatter())}</p>
      </Card>
    {/each}
    {#each views as view, side (side)}
      <div role="group" aria-label={formatRunLabel(side === 0 ? first : second)}>
        <LiveTables {view} before={views[1 - side]} />
      </div>
    {/each}
  </div>
{/if}

<style>
  .top,
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
  }

  .replication {
    grid-column: 2;
    align-self: center;
  }

  .sides {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
