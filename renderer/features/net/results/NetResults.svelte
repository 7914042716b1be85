<!-- @component A run's net, with transitions shaded by utilisation and places by their mean number of tokens. -->
<script lang="ts">
  import type { RunResult } from '../../../../engine/experiment/result.ts';
  import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
  import { formatEstimate, formatNumber, t } from '../../../platform/locale.svelte.ts';
  import type { Mark, Marker } from '../marks.ts';
  import NetDrawing from '../NetDrawing.svelte';
  import { NetPage } from '../page.svelte.ts';

  let { result }: { result: RunResult } = $props();
  const tree = $derived(parseModelText(result.request.text));
  const page = new NetPage(() => tree);

  /** By the place's or transition's name. */
  const loads = $derived(
    new Map(
      result.metrics.flatMap((metric) => {
        const { subject, subjectKind, aspect } = result.measures[metric.measure];
        const isBusy = subjectKind === 'transition' && aspect === 'utilization';
        const isLength = subjectKind === 'place' && aspect === 'tokens' && metric.figure === 'mean';
        return isBusy || isLength ? [[subject, { ...metric, isBusy }] as const] : [];
      }),
    ),
  );

  const formatPercentage = (fraction: number) => `${Math.round(fraction * 100)} %`;

  /**
   * A copy is shaded by its highest transition utilisation, so that a bottleneck can be traced through nested copies.
   */
  function markCopy(name: string, segment: string): Mark {
    let shade = 0;
    for (const [inner, { isBusy, mean }] of loads) {
      if (isBusy && inner.startsWith(`${name}.`)) shade = Math.max(shade, mean ?? 0);
    }
    return { shade, caption: `${segment} ≤ ${formatPercentage(shade)}` };
  }

  const markNode: Marker = (node, port) => {
    const name = page.getQualifiedName(node, port);
    if (node.part?.kind === 'attach' && !port) return markCopy(name, node.part.segment.text);
    const load = loads.get(name);
    if (!load || load.mean === null) return {};
    const { mean, halfWidth, isBusy } = load;
    const value = formatEstimate(mean, halfWidth);
    if (isBusy) return { shade: mean, caption: formatPercentage(mean), note: t('nets:results.utilization', { value }) };
    // An M/M/1 queue of mean length L has the utilisation L / (1 + L), so the two shades can be compared.
    const isQueue = port ? port.place.queue : node.part?.kind !== 'place' || node.part.queue;
    const shade = isQueue ? mean / (1 + mean) : Math.min(1, mean);
    return { shade, tokens: formatNumber(Number(mean.toFixed(2)), 2), note: t('nets:results.tokens', { value }) };
  };
</script>

<section class="stack">
  <h2>{t('nets:title')}</h2>
  <p class="muted">{t('nets:results.legend')}</p>
  <div><NetDrawing {page} marker={markNode} scrollsPage /></div>
</section>

<style>
  section {
    gap: var(--space-1);
  }

  div {
    display: flex;
    height: 340px;
  }
</style>
