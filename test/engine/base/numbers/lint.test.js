import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// The linted file does not exist, so it has no type information.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

test.each([
  ['Math.log(x)', true],
  ['[x].map(Math.exp)', true],
  ['Math.hypot(x, x)', true],
  ["Math['log'](x)", true],
  ['x ** 2', true],
  ['2 ** x', true],
  ["'Math.log'", true],
  ['`Math.exp(${x})`', true],
  ['`Math.${x}(1)`', true],
  ['`(${x} ** 2)`', true],
  ['Math.sqrt(x) * Math.LN2', false],
  ['2 ** 20', false],
  ['`Math.sign(${x})`', false],
])('the linter classifies %s as host-dependent: %s', async (expression, isForbidden) => {
  const [{ messages }] = await eslint.lintText(`export const y = ${expression};`, {
    filePath: 'engine/compiler/sample.ts',
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isForbidden ? ['no-restricted-syntax'] : []);
});
