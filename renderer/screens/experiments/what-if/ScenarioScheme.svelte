<!-- @component The scheme of the scenario's model, with its results. It stays in view while it is redrawn. -->
<script lang="ts">
  import type { Diagram } from '../../../../engine/diagram/model/graph.ts';
  import type { RunResult } from '../../../../engine/experiment/result.ts';
  import type { CheckedModel } from '../../../../engine/ir/model.ts';
  import DiagramCanvas from '../../../features/diagram/DiagramCanvas.svelte';
  import { drawWithObservedRoutes, type DrawnSource } from '../../../features/diagram/drawing.ts';
  import ResultOverlay from '../../../features/diagram/ResultOverlay.svelte';
  import { locale, t } from '../../../platform/locale.svelte.ts';

  const REDRAW_DELAY_MS = 150;

  interface Props {
    model: CheckedModel;
    /** The text and overrides that `model` was checked with. */
    source: DrawnSource;
    result: RunResult | null;
    /** Whether `result` belongs to earlier values. */
    isOutdated: boolean;
  }

  let { model, source, result, isOutdated }: Props = $props();

  let drawn = $state.raw<{ diagram: Diagram; model: CheckedModel }>();

  $effect(() => {
    const [drawnModel, drawnSource] = [model, source];
    void locale.language;
    let isCancelled = false;
    const redrawDiagram = async () => {
      const diagram = await drawWithObservedRoutes(drawnModel, drawnSource, 'scheme');
      if (!isCancelled) drawn = { diagram, model: drawnModel };
    };
    const timer = setTimeout(() => void redrawDiagram(), REDRAW_DELAY_MS);
    return () => {
      isCancelled = true;
      clearTimeout(timer);
    };
  });
</script>

{#if drawn && drawn.diagram.nodes.length > 0}
  <div class="scheme">
    <DiagramCanvas diagram={drawn.diagram} title={t('diagram:kind.scheme')}>
      {#snippet overlay()}
        {#if drawn && result}<g class={{ outdated: isOutdated }}><ResultOverlay {...drawn} {result} /></g>{/if}
      {/snippet}
    </DiagramCanvas>
  </div>
  <p class="muted">{t('diagram:legend.quantities')} {t('diagram:legend.results')}</p>
{/if}

<style>
  .scheme {
    display: flex;
    flex: 1 0 260px;
    flex-direction: column;
  }

  p {
    font-size: var(--text-s);
  }
</style>
