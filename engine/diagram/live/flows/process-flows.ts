/**
 * Assigns the statement counts of a run to the edges of a `.plab` model's scheme. Each way out of a statement has an
 * exact count, and follows the control flow to the next statements that have a node.
 */
import type { CheckedModel } from '../../../ir/model.ts';
import type { Block, Statement, StatementOf } from '../../../ir/nodes.ts';
import { hasTrait } from '../../../ir/statement-traits.ts';
import { listChildBlocks, listIrNodes } from '../../../ir/traversal.ts';
import type { EdgeKind, GraphNode } from '../../model/graph.ts';
import { createEdgeFinder, sumValues, type EdgeTotal, type Origin, type Scheme } from './edge-total.ts';
import { StatementCounts } from './statement-counts.ts';

/** A position in the control flow. */
interface Point {
  /** The nodes that a process enters here. */
  readonly targets?: readonly GraphNode[];
  /** Where control continues without entering a node. */
  successors?: readonly Point[];
  /** The body of a loop that does not wait, which the scheme draws beside the route. */
  readonly detour?: Point;
  /** True if a process that arrives here may take no edge. */
  readonly isLossy?: boolean;
  /** If present, collects the origins of the passages that reach this point. */
  readonly origins?: Origin[];
}

/** `count` processes went from `origins` to `point`. */
interface Passage {
  readonly origins: readonly Origin[];
  readonly point: Point;
  readonly count: number;
  readonly processType: number | null;
}

interface Context {
  readonly processType: number | null;
  readonly break: Point;
  readonly continue: Point;
  readonly return: Point;
  /** The counts of the `break` statements of the innermost loop. */
  readonly breakCounts: number[];
}

interface Creation {
  readonly origins: readonly Origin[];
  readonly count: number;
  readonly isSignal: boolean;
}

const DEAD_END: Point = {};
const isCreation = <Node extends { kind: string }>(node: Node): node is Node & { kind: 'start' | 'create' } =>
  node.kind === 'start' || node.kind === 'create';

class PassageCollector {
  readonly passages: Passage[] = [];
  /** By the type of the created process. */
  readonly creations = new Map<number, Creation[]>();
  readonly #counts: StatementCounts;
  readonly #nodesByStatement = new Map<Statement, GraphNode[]>();

  constructor({ nodes }: Scheme, counts: StatementCounts) {
    this.#counts = counts;
    for (const node of nodes) {
      for (const statement of node.statements) this.#nodesByStatement.getOrInsert(statement, []).push(node);
    }
  }

  /** Adds the passages within `body`, and returns its entry. */
  linkBody(body: Block, processType: number | null, end: Point): Point {
    const jumps = { break: DEAD_END, continue: DEAD_END, return: end };
    return this.#linkBlock(body, end, { processType, ...jumps, breakCounts: [] });
  }

  addPassage(
    nodes: readonly GraphNode[],
    point: Point,
    count: number,
    processType: number | null,
    kind: EdgeKind = 'flow',
  ): void {
    if (nodes.length > 0) this.passages.push({ origins: [{ nodes, kind }], point, count, processType });
  }

  #linkBlock(block: Block, end: Point, context: Context): Point {
    return block.reduceRight((next, statement, index) => {
      const entry = this.#linkStatement(statement, next, this.#counts.getArrivalCount(block, index + 1), context);
      return this.#linkCreations(statement, entry, context);
    }, end);
  }

  #linkCreations(statement: Statement, entry: Point, { processType }: Context): Point {
    const creations = listChildBlocks(statement).length === 0 ? listIrNodes(statement).filter(isCreation) : [];
    if (creations.length === 0) return entry;
    const origins: Origin[] = [];
    for (const creation of creations) {
      const isUnconditional = 'value' in statement && statement.value === creation;
      const count = isUnconditional ? this.#counts.getStartCount(statement) : NaN;
      this.creations.getOrInsert(creation.processType, []).push({ origins, count, isSignal: processType !== null });
    }
    return { origins, successors: [entry] };
  }

  /** `nextCount` is how often control reached `next` from `statement` or from the blocks in it. */
  #linkStatement(statement: Statement, next: Point, nextCount: number, context: Context): Point {
    const nodes = this.#nodesByStatement.get(statement) ?? [];
    switch (statement.kind) {
      case 'break':
        context.breakCounts.push(this.#counts.getStartCount(statement));
        return context.break;
      case 'continue':
      case 'return':
        return context[statement.kind];
      case 'exit':
        return { targets: nodes };
      case 'procedure':
        return this.#linkBlock(statement.body, next, { ...context, return: next });
      case 'if':
      case 'choose':
        return this.#linkBranch(statement, nodes, next, context);
      case 'while':
      case 'repeat':
      case 'for':
        return this.#linkLoop(statement, nodes, next, nextCount, context);
      case 'batch':
        return this.#linkBatch(statement, nodes, next, nextCount, context);
      default:
        return this.#linkStep(statement, nodes, next, nextCount, context);
    }
  }

  #linkBranch(statement: StatementOf<'if' | 'choose'>, nodes: GraphNode[], next: Point, context: Context): Point {
    const counts = this.#counts;
    const arms = listChildBlocks(statement).map((block, index) => {
      const entry = this.#linkBlock(block, next, context);
      const isElse = statement.kind === 'if' && index === 1;
      const count = isElse
        ? counts.getStartCount(statement) - counts.getArrivalCount(statement.then)
        : counts.getArrivalCount(block);
      this.addPassage(nodes, entry, count, context.processType);
      return entry;
    });
    return nodes.length > 0 ? { targets: nodes } : { successors: arms };
  }

  #linkLoop(
    statement: StatementOf<'while' | 'repeat' | 'for'>,
    nodes: GraphNode[],
    next: Point,
    nextCount: number,
    context: Context,
  ): Point {
    const { body } = statement;
    const hasTest = statement.kind !== 'while' || statement.condition !== null;
    const bodyNodes = listIrNodes(body);
    const breakCounts: number[] = [];
    if (hasTest && !bodyNodes.some((node) => hasTrait(node, 'waits'))) {
      const detour = this.#linkBlock(body, DEAD_END, { ...context, break: DEAD_END, continue: DEAD_END, breakCounts });
      return {
        detour,
        successors: [next],
        isLossy: bodyNodes.some(({ kind }) => kind === 'exit' || kind === 'return'),
      };
    }
    const head: Point = { targets: nodes };
    const entry = this.#linkBlock(body, head, { ...context, break: next, continue: head, breakCounts });
    if (nodes.length === 0) head.successors = hasTest ? [entry, next] : [entry];
    this.addPassage(nodes, entry, this.#counts.getArrivalCount(body), context.processType);
    if (hasTest) this.addPassage(nodes, next, nextCount - sumValues(breakCounts), context.processType);
    return head;
  }

  /** The edges within the block carry batches, and those that leave it carry their members. */
  #linkBatch(
    { body }: StatementOf<'batch'>,
    nodes: GraphNode[],
    next: Point,
    nextCount: number,
    context: Context,
  ): Point {
    const { processType } = context;
    const origins: Origin[] = [];
    const entry = this.#linkBlock(body, { origins, isLossy: true }, context);
    const gates = nodes.filter(({ kind }) => kind === 'gate');
    this.addPassage(gates, entry, this.#counts.getArrivalCount(body), processType);
    this.passages.push({ origins, point: next, count: nextCount, processType });
    return { targets: nodes.filter((node) => !gates.includes(node)) };
  }

  #linkStep(statement: Statement, nodes: GraphNode[], next: Point, nextCount: number, context: Context): Point {
    const { processType } = context;
    const otherwise = listChildBlocks(statement).at(0);
    const failure = otherwise && this.#linkBlock(otherwise, next, context);
    if (nodes.length === 0) return { successors: [next] };
    const stations = nodes.filter(({ kind }) => kind === 'queue' || kind === 'channel');
    const ownNodes = nodes.filter((node) => !stations.includes(node));
    // These statements are drawn as part of the station that the process is already in, if there is one.
    const isAbsorbed = stations.length > 0 && ['hold', 'release', 'passivate'].includes(statement.kind);
    const isMixed = isAbsorbed && ownNodes.length > 0;
    if (statement.kind === 'release' && isAbsorbed) {
      this.addPassage(ownNodes, next, NaN, processType);
      return { targets: ownNodes, successors: [next] };
    }
    const isRequest = hasTrait(statement, 'requestsResource');
    const queues = stations.filter(({ kind }) => kind === 'queue');
    const lastNodes = isRequest
      ? stations.filter(({ kind }) => kind === 'channel')
      : isMixed || stations.length === 0
        ? nodes
        : stations;
    this.addPassage(lastNodes, next, nextCount - (otherwise ? this.#counts.getEndCount(otherwise) : 0), processType);
    if (failure)
      this.addPassage(
        isRequest ? queues : lastNodes,
        failure,
        this.#counts.getArrivalCount(otherwise),
        processType,
        'alternative',
      );
    return isAbsorbed ? { targets: ownNodes, isLossy: true } : { targets: [...ownNodes, ...queues] };
  }
}

/** Returns what `passage` reaches from `point`, and records its origins at the points that collect them. */
function tracePassage(
  { origins }: Passage,
  start: Point,
): { targets: GraphNode[]; detours: Point[]; isLossy: boolean } {
  const reached = new Set([start]);
  for (const point of reached) {
    point.origins?.push(...origins);
    for (const successor of point.successors ?? []) reached.add(successor);
  }
  const points = [...reached];
  return {
    targets: points.flatMap(({ targets }) => targets ?? []),
    detours: points.flatMap(({ detour }) => detour ?? []),
    isLossy: points.some(({ isLossy }) => isLossy),
  };
}

function collectPassages(model: CheckedModel, scheme: Scheme, counts: StatementCounts): Passage[] {
  const collector = new PassageCollector(scheme, counts);
  const entries = model.processTypes.map(({ body }, type): Point => {
    const nodes = scheme.nodes.filter(({ processType }) => processType === type);
    const targets = nodes.filter(({ subject }) => subject?.table === 'processTypes');
    const entry = collector.linkBody(body, type, { targets });
    const junctions = nodes.filter(({ kind, statements }) => kind === 'junction' && statements.length === 0);
    collector.addPassage(junctions, entry, NaN, type);
    return { targets: junctions, successors: [entry] };
  });
  model.sources.forEach(({ body }, index) => {
    const nodes = scheme.nodes.filter(({ subject }) => subject?.table === 'sources' && subject.index === index);
    collector.addPassage(nodes, collector.linkBody(body, null, DEAD_END), counts.getArrivalCount(body), null);
  });
  const transitionCreations = listIrNodes(model.transitions.flatMap(({ body }) => body)).filter(isCreation);
  const creationPassages = model.processTypes.flatMap(({ body }, processType) => {
    const starts = scheme.nodes.filter((node) => node.kind === 'start' && node.processType === processType);
    const creations: Creation[] = [
      ...(collector.creations.get(processType) ?? []),
      ...starts.map((node): Creation => ({ origins: [{ nodes: [node], kind: 'flow' }], count: NaN, isSignal: false })),
    ];
    const isCreatedByNet = transitionCreations.some((creation) => creation.processType === processType);
    const isSoleCreation = creations.length === 1 && !(isCreatedByNet && starts.length === 0);
    return creations.map(({ origins, count, isSignal }) => ({
      // `origins` is filled as the earlier passages are traced.
      get origins() {
        return isSignal ? origins.map(({ nodes }): Origin => ({ nodes, kind: 'signal' })) : origins;
      },
      point: entries[processType],
      count: isSoleCreation ? counts.getArrivalCount(body) : count,
      processType,
    }));
  });
  return [...collector.passages, ...creationPassages];
}

/** Omits the edges within a statement: into the cells of an array, from a queue to its channel, and into a batch. */
export function listProcessTotals(model: CheckedModel, scheme: Scheme, flowCounts: readonly number[]): EdgeTotal[] {
  const findEdges = createEdgeFinder(scheme);
  const listTotals = (passage: Passage, point: Point, count: number): EdgeTotal[] => {
    const { targets, detours, isLossy } = tracePassage(passage, point);
    const edges = passage.origins.flatMap((origin) => findEdges(origin, targets, passage.processType));
    return [{ edges, count: isLossy ? NaN : count }, ...detours.flatMap((detour) => listTotals(passage, detour, NaN))];
  };
  const passages = collectPassages(model, scheme, new StatementCounts(model, flowCounts));
  const totals = passages.flatMap((passage) => listTotals(passage, passage.point, passage.count));

  // If one route draws a statement that another route skips, its count belongs to neither, so the type has no flows.
  const coveredEdges = new Set(totals.flatMap(({ edges }) => edges));
  const statementsByNode = new Map(scheme.nodes.map(({ id, statements }) => [id, new Set(statements)]));
  const sharesStatement = (source: string, target: string): boolean =>
    statementsByNode.get(source)?.isDisjointFrom(statementsByNode.get(target) ?? new Set()) === false;
  const unresolvedTypes = new Set(
    scheme.edges
      .filter((edge) => edge.kind !== 'signal' && !coveredEdges.has(edge) && !sharesStatement(edge.source, edge.target))
      .flatMap(({ processType }) => processType ?? []),
  );
  return totals.map(({ edges, count }) => ({
    edges,
    count: edges.some(({ processType }) => unresolvedTypes.has(processType ?? -1)) ? NaN : count,
  }));
}
