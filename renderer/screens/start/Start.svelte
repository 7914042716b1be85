<script lang="ts">
  import Compass from '@lucide/svelte/icons/compass';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '../../controls/Button.svelte';
  import Notice from '../../controls/Notice.svelte';
  import Page from '../../controls/Page.svelte';
  import { createNewGpssModel, createNewModel, openFile } from '../../features/files/opening.ts';
  import { endTour, startTour } from '../../features/help/tour.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { preferences } from '../../platform/preferences.svelte.ts';
  import Examples from './Examples.svelte';
  import RecentWork from './RecentWork.svelte';
</script>

<Page title="ProcLab" subtitle={t('start:tagline')}>
  {#snippet actions()}
    {#if preferences.tourSeen}
      <Button variant="quiet" icon={Compass} onclick={startTour}>{t('help:tour.name')}</Button>
    {/if}
  {/snippet}
  {#if !preferences.tourSeen}
    <Notice>
      {t('help:tour.offer')}
      {#snippet actions()}
        <Button variant="primary" icon={Compass} onclick={startTour}>{t('help:tour.start')}</Button>
        <Button variant="quiet" onclick={endTour}>{t('help:tour.decline')}</Button>
      {/snippet}
    </Notice>
  {/if}
  <div class="columns">
    <div class="stack">
      <h2>{t('start:yours')}</h2>
      <div class="begin">
        <Button icon={FilePlus} onclick={createNewModel}>{t('files:command.new')}</Button>
        <Button icon={FolderOpen} onclick={openFile}>{t('files:command.open')}</Button>
      </div>
      <Button icon={FilePlus} onclick={createNewGpssModel}>{t('files:command.new-gpss')}</Button>
      <RecentWork />
    </div>
    <Examples />
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: 310px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6);
  }

  .begin {
    --control-height: 40px;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
