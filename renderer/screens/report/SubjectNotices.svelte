<!-- @component Tells of deleted subjects, and of a report left from another model. -->
<script lang="ts">
  import type { Subject } from '../../../engine/report/document/specification.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { experiments } from '../../platform/api/experiments.ts';
  import { runsApi } from '../../platform/api/services.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import type { ReportEditor } from './editor.svelte.ts';
  import { getSubjectKey } from './subjects.ts';

  interface Props {
    editor: ReportEditor;
    /** The subjects of the Report button that opened the screen. */
    requested: readonly Subject[];
  }

  let { editor, requested }: Props = $props();

  const requestedKeys = $derived(requested.map(getSubjectKey));
  const deleted = $derived(editor.entries.filter(({ deletedIds }) => deletedIds.length > 0));
  const added = $derived(editor.entries.filter(({ key }) => requestedKeys.includes(key)));
  const isAddedToOtherModel = $derived.by(() => {
    const earlier = editor.entries.filter((entry) => !added.includes(entry) && !deleted.includes(entry));
    const hasSameModel = earlier.some(({ title }) => added.some((entry) => entry.title === title));
    return added.length > 0 && earlier.length > 0 && !hasSameModel;
  });

  async function restoreDeleted() {
    for (const { subject, deletedIds: ids } of deleted)
      await (subject.kind === 'experiment' ? experiments : runsApi).undelete({ ids });
  }
</script>

{#if deleted.length > 0}
  <Notice tone="warning">
    {t('report-editor:deleted.text', { names: deleted.map(({ label }) => label).join('; ') })}
    {#snippet actions()}
      <Button small onclick={restoreDeleted}>{t('runs:trash.undelete')}</Button>
      <Button small onclick={() => deleted.forEach(({ subject }) => editor.removeSubject(subject))}>
        {t('report-editor:deleted.remove')}
      </Button>
    {/snippet}
  </Notice>
{/if}
{#if isAddedToOtherModel}
  <Notice>
    {t('report-editor:other-model.text')}
    {#snippet actions()}
      <Button small onclick={() => editor.startNewReport(requested)}>{t('report-editor:other-model.start')}</Button>
    {/snippet}
  </Notice>
{/if}
