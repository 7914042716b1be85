<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { type Quiz, practice } from './quiz.svelte.ts';

  let { quiz }: { quiz: Quiz } = $props();
  const { source, verdicts, round } = $derived(quiz);
  const total = $derived(verdicts.length);
  const correctTimeCount = $derived(verdicts.filter(({ time }) => time).length);
  const order = $derived(verdicts.filter(({ order }) => order).length);
</script>

<EmptyState
  icon={Trophy}
  title={t('practice:score', { right: quiz.score, total })}
  text={t('practice:scoreParts', { clock: correctTimeCount, order, total })}
>
  {#if round.next !== null}
    {const from = $derived(round.next)}
    <Button variant="primary" onclick={() => practice.startRound(source, from)}>{t('practice:goOn')}</Button>
  {/if}
  <Button onclick={() => practice.startRound(source)}>{t('practice:again')}</Button>
  <Button onclick={() => navigateToScreen('step')}>{t('practice:watch')}</Button>
</EmptyState>
