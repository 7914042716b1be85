/** Adds the route of one process type or source to a scheme. Statements that only compute are omitted. */
import type { Block, Expression, ExpressionOf, Ref, Request, Statement, StatementOf } from '../../ir/nodes.ts';
import { listNamedResources } from '../../ir/requests.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { listChildBlocks, listIrNodes } from '../../ir/traversal.ts';
import { ControlFlowWalker } from './control-flow.ts';
import { addDetail, joinLabels, type Frontier, type OpenEdge } from './graph-builder.ts';
import type { GraphNode } from './graph.ts';
import {
  areSparse,
  distributeFrontier,
  isSameVisit,
  listArrivals,
  listStations,
  type Transition,
  type Visit,
} from './observed-routes.ts';
import { formatExpression, formatNumber, getHeading } from './source-text.ts';
import { evaluateStatic, isDuration, listRange, type Bindings } from './static-values.ts';
import { addChannel, addQueue, isComputed, listCells, type Cell } from './stations.ts';

/** Bounds the loop iterations that are unrolled in one route. */
const MAX_UNROLLED_ITERATIONS = 128;

const VISIBLE_KINDS: readonly string[] = 'exit break continue return start create release put interrupt'.split(' ');

/** Connects `frontier` to the route of the process that `creation` creates. */
export type CreationHandler = (
  creation: ExpressionOf<'start' | 'create'>,
  frontier: Frontier,
  bindings: Bindings,
) => void;

function isVisible(statement: Statement): boolean {
  return listIrNodes(statement).some(
    (node) =>
      hasTrait(node, 'waits') ||
      VISIBLE_KINDS.includes(node.kind) ||
      node.kind === 'activate' ||
      (node.kind === 'assign' && node.target.kind === 'resourceProperty'),
  );
}

/** Returns the request of `body` if its station is all that a scheme shows of it. */
function findOnlyRequest(body: Block): StatementOf<'seize' | 'use'> | undefined {
  const [first, ...others] = body.filter(isVisible) as (Statement | undefined)[];
  const otherKinds = others.map((statement) => statement?.kind).join();
  if (first?.kind === 'use' && otherKinds === '') return first;
  return first?.kind === 'seize' && otherKinds === 'hold,release' ? first : undefined;
}

interface CellEntry {
  readonly cell: Cell;
  readonly entry: Frontier;
  /** Present if the cell was selected by observation. */
  readonly visit?: Visit;
}

export class RouteWalker extends ControlFlowWalker {
  readonly #bindings = new Map<number, number>();
  /** The text of each parameter or local that is initialized with a random variate and never reassigned. */
  readonly #localTexts = new Map<number, string>();
  /** The open edges that leave a channel directly after its `seize`. A `hold` there is the channel's service time. */
  readonly #serviceEdges = new WeakSet<OpenEdge>();
  readonly #irNodes = listIrNodes(this.owner.body);
  #onCreation: CreationHandler = () => undefined;
  /** The request of the loop that is being drawn as its observed transitions. */
  #loopRequest: Statement | null = null;
  #unrolledCount = 0;
  #failureDepth = 0;
  #unrollDepth = 0;
  /** The static arguments of this route, which tell apart the arcs of routes from one table. */
  #variantLabel = '';

  /** Walks the body with `args` as its parameters: a static value, NaN, or the text of a random variate. */
  walkRoute(entry: Frontier, args: readonly (number | string)[], onCreation: CreationHandler): Frontier {
    this.#onCreation = onCreation;
    args.forEach((value, local) => this.#bindLocal(local, value, 0));
    const { processType } = this.owner;
    const locals = processType === null ? [] : this.input.model.processTypes[processType].locals;
    this.#variantLabel = joinLabels(
      ...this.#bindings
        .entries()
        .map(([local, value]) => (Number.isNaN(value) ? '' : `${locals[local].name}=${formatNumber(value)}`)),
    );
    return this.walkBlock(this.owner.body, entry);
  }

  protected walkStatement(statement: Statement, frontier: Frontier): Frontier {
    if (listChildBlocks(statement).length === 0) this.#addSignals(statement, frontier);
    if (statement.kind === 'assign' && statement.target.kind === 'local') {
      this.#bindLocal(statement.target.index, this.#describeValue(statement.value), 1);
    }
    if (!isVisible(statement)) return frontier;
    switch (statement.kind) {
      case 'if':
        return this.#walkCondition(statement, frontier);
      case 'choose':
        return this.#walkChoice(statement, frontier);
      case 'while':
      case 'repeat':
      case 'for':
        return this.#walkRepetition(statement, frontier);
      case 'procedure':
        for (const { local, value } of statement.bindings) this.#bindLocal(local, this.#describeValue(value), 0);
        return this.walkProcedure(statement.body, frontier);
      case 'exit':
        this.#addExit(statement, frontier, statement.countsAs ? statement.countsAs === 'lost' : this.#failureDepth > 0);
        return [];
      case 'seize':
      case 'use':
        return this.#walkRequest(statement, frontier);
      case 'release':
        return this.#walkRelease(statement, frontier);
      case 'hold':
        return this.#walkHold(statement, frontier);
      case 'put':
        return statement.process.kind === 'self' ? this.#walkList(statement, frontier) : frontier;
      case 'waitIn':
        return this.#walkList(statement, frontier);
      case 'batch':
        return this.#walkWait(statement, this.#walkList(statement, frontier));
      case 'assign':
      case 'interrupt':
        return this.#walkControl(statement, frontier);
      default:
        return hasTrait(statement, 'waits') ? this.#walkWait(statement, frontier) : frontier;
    }
  }

  #evaluate(expression: Expression): number {
    return evaluateStatic(this.input.model, expression, this.#bindings);
  }

  #format(expression: Expression): string {
    return formatExpression(this.input.text, expression, (operand) => {
      const value = operand.type.kind === 'number' ? this.#evaluate(operand) : NaN;
      if (!Number.isNaN(value)) return formatNumber(value);
      return operand.kind === 'local' ? this.#localTexts.get(operand.index) : undefined;
    });
  }

  #describeValue(expression: Expression): number | string {
    return isDuration(expression) ? this.#format(expression) : this.#evaluate(expression);
  }

  #countAssignments(local: number): number {
    return this.#irNodes.filter(
      (node) => node.kind === 'assign' && node.target.kind === 'local' && node.target.index === local,
    ).length;
  }

  /** A local is constant only if no statement assigns it besides its `initializerCount` initializers. */
  #bindLocal(local: number, value: number | string, initializerCount: number): void {
    const { model } = this.input;
    const { processType } = this.owner;
    const isAssignedExternally =
      processType !== null &&
      !Number.isNaN(value) &&
      listIrNodes([model.processTypes, model.sources].flat().map(({ body }) => body)).some(
        (node) =>
          node.kind === 'assign' &&
          node.target.kind === 'attribute' &&
          node.target.processType === processType &&
          node.target.index === local,
      );
    const isConstant = !isAssignedExternally && this.#countAssignments(local) === initializerCount;
    this.#bindings.set(local, isConstant && typeof value === 'number' ? value : NaN);
    if (isConstant && typeof value === 'string') this.#localTexts.set(local, value);
  }

  /** Connects the processes that `statement` creates, and the lists whose members it selects. */
  #addSignals(statement: Statement, frontier: Frontier): void {
    const { processType } = this.owner;
    for (const node of listIrNodes(statement)) {
      if (node.kind === 'start' || node.kind === 'create') {
        const edges = frontier.map((edge): OpenEdge => (processType === null ? edge : { ...edge, kind: 'signal' }));
        this.#onCreation(node, edges, this.#bindings);
      } else if (node.kind === 'listProperty' && (node.property === 'first' || node.property === 'last')) {
        this.#signalList(node.ref, frontier);
      }
    }
  }

  #signalList(list: Ref, frontier: Frontier): void {
    const { index } = list;
    for (const cell of listCells(this.input, this.input.model.lists[index], list, this.#bindings)) {
      const { id } = addQueue(this.input, this.builder, { table: 'lists', index, cell });
      const signals = frontier.flatMap(({ source }): Frontier => (source === id ? [] : [{ source, kind: 'signal' }]));
      this.builder.connect(signals, id, this.owner.processType);
    }
  }

  #addExit(statement: Statement, frontier: Frontier, isLoss: boolean): void {
    if (this.owner.processType === null) return;
    this.appendNode(
      statement,
      frontier,
      isLoss ? 'loss' : 'exit',
      this.input.t(isLoss ? 'diagram:loss' : 'diagram:exit'),
    );
  }

  #walkCondition(statement: StatementOf<'if'>, frontier: Frontier): Frontier {
    const value = this.#evaluate(statement.condition);
    const isStatic = !Number.isNaN(value);
    const takenBlock = value ? statement.then : statement.otherwise;
    if (isStatic && (this.#unrollDepth > 0 || frontier.some((edge) => this.#serviceEdges.has(edge)))) {
      return this.walkBlock(takenBlock, frontier);
    }
    // Routes whose static subscripts differ test different cells, so each gets its own branch.
    const readsCells = listIrNodes(statement.condition).some((node) => 'ref' in node && node.ref.subscripts.length > 0);
    const label =
      readsCells && !isStatic
        ? this.#format(statement.condition)
        : formatExpression(this.input.text, statement.condition);
    const id = this.appendNode(statement, frontier, 'branch', label, readsCells ? `/${label}` : '');
    const [yes, no] = this.createTestEdges(id).map(({ source, label }) => ({ source, label }));
    if (isStatic) {
      this.builder.staticBranches.add(id);
      return this.walkBlock(takenBlock, [value ? yes : no]);
    }
    return [...this.walkBlock(statement.then, [yes]), ...this.walkBlock(statement.otherwise, [no])];
  }

  #walkChoice(statement: StatementOf<'choose'>, frontier: Frontier): Frontier {
    const source = this.appendNode(statement, frontier, 'branch', '');
    const remainder = statement.arms.reduce((rest, { probability }) => rest - this.#evaluate(probability), 1);
    const isStatic =
      !Number.isNaN(remainder) && statement.arms.every(({ probability }) => probability.kind === 'literal');
    const label = isStatic ? String(+remainder.toFixed(6)) : this.input.t('diagram:else');
    return [
      ...statement.arms.flatMap(({ probability, body }) =>
        this.walkBlock(body, [{ source, label: this.#format(probability) }]),
      ),
      ...(statement.otherwise ? this.walkBlock(statement.otherwise, [{ source, label }]) : []),
    ];
  }

  #walkRepetition(statement: StatementOf<'while' | 'repeat' | 'for'>, frontier: Frontier): Frontier {
    const { body } = statement;
    const heading = getHeading(this.input.text, statement.span);
    const request = findOnlyRequest(body);
    const repetitions = request ? this.#listArrivals(request).filter(({ from, to }) => from?.site === to?.site) : [];
    if (request && areSparse(repetitions)) {
      if (statement.kind === 'for') this.#bindings.delete(statement.local);
      return this.#walkObservedLoop(body, request, repetitions, frontier);
    }
    if (statement.kind === 'while' && !statement.condition) {
      return this.walkLoop(body, { source: this.appendNode(statement, frontier, 'junction', '') });
    }
    const nodes = listIrNodes(body);
    if (statement.kind === 'for' && statement.over.kind === 'range') {
      const [from, to] = [this.#evaluate(statement.over.from), this.#evaluate(statement.over.to)];
      const selectsCells = nodes.some(
        (node) => hasTrait(node, 'requestsResource') && node.resource.subscripts.length > 0,
      );
      if (selectsCells && this.#unrolledCount + to - from < MAX_UNROLLED_ITERATIONS) {
        return this.#unrollLoop(statement, listRange(from, to), frontier);
      }
    }
    if (statement.kind === 'for') this.#bindings.delete(statement.local);
    if (!nodes.some((node) => hasTrait(node, 'waits'))) {
      const repeated = frontier.map((edge) => ({ ...edge, label: joinLabels(edge.label, heading) }));
      this.walkIteration(body, repeated);
      return frontier;
    }
    const source = this.appendNode(statement, frontier, 'branch', heading);
    const { t } = this.input;
    return this.walkLoop(body, { source, label: t('diagram:repeat') }, { source, label: t('diagram:done') });
  }

  #unrollLoop({ local, body }: StatementOf<'for'>, values: readonly number[], entry: Frontier): Frontier {
    this.#unrolledCount += values.length;
    this.#unrollDepth++;
    const exits: OpenEdge[] = [];
    let frontier = entry;
    for (const value of values) {
      this.#bindLocal(local, value, 0);
      const { next, breaks } = this.walkIteration(body, frontier);
      exits.push(...breaks);
      frontier = next;
    }
    this.#unrollDepth--;
    return [...frontier, ...exits];
  }

  #listArrivals({ span }: Statement): Transition[] {
    return listArrivals(this.input.routes, span.from, this.owner.processType);
  }

  /** Draws a loop over the cells of one request as an arc for each of `repetitions`, without a loop symbol. */
  #walkObservedLoop(
    body: Block,
    request: StatementOf<'seize' | 'use'>,
    repetitions: readonly Transition[],
    entry: Frontier,
  ): Frontier {
    const { input, builder } = this;
    const { processType } = this.owner;
    this.#loopRequest = request;
    const { next, breaks } = this.walkIteration(body, entry);
    this.#loopRequest = null;
    for (const { from, to } of repetitions) {
      const queue = addQueue(input, builder, {
        table: 'resources',
        index: request.resource.index,
        cell: Number(to?.station),
      });
      // A step that is inserted into the loop would lie on all of these edges.
      const edges = next.filter(({ visit }) => isSameVisit(visit, from)).map(({ source }) => ({ source }));
      builder.connect(edges, queue.id, processType);
    }
    const departures = input.routes?.transitions.filter((each) => !each.to && each.processType === processType) ?? [];
    const exits = next.filter(({ visit }) => !visit || departures.some(({ from }) => isSameVisit(visit, from)));
    return [...exits.map((edge) => ({ ...edge, insertionPoint: undefined })), ...breaks];
  }

  /** Returns the frontier that enters each cell of `ref`, adding a branch if there are several. */
  #branchToCells(statement: Statement, table: 'resources' | 'lists', ref: Ref, frontier: Frontier): CellEntry[] {
    const { input } = this;
    const declaration = input.model[table][ref.index];
    const site = statement.span.from;
    const cells = listCells(input, declaration, ref, this.#bindings);
    const addBranch = (entry: Frontier): string =>
      this.appendNode(statement, entry, 'branch', getHeading(input.text, ref.span), '/cell');
    const isInLoop = statement === this.#loopRequest;
    if (isInLoop || isComputed(input, declaration, ref, this.#bindings)) {
      this.builder.computedSites.add(site);
      const arrivals = this.#listArrivals(statement);
      if (arrivals.length > 0) {
        const firstArrivals = arrivals.filter(({ from }) => !isInLoop || from?.site !== site);
        const entries = distributeFrontier(firstArrivals, frontier, addBranch);
        // The cells of a small array are drawn even if the run did not reach them.
        const stations = new Set([...cells.flatMap((cell) => cell ?? []), ...listStations(arrivals).map(Number)]);
        return [...stations].map((cell) => ({ cell, entry: entries.get(cell) ?? [], visit: { site, station: cell } }));
      }
    }
    const entry = cells.length > 1 ? [{ source: addBranch(frontier) }] : frontier;
    return cells.map((cell) => ({ cell, entry }));
  }

  #walkList(statement: StatementOf<'put' | 'waitIn' | 'batch'>, frontier: Frontier): Frontier {
    const { index } = statement.list;
    return this.#branchToCells(statement, 'lists', statement.list, frontier).map(({ cell, entry, visit }) => {
      const queue = addQueue(this.input, this.builder, { table: 'lists', index, cell }, statement);
      if (visit) queue.isObserved = true;
      this.builder.connect(entry, queue.id, this.owner.processType);
      return { source: queue.id, visit };
    });
  }

  /** Numbers the visits if the route requests a scalar resource in several statements. */
  #formatVisitNumber(statement: Statement & Request): string | undefined {
    const { index, subscripts } = statement.resource;
    const visits = this.#irNodes.filter((node) => hasTrait(node, 'requestsResource') && node.resource.index === index);
    return subscripts.length === 0 && visits.length > 1 ? `(${visits.indexOf(statement) + 1})` : undefined;
  }

  #branchToResources(statement: StatementOf<'seize' | 'use'>, frontier: Frontier): (CellEntry & { index: number })[] {
    const { group, resource } = statement;
    if (!group) {
      return this.#branchToCells(statement, 'resources', resource, frontier).map((each) => ({
        ...each,
        index: resource.index,
      }));
    }
    const label = this.input.t(`diagram:group.${group.mode}`);
    const entry = [
      { source: this.appendNode(statement, frontier, group.mode === 'any' ? 'branch' : 'gate', label, '/group') },
    ];
    return group.members.flatMap((member) =>
      this.#listResourceCells(member).map((cell) => ({ index: member.index, cell, entry })),
    );
  }

  #listResourceCells(ref: Ref): Cell[] {
    return listCells(this.input, this.input.model.resources[ref.index], ref, this.#bindings);
  }

  #walkRequest(statement: StatementOf<'seize' | 'use'>, frontier: Frontier): Frontier {
    const { input, builder } = this;
    const { processType } = this.owner;
    const visitNumber = this.#formatVisitNumber(statement);
    const request = joinLabels(
      this.#unrollDepth > 0 ? this.#variantLabel : '',
      visitNumber,
      statement.units && this.#evaluate(statement.units) !== 1 ? `×${this.#format(statement.units)}` : '',
      statement.preempt ? input.t('diagram:preempts') : '',
    );
    const reason = joinLabels(
      listNamedResources(statement).some(({ index }) => input.model.resources[index].queueLimit)
        ? input.t('diagram:full')
        : '',
      statement.timeout ? input.t('diagram:timeout', { value: this.#format(statement.timeout) }) : '',
    );
    const failures: OpenEdge[] = [];
    const served = this.#branchToResources(statement, frontier).map(({ index, cell, entry, visit }) => {
      const queue = addQueue(input, builder, { table: 'resources', index, cell }, statement);
      const channel = builder.addNode(addChannel(input, builder, index, cell), statement);
      builder.connect(builder.connect(entry, queue.id, processType, request), channel.id, processType);
      failures.push({ source: queue.id, kind: 'alternative', label: reason || input.t('diagram:interrupted') });
      if (visit) queue.isObserved = channel.isObserved = true;
      const edge = { source: channel.id, label: visitNumber, visit };
      if (statement.kind === 'use') this.#addServiceTime(channel, statement.duration);
      else this.#serviceEdges.add(edge);
      return edge;
    });

    return [...served, ...this.#walkFailure(statement, failures)];
  }

  #addServiceTime(channel: GraphNode, duration: Expression): void {
    const isShared = channel.subject && this.input.model.resources[channel.subject.index].users.length > 1;
    addDetail(channel, `${isShared ? `${this.owner.name}:` : 't ='} ${this.#format(duration)}`);
  }

  #walkFailure(statement: Statement, failures: Frontier): Frontier {
    if (!hasTrait(statement, 'canFail') || !statement.otherwise) return [];
    this.#failureDepth++;
    const frontier = this.walkBlock(statement.otherwise, failures);
    this.#failureDepth--;
    return frontier;
  }

  #listSourceNodes(frontier: Frontier): GraphNode[] {
    return frontier.flatMap(({ source }) => this.builder.nodes.get(source) ?? []);
  }

  #walkHold(statement: StatementOf<'hold'>, frontier: Frontier): Frontier {
    let next = frontier;
    if (!statement.until && frontier.every((edge) => this.#serviceEdges.has(edge))) {
      for (const channel of this.#listSourceNodes(frontier)) {
        this.#addServiceTime(this.builder.addNode(channel, statement), statement.value);
      }
    } else {
      const value = this.#format(statement.value);
      const label = statement.until ? this.input.t('diagram:until', { value }) : `t = ${value}`;
      next = [{ source: this.appendNode(statement, frontier, 'delay', label) }];
    }
    const label = this.input.t('diagram:interrupted');
    return [
      ...next,
      ...this.#walkFailure(
        statement,
        next.map(({ source }) => ({ source, kind: 'alternative', label })),
      ),
    ];
  }

  /** A release directly after the service is implied by the edge that leaves the channel. */
  #walkRelease(statement: StatementOf<'release'>, frontier: Frontier): Frontier {
    const resources = listNamedResources(statement);
    const isReleased = ({ kind, subject }: GraphNode): boolean =>
      kind === 'channel' &&
      resources.some(
        (ref) =>
          ref.index === subject?.index &&
          this.#listResourceCells(ref).some((cell) => cell === undefined || cell === subject.cell),
      );
    const sources = this.#listSourceNodes(frontier);
    if (sources.every(isReleased)) {
      for (const channel of sources) this.builder.addNode(channel, statement);
      return frontier.map((edge) => ({ ...edge }));
    }
    const name = getHeading(this.input.text, statement.span).replace(/^release /, '');
    return [{ source: this.appendNode(statement, frontier, 'action', this.input.t('diagram:release', { name })) }];
  }

  #walkControl(statement: StatementOf<'assign' | 'interrupt'>, frontier: Frontier): Frontier {
    const target = statement.kind === 'assign' ? statement.target : null;
    if (target && target.kind !== 'resourceProperty') return frontier;
    const source = this.appendNode(statement, frontier, 'action', getHeading(this.input.text, statement.span));
    if (target) {
      const { index } = target.ref;
      for (const cell of this.#listResourceCells(target.ref)) {
        const { id } = addChannel(this.input, this.builder, index, cell);
        this.builder.connect([{ source, kind: 'signal' }], id, this.owner.processType);
      }
    }
    return [{ source }];
  }

  #walkWait(statement: Statement, frontier: Frontier): Frontier {
    const { text, t } = this.input;
    const sources = this.#listSourceNodes(frontier);
    if (statement.kind === 'passivate' && sources.every(({ subject }) => subject?.table === 'lists')) {
      for (const queue of sources) this.builder.addNode(queue, statement);
      return frontier;
    }
    const label = statement.kind === 'waitUntil' ? this.#format(statement.condition) : getHeading(text, statement.span);
    const source = this.appendNode(statement, frontier, 'gate', label);
    const timeout = 'timeout' in statement ? statement.timeout : null;
    const reason = timeout ? t('diagram:timeout', { value: this.#format(timeout) }) : t('diagram:interrupted');
    if (statement.kind === 'take') this.#signalList(statement.list, [{ source }]);
    if (!hasTrait(statement, 'canFail')) return this.walkBlock(listChildBlocks(statement).flat(), [{ source }]);
    const failures: Frontier = [{ source, kind: 'alternative', label: reason }];

    return [{ source }, ...this.#walkFailure(statement, failures)];
  }
}
