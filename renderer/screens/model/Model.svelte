<!-- @component The Model screen: the forms, the text view, or both side by side. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import Button from '../../controls/Button.svelte';
  import Tabs from '../../controls/Tabs.svelte';
  import { openModel } from '../../features/document/document.svelte.ts';
  import { editing } from '../../features/forms/editing.svelte.ts';
  import { getEventShortcut } from '../../features/forms/shortcuts.ts';
  import { limitNativeUndo, hasOwnHistory } from '../../features/forms/undo-scope.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import Form from './Form.svelte';
  import GpssRunSettings from './GpssRunSettings.svelte';
  import Status from './Status.svelte';
  import { findTabAtOffset, getTopLevelTabId, GPSS_TABS, GROUP_TAB, GROUPED_TAB_IDS, TABS } from './tabs.ts';
  import { handleRevealRequest, selectInitialTab, view } from './view.svelte.ts';

  const isGpss = $derived(openModel.language === 'gpss');
  const availableTabs = $derived(isGpss ? GPSS_TABS : TABS);
  const tab = $derived(availableTabs.find(({ id }) => id === view.tab) ?? availableTabs[0]);
  const errorTabIds = $derived(
    openModel.displayedDiagnostics.flatMap(({ severity, span }) =>
      severity === 'error' && span ? [isGpss ? 'text' : findTabAtOffset(openModel.syntax, span.from)] : [],
    ),
  );
  const tabs = $derived(
    [...Map.groupBy(availableTabs, ({ id }) => getTopLevelTabId(id))].map(([id, [first]]) => ({
      id,
      label: t(id === GROUP_TAB.id ? GROUP_TAB.title : first.title),
      badge: errorTabIds.filter((it) => getTopLevelTabId(it) === id).length,
    })),
  );
  const groupedTabs = $derived(
    availableTabs
      .filter(({ id }) => GROUPED_TAB_IDS.includes(id))
      .map(({ id, title }) => ({ id, label: t(title), badge: errorTabIds.filter((it) => it === id).length })),
  );

  let lastGroupedTabId = GROUPED_TAB_IDS[0];

  function selectTopLevelTab(id: string) {
    if (GROUPED_TAB_IDS.includes(view.tab)) lastGroupedTabId = view.tab;
    view.tab = id === GROUP_TAB.id ? lastGroupedTabId : id;
  }

  $effect.pre(() => {
    const { identity, revealRequest: revealed } = openModel;
    untrack(() => {
      selectInitialTab(identity);
      handleRevealRequest(revealed);
    });
  });

  $effect(() => {
    const destination = editing.pendingDestination;
    if (!destination) return;
    untrack(() => {
      editing.pendingDestination = null;
      view.tab = destination.tab;
      void editing.focusField(destination.label, destination.range);
    });
  });

  $effect.pre(() => {
    editing.isTextTabSelected = tab.id === 'text';
  });

  /** Handles undo and redo shortcuts, except in the text view and in fields that do not edit the model. */
  function onkeydown(event: KeyboardEvent) {
    const shortcut = getEventShortcut(event);
    if (event.defaultPrevented || hasOwnHistory(event.target) || (shortcut !== 'Control+Z' && shortcut !== 'Control+Y'))
      return;
    event.preventDefault();
    if (shortcut === 'Control+Z' && !event.shiftKey) openModel.undo();
    else openModel.redo();
  }
</script>

<svelte:window {onkeydown} onbeforeinputcapture={limitNativeUndo} />

<div class="model">
  <h1 class="visually-hidden">{t('forms:name')}</h1>
  <Tabs label={t('forms:name')} {tabs} bind:selected={() => getTopLevelTabId(tab.id), selectTopLevelTab} fill>
    {#snippet actions()}
      {#if isGpss}<GpssRunSettings />{/if}
      <Button
        variant="quiet"
        icon={Columns}
        label={t('forms:textBeside')}
        aria-pressed={view.textBeside}
        disabled={tab.id === 'text'}
        onclick={() => (view.textBeside = !view.textBeside)}
      />
    {/snippet}
    <div class="panes">
      {#if GROUPED_TAB_IDS.includes(tab.id)}
        <div class="pane">
          <Tabs label={t(GROUP_TAB.title)} tabs={groupedTabs} bind:selected={view.tab} fill vertical>
            {#key tab}<div class="form stack"><Form id={tab.id} lists={tab.lists ?? []} /></div>{/key}
          </Tabs>
        </div>
      {/if}
      {#key tab}
        {#if tab.lists && !GROUPED_TAB_IDS.includes(tab.id)}
          <div class="pane form stack"><Form id={tab.id} lists={tab.lists} /></div>
        {:else if tab.id === 'scheme'}
          <div class="pane">
            {#await import('../../features/diagram/SchemeView.svelte') then { default: SchemeView }}<SchemeView
              />{/await}
          </div>
        {:else if tab.id === 'net'}
          <div class="pane">
            {#await import('../../features/net/editor/NetEditor.svelte') then { default: NetEditor }}<NetEditor
              />{/await}
          </div>
        {/if}
      {/key}
      {#if tab.id === 'text' || view.textBeside}
        <div class="text">
          {#await import('../../features/editor/TextView.svelte') then { default: TextView }}
            <TextView model={openModel} />
          {/await}
        </div>
      {/if}
    </div>
  </Tabs>
  <footer>
    <Status />
    <Button variant="quiet" small icon={Undo} disabled={!openModel.canUndo} onclick={() => openModel.undo()}>
      {t('forms:undo')}
    </Button>
    <Button variant="quiet" small icon={Redo} disabled={!openModel.canRedo} onclick={() => openModel.redo()}>
      {t('forms:redo')}
    </Button>
  </footer>
</div>

<style>
  .model {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    padding: var(--space-1) var(--space-3) 0;
  }

  .panes {
    display: flex;
    gap: var(--space-3);
    height: 100%;
  }

  .pane {
    position: relative;
    flex: 3 1 0;
    min-width: 0;
  }

  /* Lazy treats this scroll container as the viewport: without a bounded height, it renders every row. */
  .form {
    height: 100%;
    padding-bottom: var(--space-3);
    overflow-y: auto;
  }

  .text {
    flex: 2 1 0;
    min-width: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    overflow: hidden;
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 34px;
  }
</style>
