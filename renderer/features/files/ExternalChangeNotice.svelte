<script lang="ts">
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import { t } from '../../platform/locale.svelte.ts';
  import { getBaseName } from '../../platform/file-dialog.svelte.ts';
  import { reloadModelFile, saveAs, saveModelToPath } from './saving.ts';
  import { workspace } from './workspace.svelte.ts';

  const path = $derived(workspace.origin.file?.path);
  const change = $derived(workspace.externalChange);
</script>

{#if path && change}
  <section aria-label={getBaseName(path)} aria-live="assertive">
    <Notice tone="warning">
      {t(`files:outside.${change}`, { name: getBaseName(path) })}
      {#snippet actions()}
        {#if change === 'changed'}<Button small onclick={() => reloadModelFile(path)}>
            {t('files:outside.load')}
          </Button>{/if}
        <Button small onclick={() => saveModelToPath(path)}>
          {t(change === 'changed' ? 'files:outside.overwrite' : 'files:command.save')}
        </Button>
        <Button small onclick={saveAs}>{t('files:command.save-as')}</Button>
      {/snippet}
    </Notice>
  </section>
{/if}

<style>
  section {
    padding: var(--space-2);
  }
</style>
