<!-- @component A chart.js chart in a card, in the theme's colours, with the export menu. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ChartSpec } from '../../engine/graphics/charts/spec.ts';
  import PictureExport from './PictureExport.svelte';
  import { convertCanvasToPng } from './picture.ts';
  import Card from './Card.svelte';

  interface Props {
    title: string;
    /** The plotted quantity, if a control selects it and `title` omits it. */
    subject?: string;
    spec: ChartSpec;
    height?: string;
    actions?: Snippet;
    /** Rendered below the chart. */
    children?: Snippet;
  }

  let { title, subject, spec, height = '260px', actions: extraActions, children }: Props = $props();
  const fullTitle = $derived(subject ? `${subject} · ${title}` : title);
  let canvas = $state<HTMLCanvasElement>();
  let library = $state.raw<typeof import('./chart-library.ts')>();

  void import('./chart-library.ts').then((loaded) => (library = loaded));

  $effect(() => {
    const chart = canvas && library?.drawChart(canvas, spec);
    return () => chart?.destroy();
  });
</script>

<Card {title}>
  {#snippet actions()}
    {@render extraActions?.()}
    {#if canvas}
      {const mountedCanvas = $derived(canvas)}
      <PictureExport title={fullTitle} picture={() => convertCanvasToPng(mountedCanvas)} />
    {/if}
  {/snippet}
  <div role="img" aria-label={fullTitle} style:height><canvas bind:this={canvas}></canvas></div>
  {@render children?.()}
</Card>

<style>
  div {
    position: relative;
  }

  canvas {
    position: absolute;
  }
</style>
