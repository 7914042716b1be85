<!-- @component Animates tokens along the arcs that they traversed since the previous view. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { buildEdgePath, type RoutedEdge } from '../../../../engine/diagram/net/drawing.ts';
  import { getPortsOnSide, type Connection, type End } from '../../../../engine/frontends/plab/nets/sheet.ts';
  import type { NetPage } from '../page.svelte.ts';
  import type { NetState } from './state.ts';

  let { page, strokes, now }: { page: NetPage; strokes: readonly RoutedEdge[]; now: NetState } = $props();
  /** A running animation is not restarted, so that it completes during fast playback. */
  const animatingArcs = new SvelteSet<string>();
  let previousState: NetState | undefined;

  const isTransition = ({ node }: End) => node.part?.kind === 'transition';

  /** How many times the transition has fired, and how many tokens have passed the place on the arc's side. */
  function getArcCounters({ places, transitions }: NetState, { source, target }: Connection): number[] {
    const [transition, end, side] = isTransition(source)
      ? [source, target, 'in' as const]
      : [target, source, 'out' as const];
    const place = places.get(page.getQualifiedName(end.node, getPortsOnSide(end.node, side).at(end.slot)));
    const passed = place ? place.entries - (side === 'out' ? place.count : 0) : 0;
    return [transitions.get(page.getQualifiedName(transition.node))?.firings ?? 0, passed];
  }

  $effect(() => {
    const baseline = previousState ?? now;
    for (const { connection } of strokes) {
      const previousCounts = getArcCounters(baseline, connection);
      if (getArcCounters(now, connection).every((count, index) => count > previousCounts[index]))
        animatingArcs.add(connection.id);
    }
    previousState = now;
  });
</script>

{#each strokes.filter(({ connection }) => animatingArcs.has(connection.id)) as stroke (stroke.connection.id)}
  {const { connection } = $derived(stroke)}
  <circle
    r="6"
    class={{ leaving: isTransition(connection.source) }}
    style:offset-path="path('{buildEdgePath(stroke)}')"
    onanimationend={() => animatingArcs.delete(connection.id)}
  />
{/each}

<style>
  circle {
    fill: var(--accent);
    opacity: 0;
    animation: fly 180ms linear;
  }

  .leaving {
    animation-delay: 180ms;
  }

  @keyframes fly {
    from {
      offset-distance: 0%;
      opacity: 1;
    }

    to {
      offset-distance: 100%;
      opacity: 1;
    }
  }
</style>
