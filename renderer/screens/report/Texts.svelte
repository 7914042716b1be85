<!-- @component The task and the conclusions, which the user writes. -->
<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Field from '../../controls/Field.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getDraft, updateDraft, updateDraftWithUndo } from './draft.svelte.ts';
  import type { ReportEditor } from './editor.svelte.ts';

  let { editor }: { editor: ReportEditor } = $props();

  const modelTask = $derived(editor.outline?.task ?? '');
  const task = $derived(getDraft().task ?? modelTask);

  function restoreModelTask() {
    updateDraftWithUndo({ task: null }, t('report-editor:text.task-restored'));
  }
</script>

{#snippet textField(section: 'task' | 'conclusions', text: string)}
  {const isOmitted = $derived(editor.outline !== null && !editor.isIncluded(section))}
  <Field label={t(`report:section.${section}`)} hint={isOmitted ? t('report-editor:text.omitted') : undefined}>
    {#snippet children(control)}
      <textarea
        placeholder={t('report-editor:text.hint')}
        onfocus={() => editor.reveal(section)}
        bind:value={() => text, (typed) => updateDraft({ [section]: typed })}
        {...control}></textarea>
    {/snippet}
  </Field>
{/snippet}

{@render textField('task', task)}
{#if modelTask && task !== modelTask}
  <div><Button small onclick={restoreModelTask}>{t('report-editor:text.restore-task')}</Button></div>
{/if}
{@render textField('conclusions', getDraft().conclusions)}

<style>
  textarea {
    height: max(120px, 50dvh - 156px);
    resize: vertical;
  }
</style>
