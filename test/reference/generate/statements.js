/**
 * Random statements, as lines. They avoid most run-time errors, so that runs get somewhere: where the model interrupts,
 * every wait has an `else`, and only `plain` process types, which never queue, are reactivated or cancelled.
 */
import {
  generateCondition,
  generateDuration,
  generateList,
  generateNumber,
  generateResource,
  generateSmallInteger,
  generateProcessExpression,
  generateSubscript,
  generateTypedReference,
} from './expressions.js';
import { generateGroupStatement } from './groups.js';
import { generateRequeue, generateResourceGroup } from './resources.js';

const EXIT_FORMS = ['exit', 'exit', 'exit lost', 'exit finished'];

const wrapInBraces = (head, body) => [`${head} {`, ...body.map((line) => `  ${line}`), '}'];

function generateTrace(g, ...more) {
  if (!g.has.printing) return [];
  const processExpression = g.type && g.has.names ? ['self'] : [];
  const seen = g.chance(0.3)
    ? [g.createExclusiveFields(() => generateNumber(g, true), g.has.names && (() => generateProcessExpression(g)))]
    : [];
  return [`print ${['time', ...processExpression, `"s${g.labels.next++}"`, ...more, ...seen].join(', ')}`];
}

export function withElse(g, head, { required = false, mustExit = false } = {}) {
  if (!required && !g.has.interrupts && (!g.has.elses || g.chance(0.7))) return [head];
  const reasons = g.chance(0.5) ? ['remaining', 'refused', 'timedOut', 'interrupted', 'preempted'] : ['remaining'];
  const more = g.depth < 2 && g.chance(0.3) ? generateBlock(g, 1) : [];
  return wrapInBraces(`${head} else`, [
    ...generateTrace(g, ...reasons),
    ...more,
    ...(mustExit || g.chance(0.3) ? [g.pick(EXIT_FORMS)] : []),
  ]);
}

export const generateTimeout = (g) => (g.has.timeouts ? g.maybe(0.5, () => ` timeout ${generateDuration(g)}`) : '');

const generateHold = (g) => withElse(g, g.chance(0.9) ? `hold ${generateDuration(g)}` : `hold until ${g.int(0, 8)}`);

function generateWaitUntil(g) {
  const limit = generateTimeout(g);
  const takesOne = g.has.variables && g.chance(0.3);
  const lines = withElse(g, `wait until ${takesOne ? 'x > 0' : generateCondition(g)}${limit}`, { required: !!limit });
  return takesOne ? [...lines, 'x -= 1'] : lines;
}

function generateRequest(g) {
  const group = generateResourceGroup(g);
  const name = group ?? generateResource(g);
  const limit = generateTimeout(g);
  const how = g.createExclusiveFields(
    () => '',
    g.has.units && (() => ` units ${g.pick(['2', '1 + k % 3'])}`),
    g.has.preemption && !group && (() => ' preempt'),
  );
  const key = g.has.keys ? g.maybe(0.6, () => ` by ${g.pick(['-time', generateNumber(g)])}`) : '';
  const priority = g.has.requestPriorities ? g.maybe(0.5, () => ` priority ${g.pick(['k', generatePriority(g)])}`) : '';
  const index = group?.startsWith('any') && g.chance(0.7) ? `member${g.labels.next++}` : null;
  const text = name + (index ? ` as ${index}` : '') + how + key + priority + limit;
  return { name, group, text, indexTrace: index ? generateTrace(g, index) : [], required: !!limit || g.has.limits };
}

function generateSeize(g) {
  const { name, group, text, indexTrace, required } = generateRequest(g);
  const unit = g.has.numbered && !group ? generateTrace(g, `${name}.unit`) : indexTrace;
  // A moved request gets another resource than it named.
  const released = g.has.requeues && !group ? `any(A, B${g.has.arrays ? ', Lane' : ''})` : name;
  const release =
    /^\w+(\[\d\]|\([\w, ]+\))?$/.test(name) && g.chance(0.8)
      ? [`release ${released}${g.maybe(0.2, () => ' units 1')}`]
      : [];
  const held = [...unit, ...(g.depth < 2 ? generateBlock(g, 2) : []), ...generateHold(g)];
  const guarded =
    (g.has.preemption || g.has.failures) && held.some((line) => line.includes('else')) && g.chance(0.9) ? [] : release;
  return [...withElse(g, `seize ${text}`, { required, mustExit: true }), ...held, ...guarded];
}

function generateUse(g) {
  const { text, indexTrace, required } = generateRequest(g);
  return [...withElse(g, `use ${text} for ${generateDuration(g)}`, { required }), ...indexTrace];
}

function generateActivate(g) {
  const plain = g.types.filter((type) => type.plain);
  const again = plain.length > 0 && g.chance(0.5);
  const processExpression = again
    ? g.createExclusiveFields(() => generateTypedReference(g, g.pick(plain)), g.type && (() => 'self'))
    : generateProcessExpression(g);
  const prior = g.maybe(0.4, () => ' prior');
  const generateNeighbour = () => (g.type && g.chance(0.3) ? 'self' : generateProcessExpression(g));
  const where = g.createExclusiveFields(
    g.type && (() => ''),
    () => ` delay ${g.type ? generateDuration(g) + prior : generateDuration(g)}`,
    () => ` at ${g.int(0, 8)}${g.type ? prior : ''}`,
    g.type && (() => ` ${g.pick(['before', 'after'])} ${generateNeighbour()}`),
  );
  return again && g.type && g.chance(0.2)
    ? [`cancel ${processExpression}`]
    : [`${again ? 're' : ''}activate ${processExpression}${where}`];
}

function generateScheduleTrace(g) {
  const plain = g.types.filter((type) => type.plain);
  const process = plain.length ? generateTypedReference(g, g.pick(plain)) : 'self';
  return wrapInBraces(
    `if ${process} != none and not ${process}.idle`,
    generateTrace(g, `${process}.evtime`, `${process}.nextev`),
  );
}

function generateListStatement(g) {
  const name = generateList(g);
  const processExpression = g.type && g.chance(0.6) ? 'self' : generateProcessExpression(g);
  return g.createExclusiveFields(
    () => [`put ${processExpression} into ${name}`],
    g.type === g.types[0] && (() => ['put self into Own', 'a += 1']),
    () => wrapInBraces('for own in Own', [g.pick(['own.a += 1', 'remove own.next'])]),
    () =>
      wrapInBraces(`if not ${name}.empty`, [
        `put ${processExpression} into ${name} ${g.pick(['before', 'after'])} ${name}.${g.pick(['first', 'last'])}`,
      ]),
    () => [g.chance(0.8) ? `remove ${processExpression}` : `clear ${name}`],
    g.type && g.has.simula && (() => [`wait in ${name}`]),
    g.has.simula && (() => [`activate ${name}.first delay 0`]),
    g.depth < 2 &&
      (() => wrapInBraces(`for m${g.depth} in ${name}`, [...generateTrace(g, `m${g.depth}`), ...generateBlock(g, 1)])),
  );
}

export function generateAssignment(g) {
  return g.createExclusiveFields(
    () => [`${g.pick(['x', 'x', 'y', 'c'])} ${g.pick(['+=', '+=', '-='])} 1`],
    () => [`${g.pick(['x', 'y'])} = (${generateNumber(g)}) % 4`],
    () => [`open = ${g.pick(['not open', generateCondition(g, false)])}`],
    g.has.arrays && (() => [`v[${generateSubscript(g, 3, false)}] ${g.pick(['+=', '='])} ${generateSmallInteger(g)}`]),
  );
}

function generateReferenceStatement(g) {
  const other = generateTypedReference(g, g.pick(g.types));
  return g.createExclusiveFields(
    g.type && (() => [`${generateTypedReference(g, g.type)} = self`]),
    g.type && (() => [`friend = ${generateTypedReference(g, g.type)}`]),
    g.type &&
      (() =>
        wrapInBraces('if friend != none', [...generateTrace(g, 'friend.a', 'friend.friend'), 'friend.friend = self'])),
    () =>
      wrapInBraces(`if ${other} != none`, [`${other}.${g.pick(g.has.priorities ? ['a', 'priority'] : ['a'])} += 1`]),
  );
}

export const generatePriority = (g) => g.pick(g.has.fractions ? ['-1', '0', '0.5', '1', '2'] : ['0', '1', '2']);

/** A type starts only later ones, so populations stay finite. */
export function generateStartStatement(g, types = g.types.slice(g.types.indexOf(g.type) + 1)) {
  if (!types.length) return [];
  const type = g.pick(types);
  const rank = g.has.priorities
    ? g.maybe(0.3, () => ` priority ${g.has.draws ? 'randint(0, 3)' : generatePriority(g)}`)
    : '';
  const call = `${type.name}(${g.has.draws && g.chance(0.5) ? 'randint(0, 3)' : generateSmallInteger(g)})${rank}`;
  const start = `start ${call}${g.maybe(0.3, () => g.pick([` delay ${generateDuration(g)}`, ` at ${g.int(0, 8)}`]))}`;
  return g.createExclusiveFields(
    () => [start],
    g.has.references && (() => [`${generateTypedReference(g, type)} = ${start}`]),
    g.has.simula && g.chance(0.5) && (() => [`${generateTypedReference(g, type)} = new ${call}`]),
    g.has.simula && g.type && g.chance(0.5) && (() => [`activate new ${call}`]),
  );
}

function generateCompound(g) {
  const generateJump = () => wrapInBraces(`if ${generateCondition(g, false)}`, [g.pick(['break', 'continue'])]);
  const generateBody = () => [...(g.chance(0.3) ? generateJump() : []), ...generateBlock(g, 2)];
  return g.createExclusiveFields(
    () => [
      ...wrapInBraces(`if ${generateCondition(g, false)}`, generateBlock(g, 2)),
      ...(g.chance(0.5) ? wrapInBraces('else', generateBlock(g, 2)) : []),
    ],
    () => wrapInBraces(`repeat ${g.int(0, 3)}`, generateBody()),
    () =>
      wrapInBraces(`for i${g.depth} in 1..${generateSmallInteger(g)}`, [
        ...generateBody(),
        ...generateTrace(g, `i${g.depth}`),
      ]),
    g.type && (() => wrapInBraces('while a < 3', ['a += 1', ...generateBody()])),
    g.has.draws &&
      (() =>
        wrapInBraces(
          'choose',
          ['0.3:', '0.2:', 'else:'].flatMap((arm) => wrapInBraces(arm, generateBlock(g, 1))),
        )),
  );
}

function generateRareStatement(g) {
  return g.createExclusiveFields(
    () => (g.type ? ['a += 1'] : []),
    g.has.priorities &&
      g.type &&
      (() => [`self.priority = ${g.has.draws ? 'randint(0, 40) / 8' : generatePriority(g)}`]),
    g.has.capacities && (() => [`${generateResource(g)}.capacity = ${g.int(0, 3 * g.crowd)}`]),
    g.has.tallies && (() => [g.chance(0.5) ? `record ${generateNumber(g)} in T` : 'tick Gap']),
    g.has.procedures && g.type && !g.type.plain && (() => [`Step(${generateNumber(g)})`]),
    g.chance(0.2) &&
      (() =>
        wrapInBraces(`if ${generateCondition(g, false)}`, [
          g.has.stops && g.chance(0.3) ? 'stop' : g.pick(EXIT_FORMS),
        ])),
  );
}

function generateStatement(g) {
  const queues = g.type && !g.type.plain;
  return g.createExclusiveFields(
    g.type && (() => generateHold(g)),
    queues && g.has.conditions && (() => generateWaitUntil(g)),
    queues && g.has.resources && (() => generateSeize(g)),
    queues && g.has.resources && !g.has.interrupts && (() => generateUse(g)),
    g.has.resources && g.has.requeues && (() => generateRequeue(g)),
    g.has.interrupts && (() => [`interrupt ${generateProcessExpression(g)}`]),
    g.has.simula && (() => generateActivate(g)),
    g.has.simula &&
      g.type &&
      (() =>
        g.createExclusiveFields(
          () => ['passivate'],
          () => generateScheduleTrace(g),
          () => generateActivate(g),
        )),
    ...Array(3).fill(queues && g.has.groups && (() => generateGroupStatement(g))),
    g.has.lists && (() => generateListStatement(g)),
    g.has.variables && (() => generateAssignment(g)),
    g.has.references && (() => generateReferenceStatement(g)),
    g.depth < 2 && (() => generateCompound(g)),
    g.chance(0.3) && (() => generateStartStatement(g)),
    () => generateRareStatement(g),
  );
}

export function generateBlock(outer, maxStatementCount) {
  const g = { ...outer, depth: outer.depth + 1 };
  return g.some(1, maxStatementCount, () => [...generateStatement(g), ...(g.depth < 2 ? generateTrace(g) : [])]).flat();
}

export { wrapInBraces, generateTrace };
