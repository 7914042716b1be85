/**
 * Random models, dense in ties. Each uses a random part of the language, since the compiler leaves out whatever a model
 * does not use. All of them pass the checker; a few fail during the run, or never let the clock move.
 */
import { createRandomSource } from './random-source.js';
import { generateCondition, generateDuration, generateQuantity, generateSmallInteger } from './expressions.js';
import { GROUP_DECLARATIONS } from './groups.js';
import { generateNet, generateNetNames } from './nets.js';
import { generateBlock, wrapInBraces, generatePriority, generateStartStatement, generateTrace } from './statements.js';
import { generateCapacity, generateFailures } from './resources.js';

/** The chance that a model has each feature, and the feature that it needs. */
const FEATURES = {
  printing: [0.85],
  names: [0.8],
  priorities: [0.7],
  fractions: [0.5],
  draws: [0.5],
  continuous: [0.15],
  variables: [0.7],
  arrays: [0.5],
  functions: [0.4, 'variables'],
  counts: [0.3],
  tallies: [0.4],
  references: [0.5],
  lists: [0.4],
  conditions: [0.5],
  elses: [0.85],
  timeouts: [0.5],
  interrupts: [0.4, 'references'],
  simula: [0.6, 'references'],
  resources: [0.7],
  units: [0.4, 'resources'],
  keys: [0.4, 'resources'],
  limits: [0.4, 'resources'],
  preemption: [0.5, 'resources'],
  capacities: [0.4, 'resources'],
  numbered: [0.3, 'resources'],
  procedures: [0.3],
  warmup: [0.3],
  stops: [0.15],
  nets: [0.15],
  tables: [0.25],
};

function selectFeatures(randomSource, fixed) {
  // A feature that is not in `FEATURES`, such as `groups` or `drain`, is on only if it is forced.
  const has = { ...fixed };
  for (const [name, [p, need]] of Object.entries(FEATURES)) {
    const drawn = randomSource.chance(p);
    has[name] = fixed[name] ?? (drawn && (!need || has[need]));
  }
  return has;
}

function generateResources(g) {
  const generateClauses = () =>
    ` capacity ${generateCapacity(g, () => g.int(1, 3) * g.pick([1, Math.ceil(g.crowd / 3)]))}` +
    generateFailures(g) +
    (g.has.limits ? g.maybe(0.7, () => ` queue ${g.int(0, 3) * g.crowd}`) : '') +
    (g.has.numbered ? ' numbered' : '');
  return ['A', 'B', ...(g.has.arrays ? ['Lane[2]'] : [])].map((name) => `resource ${name}${generateClauses()}`);
}

const FUNCTIONS = [
  'level load = x + 2 * y',
  'function plusX(n) = n + x',
  'function depth(n) = if n <= 0 then y else 1 + depth(n - 1)',
];

const PROCEDURE = wrapInBraces('procedure Step(n)', [
  'if n > 2 { return }',
  'let left = n % 2',
  'hold left else { print time, "cut", remaining; return }',
  'print time, "step", n, left',
]);

function generateDeclarations(g) {
  const { has } = g;
  return [
    has.variables && [`var x = ${generateSmallInteger(g)}`, 'var y = 0', 'var open = false', 'counter c'],
    has.variables && has.arrays && 'var v = [0, 1, 2]',
    has.tables && 'table Kind(share, steps) { Long: 3, [2, 0, 1]; Short: 1, [1] }',
    has.functions && FUNCTIONS,
    has.tallies && ['tally T', 'tally Gap', 'output spread = (T.max - T.min) / T.count'],
    has.resources && generateResources(g),
    has.lists && ['list L of process', 'list Own of P1', has.arrays && 'list Row[2] of process'],
    has.references && g.types.flatMap(({ name }) => [`var last${name}: ${name}`, `var kept${name}: ${name}[3]`]),
    has.groups && GROUP_DECLARATIONS,
    has.procedures && PROCEDURE,
    has.stops && `stop when ${generateQuantity(g)} > ${g.int(2, 6) * g.crowd} and ${generateCondition(g)}`,
  ]
    .flat()
    .filter(Boolean);
}

function generateProcessType(outer, type, endless) {
  const g = { ...outer, type };
  const rank = g.has.priorities ? ` priority ${g.pick([generatePriority(g), 'k'])}` : '';
  const known = g.has.references ? [`let friend = last${type.name}`, `last${type.name} = self`] : [];
  const steps = generateBlock(g, 5);
  const body =
    endless && g.chance(0.3)
      ? wrapInBraces('loop', [
          ...steps,
          g.has.elses || g.has.interrupts || g.has.preemption ? 'hold 1 else { exit }' : 'hold 1',
        ])
      : steps;
  return wrapInBraces(`process ${type.name}(k)${rank}`, ['let a = 0', ...known, ...generateTrace(g), ...body]);
}

function generateArrivals(g) {
  const first = g.maybe(0.5, () => ` first ${generateDuration(g)}`);
  const limit = ` limit ${g.int(1, 6) * g.crowd * g.length}`;
  return g.createExclusiveFields(
    () => `every (${generateDuration(g)}) / ${g.crowd}${first}${limit}`,
    () => `every ${generateDuration(g)}${first}${limit}`,
    () => `at [${g.some(1, 5, () => g.int(0, 12) / 2).sort((a, b) => a - b)}]`.replaceAll(',', ', '),
    g.has.continuous && (() => `rate ${g.pick(['2', '[2, 0, 3] per 1.5'])}${first}${limit}`),
  );
}

function generateSource(g, name) {
  const withoutResources = { ...g, has: { ...g.has, resources: false, capacities: false } };
  return wrapInBraces(`source ${name} ${generateArrivals(g)}`, [
    ...(g.chance(0.4) ? generateBlock(withoutResources, 2) : []),
    ...generateStartStatement(withoutResources),
  ]);
}

/**
 * `crowd` scales the populations, `length` the run length and `size` the number of process types, which share one seed
 * if `alike` is set. `features` forces features on or off, as in `{ nets: true }`.
 */
export function generateRandomModel(seed, { crowd = 1, length = 1, size = 1, alike = false, features = {} } = {}) {
  const randomSource = createRandomSource(seed);
  const has = selectFeatures(randomSource, features);
  const types = randomSource.some(2 * size - 1, 4 * size, (i) => ({
    name: `P${i + 1}`,
    plain: has.simula && randomSource.chance(0.6),
  }));
  const g = {
    ...randomSource,
    has,
    types,
    crowd,
    length,
    depth: 0,
    labels: { next: 1 },
    ...(has.nets && generateNetNames(randomSource)),
  };
  const endless = has.nets || has.drain || g.chance(0.7);
  const generateStart = ({ name }) =>
    `start ${name}(${generateSmallInteger(g)})${g.maybe(0.3, () => ` at ${generateDuration(g)}`)} times ${g.int(1, 3) * crowd}`;
  return [
    `run seed ${g.int(1, 99)}${endless ? ` until ${g.int(has.drain ? 3 : 5, has.drain ? 6 : 14) * length}${has.drain ? ' drain' : ''}` : ''}${has.warmup ? ` warmup ${g.pick(['1', '2', '0.5'])}` : ''}`,
    ...generateDeclarations(g),
    ...types.flatMap((type) => generateProcessType(alike ? { ...g, ...createRandomSource(seed) } : g, type, endless)),
    ...g
      .shuffled([...types.map((type) => [generateStart(type)]), ...g.some(0, 2, (i) => generateSource(g, `S${i + 1}`))])
      .flat(),
    ...(has.nets ? generateNet(g) : []),
    '',
  ].join('\n');
}
