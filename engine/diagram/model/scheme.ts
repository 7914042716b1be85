/** The queueing scheme of a model: its sources, the routes of its process types, and its E-net. */
import type { Source } from '../../ir/model.ts';
import type { Expression } from '../../ir/nodes.ts';
import type { DiagramInput } from './control-flow.ts';
import { GraphBuilder, type Frontier } from './graph-builder.ts';
import type { Graph } from './graph.ts';
import { RouteWalker } from './route.ts';
import { formatExpression } from './source-text.ts';
import { isDuration, listPossibleValues, type Bindings } from './static-values.ts';

/** A process type is walked once for each tuple of static arguments, up to this count; then with unknown arguments. */
const MAX_ROUTE_VARIANTS = 16;

export function describeArrivals({ model, text, t }: DiagramInput, { arrivals, limit }: Source): string[] {
  const limits = limit ? [t('diagram:arrivalLimit', { value: formatExpression(text, limit) })] : [];
  if (arrivals.kind === 'every') return [`t = ${formatExpression(text, arrivals.interval)}`, ...limits];
  if (arrivals.kind === 'times')
    return [t('diagram:times', { name: model.variables[arrivals.variable].name }), ...limits];
  return [t('diagram:rate', { value: arrivals.rates.map((rate) => +rate.toPrecision(4)).join(', ') }), ...limits];
}

function addNet({ model, text }: DiagramInput, builder: GraphBuilder): void {
  const addPlace = (index: number): string => {
    const { name, span, tokens, queue } = model.places[index];
    const fields = { id: `place:${name}`, label: name, span, designation: tokens > 0 ? String(tokens) : undefined };
    return builder.addNode({ ...fields, kind: queue ? 'queue' : 'place', subject: { table: 'places', index } }).id;
  };
  const formatControl = (control: Expression | null): string => (control ? formatExpression(text, control) : '');
  model.transitions.forEach(({ name, span, type, delay, inputs, outputs }, index) => {
    const { id } = builder.addNode({
      id: `transition:${name}`,
      kind: 'transition',
      label: `${name} (${type})`,
      details: delay ? [`t = ${formatExpression(text, delay)}`] : [],
      subject: { table: 'transitions', index },
      span,
    });
    for (const { place, control } of inputs)
      builder.connect([{ source: addPlace(place) }], id, null, formatControl(control));
    for (const { place, control } of outputs)
      builder.connect([{ source: id }], addPlace(place), null, formatControl(control));
  });
  model.places.forEach((_, index) => addPlace(index));
}

/** Numbers the sources, queues and channels in the order of the routes. */
export function assignDesignations({ t }: DiagramInput, { nodes }: Graph): void {
  for (const kind of ['source', 'queue', 'channel'] as const) {
    nodes
      .filter((node) => node.kind === kind && node.subject?.table !== 'places')
      .forEach((node, index) => (node.designation = `${t(`diagram:designation.${kind}`)}${index + 1}`));
  }
}

export function buildScheme(input: DiagramInput): Graph {
  const { model, text, t } = input;
  const builder = new GraphBuilder();
  const variants = model.processTypes.map(() => new Set<string>());
  const pendingRoutes: { id: string; processType: number; args: readonly (number | string)[] }[] = [];

  const connectCreation = (
    { processType, args }: { processType: number; args: readonly Expression[] },
    frontier: Frontier,
    bindings: Bindings,
  ): void => {
    const { name } = model.processTypes[processType];
    const tuples = args.reduce<(number | string)[][]>(
      (prefixes, argument) => {
        const possibleValues = isDuration(argument)
          ? [formatExpression(text, argument)]
          : listPossibleValues(model, argument, bindings);
        const values = prefixes.length * possibleValues.length > MAX_ROUTE_VARIANTS ? [NaN] : possibleValues;
        return prefixes.flatMap((prefix) => values.map((value) => [...prefix, value]));
      },
      [[]],
    );
    for (const tuple of tuples) {
      const values = variants[processType].size < MAX_ROUTE_VARIANTS ? tuple : tuple.map(() => NaN);
      const id = `${name}/entry(${values.join()})`;
      if (!variants[processType].has(id)) pendingRoutes.push({ id, processType, args: values });
      variants[processType].add(id);
      builder.addNode({ id, kind: 'junction', label: '', processType });
      builder.connect(frontier, id, processType);
    }
  };

  const walkPendingRoutes = (): void => {
    for (let route = pendingRoutes.shift(); route; route = pendingRoutes.shift()) {
      const { processType } = route;
      const { name, body, span } = model.processTypes[processType];
      const walker = new RouteWalker(input, builder, { name, body, processType });
      const frontier = walker.walkRoute([{ source: route.id }], route.args, connectCreation);
      if (frontier.length === 0) continue;
      const subject = { table: 'processTypes', index: processType } as const;
      const end = builder.addNode({
        id: `${name}/end`,
        kind: 'exit',
        label: t('diagram:exit'),
        processType,
        subject,
        span,
      });
      builder.connect(frontier, end.id, processType);
    }
  };

  model.sources.forEach((source, index) => {
    const { name, body, span } = source;
    const fields = { id: `source:${name}`, label: name, details: describeArrivals(input, source), span };
    const { id } = builder.addNode({ ...fields, kind: 'source', subject: { table: 'sources', index } });
    new RouteWalker(input, builder, { name, body, processType: null }).walkRoute([{ source: id }], [], connectCreation);
    walkPendingRoutes();
  });
  for (const [processType, starts] of Map.groupBy(model.starts, (start) => start.processType)) {
    const { name } = model.processTypes[processType];
    const counts = starts.map(({ times }) => (times ? formatExpression(text, times) : '1'));
    const count = counts.every((value) => /^\d+$/.test(value))
      ? counts.reduce((sum, value) => sum + +value, 0)
      : counts.join(' + ');
    const { id } = builder.addNode({
      id: `start:${name}`,
      kind: 'start',
      label: count === 1 ? name : `${name} ×${count}`,
      processType,
      subject: { table: 'starts', index: model.starts.indexOf(starts[0]) },
      spans: starts.map(({ span }) => span),
    });
    for (const start of starts) connectCreation(start, [{ source: id }], new Map());
    walkPendingRoutes();
  }
  // Types that only a transition creates, or that nothing creates yet.
  model.processTypes.forEach(({ name, span }, processType) => {
    if (variants[processType].size > 0) return;
    const { id } = builder.addNode({ id: `start:${name}`, kind: 'start', label: name, processType, span });
    connectCreation({ processType, args: [] }, [{ source: id }], new Map());
    walkPendingRoutes();
  });
  addNet(input, builder);
  const graph = builder.build();
  assignDesignations(input, graph);
  return graph;
}
