import { expect, test } from 'vitest';
import { abi } from '../../../engine/compiler/abi.ts';
import { js } from '../../../engine/compiler/code.ts';
import { compileModel } from '../../../engine/compiler/compile.ts';
import { linkModel } from '../../../engine/compiler/link.ts';
import { printCode } from '../../../engine/compiler/printer.ts';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';

const { model } = checkModelText('process Job { hold 1 }\nstart Job');

test('the ABI helper emits calls, references and member accesses', () => {
  expect(printCode(abi.outer('p', 2, abi.inner(true, abi.array)))).toBe('$outer(p, 2, $inner(true, $array))');
  expect(printCode(js`${abi.object.member}[p]`)).toBe('$object.member[p]');
});

test('a model whose symbols are all defined links and runs', () => {
  expect(createSimulator(model).run({ first: 1, count: 1 }).replications).toHaveLength(1);
});

test.each(['$undefinedSymbol', '$toString'])('linking rejects %s, even in code that never runs', (symbol) => {
  const compiled = compileModel(model);
  const symbols = [...compiled.symbols, symbol];
  expect(() => linkModel({ ...compiled, symbols }, { rows: 64, pages: 4 })).toThrow(`Cannot link ${symbol}:`);
});
