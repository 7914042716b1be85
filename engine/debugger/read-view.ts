import type { Message } from '../base/i18n/message.ts';
import { DISPLACED, NONE, TERMINATED } from '../kernel/codes.ts';
import { readNet } from './net/view.ts';
import { TransactionReader } from './gpss/tables.ts';
import { listActorNames } from './names.ts';
import { explainSelection } from './ready-candidates.ts';
import { type Inspector, getExecutionPosition } from './inspector.ts';
import { type ProcessIndex, buildProcessIndex } from './tables/process-index.ts';
import { ProcessReader } from './tables/processes.ts';
import { type PageSelector, readTables } from './tables/tables.ts';
import type { Activation, Tables, View } from './view.ts';

const LOG_LINES = 50;
/** The explanations that have a `gpss-` variant. */
const GPSS_VARIANTS: ReadonlySet<string> = new Set(['running', 'done', 'done-long', 'stopped']);

export interface ViewOptions {
  /** The page size. */
  readonly rows: number;
  /** The 0-based page number of each table; defaults to 0. */
  readonly pages?: Partial<Record<keyof Tables, number>>;
  /** The name of a process to describe. */
  readonly chosen?: string | null;
}

function explainEnd({ kernel }: Inspector, { live }: ProcessIndex): Message {
  const { clock, phase, calendarState } = kernel;
  const params = { time: clock.now };
  if (clock.end === kernel.STOPPED) return { code: 'stopped', params };
  if (clock.end === kernel.DRAINED) return { code: kernel.drain.liveCount > 0 ? 'drain-stalled' : 'drained', params };
  const count = live.filter((row) => phase[row] >= DISPLACED).length;
  if (calendarState.nothingScheduled && count > 0) return { code: 'stuck', params: { ...params, count } };
  return { code: clock.end === kernel.HORIZON ? 'horizon' : 'exhausted', params };
}

function explainPosition(
  run: Inspector,
  processIndex: ProcessIndex,
  { due }: Tables,
  recent: readonly Activation[],
): Message {
  const { clock } = run.kernel;
  const last = recent.at(-1);
  switch (getExecutionPosition(run.execution).point) {
    case 'start':
      return { code: 'start', params: {} };
    case 'instant':
      if (run.model.drain && due.total === 0 && clock.now === run.kernel.drain.closingTime)
        return { code: 'closed', params: { time: clock.now } };
      return { code: due.total > 0 ? 'instant' : 'warmed-up', params: { time: clock.now, count: due.total } };
    case 'chosen':
      return explainSelection(run);
    case 'statement':
      return { code: 'running', params: { first: run.name(clock.active) } };
    case 'done':
      return last ? { code: 'done', params: { first: last.process } } : { code: 'done-long', params: {} };
    case 'end':
      return explainEnd(run, processIndex);
    case 'failed':
      return { code: 'failed', params: { time: clock.now } };
  }
}

/** A terminated process is found as long as the model can still read its attributes. */
function findProcess({ kernel, model }: Inspector, name: string): number | undefined {
  const [typeName, number] = name.split('#');
  const type = listActorNames(model).processTypes.indexOf(typeName);
  const row = kernel.phase
    .subarray(0, kernel.rowCounts.used)
    .findIndex((phase, i) => phase >= TERMINATED && kernel.type[i] === type && kernel.number[i] === Number(number));
  return row < 0 ? undefined : row;
}

/** `recent` holds the activations that precede the current position. */
export function readView(run: Inspector, recent: readonly Activation[], { rows, pages, chosen }: ViewOptions): View {
  const { execution, kernel, model } = run;
  const processIndex = buildProcessIndex(execution);
  const processes = new ProcessReader(run, processIndex);
  const transactions = run.gpssKernel && new TransactionReader(run, run.gpssKernel);
  const selectPage: PageSelector = (table) => ({ number: pages?.[table] ?? 0, size: rows });
  const tables = transactions?.readTables(selectPage) ?? readTables(processes, selectPage);
  const { code, params } = explainPosition(run, processIndex, tables, recent);
  const { active } = kernel.clock;
  const selectedRow = chosen ? findProcess(run, chosen) : undefined;
  const { lines } = kernel.traceState;
  return {
    ...tables,
    moment: getExecutionPosition(execution),
    processTypes: listActorNames(model).processTypes,
    hasConditions: execution.compiled.plan.features.conditions,
    explanation: { code: model.gpss && GPSS_VARIANTS.has(code) ? `gpss-${code}` : code, params },
    running:
      active === NONE
        ? null
        : { name: run.name(active), passive: kernel.position.passive === 1, ...run.getSourcePosition(active) },
    latest: recent.findLast(({ move }) => move < execution.moves) ?? null,
    chosen: selectedRow === undefined ? null : (transactions ?? processes).read(selectedRow),
    deadlock: run.findDeadlockCycle(),
    net: execution.compiled.plan.features.nets ? readNet(execution, rows) : null,
    gpss: transactions && model.gpss ? transactions.readBlocks(model.gpss) : null,
    failure: execution.failure && { ...execution.failure, log: [] },
    log: execution.log.slice(Math.max(0, lines - LOG_LINES), lines),
  };
}
