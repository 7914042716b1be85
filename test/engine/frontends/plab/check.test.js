import { describe, expect, test } from 'vitest';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../../../engine/ir/metrics.ts';
import { createSimulator } from '../../../../engine/simulator/simulator.ts';
import { MODELS } from './models.js';

function checkValidModel(text, overrides) {
  const { model, diagnostics } = checkModelText(text, overrides);
  expect(diagnostics).toEqual([]);
  return model;
}

function runModel(text, overrides) {
  const model = checkValidModel(text, overrides);
  const { replications, failure } = createSimulator(model).run({ first: 1, count: 1 });
  const [{ log, values } = {}] = replications;
  const metrics = values && Object.fromEntries(listMetrics(model).map(({ name }, i) => [name, values[i]]));
  return { log, metrics, failure };
}

const getPrintedOutput = (code, declarations = '') =>
  runModel(`${declarations}\nprocess Main { ${code} }\nstart Main`).log.join('|');
const getDiagnosticCodes = (text, overrides) => checkModelText(text, overrides).diagnostics.map(({ code }) => code);

test.each(MODELS)('$file has no diagnostics', ({ text }) => {
  expect(checkValidModel(text)).not.toBeNull();
});

test('a model that uses everything runs', () => {
  expect(runModel(MODELS.find(({ file }) => file.endsWith('everything.plab')).text).failure).toBeNull();
});

test('every error is reported exactly once', () => {
  const text = 'param a = b + c\nprocess P { hold a; let x = d; hold x; use R for e }\nstart P';
  expect(checkModelText(text).diagnostics.map(({ params }) => params.name)).toEqual(['b', 'c', 'd', 'R', 'e']);
});

describe('names', () => {
  test('the innermost exact match wins, then another letter case', () => {
    expect(
      getPrintedOutput(
        'let car = 2; if true { let Car = 3; print Car, car }; print Car, TOTAL',
        'param Car = 1; param total = 4',
      ),
    ).toBe('3 2|1 4');
  });

  test('a let shadows a global only after its declaration', () => {
    expect(getPrintedOutput('print x; let x = x + 1; print x', 'param x = 1')).toBe('1|2');
  });

  test('JavaScript property names are ordinary names', () => {
    const declarations = 'var __proto__ = 1; function constructor(toString) = toString + __proto__';
    expect(getPrintedOutput('let valueOf = constructor(2); print self.valueOf', declarations)).toBe('3');
  });

  test('a variable does not hide a built-in function, and a counter keeps its name in an else', () => {
    const declarations = 'var max = 5; counter refused; resource R capacity 0 queue 0';
    expect(getPrintedOutput('use R for 1 else { refused += max(max, 1); print refused, timedOut }', declarations)).toBe(
      '5 false',
    );
  });

  test('any apostrophe and any form of a letter is the same', () => {
    expect(getPrintedOutput('print об’єм, обʼєм, мі\u0438\u0306', "param об'єм = 1; param мій = 2")).toBe('1 1 2');
  });

  test('an attribute can be read above its process, with a type that comes from another attribute', () => {
    const text = `process A { let b = start B; hold 1; print b.ready, b.twin.number }
      process B { let twin = self; let ready = twin.size > 1; let size = 2 }
      start A`;
    expect(runModel(text).log).toEqual(['false 1']);
  });

  test('self in a procedure is its caller', () => {
    const text =
      'procedure Show { print self.x }; process A(x) { Show }; process B(y, x: bool) { Show }; start A(1); start B(2, true)';
    expect(runModel(text).log).toEqual(['1', 'true']);
  });
});

describe('constants', () => {
  test.each([
    '0.9 - 0.3 - 0.3 - 0.3',
    '0.1 + 0.2 == 0.3',
    '-7 % 3',
    'round(-2.5)',
    '1.1 ^ 0.3 * 1e9 % 1',
    'sum(0.1, 0.2, 0.3) == 0.6',
    'sin(2) * cos(3)',
  ])('%s folds to what the run computes', (formula) => {
    const unfolded = formula.replace(/[\d.]+(e\d)?/g, '($& * one)');
    expect(getPrintedOutput(`print (${formula}) == (${unfolded})`, 'var one = 1')).toBe('true');
  });

  test('a size can come from functions, arrays and params declared later', () => {
    const text =
      'resource R[fact(n) + a.size + sum(a)]; function fact(k) = if k < 2 then 1 else k * fact(k - 1); param n = a[2]; param a = [1, 3]';
    expect(checkValidModel(text).resources[0].dimensions).toEqual([6 + 2 + 4]);
  });

  test('guarded errors are deferred to run time', () => {
    expect(
      getPrintedOutput(
        'if n > 1 { hold exponential(n - 2); print a[n + 1], 1 / (n - 1) }; print n',
        'param n = 1; param a = [5]',
      ),
    ).toBe('1');
  });
});

describe('arrays', () => {
  test('for iterates over values, rows and resources', () => {
    const declarations = 'param m = [[1, 2], [3, 4]]; resource R[2] capacity m[2]';
    expect(
      getPrintedOutput(
        'for row in m { for x in row { print x } }; for r in R { print r.free }; for x in [7] { print x }',
        declarations,
      ),
    ).toBe('1|2|3|4|3|4|7');
  });

  test('an element keeps its value when the array changes', () => {
    expect(getPrintedOutput('for x in a { a[1] = 9; print x }', 'var a = [1]')).toBe('1');
  });

  test('aggregates take whole arrays', () => {
    const declarations = 'var m = [[1, 2], [3, 4]]; var b: bool[2][2] = true';
    expect(
      getPrintedOutput(
        'print sum(m), max(m[1]), min([m[2, 1], 7]), count(b), count(x > 3 for x in m[2])',
        declarations,
      ),
    ).toBe('10 2 3 4 1');
  });
});

describe('outputs', () => {
  const base =
    'run until 10; resource R[2] capacity 2; process P(k) { use R[k] for k }; start P(1); start P(2) times 2\n';

  test('come in any order, and read metrics by computed subscripts', () => {
    const { metrics } = runModel(`${base}output b = a * 2; output a = sum(r.busy.mean for r in R)
      output units = sum(sum(R[i].unit[j].utilization * j for j in 1..2) for i in 1..2); output own = R[2].P.busy.mean`);
    expect([metrics.a, metrics.b, metrics.units, metrics.own]).toEqual(
      [0.5, 1, 0.7, 0.4].map((value) => expect.closeTo(value, 12)),
    );
  });
});

describe('streams', () => {
  test('are keyed by the declaration and the index of the draw in it', () => {
    const { streams } = checkValidModel(`run until 1
      process P { let a = random() ± 1; Work; Work; choose { else: hold random() } }
      procedure Work { hold random() }
      start P at random(); start P at random()
      segment S { transition T delay random() }; attach S as A`);
    expect(streams.toSorted()).toEqual(['A.T#1', 'P#1', 'P#2', 'P#3', 'P#4', 'Work#1', 'start P 1#1', 'start P 2#1']);
  });

  test('give the same numbers when other declarations change', () => {
    const own = 'process P { let x = random(); print random(), x }\nstart P at random()';
    const other =
      'var v = random()\nprocess Q(p: P) { if p != none { hold p.x + random() } }\nstart Q(none) at random()\n';
    expect(runModel(other + own).log).toEqual(runModel(own).log);
  });
});

describe('overrides', () => {
  const text =
    'run until 2 * n; param n = 2; param a = [1]; param m = n + a.size; resource R[m]; process P priority 1 {}';

  test('reach whatever depends on them', () => {
    const set = [
      ['n', '1'],
      ['N', '6 / 2'],
      ['a', '[4, 5]'],
      ['P.priority', '-2'],
    ];
    const model = checkValidModel(text, { set, seed: 7 });
    expect(model.parameters.map(({ value }) => value)).toEqual([3, [4, 5], 5]);
    expect([model.settings, model.resources[0].dimensions, model.processTypes[0].priority.value]).toEqual([
      { until: 6, warmup: 0, replications: 1, seed: 7 },
      [5],
      -2,
    ]);
  });

  test.each([
    [{ set: [['n', '2,5']] }, 'decimal-comma'],
    [{ set: [['n', '[1]']] }, 'bad-override'],
    [{ set: [['n', 'random()']] }, 'bad-override'],
    [{ set: [['n', 'm']] }, 'bad-override'],
    [{ set: [['n', '1\nstart P']] }, 'bad-override'],
    [{ set: [['__proto__', '1']] }, 'unknown-override'],
    [{ warmup: 4 }, 'warm-up-too-long'],
    [{ replications: 1e7 }, 'bad-replications'],
    [{ until: NaN }, 'bad-run-time'],
  ])('%j is rejected with a null span', (overrides, code) => {
    expect(checkModelText(text, overrides).diagnostics).toMatchObject([{ code, span: null }]);
  });

  test('can give the end that a model lacks', () => {
    expect(getDiagnosticCodes('source S every 1 {}', { until: 5 })).toEqual([]);
  });
});

test.each([
  'seize R else { seize S }',
  'loop { seize R else { hold 1; continue }; break }',
  'seize R else { if time > 1 { exit } else { choose { 0.5: stop; else: use S for 1 } } }',
  'seize R else { loop { seize S else { continue }; break } }',
  'use R for 1 else { print "skipped" }',
])('goes-on-unserved is not reported for %s', (code) => {
  expect(getDiagnosticCodes(`resource R; resource S; process P { ${code} }`)).toEqual([]);
});

describe('nets', () => {
  test('nested copies are flattened, and linked places are one', () => {
    const model = checkValidModel(`attach Pair(1) as X
      segment Pair(d) { attach Cell(d) as A; attach Cell(2 * d) as B; link B.Head to A.Tail }
      segment Cell(d) { var n = d; place Head; place Tail queue; transition Work type Т from Head to Tail delay d }`);
    expect(model.places.map(({ name, aliases, queue }) => [name, aliases, queue])).toEqual([
      ['X.A.Head', [], false],
      ['X.A.Tail', ['X.B.Head'], true],
      ['X.B.Tail', [], true],
    ]);
    expect(model.transitions.map(({ name, inputs, delay }) => [name, inputs[0].place, delay.value])).toEqual([
      ['X.A.Work', 0, 1],
      ['X.B.Work', 1, 2],
    ]);
    expect(model.variables.map(({ name }) => name)).toEqual(['X.A.n', 'X.B.n']);
  });

  test.each([
    'place A; transition Make to A delay 1',
    'place A; place Stock queue tokens 3; transition Make to A delay 1; transition Join from A, Stock',
    'place A queue; transition Make type X to A if Make.firings < 3 delay 1',
  ])('a generator that comes to be blocked needs no end: %s', (text) => {
    expect(runModel(text).failure).toBeNull();
  });

  test('a segment that nothing attaches does not touch the places of the model', () => {
    const text = 'place G; transition T from G; segment S { place A; link A to G; transition U from G }';
    expect(checkValidModel(text).places).toMatchObject([{ name: 'G', aliases: [] }]);
  });

  test('a segment that nothing attaches adds nothing', () => {
    expect(checkValidModel('segment S { place A; var x = 1; transition T to A }')).toMatchObject({
      places: [],
      transitions: [],
      variables: [],
      setup: [],
    });
  });
});

test('a watch is checked against the global names, and may not draw', () => {
  const { watches } = checkModelText('resource R; function f() = random()', {}, [
    'R.queue > time',
    'f()',
    'Q.busy',
    '1 +',
  ]);
  expect(watches[0]).toMatchObject({ expression: { kind: 'binary', type: { kind: 'bool' } }, diagnostics: [] });
  expect(watches.slice(1).map(({ expression, diagnostics }) => [expression, diagnostics[0].code])).toEqual([
    [null, 'draw-in-result'],
    [null, 'unknown-name'],
    [null, 'missing-value'],
  ]);
});

test('a watch that exceeds a limit does not invalidate the model', () => {
  const { model, watches } = checkModelText('procedure Unused { exit }', {}, [
    'sum(x for x in [sum(i for i in 1..1e9)])',
  ]);
  expect([model === null, watches[0].diagnostics[0].code]).toEqual([false, 'too-large']);
});

test('a recursive function has the type of its base case', () => {
  const declarations = `param open = [false, true]; param hop = [2, 2]
    function reaches(i) = if i == 2 then open[walk(i)] else reaches(hop[i])
    function walk(i) = if i == 2 then 2 else hop[walk(i + 1)]
    function tail(p: Main) = if p.next != none then tail(p.next) else p`;
  expect(getPrintedOutput('let x = 5; print reaches(1), tail(self).x', declarations)).toBe('true 5');
});

test.each([
  ['a draw', 'function f(n) = if n == 0 then chance(1) else f(n - 1)'],
  ['a draw, written last', 'function f(n) = if n > 0 then f(n - 1) else CHANCE(1)'],
  ['a later function', 'function f(n) = if n > 0 then f(n - 1) else small(n); function small(n) = n < 1'],
  ['its partner', 'function f(n) = g(n - 1); function g(n) = if n > 0 then f(n) else chance(1)'],
  [
    'one of two that call each other',
    'function f(n) = if n > 0 then g(n) else chance(1); function g(n) = if n > 1 then g(n - 1) else f(0)',
  ],
  ['a function that hides a built-in', 'function f(n) = if n > 0 then f(n - 1) else abs(n); function abs(n) = n == 0'],
])('a recursive function may end in a boolean call of %s', (_, declarations) => {
  expect(getPrintedOutput('print f(3)', declarations)).toBe('true');
});

test('a recursive function may end in an attribute of what a call gives', () => {
  const declarations = `function same(p: Main) = p
    function f(p: Main, n) = if n > 0 then f(p, n - 1) else same(p).flag`;
  expect(getPrintedOutput('let flag = true; print f(self, 2)', declarations)).toBe('true');
});

test.each([
  ['non = 1', ['let']],
  ['print non.x', []],
  ['sel = 1', ['let']],
  ['seize sel', []],
  ['print sel.x', ['self']],
  ['print self == non', ['none']],
])('in `%s`, a reserved word is offered only if it can stand there', (step, offered) => {
  const [{ fixes }] = checkModelText(`process P { let x = 1; ${step} }; start P`).diagnostics;
  expect(fixes.map(({ params }) => params.text)).toEqual(offered);
});

test('a source may assign a resource’s capacity', () => {
  const { metrics } = runModel(`run until 10
    resource Desk capacity 1
    source Shift every 4 { Desk.capacity = 3 }
    output final = Desk.capacity`);
  expect(metrics.final).toBe(3);
});
