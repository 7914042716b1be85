<!-- @component The surface of a scheme, a flowchart or an E-net: it pans, zooms, fits and exports its content. -->
<script lang="ts" generics="FlowNode extends Node">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import FileCode from '@lucide/svelte/icons/file-code';
  import FileImage from '@lucide/svelte/icons/file-image';
  import { SvelteFlow, type Node, type Rect, type SvelteFlowProps, type Viewport } from '@xyflow/svelte';
  import '@xyflow/svelte/dist/base.css';
  import { untrack, type Snippet } from 'svelte';
  import type { Point } from '../../../engine/base/point.ts';
  import type { Size } from '../../../engine/diagram/net/shapes.ts';
  import Menu from '../../controls/Menu.svelte';
  import { saveFile } from '../../platform/file-dialog.svelte.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { showToast } from '../../platform/toasts.svelte.ts';
  import CanvasButtons from './CanvasButtons.svelte';
  import { convertSvgToPng } from './svg-export.ts';
  import { fitViewport, getNextViewport, revealPoint, ZOOM, zoomViewport, type Frame } from './viewport.ts';

  interface Props {
    label: string;
    /** The suggested file name, without an extension. */
    title: string;
    /** The bounds of the content. */
    extent: Rect;
    /** Content that is wholly in view is centred again after a change, even if it still fits. */
    staysCentred?: boolean;
    /** The viewport follows this point. */
    revealedPoint?: Point;
    /** The viewport does not follow `extent` or `revealedPoint`. */
    isViewportFrozen?: boolean;
    /** Returns the whole content as the text of an SVG file. */
    renderSvg: () => string;
    nodes?: FlowNode[];
    viewport?: Viewport;
    /** Bind it to read the size of the canvas. */
    size?: Size;
    flowProps?: SvelteFlowProps<FlowNode>;
    onfocusin: (event: Event) => void;
    /** Called on a double click or Enter. */
    onactivate: (event: Event) => void;
    children: Snippet;
  }

  let {
    label,
    title,
    extent,
    staysCentred = false,
    revealedPoint,
    isViewportFrozen = false,
    renderSvg,
    nodes = $bindable([]),
    viewport = $bindable({ x: 0, y: 0, zoom: 1 }),
    size = $bindable({ width: 0, height: 0 }),
    flowProps,
    onfocusin,
    onactivate,
    children,
  }: Props = $props();
  /** The frame for which the viewport was last set. */
  let previousFrame: Frame | null = null;

  $effect(() => {
    if (size.width === 0 || size.height === 0 || isViewportFrozen) return;
    const frame = { extent, size };
    const nextViewport = getNextViewport(
      untrack(() => viewport),
      previousFrame,
      frame,
      staysCentred,
    );
    previousFrame = frame;
    viewport = revealedPoint ? revealPoint(revealedPoint, nextViewport, size) : nextViewport;
  });

  const updateSize = (rect: DOMRectReadOnly | null | undefined) =>
    (size = { width: rect?.width ?? 0, height: rect?.height ?? 0 });
  const renderPng = () => convertSvgToPng(renderSvg());

  async function copyImage() {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': renderPng() })]);
    showToast(t('shell:export.copied'));
  }

  const exportItems = $derived([
    { label: t('shell:export.copyPicture'), icon: Copy, action: copyImage },
    { label: t('shell:export.png'), icon: FileImage, action: () => saveFile(title, 'png', renderPng) },
    { label: t('diagram:saveSvg'), icon: FileCode, action: () => saveFile(title, 'svg', renderSvg) },
  ]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the events are those of the symbols inside) -->
<div
  class="canvas"
  role="group"
  aria-label={label}
  tabindex="-1"
  bind:contentRect={null, updateSize}
  {onfocusin}
  ondblclick={onactivate}
  onkeydown={(event) => event.key === 'Enter' && onactivate(event)}
>
  <SvelteFlow
    bind:nodes
    bind:viewport
    minZoom={ZOOM.min}
    maxZoom={ZOOM.max}
    zoomOnDoubleClick={false}
    disableKeyboardA11y
    deleteKey={[]}
    selectionKey={[]}
    panActivationKey={[]}
    proOptions={{ hideAttribution: true }}
    {...flowProps}
  >
    {@render children()}
  </SvelteFlow>
  <CanvasButtons
    onzoom={(factor) => (viewport = zoomViewport(viewport, size, factor))}
    onfit={() => (viewport = fitViewport(extent, size))}
  >
    <Menu small variant="quiet" icon={Download} label={t('diagram:export')} items={exportItems} />
  </CanvasButtons>
</div>

<style>
  .canvas {
    --xy-background-color: var(--surface);
    --xy-connectionline-stroke: var(--accent);
    --xy-connectionline-stroke-width: 2;
    position: relative;
    flex: 1;
    min-width: 0;
    outline: none;
  }

  .canvas :global(.svelte-flow) {
    position: absolute;
  }

  .canvas :global(.svelte-flow__node) {
    /* Svelte Flow disables pointer events on nodes that it cannot select or drag itself. */
    pointer-events: all;
    border-radius: var(--radius);
    outline-offset: 3px;
  }
</style>
