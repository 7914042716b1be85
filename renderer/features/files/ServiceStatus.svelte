<!-- @component The banner shown while the service is unreachable, and the recovery when it returns. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { onEvent, broadcastToken } from '../../platform/api/events.ts';
  import { filesApi } from '../../platform/api/services.ts';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { hasFailedImport } from '../../platform/rejections.ts';
  import { dismissErrors } from '../../platform/toasts.svelte.ts';
  import { downloadUnsavedModels } from './download.ts';
  import { flushDrafts, storeOpenModel, hasUnstoredDrafts } from './drafts.svelte.ts';
  import { openPendingFile } from './opening.ts';
  import { handleExternalChange } from './saving.ts';
  import { workspace } from './workspace.svelte.ts';

  let isDisconnected = $state(false);

  async function handleConnection(isConnected: boolean) {
    isDisconnected = !isConnected;
    if (!isConnected) return;
    dismissErrors((code) => code === 'service-lost');
    await storeOpenModel();
    if (hasFailedImport() && !hasUnstoredDrafts()) return location.reload();
    const { file } = workspace.origin;
    // If the service rejects the path, Save asks for it again.
    if (file && (await filesApi.watchModel(file).catch(() => null))) await handleExternalChange(file.path);
    await openPendingFile();
  }

  onMount(() => {
    // In this order: resuming a draft deletes its former id, under which an earlier page stores its newer edits.
    void flushDrafts().then(broadcastToken);
    return onEvent('connection', handleConnection);
  });
</script>

{#if isDisconnected}
  <section aria-label={t('files:disconnected.title')} aria-live="assertive">
    <Notice tone="warning">
      {t('files:disconnected.text')}
      {#snippet actions()}
        <Button small onclick={downloadUnsavedModels}>{t('files:disconnected.download')}</Button>
      {/snippet}
    </Notice>
  </section>
{/if}

<style>
  section {
    padding: var(--space-2);
  }
</style>
