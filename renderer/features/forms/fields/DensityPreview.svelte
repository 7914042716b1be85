<!-- @component A thumbnail of a distribution: its shape, its usual range and its mean. -->
<script lang="ts">
  import { plotDensity, type Density } from '../../../../engine/base/random/density.ts';
  import { formatNumber, t } from '../../../platform/locale.svelte.ts';

  const WIDTH = 132;
  const HEIGHT = 36;
  const MARGIN = 6;

  let { density }: { density: Density } = $props();
  const [from, to] = $derived(density.range);
  const points = $derived(plotDensity(density, 40).filter(({ y }) => Number.isFinite(y)));
  const maxDensity = $derived(Math.max(...points.map(({ y }) => y)) || 1);
  const scaleX = (x: number) => MARGIN + (WIDTH - 2 * MARGIN) * (to > from ? (x - from) / (to - from) : 0.5);
  const scaleY = (y: number) => HEIGHT - ((HEIGHT - 3) * y) / maxDensity;
  const path = $derived(
    density.discrete
      ? points.map(({ x, y }) => `M${scaleX(x)},${HEIGHT}V${scaleY(y)}`).join('')
      : `M${scaleX(points[0]?.x ?? from)},${HEIGHT}${points.map(({ x, y }) => `L${scaleX(x)},${scaleY(y)}`).join('')}V${HEIGHT}`,
  );
  const labels = $derived({
    from: formatNumber(from, 3),
    to: formatNumber(to, 3),
    mean: formatNumber(density.mean, 3),
  });
</script>

<svg width={WIDTH} height={HEIGHT + 17} role="img" aria-label={t('forms:density', labels)}>
  <title>{t('forms:density', labels)}</title>
  <path d={path} stroke-width={density.discrete ? 2.5 : 1.5} />
  <line x2={WIDTH} y1={HEIGHT} y2={HEIGHT} />
  {#if density.mean <= to}
    <line class="mean" x1={scaleX(density.mean)} x2={scaleX(density.mean)} y2={HEIGHT} />
  {/if}
  <text x="2" y={HEIGHT + 14}>{labels.from}</text>
  <text x={WIDTH - 2} y={HEIGHT + 14} text-anchor="end">{labels.to}</text>
</svg>

<style>
  path {
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-linejoin: round;
  }

  line {
    stroke: var(--border-strong);
  }

  .mean {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
  }

  text {
    fill: var(--muted);
    font-size: var(--text-xs);
  }
</style>
