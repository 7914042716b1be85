<!-- @component Draws the tracks in the viewport, and handles drag, wheel, key and click events on them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { AXIS_HEIGHT, TRACK_HEIGHT, NAME_WIDTH } from '../../../../engine/graphics/tracks/draw.ts';
  import {
    drawTracks,
    findEventAt,
    isTrackVisible,
    sortTracks,
    toAxisPosition,
  } from '../../../../engine/graphics/tracks/draw.ts';
  import { t } from '../../../platform/locale.svelte.ts';
  import { getTableContext } from '../../../features/stepping/table-context.ts';
  import { getStepFormatter } from '../../../features/stepping/formatter.svelte.ts';
  import { createCanvasPainter, getThemePalette } from './canvas-painter.ts';
  import type { TrackViewport } from './viewport.svelte.ts';

  /** In pixels: the maximum distance of a click from an event, and the maximum pointer movement within a click. */
  const HIT_RADIUS = 10;
  const DRAG_THRESHOLD = 4;

  interface Props {
    viewport: TrackViewport;
    cursor: number;
    canvas?: HTMLCanvasElement;
    ongo: (move: number) => unknown;
  }

  let { viewport, cursor, canvas = $bindable(), ongo }: Props = $props();
  const tableContext = getTableContext();
  let scroller = $state<HTMLElement>();
  let [width, height, scrollTop] = $state([0, 0, 0]);
  let isOverEvent = $state(false);
  let press: { x: number; dragged: boolean } | null = null;

  const { tracks, scale, from, to } = $derived(viewport);
  const palette = $derived(getThemePalette());
  const ordered = $derived(sortTracks(tracks));
  const visibleLanes = $derived.by(() => {
    const [trackData, range] = [tracks, { scale, from, to }];
    return ordered.filter((lane) => isTrackVisible(trackData, range, lane));
  });
  const firstLaneIndex = $derived(Math.ceil(scrollTop / TRACK_HEIGHT));
  const fittingLaneCount = $derived(Math.floor((height - AXIS_HEIGHT) / TRACK_HEIGHT));
  const frame = $derived({
    scale,
    from,
    to,
    width,
    lanes: visibleLanes.slice(firstLaneIndex, firstLaneIndex + fittingLaneCount + 1),
  });

  $effect(() => {
    const context = canvas?.getContext('2d');
    if (!context || width === 0) return;
    const formatTime = (time: number) => getStepFormatter().formatNumber(time);
    drawTracks(createCanvasPainter(context, width, height), tracks, {
      ...frame,
      palette,
      formatTime,
      cursor,
      chosen: tableContext.selectedProcess,
    });
  });

  $effect(() => {
    const [event] = [cursor, viewport, fittingLaneCount];
    untrack(() => {
      const index = visibleLanes.findIndex(
        (lane) => lane.first <= event && event <= lane.last && lane.events.includes(event),
      );
      if (
        fittingLaneCount > 0 &&
        index >= 0 &&
        (index < firstLaneIndex || index >= firstLaneIndex + fittingLaneCount)
      ) {
        scroller?.scrollTo({ top: (index + 2 - fittingLaneCount) * TRACK_HEIGHT });
      }
    });
  });

  const getLaneAtPointer = ({ offsetY }: MouseEvent) => frame.lanes[Math.floor((offsetY - AXIS_HEIGHT) / TRACK_HEIGHT)];

  function findEventAtPointer(pointer: MouseEvent): number | undefined {
    const lane = getLaneAtPointer(pointer);
    return lane && findEventAt(tracks, frame, lane, pointer.offsetX, HIT_RADIUS);
  }

  function onpointerdown(pointer: PointerEvent) {
    press = { x: pointer.offsetX, dragged: false };
    canvas?.setPointerCapture(pointer.pointerId);
  }

  function onpointermove(pointer: PointerEvent) {
    if (!press) isOverEvent = pointer.offsetX < NAME_WIDTH || findEventAtPointer(pointer) !== undefined;
    else if (press.dragged || Math.abs(pointer.offsetX - press.x) > DRAG_THRESHOLD) {
      viewport.pan(toAxisPosition(frame, press.x) - toAxisPosition(frame, pointer.offsetX));
      press = { x: pointer.offsetX, dragged: true };
    }
  }

  function onpointerup(pointer: PointerEvent) {
    const isClick = press?.dragged === false;
    press = null;
    const [lane, event] = [getLaneAtPointer(pointer), findEventAtPointer(pointer)];
    if (isClick && event !== undefined) ongo(tracks.moves[event]);
    else if (isClick && lane && lane.kind !== 'unit' && pointer.offsetX < NAME_WIDTH)
      tableContext.toggleProcess?.(lane.name);
  }

  function onwheel(wheel: WheelEvent) {
    const horizontalDelta = wheel.deltaX || (wheel.shiftKey ? wheel.deltaY : 0);
    if (wheel.ctrlKey || wheel.metaKey)
      viewport.zoom(Math.exp(-wheel.deltaY / 250), toAxisPosition(frame, wheel.offsetX));
    else if (wheel.shiftKey || Math.abs(horizontalDelta) > Math.abs(wheel.deltaY))
      viewport.pan((horizontalDelta / width) * viewport.width);
    else return;
    wheel.preventDefault();
  }

  function onkeydown(key: KeyboardEvent) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key.key];
    if (direction && key.shiftKey) viewport.pan((direction * viewport.width) / 4);
    else if ('+=-'.includes(key.key) && !key.ctrlKey && !key.metaKey) viewport.zoom(key.key === '-' ? 1 / 2 : 2);
    else return;
    key.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (keys scroll and zoom it) -->
<div
  class="scroller"
  role="img"
  aria-label={t('step:tracks.label')}
  tabindex="0"
  bind:this={scroller}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
  {onkeydown}
>
  <div style:height="{Math.max(height, height + (visibleLanes.length - fittingLaneCount) * TRACK_HEIGHT)}px">
    <canvas
      bind:this={canvas}
      style:width="{width}px"
      style:height="{height}px"
      style:cursor={isOverEvent ? 'pointer' : 'grab'}
      {onpointerdown}
      {onpointermove}
      {onpointerup}
      {onwheel}
    ></canvas>
  </div>
</div>

<style>
  .scroller {
    overflow: hidden scroll;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    outline-offset: -2px;
  }

  canvas {
    position: sticky;
    top: 0;
    display: block;
    touch-action: pan-y;
  }
</style>
