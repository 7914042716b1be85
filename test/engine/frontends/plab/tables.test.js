import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../../engine/base/diagnostic.ts';
import { readTables } from '../../../../engine/data/reading/table.ts';
import { readVariants } from '../../../../engine/teaching/variants.ts';
import { resolveFactors } from '../../../../engine/experiment/sweep/plan.ts';
import { checkModelText } from '../../../../engine/frontends/plab/check.ts';
import { writeOverrides } from '../../../../engine/frontends/plab/edits/overrides.ts';
import { formatModelText } from '../../../../engine/frontends/plab/format.ts';
import { renameSymbol } from '../../../../engine/frontends/plab/rename.ts';
import { listMetrics } from '../../../../engine/ir/metrics.ts';
import { createSimulator } from '../../../../engine/simulator/simulator.ts';
import { compareWithReference } from '../../../reference/compare.js';

const TABLES = `table Shop(machines) { Lathe: 3; Drill: 2 }
table Product(share, route) {
  Gear: 0.75, [Lathe, Drill, Lathe] // three operations
  Shaft: 0.25, [Drill]
}
param staff = [4, 5, 6]
param cube = [[[1], [2, 3]], [[4, 5, 6]]]
`;

function checkValidModel(text, set) {
  const { model, diagnostics } = checkModelText(text, { set });
  expect(diagnostics).toEqual([]);
  return model;
}

const getParameters = (text, set) =>
  Object.fromEntries(checkValidModel(text, set).parameters.map(({ name, value }) => [name, value]));

const listErrorCodes = (text, set) => checkModelText(text, { set }).diagnostics.map(({ code }) => code);

function runModel(text) {
  const model = checkValidModel(text);
  const [{ values }] = createSimulator(model).run({ first: 1, count: 1 }).replications;
  return Object.fromEntries(listMetrics(model).map(({ name }, i) => [name, values[i]]));
}

describe('constants', () => {
  test.each([
    ['Drill', 2],
    ['Product.size', 2],
    ['shop.MACHINES[drill]', 2],
    ['Product.route[Gear].size + Product.route[Shaft].size', 4],
    ['sum(Product.route[k].size for k in Product)', 4],
    ['sum(sum(route) for route in Product.route)', 6],
    ['sum(cube)', 21],
    ['cube[2][1][3]', 6],
    ['cube[1]', [[1], [2, 3]]],
    ['staff / 2 + 1', [3, 3.5, 4]],
    ['-(60 / staff)', [-15, -12, -10]],
    ['max(staff - [1, 2, 4])', 3],
    ['sum(Shop.machines * [10, 1])', 32],
    ['Product.route * 2', [[2, 4, 2], [4]]],
    ['[0.1, 0.7] + 0.2', [0.3, 0.9]],
  ])('%s is %j', (expression, expected) => {
    expect(getParameters(`${TABLES}param x = ${expression}`).x).toEqual(expected);
  });

  test.each([
    ['param x = Product.route[Shaft][2]', 'index-out-of-range'],
    ['param x = sum(Product.route[k][2] for k in Product)', 'constant-fails'],
    ['param x = staff / [1, 0, 1]', 'constant-fails'],
    ['param x = Product.route + [[1], [1, 2, 3]]', 'array-sizes-differ'],
    ['param x = [true] * 2', 'number-expected'],
    ['param x = x * [1]', 'circular'],
    ['var v = 1; param x = staff * v', 'constant-expected'],
    ['var v = Product.route', 'ragged-array'],
    ['resource R[Shop]; process P { seize R[Gear] }', 'row-of-other-table'],
    ['process P { Shop.machines[1] = 2 }', 'param-assigned'],
    ['process P { print pick([0, 0]) }', 'bad-draw'],
    ['process P { print pick([2, -1]) }', 'bad-draw'],
    ['process P { print pick(Product.route) }', 'weights-expected'],
    ['table Other { Drill }', 'declared-twice'],
    ['table Other(x) { Release: 1 }', 'reserved-word'],
  ])('%s is rejected as %s', (declarations, code) => {
    expect(listErrorCodes(TABLES + declarations)).toEqual([code]);
  });

  test('table and pick remain valid names', () => {
    checkValidModel('var table = 1; function pick(x) = x; process P { table = pick(2) }; start P');
  });
});

describe('runs', () => {
  test('an array sized by a table names its metrics by the rows', () => {
    const metrics = runModel(`${TABLES}counter visits[Shop]; var spare = Shop.machines - 1; resource R[Shop]
      process Job(kind) { for s in Product.route[kind] { visits[s] += 1; use R[s] for 1 } }
      start Job(Gear); start Job(Shaft)
      output busy = sum(R[s].busy.mean for s in Shop) * time`);
    expect(metrics).toMatchObject({ 'visits[Lathe]': 2, 'visits[Drill]': 2, 'spare[Lathe]': 2 });
    expect(metrics.busy).toBeCloseTo(4, 9);
  });

  test('a subscript beyond a short row fails at run time', () => {
    const text = `${TABLES}var i = 2; process P(kind) { print Product.route[kind][i] }; start P(Gear); start P(Shaft)`;
    expect(JSON.stringify(createSimulator(checkValidModel(text)).run({ first: 1, count: 1 }))).toContain(
      'index-out-of-range',
    );
  });

  test.each([
    ['param w = [3, 0, 1]', 'w'],
    ['var w = [3, 0, 1]', 'w'],
    ['var x = 1', '[3 * x, 0, x]'],
    ['var row = 2; param w = [[1, 1, 1, 1], [6, 0, 2]]', 'w[row]'],
  ])('with %s, pick(%s) follows the weights', (declarations, weights) => {
    const text = `${declarations}; counter n[4]; process P { repeat 4000 { n[pick(${weights})] += 1 } }; start P`;
    const metrics = runModel(text);
    expect([metrics['n[2]'], metrics['n[4]']]).toEqual([0, 0]);
    expect(Math.abs(metrics['n[1]'] - 3000)).toBeLessThan(4 * Math.sqrt(4000 * 0.75 * 0.25));
    expect(compareWithReference(text)).toEqual({ outcome: 'ended', difference: null });
  });
});

describe('overrides', () => {
  test.each([
    [[['shop.machines[drill]', '7']], { 'Shop.machines': [3, 7] }],
    [[['Shop.machines', '[1, 9]']], { 'Shop.machines': [1, 9] }],
    [
      [['Product.route[Shaft]', '[Lathe, Lathe]']],
      {
        'Product.route': [
          [1, 2, 1],
          [1, 1],
        ],
      },
    ],
    [[['Product.route[Gear, 3]', 'Drill']], { 'Product.route': [[1, 2, 2], [2]] }],
    [
      [
        ['staff', '[1, 2]'],
        ['staff[2]', '8'],
      ],
      { staff: [1, 8] },
    ],
    [
      [
        ['staff[2]', '8'],
        ['staff', '[1, 2]'],
      ],
      { staff: [1, 8] },
    ],
  ])('%j gives %j, and so does the rewritten text', (set, expected) => {
    expect(getParameters(TABLES, set)).toMatchObject(expected);
    const { text, unwritten } = writeOverrides(TABLES, { set });
    expect(unwritten).toEqual([]);
    expect(getParameters(text)).toEqual(getParameters(TABLES, set));
  });

  test.each([
    ['staff[4]', '1', 'unknown-override-cell'],
    ['staff[1][1]', '1', 'unknown-override-cell'],
    ['staff[1', '1', 'unknown-override-cell'],
    ['Shop.machines[Gear]', '1', 'unknown-override-cell'],
    ['Shop.machines[Mill]', '1', 'unknown-override-cell'],
    ['staff[1]', '[1]', 'bad-override'],
    ['Shop.machines', '[1]', 'wrong-size'],
  ])('%s=%s is rejected as %s', (name, value, code) => {
    expect(listErrorCodes(TABLES, [[name, value]])).toEqual([code]);
  });

  test('a factor names a cell by its index or its row', () => {
    const resolveNames = (...names) =>
      resolveFactors(
        checkValidModel(TABLES),
        names.map((name) => ({ name, values: ['1'] })),
      ).map(({ name }) => name);
    expect(resolveNames('shop.machines[2]', 'cube[1, 2]')).toEqual(['Shop.machines[Drill]', 'cube[1][2]']);
    expect(() => resolveNames('Shop.machines[2]', 'Shop.machines[Drill]')).toThrow('varied-twice');
    expect(() => resolveNames('staff[4]')).toThrow('unknown-factor');
  });
});

test('a column of a variant table can set one cell', async () => {
  const [table] = await readTables('Variant;staff[2];Shop.machines[Drill], pcs\n1;7;4\n2;8;5\n');
  const [variant] = readVariants(table, { text: TABLES }, checkValidModel(TABLES));
  expect(JSON.stringify(variant)).toContain('["staff[2]","7"],["Shop.machines[Drill]","4"]');
});

test('the formatter lays out a table', () => {
  const text = 'TABLE T (a,b) {\nA :1,[1,2]\n    B:2,[3]}';
  expect(applyEdits(text, formatModelText(text).edits)).toBe('table T(a, b) {\n  A: 1, [1, 2]\n  B: 2, [3]\n}\n');
});

test.each(['Shop', 'machines', 'Drill'])('renaming %s changes every use', (name) => {
  const text = `${TABLES}resource R[Shop] capacity Shop.machines; output x = R[Drill].entries`;
  const { edits } = renameSymbol(text, text.indexOf(name), 'Renamed');
  expect(applyEdits(text, edits)).toBe(text.replaceAll(name, 'Renamed'));
});
