/** The fields of each kind of declaration. */
import type { Clause, Declaration, DeclarationOf, Name, SyntaxTree } from '../syntax/tree.ts';
import { createCallFields, createParameterFields } from './calls.ts';
import { createInsertion, createEmptyRange, createRemoval, createReplacement } from './edit.ts';
import { FieldBuilder, listProcessTypeOptions, createKeywordOptions, type Field, type ValueField } from './fields.ts';
import { createFlowFields } from './flows.ts';
import { generateUniqueName } from './scope.ts';
import { createSlot } from './slots.ts';
import { createFailureFields } from './resource-fields.ts';

const VALUES = { notation: 'values' } as const;

function createVariableFields({ name, type, initial }: DeclarationOf<'var'>, line: FieldBuilder): Field[] {
  const { text } = line.tree;
  const head = line.name(name);
  const choice = line.type(type, 'inferred');
  const initialField = line.clause('initial', initial, 'constant', { ...VALUES, keyword: '=' });
  // A variable needs a type or a value: clearing the value adds `: number`, and clearing the type adds `= 0`.
  const clear =
    initial && !type
      ? [createReplacement(text, { from: name.to, to: initial.to }, ': number')]
      : initialField.slot.clear;
  const selectType = (id: string): ReturnType<typeof choice.choose> => {
    if (id === 'inferred') return initial || !type ? choice.choose(id) : [createReplacement(text, type, ' = 0')];
    const isUntouched = initial?.value.kind === 'number' && initial.value.value === 0;
    return [...choice.choose(id), ...(isUntouched ? [createRemoval(text, initial)] : [])];
  };
  return [
    head,
    { ...initialField, slot: { ...initialField.slot, clear } },
    { ...choice, choose: selectType },
    ...(type ? createSizeFields(type, line) : []),
  ];
}

function createSizeFields({ value: type }: NonNullable<DeclarationOf<'var'>['type']>, line: FieldBuilder): Field[] {
  const field = { kind: 'value', key: 'size', expects: 'constant' } as const;
  if (type.sizes.length > 1) return type.sizes.map((size) => ({ ...field, slot: createSlot(size) }));
  const brackets = { from: type.name.to, to: type.to };
  const clear = [createRemoval(line.tree.text, brackets)];
  const absent = { value: null, place: createEmptyRange(type.to), before: '[', after: ']', clear: [] };
  return [{ ...field, slot: type.sizes.length > 0 ? { ...createSlot(type.sizes[0]), clear } : absent }];
}

function createMemberTypeField(line: FieldBuilder, of: Clause<Name> | null): Field {
  const { tree, end } = line;
  const written = of?.value.text ?? 'process';
  return {
    kind: 'choice',
    key: 'members',
    range: of?.value ?? null,
    selected: { id: written, isName: written !== 'process' },
    options: () => [...createKeywordOptions('process'), ...listProcessTypeOptions(tree)],
    choose: (id) => [of ? createReplacement(tree.text, of.value, id) : createInsertion(end, ` of ${id}`)],
  };
}

function start(declaration: DeclarationOf<'start'>, line: FieldBuilder): Field[] {
  const { process, args, as: handle } = declaration;
  const call = createCallFields(line, 'process', process, args);
  const priority = line.clause('ownPriority', declaration.priority, 'constant', { keyword: 'priority' });
  const at = line.clause('startAt', declaration.at, 'number', { keyword: 'at' });
  const times = line.clause('times', declaration.times, 'constant');
  const name = handle ? '' : generateUniqueName(line.tree, `${process.text.toLowerCase()}1`.replace(/^1/, 'p'));
  const named = line.flag('named', handle, `as ${name}`);
  return [...call, at, times, priority, named, ...(handle ? [line.name(handle.value)] : [])];
}

const FIELDS: { [K in Declaration['kind']]?: (declaration: DeclarationOf<K>, line: FieldBuilder) => Field[] } = {
  process: (it, line) => [line.name(it.name), createPriorityField(line.tree, it), createParameterFields(line, it)],
  procedure: (it, line) => [line.name(it.name), createParameterFields(line, it)],
  function: (it, line) => [line.name(it.name), line.value('formula', it.value, 'any'), createParameterFields(line, it)],
  source: (it, line) => [line.name(it.name), ...createFlowFields(it, line)],
  start,
  resource: (it, line) => {
    const [name, size] = [line.name(it.name), line.size(it.size)];
    const capacity = line.clause('capacity', it.capacity, 'constant', VALUES);
    const shift = line.clause('shiftLength', it.per, 'constant', { keyword: 'per' });
    const queue = line.clause('queue', it.queue, 'constant', VALUES);
    return [name, capacity, shift, queue, size, line.flag('numbered', it.numbered), ...createFailureFields(line, it)];
  },
  list: (it, line) => {
    const [name, size] = [line.name(it.name), line.size(it.size)];
    return [name, createMemberTypeField(line, it.of), size];
  },
  param: (it, line) => [line.name(it.name), line.value('values', it.value, 'constant', 'values')],
  table: (it, line) => [line.name(it.name)],
  var: createVariableFields,
  counter: (it, line) => [line.name(it.name), line.size(it.size)],
  level: (it, line) => [line.name(it.name), line.value('formula', it.value, 'number')],
  tally: (it, line) => {
    const [name, size] = [line.name(it.name), line.size(it.size)];
    const low = line.clause('binsFrom', it.low, 'constant', { keyword: 'from' });
    const high = line.clause('binsTo', it.high, 'constant', { keyword: 'to' });
    return [name, low, high, line.clause('binWidth', it.step, 'constant', { keyword: 'step' }), size];
  },
  output: (it, line) => [line.name(it.name), line.value('formula', it.value, 'metric')],
  stopWhen: (it, line) => [line.value('stopWhen', it.condition, 'condition')],
};

/** Returns no fields for a declaration with a syntax error, which can only be edited as text. */
export function createDeclarationFields(tree: SyntaxTree, declaration: Declaration): Field[] {
  const fields = FIELDS[declaration.kind] as ((declaration: Declaration, line: FieldBuilder) => Field[]) | undefined;
  return fields && !declaration.broken ? fields(declaration, new FieldBuilder(tree, declaration.from)) : [];
}

export function createPriorityField(
  tree: SyntaxTree,
  { name, parameters, priority }: DeclarationOf<'process'>,
): ValueField {
  return new FieldBuilder(tree, (parameters ?? name).to).clause('priority', priority, 'number');
}
