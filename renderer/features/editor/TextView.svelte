<!-- @component The model as text. It edits the same document as the forms, and shares their undo history. -->
<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { openSearchPanel } from '@codemirror/search';
  import { EditorView } from '@codemirror/view';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Indent from '@lucide/svelte/icons/list-indent-increase';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import type { Occurrence } from '../../../engine/frontends/plab/symbols.ts';
  import Button from '../../controls/Button.svelte';
  import type { ModelDocument } from '../document/document.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { formatText, revealDefinition, findNameAtCursor } from './commands.ts';
  import { createEditorExtensions } from './extensions.ts';
  import { toLintDiagnostics } from './lint-diagnostics.ts';
  import RenameDialog from './RenameDialog.svelte';

  let { model }: { model: ModelDocument } = $props();

  let view = $state.raw<EditorView>();
  let renameTarget = $state.raw<Occurrence>();

  function startRename() {
    renameTarget = findNameAtCursor(model);
  }

  const allTools = [
    { id: 'format', icon: Indent, keys: 'Shift+Alt+F', act: () => formatText(model) },
    { id: 'rename', icon: Pencil, keys: 'F2', act: startRename },
    { id: 'definition', icon: Crosshair, keys: 'F12', act: () => revealDefinition(model) },
    { id: 'find', icon: Search, keys: 'Ctrl+F', act: () => view && openSearchPanel(view) },
  ];

  const tools = $derived(allTools.filter(({ id }) => model.language === 'plab' || id === 'format' || id === 'find'));

  function runTool(act: () => unknown) {
    view?.focus();
    act();
  }

  function createView(parent: HTMLElement) {
    const created = new EditorView({
      parent,
      state: model.state,
      scrollTo: EditorView.scrollIntoView(model.state.selection.main, { y: 'center' }),
      dispatchTransactions: (transactions) => transactions.forEach(model.dispatch),
    });
    const unsubscribe = model.subscribe((transaction) => created.update([transaction]));
    view = created;
    return () => {
      unsubscribe();
      created.destroy();
    };
  }

  // Reruns when the interface language or the model's language changes. The view is recreated after its state is reconfigured.
  function mountEditor(parent: HTMLElement) {
    const extensions = createEditorExtensions(model, startRename);
    return untrack(() => {
      model.configure(extensions);
      return createView(parent);
    });
  }

  $effect(() => {
    const [currentView, marks] = [view, toLintDiagnostics(model)];
    untrack(() => currentView?.dispatch(setDiagnostics(currentView.state, marks)));
  });

  $effect(() => {
    if (model.revealRequest?.inText) view?.focus();
  });
</script>

<div class="text-view">
  <div class="tools row" role="group" aria-label={t('editor:tools')}>
    {#each tools as { id, icon, keys, act } (id)}
      <Button variant="quiet" small {icon} title={keys} onclick={() => runTool(act)}>{t(`editor:${id}`)}</Button>
    {/each}
    <span class="muted truncate">{t('editor:leave')}</span>
  </div>
  <div class="editor" {@attach mountEditor}></div>
</div>

{#if renameTarget}
  <RenameDialog {model} name={renameTarget} onclose={() => (renameTarget = undefined)} />
{/if}

<style>
  .text-view {
    container-type: inline-size;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  .tools {
    gap: 0;
    padding: var(--space-1);
    border-bottom: 1px solid var(--border);
  }

  span {
    margin: 0 var(--space-2) 0 auto;
    font-size: var(--text-xs);
    visibility: hidden;
  }

  .text-view:has(.editor:focus-within) span {
    visibility: visible;
  }

  @container (width < 760px) {
    span {
      display: none;
    }
  }
</style>
