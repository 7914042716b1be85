import { describe, expect, test } from 'vitest';
import { readSlot } from '../../../../../engine/frontends/plab/edits/slots.ts';
import { suggestCompletions } from '../../../../../engine/frontends/plab/edits/suggestions.ts';
import { parseModelText } from '../../../../../engine/frontends/plab/syntax/parse.ts';
import { listAllFields, selectOption, editField, toggleField, typeInField } from './forms.js';

const wrapInProcess = (steps) => `process P() { ${steps} }`;

describe('typing', () => {
  test.each([
    ['0,5', '0.5'],
    ['2,5 * x', '2.5 * x'],
    ['(2,5 + 1) / 2', '(2.5 + 1) / 2'],
    ['uniform(2,5)', 'uniform(2,5)'],
    ['uniform(2,5) + 0,25', 'uniform(2,5) + 0.25'],
    ['10 000', '10000'],
    ['10 +- 5', '10 ± 5'],
    ['until - 3', '(until - 3)'],
    ['1,500', '`1,500`'],
    ['1,125', '`1,125`'],
    ['1,125 + max(2,5)', '`1,125 + max(2,5)`'],
    ['0,125', '0.125'],
    ['uniform(1,125)', 'uniform(1,125)'],
    ['3 }', '`3 }`'],
    ['3 // soon', '`3 // soon`'],
    ['3; exit', '`3; exit`'],
    ['3\nexit', '`3 exit`'],
    ['3 else { exit }', '`3 else { exit }`'],
    ['"', '`"`'],
    ['`', '````'],
    ['', '``'],
  ])('%j as a duration is written %s', (input, expected) => {
    expect(typeInField(wrapInProcess('hold 1; stop'), 'duration', input)).toBe(wrapInProcess(`hold ${expected}; stop`));
  });

  test('a draft shows as it was typed', () => {
    const tree = parseModelText(typeInField(wrapInProcess('hold 1'), 'duration', 'a `{ // "'));
    expect(readSlot(tree.text, listAllFields(tree).find(({ key }) => key === 'duration').slot)).toBe('a `{ // "');
  });

  test.each([
    ['3, 11, 13', '[3, 11, 13]'],
    ['3,11,13', '[3, 11, 13]'],
    ['0,4; 1,2', '[0.4, 1.2]'],
    ['0,4\r\n1,2\r\n', '[0.4, 1.2]'],
    ['0,4\t1,2', '[0.4, 1.2]'],
    ['3 11 13', '[3, 11, 13]'],
    ['100 200 300', '[100, 200, 300]'],
    ['28 800', '28800'],
    ['1,5', '1.5'],
    ['1,125; 2', '`1,125; 2`'],
    ['1,125; 1,500; 2,25', '[1.125, 1.500, 2.25]'],
    ['1,000,000', '`1,000,000`'],
    ['min(1, 2)', 'min(1, 2)'],
  ])('%j as a parameter is %s', (input, expected) => {
    expect(typeInField('param p = 1', 'values', input)).toBe(`param p = ${expected}`);
  });

  test.each([
    ['3', '[3]'],
    ['3 11,5', '[3, 11.5]'],
    ['arrivals', 'arrivals'],
  ])('%j as a list of times is %s', (input, expected) => {
    expect(typeInField('source S at [1] {}', 'timetable', input)).toBe(`source S at ${expected} {}`);
  });

  test('an operand of ± is parenthesized, and adjacent tokens do not merge', () => {
    expect(typeInField(wrapInProcess('hold 5 ± 1'), 'law.mean', 'a + b')).toBe(wrapInProcess('hold (a + b) ± 1'));
    expect(typeInField(wrapInProcess('HOLD(5)ELSE{}'), 'duration', 'x')).toBe(wrapInProcess('HOLD x ELSE{}'));
  });

  test('a title is escaped as a string literal', () => {
    expect(typeInField('// about\nrun until 5\n', 'title', 'a "b" // c')).toBe(
      '// about\nmodel "a \\"b\\" // c"\nrun until 5\n',
    );
  });
});

describe('clauses', () => {
  test('one is added by typing and removed by emptying', () => {
    expect(typeInField('resource R queue 2 // few', 'capacity', '3')).toBe('resource R capacity 3 queue 2 // few');
    expect(typeInField('resource R queue 2 // few', 'queue', '')).toBe('resource R // few');
    expect(typeInField('resource R queue 2', 'size', '3')).toBe('resource R[3] queue 2');
    expect(typeInField('counter n\n', 'seed', '7')).toBe('run seed 7\ncounter n\n');
  });

  test('setting a timeout inserts the required else block', () => {
    expect(typeInField(wrapInProcess('use R for 2'), 'timeout', '5')).toBe(
      wrapInProcess('use R timeout 5 for 2 else { exit }'),
    );
    expect(toggleField(wrapInProcess('seize R else { exit }'), 'ifUnserved')).toBe(wrapInProcess('seize R'));
  });

  test('clauses that exclude each other replace each other', () => {
    expect(selectOption(wrapInProcess('activate p at 5 prior'), 'when', 'delay')).toBe(
      wrapInProcess('activate p delay 5 prior'),
    );
    expect(selectOption(wrapInProcess('activate p at 5 prior'), 'when', 'after')).toBe(
      wrapInProcess('activate p after ``'),
    );
  });

  test('a variable keeps a type or a value', () => {
    expect(typeInField('var x = 5', 'initial', '')).toBe('var x: number');
    expect(selectOption('var x = 0', 'type', 'bool')).toBe('var x: bool');
    expect(selectOption('var x: bool', 'type', 'inferred')).toBe('var x = 0');
  });
});

describe('calls', () => {
  const model = 'process A(x, y) {}\nprocess B(y) {}\nstart A(1, 2)\nsource S every 1 { start a(3, 4) }';

  test('another type keeps the arguments of the same name', () => {
    expect(selectOption(model, 'processType', 'B')).toContain('start B(2)\n');
  });

  test('adding or removing a parameter updates the arguments of its calls', () => {
    expect(editField(model, 'parameters', ({ entries }) => entries[0].remove())).toBe(
      'process A(y) {}\nprocess B(y) {}\nstart A(2)\nsource S every 1 { start a(4) }',
    );
    expect(editField(model, 'parameters', ({ additions }) => additions[0].add('z'))).toContain('start A(1, 2, ``)');
  });

  test.each([
    ['process A(x, // size\n  y, // weight\n  z) {}', 'process A(x, // size\n  z) {}'],
    ['process A(x, // size\n  y) {}', 'process A(x // size\n  ) {}'],
  ])('removing a parameter of %j keeps the comment of the previous one', (before, expected) => {
    expect(editField(before, 'parameters', ({ entries }) => entries[1].remove())).toBe(expected);
    expect(parseModelText(expected).diagnostics).toEqual([]);
  });

  test('an argument can be given before those on its left', () => {
    expect(typeInField('process A(x, y) {}\nstart A', 'argument', '5', 1)).toContain('start A(``, 5)');
  });
});

describe('input flows', () => {
  test('changing the timing preserves the arrival rate', () => {
    const flow = 'source S limit 3 every exponential(4) {}';
    expect(selectOption(flow, 'timing', 'rate')).toBe('source S rate 0.25 limit 3 {}');
    expect(selectOption('source S rate [0.5, 1] per 60 {}', 'timing', 'every')).toBe(
      'source S every exponential(2) {}',
    );
  });

  test('adding a second type wraps the body in choose, and removing it unwraps the body', () => {
    const one = 'process A {}\nprocess B {}\nsource S every 1 {\n  start A()\n}';
    const two = editField(one, 'arrivals', ({ additions }) => additions[0].add());
    expect(two).toContain('{\n  choose {\n    0.5: start A()\n    else: start B()\n  }\n}');
    const rest = listAllFields(parseModelText(typeInField(two, 'probability', '0,3'))).find(
      ({ kind }) => kind === 'remainder',
    );
    expect(rest.value).toBe(0.7);
    expect(editField(two, 'arrivals', ({ entries }) => entries[1].remove())).toBe(one);
  });

  test.each([
    ['every exponential(gap)', 'rate', 'rate 1 / gap'],
    ['every exponential(60 / load)', 'rate', 'rate load / 60'],
    ['every exponential(1 / (a + b))', 'rate', 'rate a + b'],
    ['every gap ± 2', 'schedule', 'rate [1 / gap, 1 / gap] per 60'],
    ['every 3', 'rate', 'rate 1 / 3'],
    ['rate 1 / 3', 'every', 'every exponential(3)'],
    ['rate a + b', 'every', 'every exponential(1 / (a + b))'],
    ['rate lambda', 'schedule', 'rate [lambda, lambda] per 60'],
    ['rate rates per 60', 'rate', 'rate rates[1]'],
    ['rate 0', 'every', 'every exponential(10)'],
    ['at [1, 2]', 'rate', 'rate 0.1'],
  ])('%s changed to %s is %s', (before, timing, expected) => {
    expect(selectOption(`source S ${before} {}`, 'timing', timing)).toBe(`source S ${expected} {}`);
  });

  test('removing one of two types keeps every comment but its own', () => {
    const text =
      'source S every 1 {\n  choose { // mix\n    // daytime\n    0.3: start A() // cars\n    else: start B() // vans\n  }\n}';
    const removeType = (index) => editField(text, 'arrivals', ({ entries }) => entries[index].remove());
    expect(removeType(1)).toBe('source S every 1 {\n  // mix\n  // daytime\n  start A() // cars\n}');
    expect(removeType(0)).toBe('source S every 1 {\n  // mix\n  // daytime\n  start B() // vans\n}');
  });

  test('a preserved comment never comments out a closing brace', () => {
    const text = 'source S every 1 { choose {\n0.3: start A() // cars\nelse: start B() } }';
    expect(editField(text, 'arrivals', ({ entries }) => entries[1].remove())).toBe(
      'source S every 1 { // cars\nstart A() }',
    );
  });

  test('a comment stays with its type when a second type is added', () => {
    const text = 'process A {}\nprocess B {}\nsource S every 1 {\n  start A() // cars\n}';
    expect(editField(text, 'arrivals', ({ additions }) => additions[0].add())).toContain('0.5: start A() // cars\n');
  });
});

test('a picker offers the names in scope that fit', () => {
  const text =
    'resource R[2]\ntally T\nprocess P(size) {\n if true { let gone = 1 }\n let seen = 1\n hold 0\n let late = 1\n}';
  const listSuggestions = (expects, word) =>
    suggestCompletions(parseModelText(text), text.indexOf('0'), expects, word).map((it) => it.text);
  expect(listSuggestions('resource', '')).toEqual(['R[1]', 'any(R)', 'all(R)']);
  expect(listSuggestions('target', '')).toEqual(['seen', 'size', 'R[1].capacity', 'self.priority']);
  expect(listSuggestions('number', 'sum')).toEqual(['sum(r.queue for r in R)', 'sum(a, b)']);
  expect(listSuggestions('number', 'QUE')).toEqual(['R[1].queue']);
});
