/** Random E-nets, as lines. A place has one consumer at most, and a simple place one producer. */
import { generateDuration, generateSmallInteger } from './expressions.js';
import {
  generateAssignment,
  wrapInBraces,
  generatePriority,
  generateStartStatement,
  generateTrace,
} from './statements.js';

function generateControl(g) {
  return g.createExclusiveFields(
    () => `token.mark % 2 == ${g.int(0, 1)}`,
    () => `${g.pick(g.places)}.tokens ${g.pick(['<', '>='])} ${g.int(1, 2)}`,
    g.has.variables && (() => g.pick(['open', 'not open', `x > ${generateSmallInteger(g)}`])),
    g.has.draws && (() => 'chance(0.7)'),
  );
}

function generateBody(g, type) {
  return [
    ...generateTrace(g, 'token.mark', ...(type === 'I' ? ['remaining'] : [])),
    ...(g.chance(0.6) ? [`token.mark += ${g.has.draws ? 'randint(1, 2)' : '1'}`] : []),
    ...(g.has.variables && g.chance(0.4) ? generateAssignment(g) : []),
    ...(g.chance(0.15) ? generateStartStatement(g) : []),
  ];
}

function generateTransition(g, name, type, from, to) {
  const generateArcs = (word, places, picks) =>
    places.length
      ? ` ${word} ${places.map((place) => place + (picks ? g.maybe(0.5, () => ` if ${generateControl(g)}`) : '')).join(', ')}`
      : '';
  const delay = from.length
    ? g.maybe(0.8, () => ` delay ${generateDuration(g)}`)
    : ` delay 0.5 + ${generateDuration(g)}`;
  const rank = g.has.priorities ? g.maybe(0.5, () => ` priority ${generatePriority(g)}`) : '';
  const ends = generateArcs('from', from, 'YG'.includes(type)) + generateArcs('to', to, 'XG'.includes(type));
  return wrapInBraces(`transition ${name} type ${type}${ends}${delay}${rank}`, generateBody(g, type));
}

export function generateNetNames(g) {
  return { places: g.some(3, 8, (i) => `N${i}`), transitions: g.some(3, 7, (i) => `W${i}`) };
}

export function generateNet(g) {
  const queues = g.places.filter(() => g.chance(0.5));
  const unconsumed = g.shuffled(g.places);
  let open = g.places;
  const transitions = g.transitions.flatMap((name, i) => {
    const from = unconsumed.splice(0, i < 2 ? i * g.int(0, 1) : g.int(1, 2));
    const to = g.shuffled(open).slice(0, g.int(from.length ? 0 : 1, 2));
    open = open.filter((place) => queues.includes(place) || !to.includes(place));
    const types = ['T', from.length && 'Y', to.length && 'X', from.length && to.length && 'G'].filter(Boolean);
    return generateTransition(
      g,
      name,
      from.length === 2 && to.length === 2 && g.chance(0.7) ? 'I' : g.pick(types),
      from,
      to,
    );
  });
  const place = (name) =>
    queues.includes(name)
      ? `place ${name} queue tokens ${generateSmallInteger(g)}`
      : `place ${name}${g.maybe(0.3, () => ' tokens 1')}`;
  return ['token mark', ...g.places.map(place), ...transitions];
}
