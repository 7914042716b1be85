/** Observes a run and records the state intervals of each process and each resource unit. */
import { NONE, SOURCE, TERMINATED, TRANSITION, FAILURE_MODES, RESOURCE_EVENT } from '../../kernel/codes.ts';
import type { GpssKernelView, TraceEventKind } from '../../kernel/inspection.ts';
import { type StepObserver, runWithObserver } from '../step-observer.ts';
import type { Inspector } from '../inspector.ts';
import { listResourceSlots } from '../gpss/tables.ts';
import { buildProcessIndex } from '../tables/process-index.ts';
import { getProcessState } from '../tables/processes.ts';
import type { Track, Span, SpanState, Tracks } from './tracks.ts';

/** Units of one resource, and processes, beyond these limits get no track. */
const MAX_UNIT_TRACK_COUNT = 32;
const MAX_TRACK_COUNT = 100_000;

const UNIT_EVENTS: ReadonlySet<TraceEventKind> = new Set(['granted', 'released', 'shift', 'failed', 'repaired']);

interface OpenTrack extends Track {
  readonly index: number;
  last: number;
  readonly spans: Span[];
  readonly events: number[];
  open: { readonly from: number; readonly state: SpanState; readonly holder?: number } | null;
}

class TrackRecorder implements StepObserver {
  readonly times: number[] = [];
  readonly moves: number[] = [];
  readonly passive: boolean[] = [];
  readonly lanes: OpenTrack[] = [];
  readonly #byRow = new Map<number, OpenTrack>();
  readonly #units = new Map<number, OpenTrack[]>();
  /**
   * Keyed by `row resource`: the tracks of the held units, oldest first, and the count of held units without a track.
   */
  readonly #held = new Map<string, { readonly lanes: OpenTrack[]; unseen: number }>();
  /** Rows whose state the running activation may have changed. */
  readonly #dirtyRows = new Set<number>();
  /** Resources whose units the running activation may have changed. */
  readonly #dirtyResources = new Set<number>();

  constructor(readonly run: Inspector) {
    this.recordEvent();
    const { live, holders } = buildProcessIndex(run.execution);
    for (const row of [...live, ...run.kernel.transitionRows]) this.#updateSpan(row);
    for (const [resource, unitsByHolder] of holders)
      for (const [row, units] of unitsByHolder) this.#grant(row, resource, units);
    for (const resource of run.resourceNames.keys()) this.#updateUnits(resource);
    if (run.gpssKernel) this.#grantOccupiedUnits(run.gpssKernel);
    if (run.kernel.clock.active !== NONE) this.#recordSelection();
  }

  /** A storage does not record its holders, so its units are granted to the null row. */
  #grantOccupiedUnits(kernel: GpssKernelView): void {
    for (const slot of listResourceSlots(kernel))
      this.#grant(kernel.getOwnerRow(slot), slot, kernel.entityAttributes.Q(slot));
  }

  get event(): number {
    return this.times.length - 1;
  }

  recordEvent(): void {
    this.times.push(this.run.kernel.clock.now);
    this.moves.push(this.run.execution.moves);
    this.passive.push(false);
  }

  #createTrack(name: string, kind: Track['kind'], type: number): OpenTrack {
    const life = { first: this.event, last: Infinity };
    const track = { name, kind, type, index: this.lanes.length, ...life, spans: [], events: [], open: null };
    this.lanes.push(track);
    return track;
  }

  #ensureTrack(row: number): OpenTrack | undefined {
    if (!this.#byRow.has(row) && this.lanes.length < MAX_TRACK_COUNT) {
      const { phase, type } = this.run.kernel;
      const isFlow = phase[row] === SOURCE || phase[row] === TRANSITION;
      this.#byRow.set(row, this.#createTrack(this.run.name(row), isFlow ? 'flow' : 'process', isFlow ? -1 : type[row]));
    }
    return this.#byRow.get(row);
  }

  closeSpan(track: OpenTrack): void {
    const { open } = track;
    track.open = null;
    if (!open || open.from === this.event) return;
    const { from, state, holder } = open;
    track.spans.push(holder === undefined ? [from, this.event, state] : [from, this.event, state, holder]);
  }

  #getSpanState(row: number): SpanState | null {
    const { phase, type, isRunning } = this.run.kernel;
    if (phase[row] === TRANSITION) return isRunning(type[row]) ? 'holding' : null;
    if (this.run.gpssKernel?.currentBlocks[row] === 0) return null;
    const state = getProcessState(phase[row]);
    return state === 'ready' || state === 'active' || state === 'terminated' ? null : state;
  }

  #updateSpan(row: number): void {
    const state = this.#getSpanState(row);
    const track = state ? this.#ensureTrack(row) : this.#byRow.get(row);
    if (!track || track.open?.state === state) return;
    this.closeSpan(track);
    track.open = state && { from: this.event, state };
  }

  #findFreeUnitTrack(resource: number): OpenTrack | undefined {
    const { gpssKernel, kernel } = this.run;
    const units = this.#units.getOrInsert(resource, []);
    const free = units.find(({ open }) => open === null);
    if (free || units.length === MAX_UNIT_TRACK_COUNT) return free;
    const capacity = gpssKernel ? gpssKernel.entityDefinitions[resource] - 1 : kernel.capacity[resource];
    const number = units.length === 0 && capacity <= 1 ? '' : ` ${units.length + 1}`;
    units.push(this.#createTrack(this.run.getResourceName(resource) + number, 'unit', -1));
    return units.at(-1);
  }

  #setUnitSpan(track: OpenTrack, state: SpanState | null, holder?: number): void {
    if ((track.open?.state ?? null) === state && track.open?.holder === holder) return;
    this.closeSpan(track);
    track.open = state && { from: this.event, state, holder };
  }

  #canFail(resource: number): boolean {
    if (this.run.model.gpss) return false;
    return this.run.execution.compiled.plan.resources.failureModes[resource] !== FAILURE_MODES.none;
  }

  /** Returns at least `unitCount` tracks of `resource`, within the limit. */
  #ensureUnitTracks(resource: number, unitCount: number): OpenTrack[] {
    const tracks = this.#units.getOrInsert(resource, []);
    while (tracks.length < Math.min(unitCount, MAX_UNIT_TRACK_COUNT)) {
      const number = unitCount > 1 ? ` ${tracks.length + 1}` : '';
      tracks.push(this.#createTrack(this.run.resourceNames[resource] + number, 'unit', -1));
    }
    return tracks;
  }

  /** The kernel identifies each unit of a failing resource, so its tracks mirror those rows. */
  #updateFailingUnits(resource: number): void {
    const { unitRows, isDown, linkedRow, holder, capacity, number } = this.run.kernel;
    const rows: number[] = [];
    for (
      let row = unitRows.first[resource];
      row !== NONE && rows.length < MAX_UNIT_TRACK_COUNT;
      row = unitRows.next[row]
    )
      rows.push(row);
    this.#ensureUnitTracks(resource, rows.length).forEach((track, i) => {
      const row = rows[i];
      if (isDown[row]) this.#setUnitSpan(track, 'failed');
      else if (linkedRow[row] === NONE) this.#setUnitSpan(track, number[row] > capacity[resource] ? 'off-shift' : null);
      else this.#setUnitSpan(track, 'holding', this.#ensureTrack(holder[linkedRow[row]])?.index);
    });
  }

  /** With shifts, the last idle tracks beyond the capacity are off shift. */
  #updateUnits(resource: number): void {
    if (this.#canFail(resource)) return this.#updateFailingUnits(resource);
    const { peakCapacity, capacity } = this.run.kernel;
    if (!(peakCapacity[resource] > 0)) return;
    const tracks = this.#ensureUnitTracks(resource, peakCapacity[resource]);
    const idleTracks = tracks.filter(({ open }) => open?.state !== 'holding');
    const freeCount = capacity[resource] - (tracks.length - idleTracks.length);
    idleTracks.forEach((track, i) => this.#setUnitSpan(track, i < freeCount ? null : 'off-shift'));
  }

  #grant(row: number, resource: number, count: number): void {
    if (this.#canFail(resource)) return;
    this.#updateUnits(resource);
    const held = this.#held.get(`${row} ${resource}`) ?? { lanes: [], unseen: 0 };
    this.#held.set(`${row} ${resource}`, held);
    for (; count > 0; count--) {
      const unit = this.#findFreeUnitTrack(resource);
      if (!unit) break;
      unit.open = {
        from: this.event,
        state: 'holding',
        holder: row === NONE ? undefined : this.#ensureTrack(row)?.index,
      };
      held.lanes.push(unit);
    }
    held.unseen += count;
  }

  /** Releases up to `maxCount` units of the holding `key`, and returns their count. */
  #release(key: string, maxCount: number): number {
    const held = this.#held.get(key);
    if (!held) return 0;
    const count = Math.min(maxCount, held.lanes.length + held.unseen);
    const seen = Math.max(0, count - held.unseen);
    held.unseen -= count - seen;
    for (const unit of held.lanes.splice(held.lanes.length - seen)) this.closeSpan(unit);
    if (held.lanes.length + held.unseen === 0) this.#held.delete(key);
    return count;
  }

  /** A transaction may free units of a storage that others took; the oldest holdings are then released. */
  #releaseEntityUnits(row: number, slot: number, count: number): void {
    count -= this.#release(`${row} ${slot}`, count);
    if (count === 0 || !this.run.gpssKernel?.entityDefinitions[slot]) return;
    for (const key of this.#held.keys()) {
      if (key.endsWith(` ${slot}`) && (count -= this.#release(key, count)) === 0) return;
    }
  }

  happened(eventKind: TraceEventKind, row: number, subject: number, amount: number): void {
    this.#dirtyRows.add(row);
    if (UNIT_EVENTS.has(eventKind)) this.#dirtyResources.add(subject);
    if (eventKind === 'granted') this.#grant(row, subject, amount);
    else if (this.run.model.gpss && (eventKind === 'released' || eventKind === 'displaced'))
      this.#releaseEntityUnits(row, subject, amount);
    else if (eventKind === 'released') this.#release(`${row} ${subject}`, amount);
    else if (eventKind === 'ended') {
      const track = this.#byRow.get(row);
      if (track) track.last = this.event;
      this.#byRow.delete(row);
    }
  }

  #recordSelection(): void {
    const { clock, position, phase, type, number } = this.run.kernel;
    this.recordEvent();
    this.#dirtyRows.add(clock.active);
    this.passive[this.event] = position.passive === 1;
    if (phase[clock.active] === RESOURCE_EVENT) {
      const tracks = this.#units.get(type[clock.active]);
      tracks?.[Math.max(0, number[clock.active] - 1)]?.events.push(this.event);
      return;
    }
    const track = this.#ensureTrack(clock.active);
    track?.events.push(this.event);
    if (track) this.closeSpan(track);
  }

  onStepCompleted(): void {
    const { point, failure, kernel } = this.run.execution;
    if (point === 'chosen' && !failure) this.#recordSelection();
    else if (point === 'done') {
      for (const row of this.#dirtyRows) if (kernel.phase[row] !== TERMINATED) this.#updateSpan(row);
      this.#dirtyRows.clear();
      for (const resource of this.#dirtyResources) this.#updateUnits(resource);
      this.#dirtyResources.clear();
    }
  }
}

/** Records from the current position, up to `events` activations or the time `until`. */
export function recordTracks(run: Inspector, events: number, until = Infinity): Tracks {
  const { execution } = run;
  const recorder = new TrackRecorder(run);
  // A GPSS CLEAR resets the clock, which ends the interval.
  const isCleared = (): boolean => run.kernel.clock.now < recorder.times[recorder.event];
  const shouldStop = (): boolean =>
    run.kernel.clock.now > until || isCleared() || (recorder.event >= events && execution.point === 'done');
  runWithObserver(execution, recorder, shouldStop);
  recorder.recordEvent();
  const { times, moves, passive, event } = recorder;
  times[event] = Math.max(times[event - 1], Math.min(times[event], until));
  const lanes = recorder.lanes.map((track): Track => {
    recorder.closeSpan(track);
    const { name, kind, type, first, last, spans } = track;
    return { name, kind, type, first, last: Math.min(last, event), spans, events: track.events };
  });
  return { times, moves, passive, lanes, more: !execution.isOver };
}
