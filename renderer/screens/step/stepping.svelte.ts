/** The state of a stepping session: the run and the current position in it. */
import type { Breakpoint, Goal, Unit } from '../../../engine/debugger/navigation/goals.ts';
import type { SessionInput } from '../../../engine/debugger/session.ts';
import type { ExecutionPosition, NamedValue, Tables, View } from '../../../engine/debugger/view.ts';
import type { SchemeState } from '../../../engine/diagram/live/state.ts';
import type { SteppedModelInfo } from '../../../main/runner/tasks/step.ts';
import { openModel } from '../../features/document/document.svelte.ts';
import { steppingApi } from '../../features/stepping/api.ts';
import { PAGE_ROW_COUNT } from '../../features/stepping/table-context.ts';
import { probes } from './probes.svelte.ts';

/** Steps per second. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 200, 2000] as const;
const MAX_FRAME_RATE = 20;
/** Limits how long stepping continues after a held key is released. */
const MAX_QUEUED_COMMANDS = 3;
const MAX_SURVEY_COUNT = 40;
const MAX_PLAYBACK_FRAME_MS = 500;

const START_POSITION: ExecutionPosition = { move: 0, point: 'start', time: 0, activations: 0 };

export const isOver = ({ point }: ExecutionPosition): boolean => point === 'end' || point === 'failed';

export interface DisplayState {
  readonly view: View;
  readonly watches: readonly NamedValue[];
  /** Null unless `showsScheme` was set. */
  readonly scheme: SchemeState | null;
  /** The breakpoint that stopped the run here. */
  readonly hit: Breakpoint | null;
}

/** `stay` reloads the current position. */
type StepCommand = Goal | { readonly kind: 'stay' };

export const preferences = $state<{ by: Unit; speed: number }>({ by: 'activation', speed: 1 });

export class Stepping {
  /** While `isSeeking`, this is ahead of `displayed`. */
  moment = $state.raw(START_POSITION);
  furthest = $state.raw(START_POSITION);
  about = $state.raw<SteppedModelInfo>({ replications: 1, unit: null, actors: [], processTypes: [] });
  displayed = $state.raw<DisplayState | null>(null);
  /** The display state before the last move, used to highlight changes. */
  previous = $state.raw<DisplayState | null>(null);
  selectedProcess = $state<string | null>(null);
  isSeeking = $state(false);
  /** Whether `displayed` includes the state of the scheme. */
  showsScheme = false;
  /** Model time units per second in `playModelTime`; null until the scheme selects a default. */
  playbackRate = $state<number | null>(null);
  /** Set during `playModelTime`. `moment` is then the first instant at or after `time`, and none of it has run. */
  playback = $state.raw<{ readonly direction: 1 | -1; readonly time: number } | null>(null);
  #playToken = $state.raw<object | null>(null);
  #pages: Partial<Record<keyof Tables, number>> = {};
  #surveyCount = 0;
  #queue: StepCommand[] = [];
  #work: Promise<void> | null = null;

  constructor(readonly subject: SessionInput) {}

  get isPlaying(): boolean {
    return this.#playToken !== null;
  }

  async survey(): Promise<void> {
    const { furthest, about } = await steppingApi.survey({ subject: this.subject });
    this.about = about;
    if (furthest.move > this.furthest.move) this.furthest = furthest;
  }

  /**
   * Runs ahead between user commands, at most `MAX_SURVEY_COUNT` times, so that the timeline covers all but long runs.
   */
  async runAhead(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && !isOver(this.furthest) && this.#surveyCount++ < MAX_SURVEY_COUNT) await this.survey();
  }

  /** Seeks to `goal`, superseding playback and any seek in progress. */
  go(goal: Goal): Promise<void> {
    this.#playToken = null;
    return this.#enqueueCommand(goal);
  }

  halt(): Promise<void> {
    this.#playToken = null;
    this.#queue = [];
    return this.#enqueueCommand({ kind: 'stay' });
  }

  /** Reloads the display after its options change. A seek in progress applies the change itself. */
  async refresh(): Promise<void> {
    if (!this.isSeeking) await this.#enqueueCommand({ kind: 'stay' });
  }

  readonly toggleProcess = (name: string): Promise<void> => {
    this.selectedProcess = name === this.selectedProcess ? null : name;
    return this.refresh();
  };

  readonly setPage = (table: keyof Tables, page: number): Promise<void> => {
    this.#pages = { ...this.#pages, [table]: page };
    this.previous = null;
    return this.refresh();
  };

  async play(): Promise<void> {
    const play = (this.#playToken = {});
    try {
      if (isOver(this.moment)) await this.#enqueueCommand({ kind: 'move', move: 0 });
      while (this.#playToken === play) {
        const { by, speed } = preferences;
        const count = Math.ceil(speed / MAX_FRAME_RATE);
        const pause = new Promise((resolve) => setTimeout(resolve, (1000 * count) / speed));
        await this.#enqueueCommand({ kind: 'forward', by, count });
        if (this.displayed?.hit || isOver(this.moment)) break;
        await pause;
      }
    } finally {
      if (this.#playToken === play) this.#playToken = null;
    }
  }

  /** Plays in `direction` at `playbackRate`, until a breakpoint or either end of the run. */
  async playModelTime(direction: 1 | -1): Promise<void> {
    const play = (this.#playToken = {});
    let time = this.playback?.time ?? this.moment.time;
    try {
      for (let previousMs = performance.now(); this.#playToken === play;) {
        this.playback = { direction, time };
        await new Promise((resolve) => setTimeout(resolve, 1000 / MAX_FRAME_RATE));
        if (this.#playToken !== play) break;
        // A slow or hidden window delays the playback instead of skipping part of the run.
        const elapsedMs = Math.min(performance.now() - previousMs, MAX_PLAYBACK_FRAME_MS);
        previousMs = performance.now();
        time = Math.max(0, time + (direction * (this.playbackRate ?? 1) * elapsedMs) / 1000);
        if (direction > 0 && time <= this.moment.time) continue;
        await this.#enqueueCommand({ kind: 'time', value: time });
        if (direction > 0 ? this.displayed?.hit || isOver(this.moment) : time === 0) break;
      }
    } finally {
      if (this.#playToken === play) this.#playToken = null;
      if (this.#playToken === null || this.playback?.direction === direction) this.playback = null;
    }
  }

  #enqueueCommand(command: StepCommand): Promise<void> {
    const isRelative = command.kind === 'forward' || command.kind === 'back' || command.kind === 'stay';
    if (!isRelative) this.#queue = [command];
    else if (this.#queue.length < MAX_QUEUED_COMMANDS) this.#queue.push(command);
    return (this.#work ??= this.#drainQueue());
  }

  async #drainQueue(): Promise<void> {
    try {
      for (let command = this.#queue.shift(); command; command = this.#queue.shift()) {
        do this.isSeeking = !(await this.#executeCommand(command));
        while (this.isSeeking && this.#queue.length === 0);
      }
    } finally {
      [this.#work, this.#queue, this.isSeeking] = [null, [], false];
    }
  }

  /** Returns true if `command` has finished. */
  async #executeCommand(command: StepCommand): Promise<boolean> {
    const { breakpoints, watches } = probes;
    const from = this.moment.move;
    const goal: Goal = command.kind === 'stay' ? { kind: 'move', move: from } : command;
    const displayOptions = { rows: PAGE_ROW_COUNT, pages: this.#pages, chosen: this.selectedProcess };
    const response = await steppingApi.move({
      subject: this.subject,
      from,
      goal,
      breakpoints,
      watches,
      includesScheme: this.showsScheme,
      ...displayOptions,
    });
    const { view, moment, furthest, hit } = response;
    this.moment = moment;
    if (furthest.move > this.furthest.move) this.furthest = furthest;
    if (!view) return false;
    const isSameMove = this.displayed?.view.moment.move === moment.move;
    if (!isSameMove) this.previous = this.displayed;
    this.displayed = {
      view,
      scheme: response.scheme,
      watches: watches.map((name, i) => ({ name, value: response.watches[i] })),
      hit: isSameMove ? (this.displayed?.hit ?? null) : hit === null ? null : breakpoints[hit],
    };
    return true;
  }
}

let latest: Stepping | undefined;

/** Reuses the latest session, at its current position, if `subject` is equal to its subject. */
export async function openSteppingSession(subject: SessionInput): Promise<Stepping> {
  const owner = subject.text === openModel.text ? openModel.identity : subject.text;
  const stepping =
    latest && JSON.stringify(latest.subject) === JSON.stringify(subject) ? latest : new Stepping(subject);
  // The caller is reactive: `probes` must be read only after an await, or each change to it would reopen the run.
  await (stepping === latest || stepping.survey());
  await probes.switchSubject(owner, subject, stepping.about);
  return (latest = stepping);
}

/** Returns the replication of the latest session if its model text is `text`, otherwise 1. */
export const getLastReplication = (text: string): number =>
  (latest?.subject.text === text && latest.subject.replication) || 1;
