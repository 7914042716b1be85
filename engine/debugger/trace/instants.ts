/** A run as a stream of instants: the rows of the hand table and of `proclab trace`. */
import { listReadyEntries, hasReadyCandidate } from '../ready-candidates.ts';
import { type StepObserver, runWithObserver } from '../step-observer.ts';
import { getClearCount } from '../gpss/clear-count.ts';
import { createNameMatcher } from '../names.ts';
import { Recorder } from '../recorder.ts';
import type { Session } from '../session.ts';
import type { Activation, Entry, Value } from '../view.ts';
import { ScheduleFront } from './schedule-front.ts';
import { MAX_LISTED_ENTRIES } from './hand-table.ts';

const MAX_ACTIVATIONS_PER_ROW = 50;

/** One instant, or a part of a very long one. The row for the start of a run has no activations. */
export interface Instant {
  /** The move at which the first activation was selected. */
  readonly move: number;
  readonly time: number;
  /** The activation list before the first activation, with any waiters whose conditions held. */
  readonly due: readonly Entry[];
  readonly activations: readonly Activation[];
  /** The state array after the instant. */
  readonly scheduled: readonly Entry[];
  /** The value of each column after the instant. */
  readonly state: readonly Value[];
}

type RowStart = Pick<Instant, 'move' | 'time' | 'due'>;

export interface TraceOptions {
  /** Expressions that the session has prepared. */
  readonly columns: readonly string[];
  /** The inclusive end time. */
  readonly to?: number;
  /** Filters the activations; patterns for `createNameMatcher`. */
  readonly processes?: readonly string[];
  readonly activationsPerRow?: number;
  /** Whether each activation has its `reason`; true by default. */
  readonly includesReasons?: boolean;
  /** Restricts the rows to those after exactly this many CLEARs. */
  readonly clearCount?: number;
}

/** Iterates from the session's current position in constant memory. The session must not be moved during iteration. */
export function* iterateInstants({ run, expressions }: Session, options: TraceOptions): Generator<Instant> {
  const { columns, to = Infinity, clearCount, processes, activationsPerRow = MAX_ACTIVATIONS_PER_ROW } = options;
  const { execution } = run;
  const isIncluded = processes?.length ? createNameMatcher(processes) : null;
  const front = new ScheduleFront(execution);
  let pendingRow: RowStart | null = null;
  let activations: Activation[] = [];
  let isFull = false;
  let nextCommand = run.gpssKernel?.gpssState.nextCommand;

  const completeRow = ({ move, time, due }: RowStart): Instant => ({
    move,
    time,
    due,
    activations,
    scheduled: front.getFirstRows(MAX_LISTED_ENTRIES + 1).map((row) => run.readEntry(row)),
    state: expressions.readAll(columns),
  });
  const handleActivation = (activation: Activation): void => {
    if (!isIncluded || isIncluded(activation.process)) activations.push(activation);
    isFull = activations.length >= activationsPerRow || (pendingRow !== null && !hasReadyCandidate(execution));
    if (nextCommand === run.gpssKernel?.gpssState.nextCommand) return;
    // A START has ended. A CLEAR after it removes all events and resets the clock, without trace events.
    nextCommand = run.gpssKernel?.gpssState.nextCommand;
    front.invalidate();
    isFull = true;
  };
  const recorder = new Recorder(run, handleActivation, options.includesReasons);
  const handleSelection = (): void => {
    const { clock } = run.kernel;
    front.removeRow(clock.active);
    if (pendingRow || (isIncluded && !isIncluded(run.name(clock.active)))) return;
    const due = front.getFirstRows(MAX_LISTED_ENTRIES + 1, clock.now);
    pendingRow = { move: execution.moves, time: clock.now, due: listReadyEntries(run, due, MAX_LISTED_ENTRIES + 1) };
  };
  const observer: StepObserver = {
    printed: (line) => recorder.printed(line),
    happened(eventKind, row, subject, amount) {
      if (eventKind === 'scheduled') front.updateRow(row);
      recorder.happened(eventKind, row, subject, amount);
    },
    onStepCompleted() {
      recorder.onStepCompleted();
      if (execution.point === 'chosen' && !execution.failure) handleSelection();
    },
  };

  const shouldStop = (): boolean => isFull || run.kernel.clock.now > to;

  if (execution.point === 'start' && !execution.failure && !processes?.length && !clearCount) {
    yield completeRow({ move: 0, time: 0, due: [] });
    activations = [];
  } else if (execution.point === 'chosen' && !execution.failure) handleSelection();
  while (!execution.isOver && run.kernel.clock.now <= to && getClearCount(execution) <= (clearCount ?? Infinity)) {
    const isInRange = getClearCount(execution) >= (clearCount ?? 0);
    runWithObserver(execution, observer, shouldStop);
    if (isInRange && pendingRow && activations.length > 0) yield completeRow(pendingRow);
    pendingRow = null;
    activations = [];
    isFull = false;
  }
}
