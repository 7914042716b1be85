/** The built-in properties of resources, lists, tallies, process types, places and transitions. */
import type { Expression, ExpressionOf, ResourceProperty } from '../../../ir/nodes.ts';
import { isMeasured, SAMPLE_STATISTICS } from '../../../ir/metrics.ts';
import type { ValueType } from '../../../ir/model.ts';
import type { ExprOf } from '../syntax/tree.ts';
import { recordEffect } from './effects.ts';
import type { Cells, EntityOf } from './entities.ts';
import { getStatisticMembers, createMeasure, resolveMetric, getMetricSubject, type Subject } from './metrics.ts';
import type { CheckContext } from './check-context.ts';
import { wrapValue, createCellRef, type ResolvedPath } from './paths.ts';
import { ANY_PROCESS, BOOL, NUMBER } from './types.ts';

export type Members = Readonly<Record<string, () => ResolvedPath>>;
type Member = ExprOf<'member'>;

function getResourceProperties(context: CheckContext, cells: Cells, node: Member): Members {
  const [ref, span, subject] = [
    createCellRef(context, cells, node.object),
    context.checker.span(node),
    getMetricSubject(cells),
  ];
  const readProperty = (property: ResourceProperty, type = NUMBER): Expression => {
    recordEffect(context, 'resource', node);
    return { kind: 'resourceProperty', ref, property, type, span };
  };
  const createCountMember = (name: ExpressionOf<'resourceCount'>['count']) => (): ResolvedPath => {
    recordEffect(context, 'resource', node);
    return wrapValue({ kind: 'resourceCount', ref, count: name, type: NUMBER, span });
  };
  const readHeldUnit = (): Expression => {
    recordEffect(context, 'self', node);
    return readProperty('unit');
  };
  return {
    busy: () => createMeasure(subject, 'busy', 'level', () => readProperty('busy')),
    queue: () => createMeasure(subject, 'queue', 'level', () => readProperty('queue')),
    free: () => wrapValue(readProperty('free')),
    capacity: () => wrapValue(readProperty('capacity')),
    first: () => wrapValue(readProperty('first', ANY_PROCESS)),
    last: () => wrapValue(readProperty('last', ANY_PROCESS)),
    unit() {
      context.checker.resourceUses[ref.index].numbered = true;
      return { ...createMeasure(subject, 'unit', 'units', readHeldUnit), resource: cells };
    },
    utilization: () => resolveMetric(context, subject, 'utilization', node),
    wait: () => createMeasure(subject, 'wait', 'wait'),
    hold: () => createMeasure(subject, 'hold', 'sample'),
    entries: createCountMember('entries'),
    refused: createCountMember('refused'),
    reneged: createCountMember('reneged'),
    preempted: createCountMember('preempted'),
    ...(context.checker.resourceUses[ref.index].fails && {
      down: () => createMeasure(subject, 'down', 'level', () => readProperty('down')),
      failures: createCountMember('failures'),
      availability: () => resolveMetric(context, subject, 'availability', node),
    }),
  };
}

function getListProperties(context: CheckContext, cells: Cells, node: Member): Members {
  const [ref, span] = [createCellRef(context, cells, node.object), context.checker.span(node)];
  const readProperty = (property: ExpressionOf<'listProperty'>['property'], type: ValueType): Expression => ({
    kind: 'listProperty',
    ref,
    property,
    type,
    span,
  });
  return {
    size: () => createMeasure(getMetricSubject(cells), 'size', 'level', () => readProperty('size', NUMBER)),
    empty: () => wrapValue(readProperty('empty', BOOL)),
    first: () => wrapValue(readProperty('first', cells.of.shape().type)),
    last: () => wrapValue(readProperty('last', cells.of.shape().type)),
    wait: () => createMeasure(getMetricSubject(cells), 'wait', 'sample'),
  };
}

function getTallyProperties(context: CheckContext, cells: Cells, node: Member): Members {
  const [ref, span] = [createCellRef(context, cells, node.object), context.checker.span(node)];
  return Object.fromEntries(
    SAMPLE_STATISTICS.map((figure) => [
      figure,
      () => wrapValue({ kind: 'tallyFigure', ref, figure, type: NUMBER, span }),
    ]),
  );
}

function getVariableProperties(context: CheckContext, cells: Cells, node: Member): Members {
  const { role, shape } = cells.of;
  return isMeasured({ role, ...shape() })
    ? getStatisticMembers(context, createMeasure(getMetricSubject(cells), '', 'level'), node)
    : {};
}

const BY_TABLE = {
  resources: getResourceProperties,
  lists: getListProperties,
  tallies: getTallyProperties,
  variables: getVariableProperties,
};

function getProcessTypeProperties(
  context: CheckContext,
  { index, definition }: EntityOf<'process'>,
  node: Member,
): Members {
  const subject: Subject = [definition.name.text];
  const readProperty = (count: ExpressionOf<'processCount'>['count']): Expression => ({
    kind: 'processCount',
    processType: index,
    count,
    type: NUMBER,
    span: context.checker.span(node),
  });
  return {
    live: () => createMeasure(subject, 'live', 'level', () => readProperty('live')),
    life: () => createMeasure(subject, 'life', 'sample'),
    created: () => wrapValue(readProperty('created')),
    finished: () => wrapValue(readProperty('finished')),
    lost: () => wrapValue(readProperty('lost')),
    inside: () => resolveMetric(context, subject, 'inside', node),
  };
}

function getPlaceProperties({ checker }: CheckContext, { declared }: EntityOf<'place'>, node: Member): Members {
  const { name, place } = checker.net.declared[declared];
  const readProperty = (count: 'tokens' | 'entries'): Expression => ({
    kind: 'placeCount',
    place,
    count,
    type: NUMBER,
    span: checker.span(node),
  });
  return {
    tokens: () => createMeasure([name], 'tokens', 'level', () => readProperty('tokens')),
    wait: () => createMeasure([name], 'wait', 'sample'),
    entries: () => wrapValue(readProperty('entries')),
  };
}

function getTransitionProperties(
  context: CheckContext,
  { index, name }: EntityOf<'transition'>,
  node: Member,
): Members {
  return {
    firings: () => wrapValue({ kind: 'firings', transition: index, type: NUMBER, span: context.checker.span(node) }),
    utilization: () => resolveMetric(context, [name], 'utilization', node),
    delay: () => createMeasure([name], 'delay', 'sample'),
  };
}

export function getBuiltInProperties(context: CheckContext, resolved: ResolvedPath, node: Member): Members {
  switch (resolved.kind) {
    case 'cells':
      return BY_TABLE[resolved.of.table](context, resolved, node);
    case 'level':
      return getStatisticMembers(context, createMeasure([resolved.name], '', 'level'), node);
    case 'process':
      return getProcessTypeProperties(context, resolved, node);
    case 'place':
      return getPlaceProperties(context, resolved, node);
    case 'transition':
      return getTransitionProperties(context, resolved, node);
    default:
      return {};
  }
}
