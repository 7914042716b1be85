/** Reads a traced run at source level: maps rows to names and resume points to statements. */
import { getCellNames } from '../compiler/layout.ts';
import {
  COMPLETED,
  HOLDING,
  QUEUEING,
  RANK_HANDED_CONTROL,
  RANK_SOURCE,
  RANK_TIMEOUT,
  SOURCE,
  TRANSITION,
  RANK_RESOURCE,
  RESOURCE_EVENT,
} from '../kernel/codes.ts';
import type { CheckedModel, Span, ValueType } from '../ir/model.ts';
import { detectDeadlock } from '../simulator/deadlock/detect.ts';
import { listFacilityDeadlockLinks } from '../simulator/gpss-results.ts';
import type { DeadlockLink } from '../simulator/replication.ts';
import type { Execution } from '../simulator/execution.ts';
import { getResumeSpan } from '../simulator/failure.ts';
import { getClearCount } from './gpss/clear-count.ts';
import { type Successor, findSuccessors } from './successors.ts';
import type { Entry, ExecutionPosition, Position, Rank, StatementExcerpt, Value } from './view.ts';
import type { GpssKernelView, KernelView } from '../kernel/inspection.ts';

const MAX_EXCERPT_LENGTH = 120;

export function decodeRank(rank: number): Rank {
  if (rank === RANK_HANDED_CONTROL) return 'handed';
  if (rank === RANK_RESOURCE) return 'resource';
  return rank === RANK_SOURCE ? 'source' : rank === RANK_TIMEOUT ? 'timeout' : rank;
}

/** A failure counts as one additional move. */
export function getExecutionPosition(execution: Execution): ExecutionPosition {
  const { kernel, moves, point, failure } = execution;
  const clearCount = getClearCount(execution);
  const where = failure ? ({ move: moves + 1, point: 'failed' } as const) : { move: moves, point };
  return {
    ...where,
    time: kernel.clock.now,
    activations: kernel.getActivationCount(),
    ...(clearCount > 0 && { clearCount }),
  };
}

export class Inspector {
  readonly model: CheckedModel;
  readonly resourceNames: readonly string[];
  readonly listNames: readonly string[];
  #successors: ReadonlyMap<number, Successor> | undefined;

  constructor(
    readonly execution: Execution,
    readonly text: string,
  ) {
    this.model = execution.compiled.model;
    this.resourceNames = getCellNames(this.model.resources);
    this.listNames = getCellNames(this.model.lists);
  }

  get kernel(): KernelView {
    return this.execution.kernel;
  }

  /** Null for a process model. */
  get gpssKernel(): GpssKernelView | null {
    return this.model.gpss ? (this.kernel as GpssKernelView) : null;
  }

  /** `subject` is that of a trace event. */
  getResourceName(subject: number): string {
    return this.gpssKernel?.getEntityName(subject) ?? this.resourceNames[subject];
  }

  getListName(subject: number): string {
    return this.gpssKernel?.getEntityName(subject) ?? this.listNames[subject];
  }

  /** Returns the links of the first deadlock; none if there is no deadlock. */
  findDeadlockCycle(): readonly DeadlockLink[] {
    const { compiled, kernel } = this.execution;
    if (this.gpssKernel) return listFacilityDeadlockLinks(compiled, this.gpssKernel);
    return detectDeadlock(compiled, kernel)?.cycle ?? [];
  }

  readonly name = (row: number): string => this.kernel.getRowName(row);

  decodeValue(stored: number | null, { kind }: ValueType): Value {
    if (stored === null) return null;
    if (kind === 'number') return this.gpssKernel?.decodeValue(stored) ?? stored;
    return kind === 'bool' ? stored !== 0 : this.name(stored);
  }

  getExcerpt({ from, to }: Span): string {
    return this.text
      .slice(from, Math.min(to, from + MAX_EXCERPT_LENGTH))
      .replace(/\s*\{.*/s, '')
      .replace(/\s+/g, ' ');
  }

  getConditionText(row: number): string {
    return this.getExcerpt(this.execution.compiled.conditions[this.kernel.conditionByRow[row]].span);
  }

  conditionHolds(row: number): boolean | null {
    return this.execution.peek((program) => program.holds(this.kernel.conditionByRow[row], row));
  }

  readEntry(row: number): Entry {
    const { time, rank, getProcessPriority } = this.kernel;
    // All entries of the future events chain have one rank, whatever their priority.
    const entryRank = this.model.gpss ? getProcessPriority(row) : decodeRank(rank[row]);
    return { name: this.name(row), time: time[row], rank: entryRank, event: this.#getEventKind(row) };
  }

  #getEventKind(row: number): Entry['event'] {
    const { phase, rank, step, clock } = this.kernel;
    if (row === clock.active) return 'running';
    if (this.gpssKernel?.currentBlocks[row] === 0) return 'start';
    if (this.model.gpss && phase[row] !== HOLDING) return 'resume';
    if (rank[row] === RANK_TIMEOUT) return 'timeout';
    if (phase[row] === SOURCE) return 'arrival';
    if (phase[row] === TRANSITION) return 'firing';
    if (phase[row] === RESOURCE_EVENT)
      return this.kernel.number[row] === 0 ? 'shift' : this.kernel.isDown[row] ? 'repair' : 'failure';
    if (phase[row] === HOLDING) return 'hold';
    return this.execution.compiled.steps[step[row]]?.place === 'before' ? 'start' : 'resume';
  }

  getSourcePosition(row: number): Position {
    const toExcerpt = (span: Span | null): StatementExcerpt | null =>
      span && { from: span.from, to: span.to, text: this.getExcerpt(span) };
    const at = getResumeSpan(this.execution.compiled, this.execution.instance, row);
    return { at: toExcerpt(at), next: toExcerpt(this.#findNextSpan(row, at)) };
  }

  #findNextSpan(row: number, span: Span | null): Span | null {
    const { phase, step, outcome, clock } = this.kernel;
    const at = this.execution.compiled.steps[step[row]];
    if (at?.place !== 'within') return span;
    if (at.next) return at.next;
    const successor = (this.#successors ??= findSuccessors(this.model)).get(at.span.from);
    if (!successor) return at.span;
    // A wait with a timeout has a timed-out `outcome` from its start, so `outcome` is valid only after the wait ends.
    const isOver = row === clock.active || phase[row] < QUEUEING;
    if (isOver && at.hasElse && outcome[row] !== COMPLETED) return successor.failed;
    return successor.holdsNext && phase[row] !== HOLDING ? at.span : successor.completed;
  }
}
