import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal-single-thread';
import { applyEdits } from '../../../engine/base/diagnostic.ts';
import { importGrid, pasteIntoGrid, readPastedCells, readTables } from '../../../engine/data/grid-import.ts';
import { readGrid, writeGrid } from '../../../engine/frontends/plab/edits/grids.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';

const SHOP = 'table Shop { Lathe; Drill; Big_saw }\n';

/** Applies `createContent` to the grid of `declaration`, and returns its new text. */
function editGrid(declaration, createContent) {
  const tree = parseModelText(SHOP + declaration);
  const grid = readGrid(tree, tree.declarations[1]);
  const text = applyEdits(tree.text, writeGrid(tree, grid, createContent(tree, grid), { row: 'Row', column: 'c' }));
  expect(parseModelText(text).diagnostics).toEqual([]);
  return text.slice(SHOP.length);
}

const PRODUCTS = 'table T(share, route) {\n  Gear: 0.7, [Lathe, Drill]\n  Long_shaft: 0.3, [Big_saw]\n}';

test.each([
  'Product,share,route\nGear,0.7,"Lathe, Drill"\nLong shaft,0.3,Big saw\n',
  '\ufeffProduct;share;route\r\nGear;0,7;Lathe, Drill\r\n\r\nLong shaft;0,3;Big saw\r\nTotal;1;\r\n',
  'Plan for May\n\n\tshare\troute\nGear\t70%\tLathe → Drill\nLong shaft\t30%\tBig saw\n',
  'share;route;Product\n0,7;Lathe, Drill;Gear\n0,3;Big saw;Long shaft\n',
  ';;;\n;Product;share;route\n;Gear;0,7;[Lathe, Drill]\n;Long shaft;0,3;Big saw\n',
])('the file %j loads as the clean table', async (content) => {
  const [table] = await readTables(new TextEncoder().encode(content));
  for (const declaration of ['table T() {}', 'table T(x) {\n  A: 1\n  B: 2\n  C: 3\n  D: 4\n}'])
    expect(editGrid(declaration, (tree, grid) => importGrid(tree, grid, table))).toBe(PRODUCTS);
});

test('each sheet of a workbook loads as a table, without its title, empty rows and total', async () => {
  const formatPercent = (value) => ({ value, format: '0%' });
  const products = [
    [null, 'Plan for May'],
    [],
    [null, 'Product', 'share', 'route'],
    [null, 'Gear', formatPercent(0.7), 'Lathe, Drill'],
    [null, 'Long shaft', formatPercent(1 - 0.7), 'Big saw'],
    [null, 'Total', 1],
  ];
  const machines = [
    ['Станок', 'число', 'новый'],
    ['Токарный', 2, true],
    ['Сверлильный', '1,5', false],
  ];
  const blob = await writeXlsxFile([
    { sheet: 'Products', data: products },
    { sheet: 'Станки', data: machines },
  ]).toBlob();
  const tables = await readTables(await blob.bytes());
  expect(tables.map(({ sheet }) => sheet)).toEqual(['Products', 'Станки']);
  expect(tables.map((table) => editGrid('table T() {}', (tree, grid) => importGrid(tree, grid, table)))).toEqual([
    PRODUCTS,
    'table T(число, новый) {\n  Токарный: 2, true\n  Сверлильный: 1.5, false\n}',
  ]);
});

test.each([
  [
    'table T(a, b) {\n  A: 1, 2 // kept\n}',
    '5\t6,5\n7\t8\n',
    0,
    0,
    'table T(a, b) {\n  A: 5, 6.5 // kept\n  Row1: 7, 8\n}',
  ],
  ['table T(a) { A: 1; B: 2 }', '5\t6\n', 1, 0, 'table T(a, c1) { A: 1, ``; B: 5, 6 }'],
  ['table T(a) { A: 1; B: 2 }', 'share\n5\n6', 0, 0, 'table T(a) { A: 5; B: 6 }'],
  ['table T(a) { A: 1; B: 2 }', 'X\t5\nY\t6', 0, -1, 'table T(a) { X: 5; Y: 6 }'],
  ['table T(a) { A: [1]; B: [2] }', 'Drill\nLathe, Drill', 0, 0, 'table T(a) { A: [Drill]; B: [Lathe, Drill] }'],
  [
    'table T(a) { A: 1; B: 2 }',
    '\troute\nX\tDrill, Lathe\nY\tLathe',
    0,
    0,
    'table T(route) { X: [Drill, Lathe]; Y: [Lathe] }',
  ],
  ['table T(a) { A: 1; B: 2 }', 'n\tName\n1\tX\n2\tY', 0, 0, 'table T(n) { X: 1; Y: 2 }'],
  ['table T(a) { A: 1; B: 2 }', 'n\tat\n1\tLathe\n2\tDrill', 0, 0, 'table T(n, at) { A: 1, Lathe; B: 2, Drill }'],
  ['table T(a) { A: 1; B: 2 }', 'Size\tn\nSmall\t1\nAverage\t2', 0, 0, 'table T(n) { Small: 1; Average: 2 }'],
  ['table T(a) { A: 1; B: 2 }', '1 }\n2 // x', 0, 0, 'table T(a) { A: `1 }`; B: `2 // x` }'],
  ['table T(a) { A: 1; B: 2 }', '\tway\nX\tU, V\nY\tV', 0, 0, 'table T(way) { X: [U, V]; Y: [V] }'],
  ['param a = [1]', '1,5\n2,5\n3', 0, 0, 'param a = [1.5, 2.5, 3]'],
  ['param a = [1, 2]', '7\t8\t9', 1, 0, 'param a = [1, 7, 8, 9]'],
  ['var a = [1]', '1\t2\n3\t4', 0, 0, 'var a = [\n  [1, 2],\n  [3, 4]\n]'],
  ['param a = [1]', 'Day\tMon\tTue\nearly\t1\t2\nlate\t3\t', 0, 0, 'param a = [\n  [1, 2],\n  [3]\n]'],
])('%j with %j pasted at %i, %i', async (declaration, text, rowIndex, columnIndex, expected) => {
  const table = await readPastedCells(text);
  expect(editGrid(declaration, (tree, grid) => pasteIntoGrid(tree, grid, table, rowIndex, columnIndex))).toBe(expected);
});
