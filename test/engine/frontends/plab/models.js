// Sample models, with mutation and comparison helpers, for the language tests.
import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';

const files = ['test/cases', 'test/bench/models'].flatMap((directory) =>
  readdirSync(directory, { recursive: true })
    .filter((name) => name.endsWith('.plab') && !name.startsWith('errors'))
    .map((name) => `${directory}/${name}`),
);

/** All of these models are valid. */
export const MODELS = [...files.sort(), 'test/engine/frontends/plab/everything.plab'].map((file) => ({
  file,
  text: readFileSync(file, 'utf8'),
}));

export const anyModel = fc.constantFrom(...MODELS.map(({ text }) => text));

const FRAGMENTS = '{ } ( ) [ ] , . .. : ; = == " ` // \n else if not until process start 1 x - ± tick for in'.split(
  ' ',
);

/** Generates a function that applies one random edit to a text. */
export const anyMutation = fc
  .tuple(fc.nat({ max: 2 ** 30 }), fc.nat(6), fc.constantFrom('', ' ', ...FRAGMENTS))
  .map(([position, length, insert]) => (text) => {
    const at = position % (text.length + 1);
    return text.slice(0, at) + insert + text.slice(at + length);
  });

/** Serializes `model` without spans and the `ignored` keys. */
export const serializeSemantics = (model, ignored = []) =>
  JSON.stringify(model, (key, value) => (key === 'span' || ignored.includes(key) ? undefined : value));
