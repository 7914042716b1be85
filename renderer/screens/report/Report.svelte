<script lang="ts" module>
  const TAB_IDS = ['subjects', 'sections', 'title', 'text'] as const;

  let selectedTab = $state<(typeof TAB_IDS)[number]>('subjects');
</script>

<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FileText from '@lucide/svelte/icons/file-text';
  import { onMount, untrack } from 'svelte';
  import type { ReportSpecification } from '../../../engine/report/document/specification.ts';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Page from '../../controls/Page.svelte';
  import Progress from '../../controls/Progress.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { takeRequestedSubjects } from '../../features/run/report-request.ts';
  import { onEvent } from '../../platform/api/events.ts';
  import { saveFile } from '../../platform/file-dialog.svelte.ts';
  import { formatErrorMessage, locale, t } from '../../platform/locale.svelte.ts';
  import { navigateToScreen } from '../../platform/navigation.svelte.ts';
  import { reportApi } from './api.ts';
  import { getDraft, loadDraft } from './draft.svelte.ts';
  import { ReportEditor } from './editor.svelte.ts';
  import Preview from './Preview.svelte';
  import Sections from './Sections.svelte';
  import SubjectNotices from './SubjectNotices.svelte';
  import SubjectPicker from './SubjectPicker.svelte';
  import Subjects from './Subjects.svelte';
  import Texts from './Texts.svelte';
  import TitlePage from './TitlePage.svelte';

  const MAX_FILE_NAME_LENGTH = 60;

  const editor = new ReportEditor();
  const requested = takeRequestedSubjects();
  const { specification } = $derived(editor);

  let isDraftLoaded = $state(false);
  let hasLibraryChanged = $state(false);
  let isPickerOpen = $state(false);
  let isSaving = $state(false);
  let isWriting = $state(false);

  const isDraftEmpty = $derived(editor.subjects.length === 0 && !getDraft().task && !getDraft().conclusions);

  async function openDraft() {
    await loadDraft();
    editor.addSubjects(requested);
    if (requested.length > 0) selectedTab = 'subjects';
    isDraftLoaded = true;
  }

  onMount(() => {
    void openDraft();
    return onEvent('runs-changed', () => (hasLibraryChanged = true));
  });

  $effect(() => {
    void [editor.subjects, locale.language];
    if (isDraftLoaded) untrack(() => void editor.refresh());
  });

  // A running experiment saves often, so its changes are read one refresh at a time.
  $effect(() => {
    if (!isDraftLoaded || !hasLibraryChanged || editor.isRefreshing) return;
    hasLibraryChanged = false;
    untrack(() => void editor.refresh());
  });

  async function saveReport(saved: ReportSpecification, format: 'docx' | 'html') {
    if (isSaving) return;
    const topic = saved.titlePage?.topic?.trim() || editor.outline?.topic;
    const name = `${t('report-editor:name')} ${topic ?? ''}`.slice(0, MAX_FILE_NAME_LENGTH).trim();
    isSaving = true;
    await saveFile(name, format, () => {
      isWriting = true;
      return reportApi.write({ ...saved, format });
    }).finally(() => (isSaving = isWriting = false));
  }
</script>

<Page title={t('report-editor:name')} fill>
  {#snippet actions()}
    {#if isWriting}<span class="muted unhurried" role="status">{t('report-editor:saving')}</span>{/if}
    <Button icon={FilePlus} disabled={isDraftEmpty} onclick={() => editor.startNewReport()}>
      {t('report-editor:new')}
    </Button>
    {#each ['html', 'docx'] as const as format (format)}
      <Button
        icon={Download}
        variant={format === 'docx' ? 'primary' : 'default'}
        disabled={!specification?.sections?.length || !editor.isOutlineCurrent}
        onclick={() => specification && saveReport(specification, format)}
      >
        {t(`report-editor:save.${format}`)}
      </Button>
    {/each}
  {/snippet}
  <div class="sides" aria-busy={!editor.isOutlineCurrent}>
    {#if editor.isLoaded || editor.error}
      <Tabs
        fill
        label={t('report-editor:name')}
        tabs={TAB_IDS.map((id) => ({ id, label: t(`report-editor:tab.${id}`) }))}
        bind:selected={selectedTab}
      >
        <div class="stack panel">
          {#if selectedTab === 'subjects'}
            <Subjects {editor} onbrowse={() => (isPickerOpen = true)} />
          {:else if selectedTab === 'sections'}
            <Sections {editor} />
          {:else if selectedTab === 'title'}
            <TitlePage {editor} />
          {:else}
            <Texts {editor} />
          {/if}
        </div>
      </Tabs>
      <div class="stack">
        <SubjectNotices {editor} {requested} />
        {#if editor.error}
          <Notice tone="danger">
            {formatErrorMessage(editor.error)}
            {#snippet actions()}<Button small onclick={() => editor.refresh()}>{t('shell:tryAgain')}</Button>{/snippet}
          </Notice>
        {:else if specification}
          <Preview
            {specification}
            revision={editor.isOutlineCurrent ? editor.revision : null}
            revealRequest={editor.revealRequest}
          />
        {:else if !editor.isOutlineCurrent}
          <div class="unhurried"><Progress label={t('report-editor:preparing')} /></div>
        {:else if editor.isLibraryEmpty}
          <EmptyState icon={FileText} title={t('report-editor:empty.title')} text={t('report-editor:empty.no-runs')}>
            <Button variant="primary" onclick={() => navigateToScreen('model')}>{t('runs:empty.model')}</Button>
          </EmptyState>
        {:else}
          <EmptyState
            icon={FileText}
            title={t('report-editor:empty.title')}
            text={t('report-editor:empty.no-subjects')}
          >
            {#if editor.suggestions.length > 0}
              <Button
                variant="primary"
                onclick={() => editor.addSubjects(editor.suggestions.map(({ subject }) => subject))}
              >
                {t('report-editor:empty.add-suggested')}
              </Button>
            {/if}
          </EmptyState>
        {/if}
      </div>
    {/if}
  </div>
</Page>
{#if isPickerOpen}
  <SubjectPicker onadd={(subjects) => editor.addSubjects(subjects)} onclose={() => (isPickerOpen = false)} />
{/if}

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(330px, 38%, 520px) minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
  }

  /* Room for focus outlines, which the scrolling tab panel would clip. */
  .panel {
    padding: 3px;
  }
</style>
