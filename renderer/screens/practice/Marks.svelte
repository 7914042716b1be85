<!-- @component A mark for each question of the round. -->
<script lang="ts">
  import { t } from '../../platform/locale.svelte.ts';
  import { type Quiz, isVerdictCorrect } from './quiz.svelte.ts';

  let { quiz }: { quiz: Quiz } = $props();
</script>

<div role="img" aria-label={t('practice:soFar', { right: quiz.score, total: quiz.verdicts.length })}>
  {#each quiz.round.questions, index (index)}
    {const verdict = $derived(quiz.verdicts.at(index))}
    <span class={[verdict && (isVerdictCorrect(verdict) ? 'right' : 'wrong'), { current: index === quiz.index }]}>
      {verdict ? (isVerdictCorrect(verdict) ? '✓' : '✗') : index + 1}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  span {
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--hover);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .current {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .right {
    background: var(--good-soft);
    color: var(--good);
  }

  .wrong {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
