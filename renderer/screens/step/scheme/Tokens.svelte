<!-- @component The processes on the scheme. They travel along its edges when `schemeState` changes. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { TokenAnimator, type PositionedToken } from '../../../../engine/diagram/live/motion.ts';
  import type { SchemeState } from '../../../../engine/diagram/live/state.ts';
  import type { Diagram } from '../../../../engine/diagram/model/graph.ts';
  import { getPaletteColour } from '../../../../engine/graphics/colours.ts';
  import NodeLabel from '../../../features/diagram/NodeLabel.svelte';
  import { getTableContext } from '../../../features/stepping/table-context.ts';

  const RADIUS = 5.5;
  /** With more tokens in motion, those of a type are one path, because each moved element costs a style and a layout. */
  const MAX_MOVING_ELEMENT_COUNT = 30;

  let { diagram, schemeState }: { diagram: Diagram; schemeState: SchemeState } = $props();
  const tableContext = getTableContext();
  const animator = $derived(new TokenAnimator(diagram));
  let tokens = $state.raw<readonly PositionedToken[]>([]);
  const selectedToken = $derived(tokens.find(({ name }) => name === tableContext.selectedProcess));

  const movingTokens = $derived(tokens.filter(({ isMoving }) => isMoving));
  const mergesMovingTokens = $derived(movingTokens.length > MAX_MOVING_ELEMENT_COUNT);
  const separateTokens = $derived(mergesMovingTokens ? tokens.filter(({ isMoving }) => !isMoving) : tokens);
  const mergedTokensByType = $derived(
    Map.groupBy(mergesMovingTokens ? movingTokens : [], ({ processType }) => processType),
  );

  const getColour = (type: number) => `light-dark(${getPaletteColour(type)}, ${getPaletteColour(type, 'dark')})`;
  /** A segment of zero length with round caps is a dot. */
  const formatDots = (dots: readonly PositionedToken[]) =>
    dots.map(({ x, y }) => `M${Math.round(x)} ${Math.round(y)}h0`).join('');

  $effect(() => {
    const isAnimated = !prefersReducedMotion.current;
    animator.setState(schemeState, performance.now(), tableContext.selectedProcess);
    let frameId = 0;
    const drawFrame = () => {
      const nowMs = isAnimated ? performance.now() : Infinity;
      tokens = animator.listTokens(nowMs);
      if (animator.isMoving(nowMs)) frameId = requestAnimationFrame(drawFrame);
    };
    drawFrame();
    return () => cancelAnimationFrame(frameId);
  });
</script>

{#each mergedTokensByType as [processType, dots] (processType)}
  <path d={formatDots(dots)} stroke={getColour(processType)} stroke-width={2 * RADIUS - 1} stroke-linecap="round" />
{/each}
{#each separateTokens as { name, processType, x, y } (name)}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the tables select by keyboard) -->
  <circle
    class="token nopan"
    data-token={name}
    cx={x}
    cy={y}
    r={RADIUS}
    stroke="var(--surface)"
    fill={getColour(processType)}
    onclick={() => tableContext.toggleProcess?.(name)}
  >
    <title>{name}</title>
  </circle>
{/each}
{#if selectedToken}
  <g data-selected-token={selectedToken.name}>
    <circle cx={selectedToken.x} cy={selectedToken.y} r="8" fill="none" stroke="var(--text)" stroke-width="2.5" />
    <NodeLabel x={selectedToken.x} y={selectedToken.y + 33} text={selectedToken.name} tone="accent" />
  </g>
{/if}

<style>
  .token {
    pointer-events: all;
    cursor: pointer;
  }
</style>
