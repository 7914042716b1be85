/** Runs the start of replication 1, and records the routes that the text of the model does not fix. */
import type { BlockType, GpssModel } from '../../ir/gpss/model.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import type { GpssKernelView, TraceEventKind } from '../../kernel/inspection.ts';
import { Execution } from '../../simulator/execution.ts';
import { listComputedSites } from './draw.ts';
import type { ObservedRoutes, Transition, Visit } from './observed-routes.ts';

/** The limits count work and not time, so the result is the same on every host. */
const MAX_MOVE_COUNT = 60_000;
/** The kernel reports progress every 1024 activations, and every 2^18 steps without a wait. */
const MAX_PROGRESS_COUNT = 64;
/** A run that fails earlier has shown too little of its routes. */
const MIN_MOVE_COUNT_BEFORE_FAILURE = 5000;
/** Bounds the result if a site selects very many stations. */
const MAX_TRANSITION_COUNT = 20_000;

/** The event with which a block sends another transaction to a destination. */
const SENDING_EVENTS: Partial<Record<BlockType, TraceEventKind>> = {
  SPLIT: 'created',
  UNLINK: 'unlisted',
  PREEMPT: 'displaced',
};

class WorkLimitError extends Error {}

/** Records the events of the move that executes the statement or block at `offset`. */
interface RouteRecorder {
  beginStatement(row: number, offset: number): void;
  recordEvent(kind: TraceEventKind, row: number, subject: number): void;
}

class TransitionLog {
  readonly transitions = new Map<string, Transition>();
  /** By row. */
  readonly lastVisits = new Map<number, Visit>();

  add(transition: Transition): void {
    const { processType, from, to } = transition;
    const key = `${processType} ${from?.site} ${from?.station} ${to?.site} ${to?.station}`;
    if (this.transitions.size < MAX_TRANSITION_COUNT) this.transitions.set(key, transition);
  }
}

const isRequestEvent = (kind: TraceEventKind): boolean => ['queued', 'granted', 'refused', 'listed'].includes(kind);

function createProcessRecorder(execution: Execution, sites: ReadonlySet<number>, log: TransitionLog): RouteRecorder {
  const { model, layout } = execution.compiled;
  const nodes = listIrNodes(model.processTypes.map(({ body }) => body));
  /** The kernel's index of the first cell of each site's array. */
  const firstCells = new Map<number, number>();
  /** The statement offsets of the innermost loop around each site. */
  const loops = new Map<number, Set<number>>();
  for (const node of nodes) {
    const offset = node.span.from;
    if (hasTrait(node, 'requestsResource')) firstCells.set(offset, layout.resources[node.resource.index]);
    else if (node.kind === 'put' || node.kind === 'waitIn' || node.kind === 'batch')
      firstCells.set(offset, layout.lists[node.list.index]);
    else if (node.kind === 'while' || node.kind === 'repeat' || node.kind === 'for') {
      const offsets = new Set(listIrNodes(node).map(({ span }) => span.from));
      for (const site of sites.intersection(offsets)) loops.set(site, offsets);
    }
  }
  /** The rows that are in the loop of their last visit. */
  const loopingRows = new Set<number>();
  let pending: { row: number; site: number } | null = null;

  const leaveLoop = (row: number): void => {
    const from = log.lastVisits.get(row);
    if (loopingRows.delete(row) && from) log.add({ processType: execution.kernel.type[row], from, to: null });
  };
  return {
    beginStatement(row, offset) {
      const visit = log.lastVisits.get(row);
      if (visit && !loops.get(visit.site)?.has(offset)) leaveLoop(row);
      pending = sites.has(offset) ? { row, site: offset } : null;
    },
    recordEvent(kind, row, subject) {
      if (pending?.row === row && isRequestEvent(kind)) {
        const { site } = pending;
        const [last, to] = [log.lastVisits.get(row), { site, station: subject - (firstCells.get(site) ?? 0) }];
        const from = last && (last.site !== site || loopingRows.has(row)) ? last : null;
        log.add({ processType: execution.kernel.type[row], from, to });
        log.lastVisits.set(row, to);
        loopingRows.add(row);
        pending = null;
      }
      if (kind === 'ended') leaveLoop(row);
      if (kind === 'created' || kind === 'refused' || kind === 'reneged') log.lastVisits.delete(row);
    },
  };
}

function createTransactionRecorder(
  execution: Execution,
  { blocks }: GpssModel,
  sites: ReadonlySet<number>,
  log: TransitionLog,
  jumps: Map<string, [number, number]>,
): RouteRecorder {
  const blockIndices = new Map(blocks.map(({ span }, index) => [span.from, index]));
  /** By row: the block that the transaction last attempted, or that sent it on. */
  const lastBlocks = new Map<number, number>();
  let [activeRow, block, isPending] = [0, 0, false];
  return {
    beginStatement(row, offset) {
      const previous = lastBlocks.get(row);
      [activeRow, block] = [row, blockIndices.get(offset) ?? 0];
      // A refused transaction attempts its block again.
      isPending = sites.has(block) && (previous !== block || log.lastVisits.get(row)?.site !== block);
      if (previous !== undefined && previous !== block && sites.has(previous))
        jumps.set(`${previous} ${block}`, [previous, block]);
      lastBlocks.set(row, block);
    },
    recordEvent(kind, row, subject) {
      if (kind === 'created') {
        lastBlocks.delete(row);
        log.lastVisits.delete(row);
      }
      const { type } = blocks[block];
      if (row !== activeRow) {
        if (SENDING_EVENTS[type] === kind) lastBlocks.set(row, block);
      } else if (isPending && isRequestEvent(kind)) {
        const to = { site: block, station: (execution.kernel as GpssKernelView).getEntityName(subject) };
        log.add({ processType: 0, from: log.lastVisits.get(row) ?? null, to });
        log.lastVisits.set(row, to);
        isPending = false;
      }
    },
  };
}

/** A drain needs a whole run beforehand. A GPSS model runs its first START without end, whatever its count. */
function prepareModel(model: CheckedModel): CheckedModel {
  const { gpss } = model;
  if (!gpss) return { ...model, drain: false };
  const commands = gpss.commands
    .slice(0, gpss.commands.findIndex(({ kind }) => kind === 'start') + 1)
    .map((command) => (command.kind === 'start' ? { ...command, count: 2 ** 30 } : command));
  return { ...model, gpss: { ...gpss, commands } };
}

/** Returns undefined without a run if `text` fixes every route, and also if the run fails or stalls at its start. */
export function observeRoutes(model: CheckedModel, text: string): ObservedRoutes | undefined {
  const sites = listComputedSites(model, text);
  if (sites.size === 0) return undefined;
  const execution = new Execution(prepareModel(model));
  const log = new TransitionLog();
  const jumps = new Map<string, [number, number]>();
  const recorder = model.gpss
    ? createTransactionRecorder(execution, model.gpss, sites, log, jumps)
    : createProcessRecorder(execution, sites, log);
  let progressCount = 0;
  execution.listener = {
    happened: (kind, row, subject) => recorder.recordEvent(kind, row, subject),
    progressed() {
      if (++progressCount > MAX_PROGRESS_COUNT) throw new WorkLimitError();
    },
  };
  let isComplete = false;
  try {
    for (execution.start(); !execution.isOver && execution.moves < MAX_MOVE_COUNT; execution.move()) {
      const { clock, step } = execution.kernel;
      const resumePoint = execution.point === 'statement' && execution.compiled.steps[step[clock.active]];
      if (resumePoint) recorder.beginStatement(clock.active, resumePoint.span.from);
    }
    isComplete = !execution.failure;
  } catch (error) {
    if (!(error instanceof WorkLimitError)) throw error;
  }
  if (!isComplete && execution.moves < MIN_MOVE_COUNT_BEFORE_FAILURE) return undefined;
  return { transitions: [...log.transitions.values()], jumps: [...jumps.values()] };
}
