<!-- @component The tracks of a range of the run around the current position, with their controls. -->
<script lang="ts" module>
  import type { Frame } from '../../../../engine/graphics/tracks/draw.ts';

  let scale = $state<Frame['scale']>('time');
</script>

<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { onDestroy, untrack } from 'svelte';
  import type { Tracks } from '../../../../engine/debugger/tracks/tracks.ts';
  import Button from '../../../controls/Button.svelte';
  import TaskOverlay from '../../../controls/TaskOverlay.svelte';
  import { CancellableTask } from '../../../controls/cancellable-task.svelte.ts';
  import { convertCanvasToPng } from '../../../controls/picture.ts';
  import PictureExport from '../../../controls/PictureExport.svelte';
  import { t } from '../../../platform/locale.svelte.ts';
  import { steppingApi } from '../../../features/stepping/api.ts';
  import SegmentedControl from '../SegmentedControl.svelte';
  import type { Stepping } from '../stepping.svelte.ts';
  import Legend from './Legend.svelte';
  import { TrackViewport } from './viewport.svelte.ts';
  import TrackCanvas from './TrackCanvas.svelte';

  /** `INITIAL_EVENT_COUNT` events are fetched at first, and `MAX_EVENT_COUNT` when the user zooms to fit. */
  const [INITIAL_EVENT_COUNT, MAX_EVENT_COUNT] = [4000, 100_000];

  let { stepping }: { stepping: Stepping } = $props();
  const now = $derived(stepping.displayed?.view.moment ?? stepping.moment);
  let tracks = $state.raw<Tracks | null>(null);
  let canvas = $state<HTMLCanvasElement>();
  let isFullyLoaded = $state(true);
  const work = new CancellableTask<never>();
  onDestroy(work.cancel);

  const cursor = $derived(
    tracks?.moves.findLastIndex((move) => move <= now.move + Number(now.point === 'instant')) ?? 0,
  );
  const viewport = $derived(
    tracks &&
      new TrackViewport(
        tracks,
        scale,
        untrack(() => cursor),
      ),
  );
  const scales = $derived((['time', 'events'] as const).map((id) => ({ id, label: t(`step:tracks.scale.${id}`) })));

  async function fetchTracks(events: number) {
    const activation = Math.max(0, now.activations - events / 2);
    const response = await work.run((taskOptions) =>
      steppingApi.tracks({ subject: stepping.subject, activation, events, clearCount: now.clearCount }, taskOptions),
    );
    if (response)
      [tracks, isFullyLoaded] = [response, events === MAX_EVENT_COUNT || (activation === 0 && !response.more)];
    return response;
  }

  async function showAll() {
    if (isFullyLoaded || (await fetchTracks(MAX_EVENT_COUNT))) viewport?.setRange(0, Infinity);
  }

  $effect(() => {
    const isOutside = !tracks || cursor < 0 || (tracks.more && now.move > tracks.moves[tracks.moves.length - 1]);
    if (isOutside && !work.unfinished) untrack(() => void fetchTracks(INITIAL_EVENT_COUNT));
  });

  $effect(() => {
    const event = cursor;
    if (event >= 0) untrack(() => viewport?.revealEvent(event));
  });
</script>

<div class="tracks" aria-busy={work.running}>
  <div class="row">
    <SegmentedControl label={t('step:tracks.scale.label')} options={scales} bind:value={scale} />
    <Button small icon={ZoomIn} label={t('step:tracks.zoomIn')} onclick={() => viewport?.zoom(2)} />
    <Button small icon={ZoomOut} label={t('step:tracks.zoomOut')} onclick={() => viewport?.zoom(1 / 2)} />
    <Button small icon={Maximize} label={t('step:tracks.all')} disabled={work.running} onclick={showAll} />
    <span class="hint muted truncate" title={t('step:tracks.hint')}>{t('step:tracks.hint')}</span>
    {#if canvas}
      {const currentCanvas = $derived(canvas)}
      <PictureExport title={t('step:sight.tracks')} picture={() => convertCanvasToPng(currentCanvas)} />
    {/if}
  </div>
  {#if viewport}<TrackCanvas
      {viewport}
      {cursor}
      bind:canvas
      ongo={(move) => stepping.go({ kind: 'move', move })}
    />{/if}
  <Legend lanes={tracks?.lanes ?? []} />
  <TaskOverlay {work} label={t('step:recording')} onretry={() => fetchTracks(INITIAL_EVENT_COUNT)} />
</div>

<style>
  .tracks {
    --control-height: 28px;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
    font-size: var(--text-s);
  }

  .hint {
    flex: 1 1 0;
    text-align: right;
  }
</style>
