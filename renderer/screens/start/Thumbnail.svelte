<!--
  @component A small decorative scheme of an example. The schemes are drawn in advance, because loading the layout
  engine would delay them by a second; test/renderer/thumbnails.test.js keeps them equal to the models' drawings.
-->
<script lang="ts" module>
  import thumbnails from './thumbnails.json';

  const svgByExampleId: Readonly<Record<string, string>> = thumbnails;
</script>

<script lang="ts">
  let { exampleId }: { exampleId: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup contains no text of the model. -->
<span aria-hidden="true">{@html svgByExampleId[exampleId]}</span>

<style>
  span {
    display: block;
    width: 100%;
    height: 72px;
    margin-top: auto;
    content-visibility: auto;
  }

  span :global(svg) {
    width: 100%;
    height: 100%;
  }

  span :global(path) {
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
  }
</style>
