<!-- @component The fields and commands of the selected symbol, beside the scheme. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Table from '@lucide/svelte/icons/table-properties';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isMovable } from '../../../../engine/diagram/model/displacements.ts';
  import { readShapePosition } from '../../../../engine/frontends/plab/nets/edits/positions.ts';
  import Button from '../../../controls/Button.svelte';
  import Checkbox from '../../../controls/Checkbox.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { openModel } from '../../document/document.svelte.ts';
  import LineFields from './LineFields.svelte';
  import type { SchemeEditor } from './scheme-editor.svelte.ts';

  let { editor }: { editor: SchemeEditor } = $props();
  const first = $derived(editor.lines.at(0)?.node);
  const node = $derived(editor.selectedNode);
  const lines = $derived(editor.lines.filter((line) => line.node.kind !== 'release' || line.node === first));
  const isStation = $derived(first?.kind === 'resource');
  let showsAll = $state(false);
</script>

<section aria-label={t('diagram:edit.fields')}>
  {#if first}
    <header>
      <h2 class="truncate">{[node?.designation, node?.label].filter(Boolean).join(' ') || t('diagram:edit.fields')}</h2>
      {#if node && isMovable(node) && readShapePosition(openModel.text, first)}
        <Button
          small
          variant="quiet"
          icon={RotateCcw}
          label={t('diagram:edit.resetPosition')}
          onclick={() => editor.moveNode(node, null)}
        />
      {/if}
      <Button
        small
        variant="quiet"
        icon={Table}
        label={t('diagram:edit.openForm')}
        onclick={() => openModel.reveal(first)}
      />
      <Button
        small
        variant="quiet"
        icon={Trash}
        label={t('forms:command.delete')}
        disabled={editor.deletedLines.length === 0}
        onclick={() => editor.deleteSelection()}
      />
    </header>
    {#key editor.selectionKey}
      {#each lines as line, index (index)}<LineFields {line} showsAll={showsAll || !isStation} />{/each}
    {/key}
    {#if isStation}<Checkbox label={t('diagram:edit.allFields')} bind:checked={showsAll} />{/if}
  {:else}
    <h2>{t('diagram:edit.guide.title')}</h2>
    {#each ['add', 'select', 'move'] as key (key)}<p class="muted">{t(`diagram:edit.guide.${key}`)}</p>{/each}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 0 min(300px, 45%);
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    overflow-y: auto;
  }

  header {
    display: flex;
    align-items: center;
  }

  h2 {
    font-size: var(--text-m);
  }

  header h2 {
    flex: 1;
  }

  p {
    font-size: var(--text-s);
  }
</style>
