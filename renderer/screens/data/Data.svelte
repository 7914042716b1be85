<!-- @component Measured data: source selection, column selection and analysis. -->
<script lang="ts">
  import Ruler from '@lucide/svelte/icons/ruler';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '../../controls/Button.svelte';
  import EmptyState from '../../controls/EmptyState.svelte';
  import Page from '../../controls/Page.svelte';
  import Progress from '../../controls/Progress.svelte';
  import { chooseFile, getBaseName } from '../../platform/file-dialog.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import ParsingOptions from './ParsingOptions.svelte';
  import FitResults from './FitResults.svelte';
  import { measuredData } from './measured.svelte.ts';
  import PasteDialog from './PasteDialog.svelte';
  import TablePreview from './TablePreview.svelte';

  let isPasteDialogOpen = $state(false);

  const subtitle = $derived.by(() => {
    if (!measuredData.from) return t('data:subtitle');
    return 'path' in measuredData.from ? getBaseName(measuredData.from.path) : t('data:pasted');
  });

  async function openFile() {
    const path = await chooseFile({ mode: 'open', extensions: ['csv', 'xlsx', 'tsv', 'txt'] });
    if (path) await measuredData.open({ path });
  }

  function onpaste({ target, clipboardData }: ClipboardEvent) {
    const text = clipboardData?.getData('text/plain');
    const isTyping = target instanceof Element && target.closest('input[type="text"], textarea, dialog');
    if (text && !isTyping) return measuredData.open({ text });
  }
</script>

<svelte:document {onpaste} />

{#snippet sources()}
  <Button variant={measuredData.from ? 'default' : 'primary'} icon={FolderOpen} onclick={openFile}>
    {t('data:open')}
  </Button>
  <Button icon={ClipboardPaste} onclick={() => (isPasteDialogOpen = true)}>{t('data:paste')}</Button>
{/snippet}

<Page title={t('data:title')} {subtitle} actions={measuredData.from ? sources : undefined}>
  {#if measuredData.from}
    <ParsingOptions />
    {#if measuredData.answer}<TablePreview answer={measuredData.answer} />{/if}
    {#if measuredData.work.running}
      <Progress label={t('data:working')} oncancel={measuredData.work.cancel} />
    {:else if measuredData.analysis}
      <FitResults analysis={measuredData.analysis} />
    {/if}
  {:else}
    <EmptyState icon={Ruler} title={t('data:empty.title')} text={t('data:empty.text')}>
      {@render sources()}
    </EmptyState>
  {/if}
</Page>

{#if isPasteDialogOpen}<PasteDialog onclose={() => (isPasteDialogOpen = false)} />{/if}
