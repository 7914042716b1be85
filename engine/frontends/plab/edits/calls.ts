/** The fields of parameters, and of the arguments that calls give for them. */
import { createNameLookup } from '../../../ir/names.ts';
import type { Creation, Declaration, Enclosed, Expr, Name, Range, SyntaxTree } from '../syntax/tree.ts';
import { appendToList } from './blocks.ts';
import { containsRange, createListRemoval, createReplacement, getSourceText, type Edit } from './edit.ts';
import { FieldBuilder, type EntriesField, type ExpectedKind, type Field, type ValueField } from './fields.ts';
import { listAllNodes } from './nodes.ts';
import { BLANK, createSlot } from './slots.ts';

type Callable = Extract<Declaration, { parameters: unknown }>;
type Parameter = NonNullable<Callable['parameters']>['items'][number];
type Arguments = Enclosed<Expr> | null;

function listCallables({ declarations }: SyntaxTree, kind: Callable['kind']): Callable[] {
  return declarations.filter((declaration): declaration is Callable => declaration.kind === kind);
}

function findCallable(tree: SyntaxTree, kind: Callable['kind'], name: string): Callable | undefined {
  return createNameLookup(listCallables(tree, kind), (callable) => callable.name.text)(name);
}

const getParameters = (callable?: Callable): readonly Parameter[] => callable?.parameters?.items ?? [];

/** Returns a call of `name`, or of the first declaration of `kind`, with a placeholder for each argument. */
export function formatBlankCall(tree: SyntaxTree, kind: Callable['kind'], name?: string): string {
  const callable = name === undefined ? listCallables(tree, kind).at(0) : findCallable(tree, kind, name);
  const blanks = getParameters(callable).map(() => BLANK);
  return `${callable?.name.text ?? BLANK}(${blanks.join(', ')})`;
}

function getExpectedKind({ type }: Parameter): ExpectedKind {
  const name = type?.value.name.text.toLowerCase() ?? 'number';
  return name === 'number' ? 'number' : name === 'bool' ? 'condition' : 'process';
}

function createArgumentField(callee: Name, args: Arguments, parameter: Parameter, index: number): ValueField {
  const field = {
    kind: 'value',
    key: 'argument',
    label: parameter.name.text,
    expects: getExpectedKind(parameter),
  } as const;
  const given = args?.items ?? [];
  if (index < given.length) return { ...field, slot: createSlot(given[index]) };
  const skipped = `${BLANK}, `.repeat(index - given.length);
  const { insert, ...range } = appendToList(args, callee.to, skipped);
  const slot = args ? { before: insert } : { before: `(${skipped}`, after: ')' };
  return { ...field, slot: { value: null, place: range, ...slot } };
}

function createExtraArgumentFields(text: string, args: readonly Expr[], expectedCount: number): EntriesField[] {
  const entries = args.slice(expectedCount).map((value, i) => ({
    fields: [{ kind: 'value', key: 'extra', expects: 'any', slot: createSlot(value) } as const],
    remove: () => [createListRemoval(text, args, expectedCount + i)],
  }));
  return entries.length > 0 ? [{ kind: 'entries', key: 'extra', entries, additions: [] }] : [];
}

/** Returns a selector for the callee, then a field for each of its parameters. */
export function createCallFields(line: FieldBuilder, kind: Callable['kind'], callee: Name, args: Arguments): Field[] {
  const { tree } = line;
  const called = findCallable(tree, kind, callee.text);
  const parameters = getParameters(called);
  line.advancePast(args ?? callee);
  const getArgumentSource = ({ name }: Parameter): string => {
    const value = args?.items[parameters.findIndex((it) => it.name.text === name.text)];
    return value ? getSourceText(tree.text, value) : BLANK;
  };
  const selectCallee = (id: string): Edit[] => {
    const values = getParameters(findCallable(tree, kind, id)).map(getArgumentSource);
    return [
      createReplacement(tree.text, { from: callee.from, to: (args ?? callee).to }, `${id}(${values.join(', ')})`),
    ];
  };
  return [
    {
      kind: 'choice',
      key: kind === 'process' ? 'processType' : kind,
      range: callee,
      selected: { id: (called?.name ?? callee).text, isName: true },
      options: () => listCallables(tree, kind).map(({ name }) => ({ id: name.text, isName: true })),
      choose: selectCallee,
    },
    ...parameters.map((parameter, index) => createArgumentField(callee, args, parameter, index)),
    ...createExtraArgumentFields(tree.text, args?.items ?? [], parameters.length),
  ];
}

export function createInstantiationFields(line: FieldBuilder, { process, args, priority }: Creation): Field[] {
  return [
    ...createCallFields(line, 'process', process, args),
    line.clause('ownPriority', priority, 'number', PRIORITY),
  ];
}

const PRIORITY = { keyword: 'priority' };

type Call = Range & Partial<Record<'process' | 'callee' | 'segment', Name>> & { args?: Arguments };

/** Returns the calls of `callable` that have an argument for every parameter. */
function findCompleteCalls(tree: SyntaxTree, callable: Callable): { callee: Name; args: Arguments }[] {
  return listAllNodes(tree.declarations).flatMap((node: Call) => {
    const callee = node.callee ?? node.segment ?? node.process;
    if (node.args === undefined || !callee || findCallable(tree, callable.kind, callee.text) !== callable) return [];
    const isCreation = node.process !== undefined;
    const isComplete = (node.args?.items.length ?? 0) === getParameters(callable).length;
    return isComplete && isCreation === (callable.kind === 'process') ? [{ callee, args: node.args }] : [];
  });
}

function removeParameter(tree: SyntaxTree, callable: Callable, index: number): Edit[] {
  const lists = [getParameters(callable), ...findCompleteCalls(tree, callable).map(({ args }) => args?.items ?? [])];
  const edits = lists.map((items) => createListRemoval(tree.text, items, index));
  return edits.filter((edit) => !edits.some((other) => other !== edit && containsRange(other, edit)));
}

function addParameter(tree: SyntaxTree, callable: Callable, name: string): Edit[] {
  const edit = appendToList(callable.parameters, callable.name.to, name);
  return [
    { ...edit, mark: edit.insert.indexOf(name) },
    ...findCompleteCalls(tree, callable).map(({ callee, args }) => appendToList(args, callee.to, BLANK)),
  ];
}

/** Adding or removing a parameter adds or removes its argument in every call. */
export function createParameterFields(line: FieldBuilder, callable: Callable): EntriesField {
  const { tree } = line;
  line.advancePast(callable.parameters);
  const entries = getParameters(callable).map((parameter, index) => {
    const builder = new FieldBuilder(tree, parameter.from);
    return {
      fields: [builder.name(parameter.name, 'parameter'), builder.type(parameter.type, 'number')],
      remove: () => removeParameter(tree, callable, index),
    };
  });
  const additions = [{ key: 'parameter', add: (name: string) => addParameter(tree, callable, name) }];
  return { kind: 'entries', key: 'parameters', entries, additions };
}
