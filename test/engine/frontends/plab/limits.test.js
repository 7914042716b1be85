import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { LIMITS } from '../../../../engine/ir/limits.ts';
import { parseModelText } from '../../../../engine/frontends/plab/syntax/parse.ts';
import { createSimulator } from '../../../../engine/simulator/simulator.ts';
import { LAUNCHER } from '../../../support/built.js';
import { createTemporaryDirectory } from '../../../support/directories.js';
import { simulateModelText } from '../../../support/simulate.js';
import { anyModel, anyMutation } from './models.js';

const generateLines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const wrapInProcess = (code) => `var x = 1\nprocess P { ${code} }\nstart P`;

const NESTED = {
  sum: (n) => wrapInProcess(`x = x${' + x'.repeat(n)}`),
  brackets: (n) => wrapInProcess(`x = ${'('.repeat(n)}x${')'.repeat(n)}`),
  signs: (n) => wrapInProcess(`x = ${'- '.repeat(n)}x`),
  dots: (n) => wrapInProcess(`if false { print self${'.next'.repeat(n)} }`),
  blocks: (n) => wrapInProcess(`${'if x > 0 { '.repeat(n)}${'}'.repeat(n)}`),
  'else if': (n) => wrapInProcess(`if x == 0 {}${' else if x == 0 {}'.repeat(n)}`),
  params: (n) => `${generateLines(n, (i) => `param p${i} = p${i + 1} + 1`)}\nparam p${n} = 0`,
  functions: (n) => `${generateLines(n, (i) => `function f${i}() = f${i + 1}()`)}\nfunction f${n}() = 0`,
  procedures: (n) =>
    `${generateLines(n, (i) => `procedure p${i} { p${i + 1} }`)}\nprocedure p${n} {}\n${wrapInProcess('p0')}`,
  segments: (n) =>
    `${generateLines(n, (i) => `segment s${i} { attach s${i + 1} as A }`)}\nsegment s${n} {}\nattach s0 as A`,
};

test.each(Object.entries(NESTED))('nested %s run below the limit, and are refused far past it', (_, generateModel) => {
  const { model } = checkModelText(generateModel(LIMITS.nesting - 80));
  expect(createSimulator(model).run({ first: 1, count: 1 }).failure).toBeNull();
  expect(checkModelText(generateModel(10_000)).diagnostics.map(({ code }) => code)).toEqual(['too-deep']);
});

// Stack frame size depends on the processor and on V8's optimization tier.
const TWO_THIRDS_OF_THE_STACK = '--stack-size=656';

test.each(Object.entries(NESTED))(
  'the deepest %s that are accepted leave a third of the stack free',
  (_, generateModel) => {
    let [accepted, refused] = [1, 10_000];
    while (refused - accepted > 1) {
      const depth = (accepted + refused) >> 1;
      if (checkModelText(generateModel(depth)).model) accepted = depth;
      else refused = depth;
    }
    const file = join(createTemporaryDirectory(), 'deep.plab');
    writeFileSync(file, generateModel(accepted));
    const { status, stderr } = spawnSync(process.execPath, [
      TWO_THIRDS_OF_THE_STACK,
      LAUNCHER,
      'run',
      file,
      '--no-save',
    ]);
    expect(status, String(stderr)).toBe(0);
  },
);

test.each([
  [
    'procedures',
    `${generateLines(40, (i) => `procedure p${i} { p${i + 1}; p${i + 1} }`)}\nprocedure p40 {}\n${wrapInProcess('p0')}`,
  ],
  [
    'segments',
    `${generateLines(40, (i) => `segment s${i} { attach s${i + 1} as A; attach s${i + 1} as B }`)}\nsegment s40 {}\nattach s0 as A`,
  ],
  ['arrays', `param a0 = 1\n${generateLines(40, (i) => `param a${i + 1} = [a${i}, a${i}]`)}`],
])('%s that double at each step are refused', (_, text) => {
  expect(checkModelText(text).diagnostics.map(({ code }) => code)).toEqual(['too-large']);
});

const LINKS = LIMITS.chain - 50;

test.each([
  ['a sum', `x = x${' + 2 * x - x'.repeat(LINKS / 2)}`, 1 + LINKS / 2],
  ['a condition', `if x > 0${' and x < 2'.repeat(LINKS)} { x = 7 }`, 7],
  ['a constant', 'x = total', 3 * (LINKS + 1)],
  [
    'else ifs',
    `x = ${LINKS}; if x == 0 {}\n${generateLines(LINKS, (i) => `else if x == ${i + 1} { hold 1; x = ${-i} }`)}`,
    1 - LINKS,
  ],
])('%s of nearly the longest chain runs', (_, code, value) => {
  const declarations = `function f(n) = n${' + n'.repeat(LINKS)}\nparam total = f(3)`;
  expect(simulateModelText(`${declarations}\n${wrapInProcess(code)}`).metrics.x).toBe(value);
});

test.each(['+', '-', '*', '/', 'and', 'or'])(
  'a long chain of %s is read from the left, whatever its names',
  (operator) => {
    for (const name of ['x', 'xy', 'theNumberOfCustomers']) {
      const { declarations, diagnostics } = parseModelText(`var y = first${` ${operator} ${name}`.repeat(LINKS)}`);
      expect(diagnostics).toEqual([]);
      let { value } = declarations[0].initial;
      for (let link = 0; link < LINKS; link++) value = value.left;
      expect(value.text).toBe('first');
    }
  },
);

test('chains that procedures put one inside another count together', () => {
  const generateChain = (i) =>
    `procedure p${i} { if x == 0 {}${' else if x == 0 {}'.repeat(LINKS)} else { p${i + 1} } }`;
  const { diagnostics } = checkModelText(
    `${generateLines(20, generateChain)}\nprocedure p20 {}\n${wrapInProcess('p0')}`,
  );
  expect(diagnostics.map(({ code }) => code)).toEqual(['too-deep']);
});

test('long chains that nest nothing are fine', () => {
  const params = `param p0 = 0\n${generateLines(5000, (i) => `param p${i + 1} = p${i} + 1`)}`;
  expect(checkModelText(params).model.parameters.at(-1).value).toBe(5000);
  const data = `param a = [${generateLines(200_000, (i) => `${i},`)} 0]\nparam total = sum(a)`;
  expect(checkModelText(data).model.parameters[1].value).toBe((200_000 * 199_999) / 2);
});

test('at most LIMITS.diagnostics errors are reported', () => {
  for (const line of ['@', 'var a = b'])
    expect(checkModelText(`${line}\n`.repeat(1000)).diagnostics).toHaveLength(LIMITS.diagnostics);
});

test('a mutated model yields a model or an error, with spans and fixes inside the text', async () => {
  const property = fc.property(
    anyModel,
    fc.array(anyMutation, { minLength: 1, maxLength: 4 }),
    (original, mutations) => {
      const text = mutations.reduce((mutatedText, mutate) => mutate(mutatedText), original);
      const { model, diagnostics } = checkModelText(text);
      expect(model === null).toBe(diagnostics[0]?.severity === 'error');
      for (const { span, fixes } of diagnostics) {
        expect(span.from <= span.to && span.to <= text.length).toBe(true);
        for (const { edits } of fixes) expect(applyEdits(text, edits)).not.toBe(text);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
