<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getBaseName, getActivePrompt } from '../../platform/file-dialog.svelte.ts';
  import FilePicker from './FilePicker.svelte';

  const prompt = $derived(getActivePrompt());
</script>

{#if prompt?.kind === 'pick'}
  <FilePicker request={prompt.request} onanswer={prompt.answer} />
{:else if prompt}
  <Dialog title={t('files:replace.title')} onclose={() => prompt.answer(false)}>
    <p>{t('files:replace.text', { name: getBaseName(prompt.path) })}</p>
    {#snippet actions()}
      <Button onclick={() => prompt.answer(false)}>{t('files:replace.no')}</Button>
      <Button variant="danger" onclick={() => prompt.answer(true)}>{t('files:replace.yes')}</Button>
    {/snippet}
  </Dialog>
{/if}
