import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../../engine/base/diagnostic.ts';
import { insertItem, moveItem, removeItem } from '../../../../../engine/frontends/plab/edits/blocks.ts';
import { addDeclaration } from '../../../../../engine/frontends/plab/edits/declarations.ts';
import { findMoveDestination } from '../../../../../engine/frontends/plab/edits/moves.ts';
import {
  movePriorityPast,
  shiftPriority,
  rankProcessTypes,
} from '../../../../../engine/frontends/plab/edits/priorities.ts';
import { parseModelText } from '../../../../../engine/frontends/plab/syntax/parse.ts';
import { listRows } from './forms.js';

const joinLines = (...parts) => parts.join('\n');
const findRow = (text, start) =>
  listRows(parseModelText(text)).find((row) => row.step && text.startsWith(start, row.from));

function moveStatement(text, start, direction) {
  const row = findRow(text, start);
  return applyEdits(text, moveItem(text, row.position, findMoveDestination(row, direction)));
}

describe('steps', () => {
  const flat = joinLines('process P {', '  loop {', '    hold 1', '  }', '  // why', '  hold 2 // how long', '}');
  const nested = joinLines('process P {', '  loop {', '    hold 1', '    // why', '    hold 2 // how long', '  }', '}');

  test('a step moves in and out with its comments and the right indentation', () => {
    expect(moveStatement(flat, 'hold 2', 'in')).toBe(nested);
    expect(moveStatement(nested, 'hold 2', 'out')).toBe(flat);
    expect(moveStatement(nested, 'hold 2', 'down')).toBe(flat);
  });

  test('a one-line block stays on its line', () => {
    expect(moveStatement('PROCESS P { HOLD 1; EXIT }', 'EXIT', 'up')).toBe('PROCESS P { EXIT; HOLD 1 }');
    expect(moveStatement('process P { if a { hold 1; stop } else { exit } }', 'stop', 'down')).toBe(
      'process P { if a { hold 1 } else { stop; exit } }',
    );
  });

  test('an empty block is expanded with the line endings of the file', () => {
    const text = 'run until 1\r\nprocess P() {}\r\n';
    const edits = insertItem(text, listRows(parseModelText(text))[0].position, 'hold 1');
    expect(applyEdits(text, edits)).toBe('run until 1\r\nprocess P() {\r\n  hold 1\r\n}\r\n');
  });

  test('deleting keeps the comment above', () => {
    expect(applyEdits(flat, removeItem(flat, findRow(flat, 'hold 2').position))).toContain('  }\n  // why\n}');
  });
});

describe('declarations', () => {
  const insertKind = (text, kind, name) => applyEdits(text, addDeclaration(parseModelText(text), kind, name));

  test('each is inserted in conventional order', () => {
    const text = insertKind(insertKind(insertKind('run until 5\n', 'process', 'P'), 'start'), 'resource', 'R');
    expect(text).toBe(joinLines('run until 5', '', 'resource R', '', 'process P() {}', '', 'start P()', ''));
  });

  test('none is inserted into an unclosed block', () => {
    expect(insertKind('process A {\n  hold 1\n', 'process', 'B')).toBe('process B() {}\nprocess A {\n  hold 1\n');
  });
});

describe('priorities', () => {
  const createModel = (priorities) => priorities.map((value, i) => `process P${i} priority ${value} {}`).join('\n');
  const getPriorities = (text) =>
    rankProcessTypes(parseModelText(text))
      .toSorted((a, b) => a.index - b.index)
      .map(({ priority }) => priority);

  function shiftAndGetPriorities(priorities, index, side) {
    const text = createModel(priorities);
    const all = rankProcessTypes(parseModelText(text));
    const type = all.find((it) => it.index === index);
    return getPriorities(applyEdits(text, shiftPriority(text, all, type, side)));
  }

  test('a shift swaps two levels, or first breaks a tie', () => {
    expect(shiftAndGetPriorities([5, 2], 1, 1)).toEqual([2, 5]);
    expect(shiftAndGetPriorities([0, 0, 1], 1, 1)).toEqual([0, 1, 2]);
    expect(shiftAndGetPriorities([0, 0], 0, -1)).toEqual([-1, 0]);
    expect(shiftAndGetPriorities([1, 0], 0, 1)).toEqual([1, 0]);
  });

  test.each([
    ['A priority high; B priority low', 'A priority low; B priority high'],
    ['A priority high; B', 'A; B priority high'],
    ['A priority high; B priority high', 'A priority high; B priority high + 1'],
    ['A priority low + 1; B priority low + 1', 'A priority low + 1; B priority low + 2'],
    ['A priority low; B; C', 'A priority low + 1; B priority 1; C'],
    ['A priority high; B(high) priority low', 'A priority low; B(high) priority 5'],
  ])('raising B in %j gives %j', (before, expected) => {
    const buildModel = (types) =>
      `param high = 5\nparam low = 1\n${types.replace(/[^; ][^;]*/g, (type) => `process ${type} {}`)}`;
    const text = buildModel(before);
    const ranked = rankProcessTypes(parseModelText(text));
    const raised = ranked.find(({ index }) => index === 1);
    expect(applyEdits(text, shiftPriority(text, ranked, raised, 1))).toBe(buildModel(expected));
  });

  test('a priority that depends on a parameter of the type is unranked', () => {
    expect(getPriorities('param k = 2\nprocess A(k) priority k {}\nprocess B priority k {}')).toEqual([null, 2]);
  });

  test('dragging passes the target and keeps every other order and tie', () => {
    const levels = fc.array(fc.constantFrom(-1, 0, 0, 0.5, 1, 2, 7, 'k', 'k - 1', '-k / 2'), {
      minLength: 2,
      maxLength: 6,
    });
    const property = fc.property(levels, fc.nat(), fc.nat(), (sources, a, b) => {
      const text = `param k = 2\n${createModel(sources)}`;
      const before = getPriorities(text);
      const all = rankProcessTypes(parseModelText(text));
      const [from, to] = [a % all.length, b % all.length];
      const after = getPriorities(applyEdits(text, movePriorityPast(text, all, all[from], all[to])));
      const [dragged, target] = [all[from].index, all[to].index];
      const compareOthers = (values) => {
        const others = values.toSpliced(dragged, 1);
        return others.map((x) => others.map((y) => Math.sign(x - y)));
      };
      expect(Math.sign(after[dragged] - after[target])).toBe(Math.sign(from - to));
      expect(compareOthers(after)).toEqual(compareOthers(before));
    });
    return fc.assert(property, { seed: 2027, numRuns: 300 });
  });
});
