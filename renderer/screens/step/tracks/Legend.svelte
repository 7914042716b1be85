<script lang="ts">
  import { SPAN_STROKES, listUnitStrokes } from '../../../../engine/graphics/tracks/draw.ts';
  import type { Track } from '../../../../engine/debugger/tracks/tracks.ts';
  import { t } from '../../../platform/locale.svelte.ts';

  let { lanes }: { lanes: readonly Track[] } = $props();
</script>

<ul class="muted">
  {#each [...Object.entries(SPAN_STROKES), ...listUnitStrokes(lanes)] as [state, { width, dash, opacity }] (state)}
    <li>
      <svg width="20" height="14" aria-hidden="true">
        <path d="M0 7H20" stroke-width={width} stroke-dasharray={dash?.join(' ')} {opacity} />
      </svg>
      {t(`stepping:tracks.${state}`)}
    </li>
  {/each}
  {#each [['active-event', 'currentColor'], ['passive-event', 'none']] as [name, fill] (name)}
    <li>
      <svg width="12" height="14" aria-hidden="true"><circle cx="6" cy="7" r="4.5" stroke-width="2" {fill} /></svg>
      {t(`stepping:tracks.${name}`)}
    </li>
  {/each}
  <li><span class="column"></span>{t('stepping:tracks.simultaneous')}</li>
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    grid-row: 3;
    gap: 0 10px;
    margin: 0;
    padding: 0;
    font-size: var(--text-xs);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  svg {
    stroke: currentColor;
  }

  .column {
    width: 12px;
    height: 16px;
    background: var(--accent);
    opacity: 0.2;
  }
</style>
