/** Practice mode: questions about the control program's next action, with their answers. */
import type { Message } from '../base/i18n/message.ts';
import { UserError } from '../base/user-error.ts';
import { NONE } from '../kernel/codes.ts';
import { listReadyCandidates, listDueRows, explainPrecedence } from './ready-candidates.ts';
import type { Session } from './session.ts';
import { buildProcessIndex } from './tables/process-index.ts';
import type { Activation, ReadyCandidate, Entry, Tables, View } from './view.ts';

const MAX_ROW_COUNT = 50;
const MAX_ENTRY_COUNT = 8;
/** For a longer activation list, each question asks only for its head. */
const MAX_ORDER_LENGTH = 6;

export interface DisplayedEntry extends Entry {
  /** The 1-based position of the entry in scheduling order, among the displayed entries. */
  readonly turn: number;
  /** The explicit position among entries of equal rank, if the model requested one. */
  readonly placed: 'prior' | { readonly after: string } | null;
}

export interface Question {
  /** What is asked besides the clock: the next process, or the full order of a new instant's activation list. */
  readonly kind: 'next' | 'order';
  readonly clock: number;
  /** The earliest entries of the state array, in scheduling order, which does not reveal the answer. */
  readonly entries: readonly DisplayedEntry[];
  /** The condition table, without the conditions' values, and the state that they read. */
  readonly tables: Pick<Tables, 'conditions' | 'resources' | 'lists' | 'variables' | 'processes'>;
  /** The previous activation. */
  readonly previous: Activation | null;
  readonly times: readonly number[];
  readonly names: readonly string[];
  readonly answer: {
    readonly time: number;
    /** Has one entry if `kind` is `next`. */
    readonly order: readonly ReadyCandidate[];
    /** Why the clock advances or does not. */
    readonly why: Message;
    /** For each index of `order`: why each name that comes later, or not at all, is wrong at that index. */
    readonly rejections: readonly (readonly { readonly name: string; readonly reason: Message }[])[];
  };
}

export interface Round {
  readonly questions: readonly Question[];
  readonly processTypes: View['processTypes'];
  /** The move at which the next round starts, or null if the run has ended. */
  readonly next: number | null;
}

function listDisplayedEntries({ run }: Session): DisplayedEntry[] {
  const { listScheduledRows: entries, sequenceNumber: stamp } = run.kernel;
  const rows = entries().slice(0, MAX_ENTRY_COUNT);
  const getPlacement = (row: number, before: number | undefined): DisplayedEntry['placed'] => {
    if (before !== undefined && stamp[before] === stamp[row]) return { after: run.name(before) };
    return stamp[row] < 0 ? 'prior' : null;
  };
  return rows
    .map((row, i) => ({ row, placed: getPlacement(row, rows[i - 1]) }))
    .sort((a, b) => Math.abs(stamp[a.row]) - Math.abs(stamp[b.row]))
    .map(({ row, placed }, i) => ({ ...run.readEntry(row), turn: i + 1, placed }));
}

/** Hides which conditions hold, since the student must evaluate them. */
function removeHints({ conditions, processes, resources, lists, variables }: Tables): Question['tables'] {
  const hideHint = (why: Message): Message => (why.code === 'condition-holds' ? { ...why, code: 'waiting' } : why);
  return {
    conditions: { ...conditions, rows: conditions.rows.map((row) => ({ ...row, holds: null })) },
    processes: { ...processes, rows: processes.rows.map((row) => ({ ...row, why: row.why.map(hideHint) })) },
    resources,
    lists,
    variables,
  };
}

/** `order[0]` has just been selected. `names` are all the names that the student can select. */
function listRejections(
  { run }: Session,
  due: readonly number[],
  order: readonly string[],
  names: readonly string[],
): Question['answer']['rejections'] {
  const { clock, listScheduledRows: entries } = run.kernel;
  const rows = [clock.active, ...entries(), ...buildProcessIndex(run.execution).live];
  const rowByName = new Map(rows.map((row) => [run.name(row), row]));
  const getRow = (name: string): number => rowByName.get(name) ?? NONE;
  return order.map((winner, index) =>
    names
      .filter((name) => !order.slice(0, index + 1).includes(name))
      .map((name) => ({ name, reason: explainPrecedence(run, due, getRow(winner), getRow(name)) })),
  );
}

/**
 * Requires `session` to be between two activations, and advances it past the next one. Returns null if there is none.
 */
function createNextQuestion(session: Session): Question | null {
  const { run, stepper } = session;
  const view = session.view({ rows: MAX_ROW_COUNT });
  const { latest, moment } = view;
  const entries = listDisplayedEntries(session);
  session.go({ kind: 'forward', by: 'activation' });
  if (run.execution.isOver) return null;
  const due = listDueRows(run.execution);
  const all = listReadyCandidates(run, due, MAX_ORDER_LENGTH + 1);
  const time = run.kernel.clock.now;
  const isNewInstant = time > moment.time || moment.point === 'start';
  const kind = isNewInstant && all.length > 1 && all.length <= MAX_ORDER_LENGTH ? 'order' : 'next';
  const order = kind === 'order' ? all : all.slice(0, 1);
  const others = kind === 'next' ? [...entries, ...view.conditions.rows.slice(0, MAX_ENTRY_COUNT)] : [];
  const names = [...new Set([...order, ...others].map(({ name }) => name))];
  const rejections = listRejections(
    session,
    due,
    order.map(({ name }) => name),
    names,
  );
  stepper.forward(() => run.kernel.clock.active === NONE);
  return {
    kind,
    clock: moment.time,
    entries,
    tables: removeHints(view),
    previous: latest,
    times: [...new Set([moment.time, time, ...entries.map((entry) => entry.time)])].sort((a, b) => a - b),
    names: names.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })),
    answer: {
      time,
      order,
      why: { code: time > moment.time ? 'clock-moves' : 'clock-stays', params: { time } },
      rejections,
    },
  };
}

/** `from` is 0, or the previous round's `next`. */
export function createPracticeRound(session: Session, from: number, count: number): Round {
  if (session.run.model.gpss) throw new UserError('stepping:gpss.no-practice');
  session.go({ kind: 'move', move: from });
  const questions: Question[] = [];
  let next: number | null = from;
  // One extra question is generated to determine whether another round exists.
  while (next !== null) {
    const question = session.run.execution.isOver ? null : createNextQuestion(session);
    if (question && questions.length === count) break;
    if (question) questions.push(question);
    next = question && session.stepper.position;
  }
  return { questions, processTypes: session.run.model.processTypes.map(({ name }) => name), next };
}
