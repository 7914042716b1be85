<!-- @component The question, the student's answer and, after checking, the correct answer with its explanation. -->
<script lang="ts">
  import type { Message } from '../../../engine/base/i18n/message.ts';
  import type { Question } from '../../../engine/debugger/practice.ts';
  import { explainOrderAnswer, explainTimeAnswer } from '../../../engine/debugger/practice-feedback.ts';
  import Button from '../../controls/Button.svelte';
  import Card from '../../controls/Card.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import Name from '../../features/stepping/Name.svelte';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';
  import type { Quiz } from './quiz.svelte.ts';

  let { quiz, question }: { quiz: Quiz; question: Question } = $props();
  const { kind } = $derived(question);
  const { verdict, index } = $derived(quiz);
  const total = $derived(quiz.round.questions.length);
  let form = $state<HTMLFormElement>();

  const formatReasons = (reasons: Message[]) =>
    reasons.map((reason) => getStepFormatter().formatExplanation(reason)).join(' ');

  /** The second click of a double click would undo a selection or skip the explanation. */
  function ignoreRepeatedClick(event: MouseEvent) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** The auto-repeat of a held Enter key would undo a selection or skip the explanation. */
  function ignoreRepeatedEnter(event: KeyboardEvent) {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  const scrollToEnd = () => form?.scrollTo({ top: form.scrollHeight });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!verdict) return quiz.check();
    quiz.advance();
    requestAnimationFrame(() => form?.querySelector('button')?.focus());
  }
</script>

<Card title={t('practice:question', { number: index + 1, total })} fill>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions, a11y_click_events_have_key_events (it only filters clicks on the buttons inside) -->
  <form class="stack" bind:this={form} {onsubmit} onclickcapture={ignoreRepeatedClick}>
    <fieldset disabled={verdict !== undefined}>
      <legend>{t('practice:ask.clock')}</legend>
      <div class="row">
        {#each question.times as time (time)}
          <Button aria-pressed={quiz.time === time} onclick={() => (quiz.time = time)}>
            {getStepFormatter().formatNumber(time)}
          </Button>
        {/each}
      </div>
    </fieldset>
    <fieldset disabled={verdict !== undefined}>
      <legend>{t(`practice:ask.${kind}`, { due: getStepFormatter().formatTerm('due') })}</legend>
      <div class="row">
        {#each question.names as name (name)}
          {const position = $derived(quiz.order.indexOf(name))}
          <Button aria-pressed={position >= 0} onclick={() => quiz.toggleName(name)}>
            {#if kind === 'order'}<b>{position < 0 ? '·' : position + 1}</b>{/if}
            <Name {name} />
          </Button>
        {/each}
      </div>
    </fieldset>
    <div class="stack verdict" role="status" {@attach verdict && scrollToEnd}>
      {#if verdict}
        <Notice tone={verdict.time ? 'good' : 'warning'}>
          <b>{t(verdict.time ? 'practice:right' : 'practice:wrong')}</b>
          {formatReasons(explainTimeAnswer(question, quiz.time ?? question.answer.time))}
        </Notice>
        <Notice tone={verdict.order ? 'good' : 'warning'}>
          <b>{t(verdict.order ? 'practice:right' : 'practice:wrong')}</b>
          {formatReasons(explainOrderAnswer(question, quiz.order))}
        </Notice>
      {/if}
    </div>
    <Button type="submit" variant="primary" disabled={!quiz.isAnswered} onkeydown={ignoreRepeatedEnter}>
      {t(!verdict ? 'practice:check' : index + 1 < total ? 'practice:next' : 'practice:finish')}
    </Button>
  </form>
</Card>

<style>
  form {
    flex: 1;
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset :global(button[aria-pressed='true']) {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    opacity: 1;
  }

  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    font-size: var(--text-l);
  }

  fieldset b {
    width: 0.7em;
  }

  .verdict {
    flex: 1;
    gap: var(--space-2);
  }
</style>
