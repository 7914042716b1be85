/** The flowcharts of a model in the symbols of ISO 5807: one for each process type, source and procedure. */
import type { Span } from '../../base/span.ts';
import type { Statement, StatementOf } from '../../ir/nodes.ts';
import { hasTrait } from '../../ir/statement-traits.ts';
import { listChildBlocks, listIrNodes } from '../../ir/traversal.ts';
import { ControlFlowWalker, type DiagramInput, type Owner } from './control-flow.ts';
import { GraphBuilder, type Frontier } from './graph-builder.ts';
import type { Graph } from './graph.ts';
import { describeArrivals } from './scheme.ts';
import { formatExpression, getHeading } from './source-text.ts';

/** Consecutive assignments share one symbol, up to this count. */
const MAX_MERGED_STATEMENTS = 4;

/** Whether the main flow continues only if the condition of `statement` is false. */
function isGuard({ then, otherwise }: StatementOf<'if'>): boolean {
  return otherwise.length === 0 && ['exit', 'break', 'continue', 'return'].includes(then.at(-1)?.kind ?? '');
}

class FlowchartWalker extends ControlFlowWalker {
  buildChart([label, ...details]: readonly string[], span: Span): Graph {
    const { name, body, processType } = this.owner;
    const start = this.builder.addNode({ id: `${name}/start`, kind: 'terminator', label, details, processType, span });
    const frontier = this.walkProcedure(body, [{ source: start.id }]);
    if (frontier.length > 0) {
      const end = this.builder.addNode({
        id: `${name}/end`,
        kind: 'terminator',
        label: this.input.t('diagram:end'),
        processType,
        span,
      });
      this.builder.connect(frontier, end.id, processType);
    }
    return this.builder.build(name);
  }

  protected walkStatement(statement: Statement, frontier: Frontier): Frontier {
    const { text, t } = this.input;
    const heading = getHeading(text, statement.span);
    switch (statement.kind) {
      case 'if': {
        const id = this.appendNode(statement, frontier, 'decision', getHeading(text, statement.condition.span));
        const [yes, no] = this.createTestEdges(id, isGuard(statement));
        return [...this.walkBlock(statement.then, [yes]), ...this.walkBlock(statement.otherwise, [no])];
      }
      case 'while': {
        const { condition, body } = statement;
        if (!condition) return this.walkLoop(body, { source: this.appendNode(statement, frontier, 'junction', '') });
        const id = this.appendNode(statement, frontier, 'decision', getHeading(text, condition.span));
        return this.walkLoop(body, ...this.createTestEdges(id));
      }
      case 'for':
      case 'repeat': {
        const source = this.appendNode(statement, frontier, 'preparation', heading);
        // A loop over an array starts with an assignment to its variable, whose span is in the loop's heading.
        const bodyStart = text.indexOf('{', statement.span.from);
        const body = statement.body.filter(({ span }) => span.from > bodyStart);
        return this.walkLoop(body, { source }, { source, kind: 'alternative', label: t('diagram:done') });
      }
      case 'choose': {
        const source = this.appendNode(statement, frontier, 'decision', t('diagram:randomChoice'));
        const ends = statement.arms.flatMap(({ probability, body }) =>
          this.walkBlock(body, [{ source, label: formatExpression(text, probability) }]),
        );
        const { otherwise } = statement;
        return otherwise ? [...ends, ...this.walkBlock(otherwise, [{ source, label: t('diagram:else') }])] : ends;
      }
      case 'batch': {
        const bodyEnd = this.#walkOperation(statement, frontier, heading);
        if (statement.body.length === 0 || bodyEnd.length === 0) return bodyEnd;
        return [{ source: this.appendNode(statement, bodyEnd, 'process', t('diagram:batchEnd'), '/end') }];
      }
      case 'procedure':
        return [{ source: this.appendNode(statement, frontier, 'subroutine', heading) }];
      case 'print':
        return [{ source: this.appendNode(statement, frontier, 'output', heading) }];
      case 'exit':
        this.appendNode(statement, frontier, 'terminator', heading);
        return [];
      default:
        return this.#walkOperation(statement, frontier, heading);
    }
  }

  #walkOperation(statement: Statement, frontier: Frontier, heading: string): Frontier {
    const previous = frontier.length === 1 ? this.builder.nodes.get(frontier[0].source) : undefined;
    const isMergeable = (other: Statement): boolean => other.kind === 'assign' || other.kind === 'record';
    if (previous?.kind === 'process' && previous.statements.length < MAX_MERGED_STATEMENTS) {
      if ([statement, ...previous.statements].every(isMergeable)) {
        this.builder.addNode(previous, statement).details.push(heading);
        return frontier;
      }
    }
    const next = [{ source: this.appendNode(statement, frontier, 'process', heading) }];
    const block = listChildBlocks(statement).at(0);
    if (!block) return next;
    if (!hasTrait(statement, 'canFail')) return this.walkBlock(block, next);
    const id = this.appendNode(statement, next, 'decision', this.input.t('diagram:completed'), '/outcome');
    const [yes, no] = this.createTestEdges(id);
    return [yes, ...this.walkBlock(block, [no])];
  }
}

export function buildFlowcharts(input: DiagramInput): Graph[] {
  const { model } = input;
  const buildChart = (owner: Owner, heading: readonly string[], span: Span): Graph =>
    new FlowchartWalker(input, new GraphBuilder(), owner).buildChart(heading, span);
  const others = [...model.sources, ...model.transitions.filter(({ body }) => body.length > 0)];
  const calls = [...model.processTypes, ...others].flatMap(({ body }) =>
    listIrNodes(body).filter((node) => node.kind === 'procedure'),
  );
  return [
    ...model.processTypes.map(({ name, body, span, locals, parameterCount }, processType) => {
      const parameters = locals.slice(0, parameterCount).map((local) => local.name);
      return buildChart(
        { name, body, processType },
        [parameterCount ? `${name}(${parameters.join(', ')})` : name],
        span,
      );
    }),
    ...Map.groupBy(calls, ({ name }) => name)
      .values()
      .map(([{ name, body, span }]) => buildChart({ name, body, processType: null }, [`procedure ${name}`], span)),
    ...others.map((declaration) => {
      const { name, body, span } = declaration;
      const heading =
        'arrivals' in declaration
          ? [`source ${name}`, ...describeArrivals(input, declaration)]
          : [`transition ${name}`];
      return buildChart({ name, body, processType: null }, heading, span);
    }),
  ];
}
