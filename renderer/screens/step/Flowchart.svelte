<!-- @component The control program's loop, with the current block highlighted. -->
<script lang="ts">
  import type { ExecutionPosition } from '../../../engine/debugger/view.ts';
  import type { Term } from '../../../engine/report/stepping/labels.ts';
  import { t } from '../../platform/locale.svelte.ts';
  import { getStepFormatter } from '../../features/stepping/formatter.svelte.ts';

  const [WIDTH, HEIGHT] = [98, 24];
  const BLOCKS: readonly (readonly [Term, number, number])[] = [
    ['calendar', 1, 1],
    ['due', 131, 1],
    ['scan', 1, 47],
    ['activation', 131, 47],
  ];
  /** Calendar to activation list, list to activation, activation to scan; scan to calendar, list and activation. */
  const ARROWS = ['M99 13H129', 'M180 25V45', 'M131 64H101', 'M50 47V27', 'M88 47L130 24', 'M99 55H129'];

  let { point, passive }: { point: ExecutionPosition['point']; passive: boolean } = $props();
  const id = $props.id();

  const current = $derived.by((): Term | null => {
    if (point === 'chosen') return passive ? 'scan' : 'due';
    if (point === 'statement' || point === 'failed') return 'activation';
    return point === 'instant' ? 'calendar' : point === 'done' ? 'scan' : null;
  });
  const label = $derived(
    current ? t('step:flowchart.in', { block: getStepFormatter().formatTerm(current) }) : t('step:flowchart.idle'),
  );
</script>

<svg viewBox="0 0 230 72" role="img" aria-label={label}>
  <title>{label}</title>
  <marker {id} viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
    <polygon points="0,0 6,3 0,6" />
  </marker>
  {#each ARROWS as d (d)}<path {d} marker-end="url(#{id})" />{/each}
  {#each BLOCKS as [term, x, y] (term)}
    <g class={{ current: term === current }}>
      <rect {x} {y} width={WIDTH} height={HEIGHT} rx="6" />
      <text x={x + WIDTH / 2} y={y + HEIGHT / 2}>{getStepFormatter().formatTerm(term)}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    height: 5.15em;
  }

  path {
    stroke: var(--muted);
    stroke-width: 1.3;
  }

  polygon {
    fill: var(--muted);
  }

  rect {
    fill: var(--sunken);
    stroke: var(--border-strong);
  }

  text {
    fill: var(--text);
    font-size: 13px;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .current rect {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .current text {
    fill: var(--on-accent);
    font-weight: 650;
  }
</style>
