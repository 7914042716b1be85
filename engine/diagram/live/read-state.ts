/** Reads the state of a stepping session onto the scheme of its model. */
import { isConflict, listDueRows } from '../../debugger/ready-candidates.ts';
import type { Session } from '../../debugger/session.ts';
import { runWithObserver } from '../../debugger/step-observer.ts';
import { AWAITING, NONE, QUEUEING, TERMINATED } from '../../kernel/codes.ts';
import { buildGraphs } from '../model/draw.ts';
import type { Graph } from '../model/graph.ts';
import { observeRoutes } from '../model/route-observation.ts';
import type { Locator } from './locator.ts';
import { ProcessLocator } from './process-locator.ts';
import { MAX_TOKEN_COUNT, type NodeState, type SchemeState, type Token, type Transfer } from './state.ts';
import { TransactionLocator } from './transaction-locator.ts';

/** Transfers and charts cover this many moves before the position. */
const REPLAYED_MOVE_COUNT = 1000;
const MAX_CHART_COUNT = 12;

interface Replay extends Pick<SchemeState, 'transfers' | 'history'> {
  /** The latest node of each process that moved, by name. */
  readonly lastNodes: ReadonlyMap<string, string>;
}

export class SchemeReader {
  readonly graph: Graph;
  readonly #session: Session;
  readonly #locator: Locator;

  constructor(session: Session) {
    const { run } = session;
    const { model, text } = run;
    this.#session = session;
    // Node ids do not depend on the language, so labels stay untranslated.
    this.graph = buildGraphs({ model, text, t: (key) => key, routes: observeRoutes(model, text) }, 'scheme')[0];
    this.#locator = model.gpss
      ? new TransactionLocator(run, this.graph, model.gpss)
      : new ProcessLocator(run, this.graph);
  }

  /** Returns the state at the session's position, which it leaves unchanged. */
  readState(selectedProcess: string | null = null): SchemeState {
    const { run, stepper } = this.#session;
    const stations = this.#locator.createStationReaders();
    const { lastNodes, transfers, history } = this.#replayRecentMoves([...stations].slice(0, MAX_CHART_COUNT));
    const { kernel } = run;
    const findNode = (row: number): string | undefined => this.#locator.findNode(row, lastNodes.get(run.name(row)));
    const rows = this.#locator.listProcesses();
    const channels = new Set(this.graph.nodes.flatMap(({ id, kind }) => (kind === 'channel' ? id : [])));
    const showsTokens = rows.length <= MAX_TOKEN_COUNT;
    const nodes: Record<string, NodeState> = {};
    const tokens: Token[] = [];
    for (const row of rows) {
      const node = findNode(row);
      if (node === undefined) continue;
      const isBlocked = channels.has(node) && kernel.phase[row] === QUEUEING && row !== kernel.clock.active;
      if (!isBlocked) nodes[node] = { count: (node in nodes ? nodes[node].count : 0) + 1 };
      const name = run.name(row);
      if (showsTokens || name === selectedProcess)
        tokens.push({ name, processType: kernel.type[row], node, isBlocked });
    }
    for (const [id, readStation] of stations) nodes[id] = readStation();
    return {
      move: stepper.position,
      nodes,
      processCount: rows.length,
      tokens,
      transfers: showsTokens ? transfers : [],
      conflictNodes: [...new Set(this.#listConflictRows(rows).flatMap((row) => findNode(row) ?? []))],
      history,
    };
  }

  #listConflictRows(processRows: readonly number[]): number[] {
    const { run } = this.#session;
    const { execution, kernel } = run;
    if (execution.failure || !isConflict(execution)) return [];
    const waiters = run.model.gpss ? [] : processRows.filter((row) => kernel.phase[row] === AWAITING);
    return [kernel.clock.active, ...listDueRows(execution), ...waiters.filter((row) => run.conditionHolds(row))];
  }

  #replayRecentMoves(chartedStations: readonly (readonly [string, () => NodeState])[]): Replay {
    const { run, stepper } = this.#session;
    const locator = this.#locator;
    const { position } = stepper;
    stepper.seek(Math.max(0, position - REPLAYED_MOVE_COUNT));
    const lastNodes = new Map<string, string>();
    const transfers: Transfer[] = [];
    const times = [run.kernel.clock.now];
    const charts = chartedStations.map(([id, readStation]) => {
      const node = this.graph.nodes.find((candidate) => candidate.id === id);
      const series = { label: node?.label ?? id, isChannel: node?.kind === 'channel', values: [] as number[] };
      return { id, readStation, series };
    });
    /** The rows that the current move has affected, besides the running one. */
    const affectedRows = new Set<number>();
    let running: { row: number; name: string; processType: number; exit?: string } | null = null;
    let runningNode: string | undefined;

    const recordTransfer = (name: string, processType: number, target: string | null): void => {
      const source = lastNodes.get(name) ?? null;
      if (source !== target) transfers.push({ move: stepper.position, name, processType, source, target });
      if (target !== null) lastNodes.set(name, target);
    };
    const recordRow = (row: number): void => {
      const name = run.name(row);
      const node = run.kernel.phase[row] > TERMINATED ? locator.findNode(row, lastNodes.get(name)) : undefined;
      if (node !== undefined) recordTransfer(name, run.kernel.type[row], node);
    };
    const onStepCompleted = (): void => {
      const { clock, phase, type } = run.kernel;
      if (clock.now > times[times.length - 1]) {
        times.push(clock.now);
        for (const { series, readStation } of charts) series.values.push(readStation().count);
      }
      if (running && (phase[running.row] <= TERMINATED || run.name(running.row) !== running.name)) {
        if (running.exit !== undefined) recordTransfer(running.name, running.processType, running.exit);
        recordTransfer(running.name, running.processType, null);
      } else if (running) recordRow(running.row);
      affectedRows.forEach(recordRow);
      affectedRows.clear();
      const row = clock.active;
      [running, runningNode] = [null, undefined];
      if (row === NONE) return;
      const name = run.name(row);
      recordRow(row);
      runningNode = lastNodes.get(name) ?? locator.findNode(row);
      if (phase[row] > TERMINATED) running = { row, name, processType: type[row], exit: locator.findExit(row) };
    };
    const recordEvent = (kind: string, row: number): void => {
      if (kind === 'created' && runningNode !== undefined)
        recordTransfer(run.name(row), run.kernel.type[row], runningNode);
      else if (kind === 'granted' || kind === 'displaced' || kind === 'requeued') affectedRows.add(row);
    };
    runWithObserver(run.execution, { happened: recordEvent, onStepCompleted }, () => stepper.position >= position);
    const counts = Object.fromEntries(charts.map(({ id, series }) => [id, series]));
    return { lastNodes, transfers, history: { times, counts } };
  }
}
