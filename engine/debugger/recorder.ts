/** Observes a run and records the actions of each activation. */
import type { MessageParams } from '../base/i18n/message.ts';
import {
  DISPLACED,
  HOLDING,
  NONE,
  RANK_HANDED_CONTROL,
  RANK_TIMEOUT,
  SOURCE,
  TRANSITION,
  RESOURCE_EVENT,
} from '../kernel/codes.ts';
import type { TraceEventKind } from '../kernel/inspection.ts';
import { listSavevalueCells } from './gpss/entities.ts';
import { readFiring } from './net/firing.ts';
import { explainSelection } from './ready-candidates.ts';
import type { StepObserver } from './step-observer.ts';
import type { Inspector } from './inspector.ts';
import { type VariableCell, listVariableCells } from './tables/variables.ts';
import type { Activation, Action } from './view.ts';

const MAX_ACTION_COUNT = 200;
/** Assignments are detected by comparing values, so the number of tracked cells is limited. */
const MAX_COMPARED_CELLS = 64;

export class Recorder implements StepObserver {
  /** The running activation. One that began before the recorder was created is not recorded. */
  current: (Activation & { readonly deeds: Action[] }) | null = null;
  #row = NONE;
  readonly #cells: readonly VariableCell[];
  readonly #values: number[] = [];

  constructor(
    readonly run: Inspector,
    readonly onEnded: (activation: Activation) => void,
    readonly includesReasons = true,
  ) {
    this.#cells = run.model.gpss
      ? listSavevalueCells(run.model.gpss).slice(0, MAX_COMPARED_CELLS)
      : listVariableCells(run.execution.compiled, { number: 0, size: MAX_COMPARED_CELLS }).rows;
    if (run.execution.point === 'chosen') this.#beginActivation();
  }

  onStepCompleted(): void {
    const { point, failure } = this.run.execution;
    if (point === 'chosen' && !failure) return this.#beginActivation();
    if (!this.current) return;
    this.#recordAssignments();
    if (point !== 'done' && !failure) return;
    if (this.run.kernel.phase[this.#row] === DISPLACED && !failure) this.#addAction('stalls', this.#row);
    const ended = this.current;
    this.current = null;
    this.onEnded(ended);
  }

  #beginActivation(): void {
    const { kernel, execution } = this.run;
    this.#row = kernel.clock.active;
    for (let i = 0; i < this.#cells.length; i++) this.#values[i] = kernel.cells[this.#cells[i].cell];
    this.current = {
      number: kernel.getActivationCount(),
      move: execution.moves,
      time: kernel.clock.now,
      process: this.run.name(this.#row),
      passive: kernel.position.passive === 1,
      reason: this.includesReasons ? explainSelection(this.run) : undefined,
      deeds: [],
      firing: kernel.isTransition(this.#row) ? readFiring(execution) : undefined,
    };
  }

  #addAction(code: string, row: number, params: MessageParams = {}): void {
    const actions = this.current?.deeds;
    if (!actions || actions.length > MAX_ACTION_COUNT) return;
    if (actions.length === MAX_ACTION_COUNT) actions.push({ code: 'more', params: {}, process: null });
    else actions.push({ code, params, process: row === this.#row ? null : this.run.name(row) });
  }

  /** One move can assign and then do more, such as end the process, so this must precede every other action. */
  #recordAssignments(): void {
    if (!this.current || this.current.deeds.length > MAX_ACTION_COUNT) return;
    const { cells } = this.run.kernel;
    for (let i = 0; i < this.#cells.length; i++) {
      const { name, type, cell } = this.#cells[i];
      if (cells[cell] === this.#values[i]) continue;
      this.#values[i] = cells[cell];
      const value = this.run.decodeValue(cells[cell], type);
      this.#addAction('assigned', this.#row, { name, value: typeof value === 'number' ? value : String(value) });
    }
  }

  printed(line: string): void {
    this.#recordAssignments();
    this.#addAction('printed', this.#row, { line });
  }

  happened(eventKind: TraceEventKind, row: number, subject: number, amount: number): void {
    if (!this.current) return;
    this.#recordAssignments();
    const { run } = this;
    const { model } = run;
    if (model.gpss && this.#recordTransactionEvent(eventKind, row, subject)) return;
    switch (eventKind) {
      case 'scheduled':
        return this.#recordScheduling(row);
      case 'queued':
      case 'granted':
      case 'released':
        if (amount === 1) return this.#addAction(eventKind, row, { resource: run.getResourceName(subject) });
        return this.#addAction(`${eventKind}-units`, row, { resource: run.getResourceName(subject), units: amount });
      case 'refused':
      case 'reneged':
      case 'requeued':
      case 'displaced':
        return this.#addAction(eventKind, row, { resource: run.getResourceName(subject) });
      case 'shift':
        return this.#addAction(eventKind, row, { capacity: amount });
      case 'listed':
      case 'unlisted':
        return this.#addAction(eventKind, row, { list: run.getListName(subject) });
      case 'batched':
      case 'takes':
      case 'awaits-members':
        return this.#addAction(eventKind, row, { list: run.getListName(subject), size: amount });
      case 'took':
      case 'put':
        // The firing record lists all places, so only a selection among them needs an action.
        if (model.transitions[this.run.kernel.type[row]].type === 'T') return;
        return this.#addAction(eventKind, row, { place: model.places[subject].name });
      case 'awaits':
        return this.#addAction(eventKind, row, { condition: this.run.getConditionText(row) });
      case 'ended':
        return this.#addAction(amount ? 'lost' : 'ended', row);
      case 'started':
      case 'fired':
        return;
      default:
        return this.#addAction(eventKind, row);
    }
  }

  /** Returns false if the event is recorded as in a process model. */
  #recordTransactionEvent(eventKind: TraceEventKind, row: number, subject: number): boolean {
    const { run } = this;
    if (eventKind === 'queued') this.#addAction('gpss-refused', row, { resource: run.getResourceName(subject) });
    else if (eventKind === 'awaits')
      this.#addAction('gpss-retry', row, { block: run.getSourcePosition(row).at?.text ?? '' });
    else if (eventKind === 'passivated') this.#addAction('gpss-match', row);
    else if (eventKind === 'ended') {
      this.#addAction('ended', row);
      // The next START can reuse the row within this activation.
      if (row === this.#row) this.#row = NONE;
    } else if (eventKind === 'scheduled' && run.gpssKernel?.currentBlocks[row] === 0)
      this.#addAction('gpss-successor', this.#row, { name: run.name(row), time: run.kernel.time[row] });
    else return false;
    return true;
  }

  #getResourceEventCode(row: number): string {
    const { number, isDown } = this.run.kernel;
    return number[row] === 0 ? 'next-shift' : isDown[row] ? 'repair-at' : 'fails-at';
  }

  #recordScheduling(row: number): void {
    const { time, rank, phase, clock } = this.run.kernel;
    const when = { time: time[row] };
    if (rank[row] === RANK_TIMEOUT) this.#addAction('timeout', row, when);
    else if (phase[row] === RESOURCE_EVENT) this.#addAction(this.#getResourceEventCode(row), row, when);
    else if (phase[row] === SOURCE) this.#addAction('next-arrival', row, when);
    else if (phase[row] === TRANSITION) this.#addAction('fires-at', row, when);
    else if (rank[row] === RANK_HANDED_CONTROL) this.#addAction(row === this.#row ? 'yields' : 'handed', row);
    else if (phase[row] === HOLDING) this.#addAction('holds', row, when);
    else if (time[row] === clock.now) this.#addAction('ready', row);
    else this.#addAction('scheduled', row, when);
  }
}
