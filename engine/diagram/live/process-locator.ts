/** Locates the processes of a `.plab` model on its scheme. */
import type { Inspector } from '../../debugger/inspector.ts';
import {
  DISPLACED,
  QUEUEING,
  REPAIR_CLAIM,
  RESOURCE_EVENT,
  RESOURCE_LEVELS,
  SOURCE,
  TERMINATED,
  TRANSITION,
} from '../../kernel/codes.ts';
import type { Graph, GraphEdge, GraphNode, NodeKind } from '../model/graph.ts';
import type { Locator } from './locator.ts';
import type { NodeState } from './state.ts';

/** A process is in such a node before the node's statement runs; in any other, only while it waits there. */
const INSTANTANEOUS_KINDS: readonly NodeKind[] = ['branch', 'action', 'exit', 'loss'];

export class ProcessLocator implements Locator {
  readonly #run: Inspector;
  readonly #graph: Graph;
  /** By the text offset of a statement. */
  readonly #nodesByOffset = new Map<number, GraphNode[]>();
  /** The kernel's resource or list cells of each station. */
  readonly #cells = new Map<GraphNode, number[]>();
  /** By `<kind> <resource cell>`. A node of one cell takes precedence over a node of its whole array. */
  readonly #resourceNodes = new Map<string, string>();
  readonly #edgesBySource: ReadonlyMap<string, GraphEdge[]>;
  /** By process type. */
  readonly #entryNodes: (string | undefined)[];
  readonly #endNodes: (string | undefined)[];

  constructor(run: Inspector, graph: Graph) {
    [this.#run, this.#graph] = [run, graph];
    this.#edgesBySource = Map.groupBy(graph.edges, ({ source }) => source);
    for (const node of graph.nodes) {
      for (const { span } of node.statements) this.#nodesByOffset.getOrInsert(span.from, []).push(node);
      if (node.subject?.table !== 'resources' && node.subject?.table !== 'lists') continue;
      const { table, index, cell } = node.subject;
      const [first, end] = run.execution.compiled.layout[table].slice(index, index + 2);
      const cells = cell === undefined ? Array.from({ length: end - first }, (_, i) => first + i) : [first + cell];
      this.#cells.set(node, cells);
      for (const key of table === 'resources' ? cells.map((each) => `${node.kind} ${each}`) : []) {
        if (cell !== undefined || !this.#resourceNodes.has(key)) this.#resourceNodes.set(key, node.id);
      }
    }
    const origins = new Set(graph.nodes.flatMap(({ kind, id }) => (kind === 'source' || kind === 'start' ? id : [])));
    const types = [...run.model.processTypes.keys()];
    this.#entryNodes = types.map((type) => {
      const edges = graph.edges.filter(({ processType }) => processType === type);
      const start = graph.nodes.find(({ kind, processType }) => kind === 'start' && processType === type);
      return start?.id ?? (edges.find(({ source }) => origins.has(source)) ?? edges.at(0))?.source;
    });
    this.#endNodes = types.map((type) => this.#findSubjectNode('processTypes', type));
  }

  #findSubjectNode(table: string, index: number): string | undefined {
    return this.#graph.nodes.find(({ subject }) => subject?.table === table && subject.index === index)?.id;
  }

  createStationReaders(): Map<string, () => NodeState> {
    const run = this.#run;
    const { levels, features } = run.execution.compiled.plan;
    const readers = new Map<string, () => NodeState>();
    for (const node of this.#graph.nodes) {
      const { id, kind, subject } = node;
      const cells = this.#cells.get(node) ?? [];
      const sumCells = (read: (cell: number) => number): number => cells.reduce((sum, cell) => sum + read(cell), 0);
      const createLevelReader = (first: number, stride: number) => (): NodeState => ({
        count: sumCells((cell) => run.kernel.getLevelValue(first + stride * cell)),
      });
      if (kind === 'channel') {
        readers.set(id, () => ({
          count: sumCells((cell) => run.kernel.getBusyUnits(cell)),
          capacity: sumCells((cell) => run.kernel.capacity[cell]),
          down: features.failures ? sumCells((cell) => run.kernel.getDownUnits(cell)) : 0,
        }));
      } else if (subject?.table === 'resources') {
        readers.set(id, createLevelReader(levels.resource + RESOURCE_LEVELS.queue, RESOURCE_LEVELS.count));
      } else if (subject?.table === 'lists') {
        readers.set(id, createLevelReader(levels.list, 1));
      } else if (subject?.table === 'places') {
        readers.set(id, () => ({ count: run.kernel.getLevelValue(levels.place + subject.index) }));
      }
    }
    return readers;
  }

  listProcesses(): number[] {
    const { kernel, resourceNames } = this.#run;
    const rows = new Set(resourceNames.flatMap((_, cell) => kernel.queueMembers(cell).map(kernel.getRequester)));
    for (let row = 1; row < kernel.rowCounts.used; row++) if (kernel.phase[row] > TERMINATED) rows.add(row);
    return [...rows];
  }

  findNode(row: number, previousNode?: string): string | undefined {
    const { kernel, model, execution } = this.#run;
    const [phase, type] = [kernel.phase[row], kernel.type[row]];
    if (phase === SOURCE) return this.#findSubjectNode('sources', type);
    if (phase === TRANSITION) return this.#findSubjectNode('transitions', type);
    if (phase === RESOURCE_EVENT) return this.#resourceNodes.get(`channel ${type}`);
    const holdings = execution.compiled.plan.features.grants ? kernel.holdings.members(row) : [];
    const station = row === kernel.clock.active ? undefined : this.#findAwaitedStation(row, holdings);
    if (station !== undefined) return station;

    const heldCells = holdings.map((holding) => kernel.resourceByRow[holding]);
    const step = execution.compiled.steps[kernel.step[row]];
    const candidates = ((step && this.#nodesByOffset.get(step.span.from)) ?? []).filter(
      ({ processType }) => processType === null || processType === type,
    );
    const isWaiting = step?.place === 'within';
    const containsRow = (node: GraphNode): boolean => {
      const cells = this.#cells.get(node);
      if (!cells) return isWaiting !== INSTANTANEOUS_KINDS.includes(node.kind) && !node.id.endsWith('/group');
      if (node.kind === 'channel') return cells.some((cell) => heldCells.includes(cell));
      if (!isWaiting || node.subject?.table !== 'lists') return false;
      return cells.length === 1 && candidates.length === 1
        ? true
        : cells.some((cell) => kernel.lists.members(cell).includes(row));
    };
    const node = this.#selectNearest(candidates.filter(containsRow), previousNode) ?? previousNode;
    const lastChannel = this.#resourceNodes.get(`channel ${heldCells.at(-1)}`);
    return node ?? lastChannel ?? (type < model.processTypes.length ? this.#entryNodes[type] : undefined);
  }

  /** Routes and procedure calls can share a statement: returns the one of `nodes` that `origin` reaches first. */
  #selectNearest(nodes: readonly GraphNode[], origin?: string): string | undefined {
    const reached = new Set(nodes.length > 1 && origin !== undefined ? [origin] : []);
    for (const id of reached) {
      if (nodes.some((node) => node.id === id)) return id;
      for (const { target } of this.#edgesBySource.get(id) ?? []) reached.add(target);
    }
    return nodes.at(0)?.id;
  }

  #findAwaitedStation(row: number, holdings: readonly number[]): string | undefined {
    const { phase, resourceByRow, isClaim, listRequestEntries } = this.#run.kernel;
    if (phase[row] === QUEUEING) return this.#resourceNodes.get(`queue ${resourceByRow[listRequestEntries(row)[0]]}`);
    if (phase[row] !== DISPLACED) return undefined;
    const claim = holdings.findLast((holding) => isClaim[holding]) ?? row;
    return this.#resourceNodes.get(`${isClaim[claim] === REPAIR_CLAIM ? 'channel' : 'queue'} ${resourceByRow[claim]}`);
  }

  findExit(row: number): string | undefined {
    const { kernel, execution } = this.#run;
    const step = execution.compiled.steps[kernel.step[row]];
    const nodes = (step && this.#nodesByOffset.get(step.span.from)) ?? [];
    const type = kernel.type[row];
    const exit = nodes.find(({ kind, processType }) => (kind === 'exit' || kind === 'loss') && processType === type);
    return exit?.id ?? this.#endNodes[type];
  }
}
