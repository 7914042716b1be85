<!-- @component A net in a stepped run: its tokens on the drawing, and beside it the lists S, I and R. -->
<script lang="ts">
  import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
  import type { NetView } from '../../../../engine/debugger/net/view.ts';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';
  import type { Marker } from '../marks.ts';
  import NetDrawing from '../NetDrawing.svelte';
  import { NetPage } from '../page.svelte.ts';
  import TokenAnimations from './TokenAnimations.svelte';
  import Listing from './Listing.svelte';
  import { NetState } from './state.ts';

  const TIME_DIGITS = 6;

  /** `active` names whatever is running, which may be a transition. */
  let { text, net, active }: { text: string; net: NetView; active: string | null } = $props();
  const tree = $derived(parseModelText(text));
  const page = new NetPage(() => tree);
  const now = $derived(new NetState(net));
  const markNode: Marker = (node, port) => now.getMark(page.getQualifiedName(node, port), active);

  /** For a selected copy, includes the places of its ports. */
  const placeNames = $derived.by(() => {
    const { node } = page;
    const names = node
      ? [page.getQualifiedName(node), ...node.ports.map((port) => page.getQualifiedName(node, port))]
      : [];
    return [...new Set(names)].filter((name) => now.places.has(name));
  });

  function formatTimedRow(index: number): string[] {
    const { name, delay } = net.transitions[index];
    return [name, formatNumber(delay?.ends ?? null, TIME_DIGITS), formatNumber(delay?.remaining ?? null)];
  }
</script>

<div class="watch">
  <NetDrawing {page} marker={markNode}>
    {#snippet overlay(strokes)}<TokenAnimations {page} {strokes} {now} />{/snippet}
  </NetDrawing>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="lists stack" role="group" aria-label={t('nets:watch.lists')} tabindex="0">
    {#each placeNames as name (name)}
      {const place = $derived(now.places.get(name))}
      <Listing
        title={t('nets:watch.tokensIn', { place: name })}
        columns={[t('nets:watch.position'), ...net.attributes]}
        count={place?.count ?? 0}
        row={(i) => [`${i + 1}`, ...(place?.tokens[i] ?? []).map((value) => formatNumber(value, TIME_DIGITS))]}
        availableCount={place?.tokens.length}
      />
    {/each}
    <Listing
      title={t('nets:watch.S')}
      columns={[t('nets:kind.transition'), t('nets:watch.ends'), t('nets:watch.remaining')]}
      count={net.lists.S.length}
      row={(i) => formatTimedRow(net.lists.S[i])}
    />
    {#each ['I', 'R'] as const as list (list)}
      <Listing
        title={t(`nets:watch.${list}`)}
        count={net.lists[list].length}
        row={(i) => [net.transitions[net.lists[list][i]].name]}
      />
    {/each}
    {#if placeNames.length === 0}<p class="muted">{t('nets:watch.choosePlace')}</p>{/if}
  </div>
</div>

<style>
  .watch {
    display: flex;
    gap: var(--space-2);
    height: 100%;
  }

  .lists {
    flex: none;
    width: clamp(230px, 23%, 380px);
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    font-size: var(--text-s);
  }

  p {
    margin-top: auto;
  }
</style>
