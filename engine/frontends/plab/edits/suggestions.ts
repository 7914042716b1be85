/** Completions for a field's picker. */
import { BUILTINS, FUNCTIONS, isBuiltin, hasPairArguments, OUTCOMES } from '../builtins.ts';
import type { Declaration, SyntaxTree } from '../syntax/tree.ts';
import type { ExpectedKind } from './fields.ts';
import { isProcessValued, getScopeAt, type Scope } from './scope.ts';
import { DRAWS } from '../../../base/random/signatures.ts';

export interface Suggestion {
  readonly text: string;
  /** The translation key of a short description. */
  readonly about: string;
}

const createSuggestion = (text: string, about: string): Suggestion => ({
  text,
  about: `forms:about.${about.replace('.', '-')}`,
});

type Kind = Declaration['kind'];

/** Returns the names declared with `kind`; an array name gets the subscript `[1]`. */
function listNames({ declarations }: Scope, kind: Kind): string[] {
  return declarations.flatMap((it) => {
    if (it.kind !== kind || !('name' in it)) return [];
    return ['size' in it && it.size ? `${it.name.text}[1]` : it.name.text];
  });
}

const suggestNames = (scope: Scope, ...kinds: Kind[]): Suggestion[] =>
  kinds.flatMap((kind) => listNames(scope, kind).map((name) => createSuggestion(name, kind)));

const suggestMembers = (scope: Scope, kind: Kind, properties: string[]): Suggestion[] =>
  listNames(scope, kind).flatMap((name) => properties.map((it) => createSuggestion(`${name}.${it}`, `${kind}-${it}`)));

function suggestTableNames({ declarations }: Scope): Suggestion[] {
  return declarations
    .filter((it) => it.kind === 'table')
    .flatMap(({ name, columns, rows }) => [
      createSuggestion(name.text, 'table'),
      ...(columns?.items ?? []).map((column) => createSuggestion(`${name.text}.${column.text}`, 'column')),
      ...rows.items.map((row) => createSuggestion(row.name.text, 'row')),
    ]);
}

function suggestBuiltins(table: object): Suggestion[] {
  const names = Object.keys(table).filter(isBuiltin);
  const formatParameters = (name: keyof typeof BUILTINS): string =>
    BUILTINS[name].join(hasPairArguments(name) ? ': ' : ', ');
  return names.map((name) => ({ text: `${name}(${formatParameters(name)})`, about: `builtins:${name}` }));
}

function suggestFunctions({ declarations }: Scope): Suggestion[] {
  const userFunctions = declarations.filter((it) => it.kind === 'function');
  const calls = userFunctions.map(
    (it) => `${it.name.text}(${it.parameters?.items.map(({ name }) => name.text).join(', ') ?? ''})`,
  );
  return [...calls.map((call) => createSuggestion(call, 'function')), ...suggestBuiltins(FUNCTIONS)];
}

/** Returns an editable example of each aggregate over every list and resource array. */
function suggestAggregates(scope: Scope): Suggestion[] {
  const suggestForDomain = (domain: string, member: string, value: string, condition: string): Suggestion[] => [
    ...['sum', 'min', 'max'].map((name) =>
      createSuggestion(`${name}(${member}.${value} for ${member} in ${domain})`, name),
    ),
    createSuggestion(`count(${member}.${condition} for ${member} in ${domain})`, 'count'),
  ];
  const arrays = scope.declarations.flatMap((it) => (it.kind === 'resource' && it.size ? [it.name.text] : []));
  return [
    ...arrays.flatMap((name) => [
      createSuggestion(`shortest(${name})`, 'shortest'),
      ...suggestForDomain(name, 'r', 'queue', 'free > 0'),
    ]),
    ...listNames(scope, 'list').flatMap((name) => suggestForDomain(name, 'p', 'created', 'priority > 0')),
  ];
}

function suggestUnitUtilizations({ declarations }: Scope): Suggestion[] {
  const numbered = declarations.filter((it) => it.kind === 'resource').filter((it) => it.numbered && !it.size);
  return numbered.map(({ name }) => createSuggestion(`${name.text}.unit[1].utilization`, 'unit'));
}

/** Returns `any(…)` and `all(…)` of each resource array, and of the first two other resources as an example. */
function suggestResourceGroups({ declarations }: Scope): Suggestion[] {
  const resources = declarations.filter((it) => it.kind === 'resource');
  const scalars = resources.filter(({ size }) => !size).map(({ name }) => name.text);
  const arrays = resources.filter(({ size }) => size).map(({ name }) => name.text);
  const memberLists = [...arrays, ...(scalars.length > 1 ? [scalars.slice(0, 2).join(', ')] : [])];
  return memberLists.flatMap((members) => ['any', 'all'].map((mode) => createSuggestion(`${mode}(${members})`, mode)));
}

function suggestFailureMembers(scope: Scope, properties: string[]): Suggestion[] {
  const declarations = scope.declarations.filter((it) => it.kind === 'resource' && it.fails);
  return suggestMembers({ ...scope, declarations }, 'resource', properties);
}

const hasSelf = ({ ancestors }: Scope): boolean =>
  ancestors.some(({ kind }) => kind === 'process' || kind === 'procedure');

function suggestTokenAttributes({ ancestors, declarations }: Scope): Suggestion[] {
  if (!ancestors.some(({ kind }) => kind === 'transition')) return [];
  const names = declarations.flatMap((it) => (it.kind === 'token' ? it.names : []));
  return names.map(({ text }) => createSuggestion(`token.${text}`, 'token'));
}

function suggestAssignmentTargets(scope: Scope): Suggestion[] {
  const locals = scope.locals.map(({ name }) => createSuggestion(name, 'local'));
  return [...locals, ...suggestTokenAttributes(scope), ...suggestNames(scope, 'var', 'counter')];
}

function suggestProcesses(scope: Scope): Suggestion[] {
  const variables = scope.declarations.flatMap((it) => {
    if (it.kind === 'start' && it.as) return [createSuggestion(it.as.value.text, 'handle')];
    return it.kind === 'var' && isProcessValued(it) ? [createSuggestion(it.name.text, 'var')] : [];
  });
  return [
    ...scope.locals.filter((local) => local.holdsProcess).map(({ name }) => createSuggestion(name, 'local')),
    ...variables,
    ...suggestMembers(scope, 'list', ['first', 'last']),
    ...suggestMembers(scope, 'resource', ['first', 'last']),
    ...(hasSelf(scope)
      ? [
          createSuggestion('self', 'self'),
          ...['next', 'prev', 'nextev'].map((it) => createSuggestion(`self.${it}`, it)),
        ]
      : []),
  ];
}

const suggestInstantiations = (scope: Scope): Suggestion[] =>
  listNames(scope, 'process').map((name) => createSuggestion(`new ${name}()`, 'new'));

/** What the `else` of a wait can read. */
function suggestOutcomes({ ancestors }: Scope, offset: number): Suggestion[] {
  const inElse = ancestors.some(
    (it) => it.kind !== 'if' && 'otherwise' in it && (it.otherwise?.from ?? offset) < offset,
  );
  return (inElse ? ['remaining', ...OUTCOMES] : []).map((it) => createSuggestion(it, it));
}

function suggestValues(scope: Scope, offset: number): Suggestion[] {
  const selfSuggestions = [
    createSuggestion('time - self.created', 'age'),
    createSuggestion('self.created', 'created'),
    createSuggestion('self.number', 'number'),
  ];
  return [
    ...suggestOutcomes(scope, offset),
    ...suggestAssignmentTargets(scope),
    ...suggestNames(scope, 'param', 'level'),
    ...suggestTableNames(scope),
    createSuggestion('time', 'time'),
    ...(hasSelf(scope) ? selfSuggestions : []),
    ...suggestMembers(scope, 'resource', ['queue', 'busy', 'free', 'capacity', 'unit']),
    ...suggestFailureMembers(scope, ['down', 'failures']),
    ...suggestMembers(scope, 'list', ['size', 'empty']),
    ...suggestMembers(scope, 'process', ['live', 'created', 'finished', 'lost']),
    ...suggestMembers(scope, 'place', ['tokens']),
    ...suggestAggregates(scope),
    ...suggestFunctions(scope),
    ...suggestBuiltins(DRAWS),
  ];
}

const BOOLEAN_LITERALS = [createSuggestion('true', 'true'), createSuggestion('false', 'false')];

const SUGGESTIONS: Record<ExpectedKind, (scope: Scope, offset: number) => Suggestion[]> = {
  text: () => [],
  resource: (scope) => [...suggestNames(scope, 'resource'), ...suggestResourceGroups(scope)],
  list: (scope) => suggestNames(scope, 'list'),
  tally: (scope) => suggestNames(scope, 'tally'),
  process: (scope) => [...suggestProcesses(scope), ...suggestInstantiations(scope)],
  target: (scope) => [
    ...suggestAssignmentTargets(scope),
    ...suggestMembers(scope, 'resource', ['capacity']),
    ...(hasSelf(scope) ? [createSuggestion('self.priority', 'priority')] : []),
  ],
  constant: (scope) => [...suggestNames(scope, 'param'), ...suggestTableNames(scope), ...suggestFunctions(scope)],
  metric: (scope) => [
    ...suggestMembers(scope, 'resource', [
      'utilization',
      'queue.mean',
      'queue.max',
      'wait.mean',
      'entries',
      'refused',
      'reneged',
    ]),
    ...suggestUnitUtilizations(scope),
    ...suggestFailureMembers(scope, ['availability', 'failures', 'down.mean']),
    ...suggestMembers(scope, 'process', ['life.mean', 'live.mean', 'created', 'finished', 'lost', 'inside']),
    ...suggestMembers(scope, 'tally', ['mean', 'max', 'count']),
    ...suggestMembers(scope, 'list', ['size.mean', 'wait.mean']),
    ...suggestMembers(scope, 'var', ['mean']),
    ...suggestMembers(scope, 'level', ['mean']),
    ...suggestNames(scope, 'counter', 'param', 'output'),
    ...suggestFunctions(scope),
  ],
  number: suggestValues,
  duration: suggestValues,
  condition: (scope, offset) => [...BOOLEAN_LITERALS, ...suggestValues(scope, offset)],
  any: suggestAnyExpression,
  random: suggestAnyExpression,
};

function suggestAnyExpression(scope: Scope, offset: number): Suggestion[] {
  return [
    ...suggestValues(scope, offset),
    ...BOOLEAN_LITERALS,
    ...suggestProcesses(scope),
    ...suggestInstantiations(scope),
  ];
}

/** Returns the suggestions that contain `word`: prefix matches first, otherwise in order of likely use. */
export function suggestCompletions(
  tree: SyntaxTree,
  offset: number,
  expects: ExpectedKind,
  word: string,
): Suggestion[] {
  const query = word.toLowerCase();
  const all = new Map(SUGGESTIONS[expects](getScopeAt(tree, offset), offset).map((it) => [it.text, it]));
  const findMatchIndex = ({ text }: Suggestion): number => text.split('(')[0].toLowerCase().indexOf(query);
  return [...all.values()]
    .filter((it) => findMatchIndex(it) >= 0)
    .sort((a, b) => Math.sign(findMatchIndex(a)) - Math.sign(findMatchIndex(b)));
}
