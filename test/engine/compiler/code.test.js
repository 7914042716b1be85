import { expect, test } from 'vitest';
import { abi } from '../../../engine/compiler/abi.ts';
import {
  Code,
  emitJump,
  emitNumber,
  emitReturn,
  joinLines,
  js,
  replaceLiterals,
} from '../../../engine/compiler/code.ts';
import { StateMachineBuilder } from '../../../engine/compiler/emit/state-machine.ts';
import { extractLiterals, printCode } from '../../../engine/compiler/printer.ts';

test('a tree prints nested code, lists and negative literals, and reports its printed length', () => {
  const code = js`f(${[1.5, 'p', true, js`2 - ${emitNumber(-3)}`, []]})`;
  expect(printCode(code)).toBe('f(1.5, p, true, 2 - (-3), )');
  expect(code.length).toBe(27);
});

test('only interpolated numbers are literal slots', () => {
  const code = js`${'a3'}[p] = ${abi.f(7, js`${1e21} | 0`)};`;
  expect(extractLiterals(code)).toEqual({ templateKey: 'a3[p] = $f(#, # | 0);', literals: [7, 1e21] });
  const replaced = replaceLiterals(code, (value) => (value === 7 ? js`table[at]` : value));
  expect(printCode(replaced)).toBe('a3[p] = $f(table[at], 1e+21 | 0);');
});

test('printing collects temporaries and symbols from nodes, not from similar text', () => {
  const names = { temporaries: new Set(), symbols: new Set() };
  printCode(js`${new Code('temporary', ['t1'])} = ${abi.clock.now} + t2 + $text;`, names);
  expect(names).toEqual({ temporaries: new Set(['t1']), symbols: new Set(['$clock']) });
});

test('code in an untagged template and a literal inside an identifier are rejected', () => {
  expect(() => `${js`p`}`).toThrow('Cannot convert Code to a string');
  expect(() => `${abi.clock.now}`).toThrow('Cannot convert Code to a string');
  expect(() => js`a${3}[p]`).toThrow('Literal 3 continues the identifier');
});

test.each([
  ['a return', emitReturn(js`f()`), false],
  ['statements that end in a jump', joinLines([js`f();`, emitJump(9)]), false],
  ['a conditional return', js`if (p) ${emitReturn()}`, true],
  ['a call', js`f();`, true],
])('a block that ends in %s gets a jump only if it can fall through', (_, code, fallsThrough) => {
  const machine = new StateMachineBuilder();
  const [label, nextLabel] = [machine.createLabel(), machine.createLabel()];
  machine.defineLabel(label);
  machine.write(code);
  machine.defineLabel(nextLabel);
  const jump = fallsThrough ? `\n{ pc = ${nextLabel}; continue; }` : '';
  expect(printCode(machine.buildBlocks()[label])).toBe(printCode(code) + jump);
});
