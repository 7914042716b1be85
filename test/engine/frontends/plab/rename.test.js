import { expect, test } from 'vitest';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { renameSymbol } from '../../../../engine/frontends/plab/rename.ts';
import { serializeSemantics, MODELS } from './models.js';

/** `|` marks the cursor. */
function applyRename(marked, name) {
  const text = marked.replace('|', '');
  const { edits, refusal } = renameSymbol(text, marked.indexOf('|'), name);
  return refusal?.code ?? applyEdits(text, edits);
}

test.each([
  [
    'resource |R // R\nprocess P { use r for 1; print "R" }; output u = R.wait.mean',
    'resource Z // R\nprocess P { use Z for 1; print "R" }; output u = Z.wait.mean',
  ],
  [
    'process P(x) { print x }; process Q(x) { let p = new P(x); p.|X = 1 }',
    'process P(Z) { print Z }; process Q(x) { let p = new P(x); p.Z = 1 }',
  ],
  [
    'resource R; list L of P; process P| { seize R }; output w = R.P.wait.mean',
    'resource R; list L of Z; process Z { seize R }; output w = R.Z.wait.mean',
  ],
  [
    'segment S { place |A }; attach S as X; attach S as Y; link X.A to Y.A',
    'segment S { place Z }; attach S as X; attach S as Y; link X.Z to Y.Z',
  ],
  [
    'param |n = 1; procedure Unused { hold n }; segment S { place A tokens n }',
    'param Z = 1; procedure Unused { hold Z }; segment S { place A tokens Z }',
  ],
  [
    'param |n = 1; process P { hold oops(n); use Nothing[n] for n, }',
    'param Z = 1; process P { hold oops(Z); use Nothing[Z] for Z, }',
  ],
  ['resource |R; process P { seize Z }', 'resource Z; process P { seize Z }'],
])('renames every use in %j', (before, after) => {
  expect(applyRename(before, 'Z')).toBe(after);
});

test.each([
  ['counter |a; counter b', 'b', 'name-taken'],
  ['param |a = 1; process P(b) { print a }', 'b', 'name-taken'],
  ['param b = 1; process P(|a) { print b }', 'b', 'name-taken'],
  ['function |f(x) = 1; param a = abs(-2)', 'abs', 'name-taken'],
  ['process P(|a) { print self.number }', 'number', 'name-taken'],
  ['counter |a', 'Hold', 'reserved-word'],
  ['counter |a', 'a b', 'not-a-name'],
])('refuses to rename %j to %s', (text, name, code) => {
  expect(applyRename(text, name)).toBe(code);
});

test('any name of a model can be renamed, and the model stays the same', () => {
  const { text } = MODELS.find(({ file }) => file.endsWith('everything.plab'));
  const { model, symbols } = checkModelText(text);
  const ignored = ['name', 'names', 'aliases', 'streams', 'tokenAttributes'];
  expect(symbols.definitions.size).toBeGreaterThan(40);
  for (const { name } of symbols.definitions.values()) {
    const { edits } = renameSymbol(text, name.from, 'нове_ім’я');
    expect(edits, name.text).not.toEqual([]);
    expect(serializeSemantics(checkModelText(applyEdits(text, edits)).model, ignored)).toBe(
      serializeSemantics(model, ignored),
    );
  }
});

test.each([
  [
    'param |a = 1; process P { hold `a + ab * 1a + "a" +`; hold a }',
    'param Long = 1; process P { hold `Long + ab * 1a + "a" +`; hold Long }',
  ],
  [
    'param |a = 1; process P(a) { hold `a +` }; output b = `1..a`',
    'param Long = 1; process P(a) { hold `a +` }; output b = `1..Long`',
  ],
  [
    'param a = 1; process P(|a) { hold `self.a + a +` }; output b = `a +`',
    'param a = 1; process P(Long) { hold `self.Long + Long +` }; output b = `a +`',
  ],
  ['resource |queue; output b = `queue.queue +`', 'resource Long; output b = `Long.queue +`'],
])('a name is renamed in unfinished fields too: %s', (marked, expected) => {
  expect(applyRename(marked, 'Long')).toBe(expected);
});
