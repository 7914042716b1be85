/** The fields of each kind of statement. Its nested blocks are in outline.ts. */
import type { Clause, RequestSyntax, StatementSyntax, StatementSyntaxOf, SyntaxTree } from '../syntax/tree.ts';
import { createCallFields, createInstantiationFields } from './calls.ts';
import { createInsertion, createListRemoval, createRemoval, createReplacement, type Edit } from './edit.ts';
import { FieldBuilder, createKeywordOptions, type Field, type Option } from './fields.ts';
import { BLANK } from './slots.ts';
import { createMemberIndexFields } from './resource-fields.ts';

type Wait = StatementSyntax & { otherwise: Clause<unknown> | null };

/** A process must not continue without the resource that it requested, so that `else` block contains an `exit`. */
const getElseTemplate = (step: Wait): string => ('resource' in step ? 'else { exit }' : 'else {}');

function createElseField(line: FieldBuilder, step: Wait, key: string): Field {
  line.advancePast(step);
  return line.flag(key, step.otherwise, getElseTemplate(step));
}

/** A timeout requires an `else` block, so setting one inserts it. */
function createTimeoutField(line: FieldBuilder, step: Wait & { timeout: Clause | null }): Field {
  const along = step.otherwise ? [] : [createInsertion(step.to, ` ${getElseTemplate(step)}`)];
  return line.clause('timeout', step.timeout, 'duration', { along });
}

function createRequestFields(
  line: FieldBuilder,
  step: StatementSyntax & RequestSyntax,
): [resource: Field, ...options: Field[]] {
  const resource = line.value('resource', step.resource, 'resource');
  const memberIndex = createMemberIndexFields(line, step);
  const units = line.clause('units', step.units, 'number');
  const by = line.clause('by', step.by, 'number');
  const priority = line.clause('requestPriority', step.priority, 'number', { keyword: 'priority' });
  const preempt = line.flag('preempt', step.preempt);
  return [resource, ...memberIndex, units, by, priority, createTimeoutField(line, step), preempt];
}

function createUseFields(step: StatementSyntaxOf<'use'>, line: FieldBuilder): Field[] {
  const [resource, ...options] = createRequestFields(line, step);
  const duration = line.clause('useFor', step.duration, 'duration', { keyword: 'for', required: true });
  return [resource, duration, ...options, createElseField(line, step, 'ifUnserved')];
}

function createAssignFields(step: StatementSyntaxOf<'assign'>, line: FieldBuilder): Field[] {
  const operator: Field = {
    kind: 'choice',
    key: 'operator',
    range: step.operatorRange,
    selected: { id: step.operator },
    options: () => createKeywordOptions('=', '+=', '-=', '*=', '/='),
    choose: (id) => [createReplacement(line.tree.text, step.operatorRange, id)],
  };
  return [line.value('target', step.target, 'target'), operator, line.value('value', step.value, 'any')];
}

function createPrintFields({ items, to }: StatementSyntaxOf<'print'>, line: FieldBuilder): Field[] {
  const entries = items.map((item, index) => ({
    fields: [item.kind === 'string' ? line.value('text', item, 'text', 'text') : line.value('value', item, 'any')],
    remove: items.length > 1 ? () => [createListRemoval(line.tree.text, items, index)] : null,
  }));
  const separator = items.length > 0 ? ', ' : ' ';
  const appendItem = (source: string) => (): Edit[] => [
    { ...createInsertion(to, separator + source), mark: separator.length },
  ];
  const additions = [
    { key: 'text', add: appendItem('""') },
    { key: 'value', add: appendItem(BLANK) },
  ];
  return [{ kind: 'entries', key: 'items', entries, additions }];
}

function createActivateFields(step: StatementSyntaxOf<'activate'>, line: FieldBuilder): Field[] {
  const { at, delay, before, after, prior } = step;
  const process = line.value('process', step.process, 'process');
  const when = line.createExclusiveFields(
    'atOnce',
    { at: [at, 'number'], delay: [delay, 'duration'], before: [before, 'process'], after: [after, 'process'] },
    prior,
  );
  return [process, ...when, ...(at || delay || prior ? [line.flag('prior', prior)] : [])];
}

function createForFields({ variable, over }: StatementSyntaxOf<'for'>, line: FieldBuilder): Field[] {
  const name = line.name(variable);
  if (over.kind !== 'range') return [name, line.value('inList', over, 'list')];
  return [name, line.value('from', over.first, 'number'), line.value('to', over.last, 'number')];
}

function createExitFields({ lost, finished, to }: StatementSyntaxOf<'exit'>, { tree }: FieldBuilder): Field[] {
  const range = lost ?? finished;
  const selectOutcome = (id: string): Edit[] => {
    if (id === 'automatic') return range ? [createRemoval(tree.text, range)] : [];
    return [range ? createReplacement(tree.text, range, id) : createInsertion(to, ` ${id}`)];
  };
  const chosen = { id: lost ? 'lost' : finished ? 'finished' : 'automatic' };
  const listOptions = (): Option[] => createKeywordOptions('automatic', 'lost', 'finished');
  return [{ kind: 'choice', key: 'countsAs', range, selected: chosen, options: listOptions, choose: selectOutcome }];
}

const FIELDS: { [K in StatementSyntax['kind']]?: (step: StatementSyntaxOf<K>, line: FieldBuilder) => Field[] } = {
  hold: (step, line) => [
    step.until ? line.value('moment', step.value, 'number') : line.value('duration', step.value, 'duration'),
    createElseField(line, step, 'ifInterrupted'),
  ],
  waitUntil: (step, line) => [
    line.value('condition', step.condition, 'condition'),
    createTimeoutField(line, step),
    createElseField(line, step, 'ifGivenUp'),
  ],
  seize: (step, line) => [...createRequestFields(line, step), createElseField(line, step, 'ifUnserved')],
  use: createUseFields,
  release: (step, line) => [
    line.value('resource', step.resource, 'resource'),
    line.clause('releasedUnits', step.units, 'number', { keyword: 'units' }),
  ],
  requeue: (step, line) => [
    line.value('process', step.process, 'process'),
    line.clause('destination', step.destination, 'resource', { keyword: 'to' }),
    line.clause('newPriority', step.priority, 'number', { keyword: 'priority' }),
  ],
  let: (step, line) => {
    const [name, type] = [line.name(step.name), line.type(step.type, 'inferred')];
    return [name, line.value('equals', step.value, 'random'), type];
  },
  assign: createAssignFields,
  record: (step, line) => [line.value('value', step.value, 'number'), line.value('inTally', step.tally, 'tally')],
  tick: (step, line) => [line.value('inTally', step.tally, 'tally')],
  print: createPrintFields,
  assert: (step, line) => [line.value('condition', step.condition, 'condition')],
  if: (step, line) => [line.value('condition', step.branches[0].condition, 'condition')],
  while: (step, line) => [line.value('condition', step.condition, 'condition')],
  repeat: (step, line) => [line.value('count', step.count, 'number')],
  for: createForFields,
  exit: createExitFields,
  call: (step, line) => createCallFields(line, 'procedure', step.callee, step.args),
  new: (step, line) => createInstantiationFields(line, step),
  start: (step, line) => [
    ...createInstantiationFields(line, step),
    ...line.createExclusiveFields('now', { at: [step.at, 'number'], delay: [step.delay, 'duration'] }),
  ],
  interrupt: (step, line) => [line.value('process', step.process, 'process')],
  activate: createActivateFields,
  cancel: (step, line) => [line.value('process', step.process, 'process')],
  put: (step, line) => [
    line.value('process', step.process, 'process'),
    line.value('intoList', step.list, 'list'),
    ...line.createExclusiveFields('last', { before: [step.before, 'process'], after: [step.after, 'process'] }),
  ],
  remove: (step, line) => [line.value('process', step.process, 'process')],
  batch: (step, line) => [
    line.value('memberCount', step.count, 'number'),
    line.value('batchList', step.list, 'list'),
    line.clause('timeout', step.timeout, 'duration'),
    line.flag('batchSteps', step.body, '{}'),
  ],
  take: (step, line) => [
    line.value('memberCount', step.count, 'number'),
    line.value('fromList', step.list, 'list'),
    createTimeoutField(line, step),
    createElseField(line, step, 'ifGivenUp'),
  ],
  waitIn: (step, line) => [line.value('list', step.list, 'list')],
  clear: (step, line) => [line.value('list', step.list, 'list')],
};

/** Returns no fields for a statement with a syntax error, which can only be edited as text. */
export function createStatementFields(tree: SyntaxTree, step: StatementSyntax): Field[] {
  const fields = FIELDS[step.kind] as ((step: StatementSyntax, line: FieldBuilder) => Field[]) | undefined;
  return fields && !step.broken ? fields(step, new FieldBuilder(tree, step.from)) : [];
}
