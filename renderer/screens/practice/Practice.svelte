<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Page from '../../controls/Page.svelte';
  import TaskOverlay from '../../controls/TaskOverlay.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { setTableContext } from '../../features/stepping/table-context.ts';
  import IdleModel from '../../features/stepping/IdleModel.svelte';
  import InvalidModel from '../../features/stepping/InvalidModel.svelte';
  import Answer from './Answer.svelte';
  import Marks from './Marks.svelte';
  import { practice } from './quiz.svelte.ts';
  import Score from './Score.svelte';
  import QuestionState from './QuestionState.svelte';

  const quiz = $derived(practice.quiz?.source.text === openModel.text ? practice.quiz : null);

  setTableContext({
    get processTypes() {
      return quiz?.round.processTypes ?? [];
    },
  });

  $effect(() => {
    const { source, model } = openModel;
    if (!quiz && model && !model.gpss) untrack(() => void practice.startRound(source));
    return practice.work.cancel;
  });
</script>

<Page title={t('practice:title')} subtitle={t('practice:subtitle')} fill>
  {#snippet actions()}
    {#if quiz}<Marks {quiz} />{/if}
  {/snippet}
  {#if !openModel.model}
    <InvalidModel />
  {:else if openModel.model.gpss}
    <EmptyState icon={GraduationCap} title={t('step:noPractice')} text={t('stepping:gpss.no-practice')}>
      <Button variant="primary" onclick={() => navigateToScreen('step')}>{t('step:title')}</Button>
    </EmptyState>
  {:else if quiz?.question}
    <div class="round">
      <QuestionState question={quiz.question} />
      <Answer {quiz} question={quiz.question} />
    </div>
  {:else if quiz?.round.questions.length === 0}
    <IdleModel />
  {:else if quiz}
    <Score {quiz} />
  {/if}
  {#if openModel.model && !openModel.model.gpss && !quiz?.question}<TaskOverlay
      work={practice.work}
      label={t('step:opening')}
      onretry={() => practice.startRound(openModel.source, practice.from)}
    />{/if}
</Page>

<style>
  .round {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(320px, 2fr);
    gap: var(--space-3);
    min-height: 0;
  }
</style>
