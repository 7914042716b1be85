/** Mutations of a model's text that imitate typing and pasting errors. */
import { createRandomSource } from './random-source.js';

const TOKEN = /[\p{L}_][\p{L}\d_]*|\d+(?:\.\d+)?|"[^"\n]*"|\/\/.*|[<>=!+*/-]=|\.\.|\s+|[^]/gu;

const NUMBERS = [
  '0',
  '-1',
  '0.5',
  '1e9',
  '1e308',
  '1e-300',
  '1e999',
  '2147483648',
  '(0/0)',
  '(1/0)',
  '(-0)',
  '9007199254740993',
];
const INSERTED_TOKENS = [
  ...'{}()[],;:."±^%\n\0\\`«',
  ...['none', 'self', 'time', 'true', 'else', 'exit', 'stop', 'break', 'return', 'remaining', 'token', 'process'],
  ...['__proto__', 'constructor', 'toString', '[]', '[1, 2]', '.size', '.first', '.mean', '[0]', 'random()', '""'],
];

const classifyToken = (token) => (/^\d/.test(token) ? 'number' : /^[\p{L}_]/u.test(token) ? 'word' : 'sign');

function mutateToken(text, { int, pick, createExclusiveFields: oneOf }) {
  const tokens = text.match(TOKEN) ?? [''];
  const significantIndices = [...tokens.keys()].filter((i) => !/^\s|^\/\//.test(tokens[i]));
  const at = pick(significantIndices) ?? 0;
  const alike = tokens.filter((token) => token.trim() && classifyToken(token) === classifyToken(tokens[at]));
  const number = pick(significantIndices.filter((i) => classifyToken(tokens[i]) === 'number')) ?? at;
  return oneOf(
    () => tokens.toSpliced(at, int(1, 3)),
    () => tokens.with(at, pick(alike)),
    () => tokens.with(at, pick(alike)),
    () => tokens.with(number, pick(NUMBERS)),
    () => tokens.with(number, pick(NUMBERS)),
    () => tokens.with(at, pick(INSERTED_TOKENS)),
    () => tokens.toSpliced(at, 0, pick(INSERTED_TOKENS), ' '),
  ).join('');
}

function mutateLine(text, donor, { int, pick, createExclusiveFields: oneOf }) {
  const lines = text.split('\n');
  const at = int(0, lines.length - 1);
  return oneOf(
    () => lines.toSpliced(at, 1),
    () => lines.toSpliced(at, 0, pick(lines)),
    () => lines.toSpliced(at, 0, pick(lines)),
    () => lines.toSpliced(at, 0, pick(donor.split('\n'))),
    () => lines.slice(0, at),
  ).join('\n');
}

/** Returns one of `models` with one to three mutations. */
export function generateMutatedModel(seed, models) {
  const randomSource = createRandomSource(seed);
  let text = randomSource.pick(models);
  for (let left = randomSource.pick([1, 1, 1, 2, 3]); left > 0; left--) {
    text = randomSource.chance(0.7)
      ? mutateToken(text, randomSource)
      : mutateLine(text, randomSource.pick(models), randomSource);
  }
  return text;
}
