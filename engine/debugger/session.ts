/** One replication of one model, opened for stepping. */
import type { CheckedModel, Overrides } from '../ir/model.ts';
import { Execution } from '../simulator/execution.ts';
import { Expressions } from './expressions.ts';
import { getClearCount, getFinalClearCount } from './gpss/clear-count.ts';
import { runWithObserver } from './step-observer.ts';
import { Inspector, getExecutionPosition } from './inspector.ts';
import type { CheckpointPolicy } from './navigation/checkpoints.ts';
import type { Breakpoint, Goal } from './navigation/goals.ts';
import { type TimeoutCheck, Stepper, type StopPredicate } from './navigation/stepper.ts';
import { createBreakpointStop, createUnitStop } from './navigation/stop-predicates.ts';
import { type ViewOptions, readView } from './read-view.ts';
import { Recorder } from './recorder.ts';
import type { Activation, ExecutionPosition, View } from './view.ts';
import type { ModelSource } from '../frontends/languages.ts';

/** A view includes the activations that began within this many moves. */
const HISTORY_MOVE_COUNT = 1000;

export interface SessionInput extends ModelSource {
  readonly overrides?: Overrides;
  /** 1-based; defaults to 1. */
  readonly replication?: number;
}

export interface NavigationResult {
  readonly finished: boolean;
  /** The index of the breakpoint that stopped the run. */
  readonly hit: number | null;
}

export class Session {
  readonly run: Inspector;
  readonly stepper: Stepper;
  readonly expressions: Expressions;

  /** `model` is the result of checking `text` with `overrides`. */
  constructor(
    model: CheckedModel,
    { text, language, overrides, replication }: SessionInput,
    spacing?: CheckpointPolicy,
  ) {
    const execution = new Execution(model, replication);
    this.run = new Inspector(execution, text);
    this.stepper = new Stepper(execution, spacing);
    this.expressions = new Expressions(this.run, { text, language }, overrides);
  }

  get moment(): ExecutionPosition {
    return getExecutionPosition(this.run.execution);
  }

  /** The conditions among `breakpoints` must have been prepared. A move to an exact moment passes all breakpoints. */
  go(goal: Goal, breakpoints: readonly Breakpoint[] = [], isTimedOut?: TimeoutCheck): NavigationResult {
    const { stepper, expressions } = this;
    const { execution } = stepper;
    let hit = { move: -1, index: 0 };
    const withBreakpoints = (stop: StopPredicate): StopPredicate => {
      const tests = breakpoints.map((breakpoint) => createBreakpointStop(execution, expressions, breakpoint));
      if (tests.length === 0) return stop;
      return () => {
        // No short-circuit: the predicates are stateful and must be called on every move.
        for (let index = 0; index < tests.length; index++) if (tests[index]()) hit = { move: execution.moves, index };
        return hit.move === execution.moves || stop();
      };
    };
    const finished = this.#navigateTo(goal, withBreakpoints, isTimedOut);
    return { finished, hit: hit.move === stepper.position ? hit.index : null };
  }

  #navigateTo(goal: Goal, withBreakpoints: (stop: StopPredicate) => StopPredicate, isTimedOut?: TimeoutCheck): boolean {
    const { stepper } = this;
    const { execution } = stepper;
    if (goal.kind === 'move') return stepper.seek(goal.move, isTimedOut);
    if (goal.kind === 'end') return stepper.seek(Infinity, isTimedOut);
    if (goal.kind === 'deadlock') return this.#runToDeadlock(goal.time, isTimedOut);
    if ('value' in goal) return this.#runToValue(goal, withBreakpoints, isTimedOut);
    const isUnit = goal.by === 'breakpoint' ? () => false : createUnitStop(execution, goal.by);
    if (goal.kind === 'back') return stepper.backward(() => withBreakpoints(isUnit), isTimedOut);
    let remainingCount = goal.count ?? 1;
    const isLast = (): boolean => isUnit() && --remainingCount <= 0;
    return stepper.forward(withBreakpoints(isLast), isTimedOut);
  }

  #runToValue(
    { kind, value, clearCount = getClearCount(this.run.execution) }: Extract<Goal, { value: number }>,
    withBreakpoints: (stop: StopPredicate) => StopPredicate,
    isTimedOut?: TimeoutCheck,
  ): boolean {
    const { stepper } = this;
    const { execution } = stepper;
    const isTimeEarlier = (time: number, count = 0): boolean =>
      count === clearCount ? time < value : count < clearCount;
    const isReached: StopPredicate = () =>
      kind === 'time'
        ? !isTimeEarlier(execution.kernel.clock.now, getClearCount(execution))
        : execution.kernel.getActivationCount() >= value;
    const isAhead = !isReached();
    const stop = withBreakpoints(isReached);
    if (isAhead && stop !== isReached) return stepper.forward(stop, isTimedOut);
    stepper.jump((moment) =>
      kind === 'time' ? isTimeEarlier(moment.time, moment.clearCount) : moment.activations < value,
    );
    return isReached() || stepper.forward(isReached, isAhead ? isTimedOut : undefined);
  }

  #runToDeadlock(time: number, isTimedOut?: TimeoutCheck): boolean {
    const { stepper } = this;
    const { execution } = stepper;
    const clearCount = getFinalClearCount(execution);
    if (!this.#runToValue({ kind: 'time', value: time, clearCount }, (stop) => stop, isTimedOut)) return false;
    let low = stepper.position;
    const isPastInstant: StopPredicate = () => execution.kernel.clock.now > time;
    stepper.forward(isPastInstant);
    let high = stepper.position - Number(isPastInstant());
    // Detection reads every process, so the instant's moves are bisected.
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      stepper.seek(middle);
      if (this.run.findDeadlockCycle().length > 0) high = middle;
      else low = middle + 1;
    }
    return stepper.seek(low);
  }

  /** Replays the last `HISTORY_MOVE_COUNT` moves to record their activations. */
  #replayRecentActivations(): Activation[] {
    const { stepper, run } = this;
    const { position } = stepper;
    stepper.seek(Math.max(0, position - HISTORY_MOVE_COUNT));
    const recent: Activation[] = [];
    const recorder = new Recorder(run, (activation) => recent.push(activation));
    runWithObserver(run.execution, recorder, () => stepper.position >= position);
    return recorder.current ? [...recent, recorder.current] : recent;
  }

  view(options: ViewOptions): View {
    return readView(this.run, this.#replayRecentActivations(), options);
  }
}
