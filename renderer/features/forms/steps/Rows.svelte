<!-- @component The virtualized rows of an algorithm: only chunks near the viewport are rendered. -->
<script lang="ts" generics="Item extends Row">
  import type { Snippet } from 'svelte';
  import type { Row } from '../../../../engine/frontends/plab/edits/outline.ts';
  import Lazy from '../Lazy.svelte';
  import Indented from './Indented.svelte';

  const CHUNK_SIZE = 24;
  const ROW_HEIGHT = 28;

  interface Props {
    rows: readonly Item[];
    /** An offset whose row is rendered regardless of scroll position. */
    pinnedOffset: number | null;
    children: Snippet<[Item]>;
  }

  let { rows, pinnedOffset, children }: Props = $props();
  const pinnedRowIndex = $derived(pinnedOffset === null ? -1 : rows.findLastIndex(({ from }) => from <= pinnedOffset));
  const hasPinnedRow = $derived(pinnedOffset !== null && pinnedOffset <= (rows.at(-1)?.to ?? -1));
</script>

{#each { length: Math.ceil(rows.length / CHUNK_SIZE) }, chunk}
  <Lazy
    forceRender={rows.length <= CHUNK_SIZE || (hasPinnedRow && Math.floor(pinnedRowIndex / CHUNK_SIZE) === chunk)}
    height={ROW_HEIGHT * Math.min(CHUNK_SIZE, rows.length - chunk * CHUNK_SIZE)}
  >
    {#each rows.slice(chunk * CHUNK_SIZE, (chunk + 1) * CHUNK_SIZE) as row, index (index)}
      <Indented depth={row.depth}>{@render children(row)}</Indented>
    {/each}
  </Lazy>
{/each}
