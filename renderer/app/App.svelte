<script lang="ts">
  import { onEvent } from '../platform/api/events.ts';
  import { stateApi } from '../platform/api/services.ts';
  import { startDraftAutosave, hasUnstoredDrafts } from '../features/files/drafts.svelte.ts';
  import FilePrompts from '../features/files/FilePrompts.svelte';
  import { openDroppedFile, openPendingFile } from '../features/files/opening.ts';
  import ExternalChangeNotice from '../features/files/ExternalChangeNotice.svelte';
  import { handleExternalChange } from '../features/files/saving.ts';
  import ServiceStatus from '../features/files/ServiceStatus.svelte';
  import TaskPanel from '../features/files/TaskPanel.svelte';
  import { workspace } from '../features/files/workspace.svelte.ts';
  import Tour from '../features/help/Tour.svelte';
  import { startCountPrompt } from '../features/run/start-count.svelte.ts';
  import StartCountDialog from '../features/run/StartCountDialog.svelte';
  import { onShortcut, executeCommand } from './commands.ts';
  import { locale } from '../platform/locale.svelte.ts';
  import Navigation from './Navigation.svelte';
  import ScreenHost from './ScreenHost.svelte';
  import { side, isTaskPanelVisible } from '../platform/side-panel.svelte.ts';
  import Toasts from './Toasts.svelte';
  import TopBar from './TopBar.svelte';

  startDraftAutosave();
  void openPendingFile();

  $effect(() => onEvent('menu', ({ command }) => executeCommand(command)));
  $effect(() => onEvent('file-opened', openPendingFile));
  $effect(() => onEvent('file-changed', ({ path }) => handleExternalChange(path)));

  $effect(() => {
    document.documentElement.lang = locale.language;
    void stateApi.showLanguage(locale.language);
  });

  /** By default, the browser navigates to a dropped file, which unloads the application. */
  function preventFileNavigation(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
</script>

<svelte:head>
  <title>{workspace.id ? `${workspace.unsaved ? '• ' : ''}${workspace.title} — ProcLab` : 'ProcLab'}</title>
</svelte:head>

<svelte:window
  onkeydowncapture={onShortcut}
  ondragover={preventFileNavigation}
  ondrop={preventFileNavigation}
  ondropcapture={openDroppedFile}
  onbeforeunload={(event) => void (hasUnstoredDrafts() && event.preventDefault())}
/>

<div class="app">
  <TopBar />
  <Navigation />
  <div style:grid-area="notice">
    <ServiceStatus />
    <ExternalChangeNotice />
  </div>
  <ScreenHost />
  {#if side.panel?.kind === 'help'}
    {#await import('../features/help/Manual.svelte') then { default: Manual }}
      <Manual topic={side.panel.topic} />
    {/await}
  {:else if isTaskPanelVisible() && workspace.example}
    <TaskPanel example={workspace.example} />
  {/if}
</div>
<Tour />
<FilePrompts />
{#if startCountPrompt.resolve}<StartCountDialog onanswer={startCountPrompt.resolve} />{/if}
<Toasts />

<style>
  .app {
    display: grid;
    grid-template:
      'bar bar bar' 48px
      'navigation notice side' auto
      'navigation screen side' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    height: 100dvh;
  }
</style>
