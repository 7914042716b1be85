/**
 * Stepping on a dedicated thread. Each request includes its start position, so the cached session only avoids a replay.
 */
import type { ExpressionError } from '../../../engine/debugger/expressions.ts';
import type { Breakpoint, Goal } from '../../../engine/debugger/navigation/goals.ts';
import { type ActorNames, listActorNames } from '../../../engine/debugger/names.ts';
import { createPracticeRound } from '../../../engine/debugger/practice.ts';
import type { ViewOptions } from '../../../engine/debugger/read-view.ts';
import { type NavigationResult, Session, type SessionInput } from '../../../engine/debugger/session.ts';
import { type HandTableOptions, buildHandTable } from '../../../engine/debugger/trace/trace-table.ts';
import { recordTracks } from '../../../engine/debugger/tracks/record-tracks.ts';
import type { ExecutionPosition, Value, View } from '../../../engine/debugger/view.ts';
import { SchemeReader } from '../../../engine/diagram/live/read-state.ts';
import type { SchemeState } from '../../../engine/diagram/live/state.ts';
import { checkModelOrThrow } from '../check-model.ts';

/** A longer move returns unfinished, so that the window can show progress and cancel it. */
const SLICE_MS = 120;
/** Time limit of `survey`, which delays any queued move. */
const LOOKAHEAD_MS = 40;

export interface MoveRequest extends ViewOptions {
  readonly from: number;
  readonly goal: Goal;
  readonly breakpoints: readonly Breakpoint[];
  readonly watches: readonly string[];
  readonly includesScheme?: boolean;
}

export interface MoveResult extends NavigationResult {
  readonly moment: ExecutionPosition;
  /** The furthest position that the run has reached. */
  readonly furthest: ExecutionPosition;
  /** Null while the move is unfinished. */
  readonly view: View | null;
  readonly watches: readonly Value[];
  /** Null unless the request has `includesScheme` and the move has finished. */
  readonly scheme: SchemeState | null;
}

export interface SteppedModelInfo extends ActorNames {
  readonly replications: number;
  /** The model's time unit. */
  readonly unit: string | null;
}

function createDeadlineCheck(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() > deadline;
}

const schemeReaders = new WeakMap<Session, SchemeReader>();

function readSchemeState(session: Session, selectedProcess?: string | null): SchemeState {
  return schemeReaders.getOrInsertComputed(session, () => new SchemeReader(session)).readState(selectedProcess);
}

const OPERATIONS = {
  /** Runs ahead for `LOOKAHEAD_MS` to extend the timeline. */
  survey(session: Session): { furthest: ExecutionPosition; about: SteppedModelInfo } {
    session.go({ kind: 'end' }, [], createDeadlineCheck(LOOKAHEAD_MS));
    const { model } = session.run;
    const about = { replications: model.settings.replications, unit: model.unit, ...listActorNames(model) };
    return { furthest: session.stepper.furthest, about };
  },

  move(session: Session, { from, goal, breakpoints, watches, includesScheme, ...options }: MoveRequest): MoveResult {
    const { expressions, stepper } = session;
    expressions.prepare([
      ...watches,
      ...breakpoints.flatMap((breakpoint) => ('expression' in breakpoint ? [breakpoint.expression] : [])),
    ]);
    if (goal.kind !== 'move' && goal.kind !== 'end') stepper.seek(from);
    const arrival = session.go(goal, breakpoints, createDeadlineCheck(SLICE_MS));
    return {
      ...arrival,
      view: arrival.finished ? session.view(options) : null,
      scheme: arrival.finished && includesScheme ? readSchemeState(session, options.chosen) : null,
      moment: session.moment,
      furthest: stepper.furthest,
      watches: watches.map((watch) => expressions.read(watch)),
    };
  },

  check({ expressions }: Session, { expression, type }: { expression: string; type?: 'bool' }): ExpressionError | null {
    expressions.prepare([expression]);
    return expressions.getError(expression, type);
  },

  handTable: (session: Session, options: HandTableOptions) => buildHandTable(session, options),

  tracks(
    session: Session,
    { activation, events, clearCount = 0 }: { activation: number; events: number; clearCount?: number },
  ) {
    session.go({ kind: 'activations', value: activation });
    if ((session.moment.clearCount ?? 0) < clearCount) session.go({ kind: 'time', value: 0, clearCount });
    return recordTracks(session.run, events);
  },

  practice: (session: Session, { from, count }: { from: number; count: number }) =>
    createPracticeRound(session, from, count),
};

export type Operations = typeof OPERATIONS;

let cachedSession: { readonly key: string; readonly session: Session } | undefined;

export default function runStepOperation(request: {
  subject: SessionInput;
  operation: keyof Operations;
  input: unknown;
}): unknown {
  const { subject, operation, input } = request;
  const key = JSON.stringify([subject.text, subject.language, subject.overrides ?? {}, subject.replication ?? 1]);
  const session =
    cachedSession?.key === key
      ? cachedSession.session
      : new Session(checkModelOrThrow(subject, subject.overrides).model, subject);
  // A session that throws is in an inconsistent state, so it is cached again only on success.
  cachedSession = undefined;
  const output = OPERATIONS[operation](session, input as never);
  cachedSession = { key, session };
  return output;
}
