<!-- @component The tree of copies beside the open sheet. It fills a flex container. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { DRAWING_LIMITS } from '../../../engine/diagram/net/drawing.ts';
  import EmptyState from '../../controls/EmptyState.svelte';
  import { formatNumber, t } from '../../platform/locale.svelte.ts';
  import CopyTree from './CopyTree.svelte';
  import NetCanvas, { type CanvasProps } from './NetCanvas.svelte';

  /** `empty` is rendered instead of a sheet without nodes. */
  let { empty, ...canvas }: CanvasProps & { empty?: Snippet } = $props();
  const { page, editor } = $derived(canvas);
  const { sheetKey } = $derived(page);
  const sizes = $derived({
    shapes: formatNumber(page.sheet.nodes.length),
    arcs: formatNumber(page.sheet.connections.length),
    mostShapes: formatNumber(DRAWING_LIMITS.shapes),
    mostArcs: formatNumber(DRAWING_LIMITS.arcs),
  });

  let root: HTMLElement;
  let displayedKey = untrack(() => sheetKey);

  $effect(() => page.requestLayout());

  // Opening a copy unmounts the focused shape or button.
  $effect(() => {
    if (page.isLayoutPending) return;
    const isFocusLost = sheetKey !== displayedKey && document.activeElement === document.body;
    if (isFocusLost) root.querySelector<HTMLElement>('.canvas, .instead button')?.focus();
    displayedKey = sheetKey;
  });
</script>

<div bind:this={root} class="drawing" aria-busy={page.isLayoutPending}>
  <CopyTree {page} includeUnused={Boolean(editor)} />
  {#if !page.isDrawable}
    <div class="instead"><EmptyState title={t('nets:tooLarge.title')} text={t('nets:tooLarge.text', sizes)} /></div>
  {:else if empty && page.sheet.nodes.length === 0}
    <div class="instead">{@render empty()}</div>
  {:else if page.drawing}
    {#key sheetKey}<NetCanvas {...canvas} drawing={page.drawing} />{/key}
  {/if}
</div>

<style>
  .drawing {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  .instead {
    flex: 1;
    align-content: safe center;
    overflow: auto;
  }
</style>
