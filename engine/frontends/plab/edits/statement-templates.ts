/** The statements that can be added, and their templates. A statement's label is `forms:step.<type>`. */
import type { Declaration, StatementSyntax, SyntaxTree } from '../syntax/tree.ts';
import type { Position } from './blocks.ts';
import { formatBlankCall } from './calls.ts';
import { getSourceText } from './edit.ts';
import { detectIndentUnit } from './layout.ts';
import { generateUniqueName, getScopeAt } from './scope.ts';
import { BLANK } from './slots.ts';

interface InsertionContext {
  readonly tree: SyntaxTree;
  readonly position: Position<StatementSyntax>;
}

/** Returns the name of the only non-array declaration of `kind`, or `BLANK`. */
function getSoleName({ tree }: InsertionContext, kind: Declaration['kind']): string {
  const [first, ...others] = tree.declarations.filter((declaration) => declaration.kind === kind);
  return first && others.length === 0 && 'size' in first && !first.size ? first.name.text : BLANK;
}

/** Returns the resource most recently seized, and not released, before the insertion position. */
function findHeldResource(context: InsertionContext): string {
  const { block, index } = context.position;
  const getResourceSource = (step: StatementSyntax): string =>
    'resource' in step ? getSourceText(context.tree.text, step.resource) : '';
  const above = block.items.slice(0, index);
  const isReleased = (name: string, at: number): boolean =>
    above.slice(at).some((step) => step.kind === 'release' && getResourceSource(step) === name);
  const seize = above.findLast((step, at) => step.kind === 'seize' && !isReleased(getResourceSource(step), at));
  return seize ? getResourceSource(seize) : getSoleName(context, 'resource');
}

const generateName = ({ tree }: InsertionContext, name: string): string => generateUniqueName(tree, name);

const GROUPS = {
  time: {
    hold: () => `hold ${BLANK}`,
    holdUntil: () => `hold until ${BLANK}`,
    waitUntil: () => `wait until ${BLANK}`,
  },
  resources: {
    use: (context) => `use ${getSoleName(context, 'resource')} for ${BLANK}`,
    seize: (context) => `seize ${getSoleName(context, 'resource')}`,
    release: (context) => `release ${findHeldResource(context)}`,
    requeue: () => `requeue ${BLANK} priority 1`,
  },
  values: {
    let: (context) => `let ${generateName(context, 'x')} = ${BLANK}`,
    assign: () => `${BLANK} = ${BLANK}`,
    increase: (context) => `${getSoleName(context, 'counter')} += 1`,
  },
  results: {
    record: (context) => `record ${BLANK} in ${getSoleName(context, 'tally')}`,
    tick: (context) => `tick ${getSoleName(context, 'tally')}`,
    print: () => 'print time, self',
    assert: () => `assert ${BLANK}`,
  },
  branching: {
    if: () => `if ${BLANK} {}`,
    choose: ({ tree }) => ['choose {', '0.5: {}', 'else: {}'].join(`\n${detectIndentUnit(tree.text)}`) + '\n}',
    call: ({ tree }) => formatBlankCall(tree, 'procedure'),
  },
  loops: {
    loop: () => 'loop {}',
    repeat: () => `repeat ${BLANK} {}`,
    while: () => `while ${BLANK} {}`,
    for: (context) => `for ${generateName(context, 'i')} in 1..${BLANK} {}`,
    forEach: (context) => `for ${generateName(context, 'p')} in ${getSoleName(context, 'list')} {}`,
    break: () => 'break',
    continue: () => 'continue',
  },
  ending: { exit: () => 'exit', return: () => 'return', stop: () => 'stop' },
  processes: {
    start: ({ tree }) => `start ${formatBlankCall(tree, 'process')}`,
    interrupt: () => `interrupt ${BLANK}`,
    new: ({ tree }) => `new ${formatBlankCall(tree, 'process')}`,
    activate: () => `activate ${BLANK}`,
    reactivate: () => `reactivate ${BLANK}`,
    passivate: () => 'passivate',
    cancel: () => `cancel ${BLANK}`,
  },
  lists: {
    put: (context) => `put self into ${getSoleName(context, 'list')}`,
    remove: () => 'remove self',
    waitIn: (context) => `wait in ${getSoleName(context, 'list')}`,
    batch: (context) => `batch ${BLANK} in ${getSoleName(context, 'list')}`,
    take: (context) => `take ${BLANK} from ${getSoleName(context, 'list')}`,
    clear: (context) => `clear ${getSoleName(context, 'list')}`,
  },
} satisfies Record<string, Record<string, (context: InsertionContext) => string>>;

export type StatementType = { [G in keyof typeof GROUPS]: keyof (typeof GROUPS)[G] }[keyof typeof GROUPS];

const TEMPLATES = Object.assign({}, ...Object.values(GROUPS)) as Record<
  StatementType,
  (context: InsertionContext) => string
>;

const FOR_PROCESSES: StatementType[] = [
  'hold',
  'holdUntil',
  'waitUntil',
  'use',
  'seize',
  'release',
  'passivate',
  'waitIn',
  'batch',
  'take',
];

/** Returns the statement types valid at a position, in groups. A group's heading is `forms:group.<group>`. */
export function listStatementGroups(
  tree: SyntaxTree,
  { block }: Position<StatementSyntax>,
): { group: string; types: StatementType[] }[] {
  const { ancestors } = getScopeAt(tree, block.from + 1);
  const isIn = (...kinds: string[]): boolean => ancestors.some(({ kind }) => kinds.includes(kind));
  const excludedTypes: string[] = [
    ...(isIn('process', 'procedure') ? [] : FOR_PROCESSES),
    ...(isIn('loop', 'while', 'repeat', 'for') ? [] : ['break', 'continue']),
    ...(isIn('procedure') ? [] : ['return']),
  ];
  return Object.entries(GROUPS).map(([group, templates]) => ({
    group,
    types: Object.keys(templates).filter((type): type is StatementType => !excludedTypes.includes(type)),
  }));
}

export function getStatementTemplate(
  tree: SyntaxTree,
  position: Position<StatementSyntax>,
  type: StatementType,
): string {
  return TEMPLATES[type]({ tree, position });
}

export function getStatementType(step: StatementSyntax): Exclude<StatementType, 'increase'> | 'invalid' {
  if (step.broken) return 'invalid';
  if (step.kind === 'hold' && step.until) return 'holdUntil';
  if (step.kind === 'for' && step.over.kind !== 'range') return 'forEach';
  if (step.kind === 'activate' && step.reactivate) return 'reactivate';
  return step.kind;
}
