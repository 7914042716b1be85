/**
 * Generates expression text. `g` holds the random source, the enabled features (`has`), the process `types`, and the
 * current process `type`, if any. A `pure` expression neither draws nor reads the clock.
 */

export const generateSmallInteger = (g) => String(g.int(0, 3));

/** Reads the table `Kind`, whose column `steps` is ragged, or picks an index. */
function generateTableDuration(g) {
  const row = generateSubscript(g, 2);
  return g.createExclusiveFields(
    () => `Kind.steps[${row}].size`,
    () => `Kind.steps[${row}][Kind.steps[Short].size]`,
    () => `(sum(Kind.steps[${row}]) % 3)`,
    g.has.draws && (() => g.pick(['pick(Kind.share)', 'pick(Kind.share * 2 + 1)', `pick(Kind.steps[${row}])`])),
    g.has.draws && g.has.variables && (() => 'pick([1, abs(x), 0, 2])'),
  );
}

export function generateDuration(g) {
  if (g.has.tables && g.chance(0.3)) return generateTableDuration(g);
  if (g.has.draws && g.chance(0.4)) {
    return g.pick(['randint(0, 2)', 'randint(1, 4) / 2', 'discrete(0: 0.2, 1: 0.5, 1/3: 0.3)', 'poisson(1)']);
  }
  if (g.has.continuous && g.chance(0.6)) return g.pick(['exponential(1)', '1 ± 0.5', 'normal(1, 1)', 'pareto(1, 0.1)']);
  return g.pick(g.has.fractions ? ['0', '0.1', '0.2', '0.3', '1/3', '2/3', '0.5', '1'] : ['0', '1', '1', '2', '3']);
}

export function generateSubscript(g, size, pure = true) {
  return g.createExclusiveFields(
    () => String(g.int(1, size)),
    g.type && (() => `1 + k % ${size}`),
    g.type && (() => `1 + self.number % ${size}`),
    g.has.variables && (() => `1 + floor(x) % ${size}`),
    g.has.draws && !pure && (() => `randint(1, ${size})`),
  );
}

export const generateResource = (g) =>
  g.has.arrays && g.chance(0.3) ? `Lane[${generateSubscript(g, 2)}]` : g.pick(['A', 'A', 'B']);
export const generateList = (g) => (g.has.arrays && g.chance(0.3) ? `Row[${generateSubscript(g, 2)}]` : 'L');

/** A process of this type, or none. */
export const generateTypedReference = (g, type) =>
  g.chance(0.4) ? `last${type.name}` : `kept${type.name}[${generateSubscript(g, 3)}]`;

/** Any process, or none. */
export function generateProcessExpression(g) {
  return g.createExclusiveFields(
    () => (g.has.references ? generateTypedReference(g, g.pick(g.types)) : 'none'),
    g.has.lists && (() => `${generateList(g)}.${g.pick(['first', 'last'])}`),
    g.has.lists && g.type && (() => `self.${g.pick(['next', 'prev'])}`),
    g.has.resources && (() => `${generateResource(g)}.${g.pick(['first', 'last'])}`),
  );
}

function generateAttribute(g) {
  const process = generateTypedReference(g, g.pick(g.types));
  return `(if ${process} == none then 0 else ${process}.${g.pick(['a', 'a', 'k', 'number', 'priority'])})`;
}

function generateAggregate(g) {
  return g.createExclusiveFields(
    () => `${g.pick(['sum', 'min', 'max'])}(v)`,
    () => `sum(v[j] * j for j in 1..${g.int(0, 3)})`,
    () => `count(e > ${generateSmallInteger(g)} for e in v)`,
    g.has.resources &&
      (() => g.pick(['count(r.free > 0 for r in Lane)', 'max(r.queue for r in Lane)', 'shortest(Lane)'])),
    g.has.lists && (() => g.pick(['sum(m.priority for m in L)', 'count(m.idle for m in L)'])),
  );
}

export function generateQuantity(g, pure = true) {
  return g.createExclusiveFields(
    g.has.variables && (() => g.pick(['x', 'x', 'y', 'c'])),
    g.has.variables && g.has.functions && (() => g.pick(['load', `plusX(${generateSmallInteger(g)})`, 'depth(2)'])),
    g.has.variables &&
      g.has.arrays &&
      (() => (g.chance(0.7) ? `v[${generateSubscript(g, 3, pure)}]` : generateAggregate(g))),
    g.has.resources &&
      (() => `${generateResource(g)}.${g.pick(['busy', 'free', 'queue', 'capacity', 'entries', 'reneged'])}`),
    g.has.lists && (() => `${generateList(g)}.size`),
    g.has.lists && (() => g.pick(['sum(m.a for m in Own)', '(if Own.empty then 0 else Own.first.a)', 'Own.size'])),
    g.has.references && (() => generateAttribute(g)),
    g.has.counts && (() => `${g.pick(g.types).name}.${g.pick(['live', 'created', 'finished', 'lost'])}`),
    g.has.counts && g.has.tallies && (() => 'T.count'),
    g.places && (() => g.pick([`${g.pick(g.places)}.tokens`, `${g.pick(g.transitions)}.firings`])),
    () => (g.type ? g.pick(['a', 'k', 'self.number']) : generateSmallInteger(g)),
  );
}

export function generateNumber(g, pure = false) {
  return g.createExclusiveFields(
    () => generateSmallInteger(g),
    () => generateQuantity(g, pure),
    () => `${generateQuantity(g, pure)} ${g.pick(['+', '-', '*'])} ${generateSmallInteger(g)}`,
    () => `${g.pick(['min', 'max'])}(${generateQuantity(g, pure)}, ${generateSmallInteger(g)})`,
    g.has.fractions &&
      (() => `${generateQuantity(g, pure)} ${g.pick(['+', '-', '*'])} ${g.pick(['0.1', '0.3', '1/3'])}`),
    !pure && (() => generateDuration(g)),
  );
}

function generateProcessStateTest(g) {
  const process = generateTypedReference(g, g.pick(g.types));
  return `(${process} != none and ${process}.${g.pick(['idle', 'terminated'])})`;
}

export function generateCondition(g, pure = true) {
  const pickComparison = () => g.pick(['>', '>=', '>=', '<', '<=', '==', '!=']);
  return g.createExclusiveFields(
    () => `${generateQuantity(g, pure)} ${pickComparison()} ${generateSmallInteger(g)}`,
    () => `${generateQuantity(g, pure)} ${pickComparison()} ${generateSmallInteger(g)}`,
    () => `${generateQuantity(g, pure)} ${pickComparison()} ${generateNumber(g, pure)}`,
    g.chance(0.5) && (() => `(${generateCondition(g, pure)} ${g.pick(['and', 'or'])} ${generateCondition(g, pure)})`),
    g.has.variables && (() => g.pick(['open', 'not open', 'x > 0'])),
    g.has.references && g.chance(0.5) && (() => generateProcessStateTest(g)),
    g.type && g.has.lists && g.chance(0.5) && (() => `${generateProcessExpression(g)} == ${g.pick(['self', 'none'])}`),
    !pure && g.has.draws && (() => 'chance(0.5)'),
    !pure && g.type && (() => `time - self.created ${pickComparison()} ${generateDuration(g)}`),
  );
}
