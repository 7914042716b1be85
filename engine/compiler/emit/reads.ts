/** Emits reads of the run's state. In a condition, each read first registers its dependency. */
import { CHANNEL_ANY_ACTIVATION, CHANNEL_ANY_FIRING, TERMINATED } from '../../kernel/codes.ts';
import type { Expression, ExpressionOf, ProcessProperty, Ref, ResourceProperty } from '../../ir/nodes.ts';
import { countArrayCells } from '../../ir/metrics.ts';
import { abi } from '../abi.ts';
import { UNTRACKED_PROPERTIES } from '../analysis/analyze-model.ts';
import { type Code, type Operand, CURRENT_ROW, emitColumn, emitIdentifier, emitNumber, joinCode, js } from '../code.ts';
import {
  type ExpressionContext,
  emitFromStored,
  isWatching,
  bindTemporary,
  emitOffset,
  registerSite,
} from './context.ts';
import { emitExpression } from './expressions.ts';

const CHANNELS = { variables: 'cell', resources: 'resource', lists: 'list', tallies: 'tally' } as const;
type DeclarationTable = keyof typeof CHANNELS;

/** Emits the index of the cell that `ref` refers to. */
export function emitCell(context: ExpressionContext, table: DeclarationTable, ref: Ref): Code {
  const { dimensions } = context.unit.model[table][ref.index];
  let first = context.unit.layout[table][ref.index];
  let stride = countArrayCells(context.unit.model[table][ref.index]);
  const terms: Code[] = [];
  ref.subscripts.forEach((subscript, i) => {
    stride /= dimensions[i];
    const constantSubscript = subscript.kind === 'literal' ? Number(subscript.value) : NaN;
    if (Number.isInteger(constantSubscript) && constantSubscript >= 1 && constantSubscript <= dimensions[i])
      first += (constantSubscript - 1) * stride;
    else {
      const offset = abi.requireSubscript(
        emitExpression(context, subscript),
        dimensions[i],
        registerSite(context, ref),
      );
      terms.push(stride === 1 ? offset : js`${offset} * ${stride}`);
    }
  });
  return terms.length > 0 ? emitOffset(js`(${joinCode(terms, ' + ')})`, first) : emitNumber(first);
}

function emitWatchedRead(context: ExpressionContext, channel: Operand, code: Code): Code {
  return isWatching(context) ? js`(${abi.recordRead(channel)}, ${code})` : code;
}

function emitCellRead(
  context: ExpressionContext,
  table: DeclarationTable,
  ref: Ref,
  emitAccess: (cell: Code) => Code,
): Code {
  const channels = context.unit.layout.channels[CHANNELS[table]];
  return bindTemporary(context, emitCell(context, table, ref), (cell) =>
    emitWatchedRead(context, emitOffset(cell, channels), emitAccess(cell)),
  );
}

export function emitListFirst(context: ExpressionContext, list: Ref): Code {
  return emitCellRead(context, 'lists', list, (cell) => js`${abi.lists.first}[${cell}]`);
}

export function emitProcess(context: ExpressionContext, process: Expression): Code {
  return process.kind === 'self'
    ? CURRENT_ROW
    : abi.requireProcess(emitExpression(context, process), registerSite(context, process));
}

function emitRowRead(context: ExpressionContext, process: Expression, emitAccess: (row: Code) => Code): Code {
  return bindTemporary(context, emitProcess(context, process), (row) =>
    isWatching(context) ? js`(${abi.recordRowRead(row)}, ${emitAccess(row)})` : emitAccess(row),
  );
}

const PROCESS_PROPERTIES: Record<ProcessProperty, (row: Code, site: number) => Code> = {
  number: (row) => js`${abi.number}[${row}]`,
  created: (row) => js`${abi.created}[${row}]`,
  priority: (row) => abi.getProcessPriority(row),
  terminated: (row) => js`(${abi.phase}[${row}] === ${TERMINATED})`,
  idle: (row) => abi.isIdle(row),
  evtime: (row, site) => abi.getEventTime(row, site),
  nextev: (row, site) => abi.findNextEvent(row, site),
  next: (row) => abi.getNextInList(row),
  prev: (row) => abi.getPreviousInList(row),
};

function emitProcessProperty(context: ExpressionContext, node: ExpressionOf<'processProperty'>): Code {
  const { process, property } = node;
  const emitAccess = (row: Code): Code => PROCESS_PROPERTIES[property](row, registerSite(context, node));
  if (property === 'number' || (property === 'created' && process.kind === 'self'))
    return emitAccess(emitProcess(context, process));
  return UNTRACKED_PROPERTIES.has(property)
    ? emitWatchedRead(context, CHANNEL_ANY_ACTIVATION, emitAccess(emitProcess(context, process)))
    : emitRowRead(context, process, emitAccess);
}

const RESOURCE_PROPERTIES: Record<ResourceProperty, (cell: Code) => Code> = {
  busy: (cell) => abi.getBusyUnits(cell),
  free: (cell) => abi.getFreeUnits(cell),
  down: (cell) => abi.getDownUnits(cell),
  queue: (cell) => abi.getQueueLength(cell),
  capacity: (cell) => js`${abi.capacity}[${cell}]`,
  first: (cell) => abi.getRequester(js`${abi.queueFirst}[${cell}]`),
  last: (cell) => abi.getRequester(js`${abi.queueLast}[${cell}]`),
  unit: (cell) => abi.getHeldUnit('p', cell),
};

const RESOURCE_COUNTS = {
  refused: abi.counts.refused,
  reneged: abi.counts.reneged,
  preempted: abi.counts.preempted,
  failures: abi.counts.failures,
};

function emitLocalRead(context: ExpressionContext, node: ExpressionOf<'local'>): Code {
  if (context.variables.includes(node.index)) return emitIdentifier(`v${node.index}`);
  const value = emitFromStored(emitColumn(node.index), node.type);
  const isExternallyAssigned = context.unit.analysis.assignedAttributes.has(context.scope.locals[node.index]);
  return isExternallyAssigned && isWatching(context) ? js`(${abi.recordRowRead('p')}, ${value})` : value;
}

function emitShortest(context: ExpressionContext, resource: number): Code {
  const { model, layout } = context.unit;
  const [first, count] = [layout.resources[resource], countArrayCells(model.resources[resource])];
  return isWatching(context)
    ? js`(${abi.recordRangeRead(js`${layout.channels.resource} + ${first}`, count)}, ${abi.findShortestQueue(first, count)})`
    : abi.findShortestQueue(first, count);
}

type ReadExpression = ExpressionOf<
  | 'time'
  | 'local'
  | 'variable'
  | 'raggedIndex'
  | 'attribute'
  | 'tokenAttribute'
  | 'processProperty'
  | 'resourceProperty'
  | 'resourceCount'
  | 'listProperty'
  | 'processCount'
  | 'tallyFigure'
  | 'placeCount'
  | 'firings'
  | 'shortest'
>;

export function emitRead(context: ExpressionContext, node: ReadExpression): Code {
  const { levels, samples, channels } = context.unit.layout;
  switch (node.kind) {
    case 'time':
      return emitWatchedRead(context, CHANNEL_ANY_FIRING, js`${abi.clock.now}`);
    case 'local':
      return emitLocalRead(context, node);
    case 'tokenAttribute':
      return emitColumn(node.index, 'token');
    case 'variable':
      return context.unit.model.variables[node.ref.index].role === 'constant'
        ? emitFromStored(js`${abi.cells}[${emitCell(context, 'variables', node.ref)}]`, node.type)
        : emitFromStored(
            emitCellRead(context, 'variables', node.ref, (cell) => js`${abi.cells}[${cell}]`),
            node.type,
          );
    case 'raggedIndex':
      return bindTemporary(context, emitCell(context, 'variables', node.bounds), (cell) => {
        const [subscript, length] = [emitExpression(context, node.subscript), js`${abi.cells}[${cell} + 1]`];
        return js`(${abi.cells}[${cell}] + ${abi.requireSubscript(subscript, length, registerSite(context, node))} + 1)`;
      });
    case 'attribute':
      return emitFromStored(
        emitRowRead(context, node.process, (row) => emitColumn(node.index, row)),
        node.type,
      );
    case 'processProperty':
      return emitProcessProperty(context, node);
    case 'resourceProperty':
      return emitCellRead(context, 'resources', node.ref, RESOURCE_PROPERTIES[node.property]);
    case 'resourceCount':
      return emitCellRead(context, 'resources', node.ref, (cell) =>
        node.count === 'entries'
          ? abi.getSampleCount(emitOffset(cell, samples.resource))
          : js`${RESOURCE_COUNTS[node.count]}[${cell}]`,
      );
    case 'listProperty':
      return emitCellRead(context, 'lists', node.ref, (cell) => {
        if (node.property === 'size') return abi.getLevelValue(emitOffset(cell, levels.list));
        return node.property === 'empty'
          ? js`(${abi.lists.first}[${cell}] === 0)`
          : js`${node.property === 'first' ? abi.lists.first : abi.lists.last}[${cell}]`;
      });
    case 'processCount': {
      const { processType, count } = node;
      const live = abi.getLevelValue(levels.live + processType);
      const countCode =
        count === 'finished'
          ? abi.getSampleCount(samples.life + processType)
          : js`${count === 'lost' ? abi.counts.lost : abi.counts.created}[${processType}]`;
      return emitWatchedRead(context, channels.processType + processType, count === 'live' ? live : countCode);
    }
    case 'tallyFigure': {
      const statistic = context.unit.addConstant(node.figure);
      const value = emitCellRead(context, 'tallies', node.ref, (cell) =>
        abi.getSampleStatistic(emitOffset(cell, samples.tally), statistic),
      );
      return context.mode === 'output' ? abi.requireFinite(value, registerSite(context, node)) : value;
    }
    case 'placeCount': {
      const { place } = node;
      const value =
        node.count === 'tokens' ? abi.getLevelValue(levels.place + place) : js`${abi.counts.placeEntries}[${place}]`;
      return emitWatchedRead(context, channels.place + place, value);
    }
    case 'firings':
      return emitWatchedRead(
        context,
        channels.transition + node.transition,
        abi.getSampleCount(samples.transition + node.transition),
      );
    case 'shortest':
      return emitShortest(context, node.resource);
  }
}
