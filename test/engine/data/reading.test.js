import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTables } from '../../../engine/data/reading/table.ts';
import { createWorkbook, readSample } from './support.js';

const CP1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
const encodeWindows1251 = (text) => Uint8Array.from(text, (character) => CP1251.indexOf(character));

const VALUES = [2.5, 0.75, 1234.5, 3];
const UKRAINIAN =
  'Заміри біля каси;\r\n;\r\n№;Час, хв\r\n1;2,5\r\n2;0,75\r\n;\r\n3;1\u00a0234,5\r\n4;3\r\nРазом;1240,75\r\n';

test.each([
  ['UTF-8', new TextEncoder().encode(UKRAINIAN)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${UKRAINIAN}`)],
  ['Windows-1251', encodeWindows1251(UKRAINIAN)],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${UKRAINIAN.replaceAll(';', '\t')}`, 'utf16le')],
  ['a declared separator', `sep=;\n${UKRAINIAN}`],
  ['commas and quotes', '№,"Час, хв"\n1,"2,5"\n2,"0,75"\n3,"1234,5"\n4,3\n'],
  ['commas and points', '№,"Час, хв"\n1,2.5\n2,.75\n3,"1,234.5"\n4,3.0\n'],
  ['one column with a comma in its heading', 'Час, хв\n2,5\n0,75\n1234,5\n3\n'],
  ['a title with a number in it', 'Варіант;5\n№;Час, хв\n1;2,5\n2;0,75\n3;1234,5\n4;3'],
  ['two titles, one with a number', 'Група;КН-21\nВаріант;5\n№;Час, хв\n1;2,5\n2;0,75\n3;1234,5\n4;3'],
  ['one column with its unit below', 'Час, хв\nхв\n2,5\n0,75\n1234,5\n3\n'],
  ['one column between a title and a unit', 'Заміри\nЧас, хв\n(за секундоміром)\n2,5\n0,75\n1234,5\n3\n'],
  ['a unit below every heading', '№;Час, хв\nшт.;min\n1;2,5\n2;0,75\n3;1234,5\n4;3'],
  ['a missing first value', 'Час, хв\nn/a\n2,5\n0,75\n1234,5\n3\n'],
  ['missing values and a note', '№;Час, хв\n1;2,5\n2;-\n3;0,75\n4;#Н/Д\n5;1234,5\n6;3\n;виміряно вранці'],
])('a table with %s reads as a clean one', async (_, content) => {
  expect(await readSample(content)).toEqual({ name: 'Час, хв', values: VALUES });
});

test.each([
  '2.5\n0.75\n1234.5\n3',
  '2,5\n0,75\n1234,5\n3',
  '2,5 0,75\n1234,5 3',
  '2.5, 0.75, 1234.5, 3',
  '2,5; 0,75; 1234,5; 3',
  '2.5\t0.75\n1234.5\t3',
])('bare numbers, as in %j, are all read', async (text) => {
  expect((await readSample(text)).values).toEqual(VALUES);
});

test('a workbook gives the columns of all its sheets, numbers kept as text too', async () => {
  const bytes = await createWorkbook([
    { sheet: 'Опис', data: [['Лабораторна 2']] },
    { sheet: 'Каса', data: [['Заміри'], [], ['№', 'Час'], [1, 2.5], [2, '0,75'], [3, 1234.5], [4, 3]] },
  ]);
  expect(await readSample(bytes)).toEqual({ name: 'Час', values: VALUES });
});

test('clock times become minutes, in a text and in a workbook', async () => {
  const createDateCell = (text) => [{ value: new Date(`2024-03-${text}Z`), format: 'dd.mm.yyyy hh:mm:ss' }];
  const bytes = await createWorkbook([
    ['t'],
    createDateCell('04T23:50:00'),
    createDateCell('04T23:52:30'),
    createDateCell('05T00:10:00'),
  ]);
  const text = 't\n04.03.2024 23:50\n04.03.2024 23:52:30\n05.03.2024 0:10';
  for (const content of [bytes, text]) {
    expect((await readSample(content)).values).toEqual([1430, 1432.5, 1450]);
    expect((await readSample(content, { gaps: true, unit: 's' })).values).toEqual([150, 1050]);
  }
});

test.each([
  ['14/03/2024 23:50', '15/03/2024 0:00'],
  ['3/14/2024 11:50 PM', '3/15/2024 12:00 AM'],
  ['12/03/2024 23:50', '13/03/2024 0:00'],
  ['29.02.24, 23:50', '1.3.24, 0:00'],
  ['2024-12-31 23:50', '2025-01-01T00:00:00'],
])('%s and %s are ten minutes apart', async (first, second) => {
  const text = `n;t\n1;${first}\n2;${second}\n3;0:05`;
  expect((await readSample(text)).values).toEqual([1430, 1440, 1445]);
});

test('the order of day and month does not matter within one day', async () => {
  expect((await readSample('t\n03/04/2024 8:00\n03/04/2024 8:10')).values).toEqual([480, 490]);
});

test("a workbook's column of moments may begin at midnight", async () => {
  const createDateCell = (time) => [{ value: new Date(`2024-03-04T${time}Z`), format: 'dd.mm.yyyy hh:mm' }];
  expect(
    (await readSample(await createWorkbook([['t'], ...['00:00', '00:10', '00:15'].map(createDateCell)]))).values,
  ).toEqual([0, 10, 15]);
});

test.each(['x;n\n0;2\n1;0\n2;3', '№;Заявок;Частота;Частка\n1;0;2;0,4\n2;1;0;0\n3;2;3;0,6\nРазом;;5;1'])(
  'the table of frequencies %j is the sample that it counts',
  async (text) => expect((await readSample(text)).values).toEqual([0, 0, 2, 2, 2]),
);

test.each(['№;Частота\n1;50\n2;49\n3;52', 'Пульт;Частота, Гц\nа;50\nб;49\nв;52', 'Час,хв\n50,0\n49\n52,0'])(
  '%j is one column of measurements',
  async (text) => expect((await readSample(text)).values).toEqual([50, 49, 52]),
);

test('per cents are shares, as in a workbook', async () => {
  expect((await readSample('n;p\n1;7%\n2;12,5 %\n3;0,3')).values).toEqual([0.07, 0.125, 0.3]);
});

test.each([
  ['1,5\n2,25\n3,5', 'comma-unclear', { decimal: ',' }, [1.5, 2.25, 3.5]],
  ['1,5\n2,25\n3,5', 'comma-unclear', { decimal: '.', column: 2 }, [5, 25, 5]],
  ['t\n"1,500"\n"2,250"', 'mark-unclear', { decimal: '.' }, [1500, 2250]],
  ['t\n"1,500"\n"2,250"', 'mark-unclear', { decimal: ',' }, [1.5, 2.25]],
])('%j is ambiguous without an explicit option', async (text, code, choices, values) => {
  expect((await readSample(text)).problem).toBe(`data:problem.${code}`);
  expect((await readSample(text, choices)).values).toEqual(values);
});

test.each([
  ['t\n1.5\n\n01.май\n3\n4', {}, { problem: 'data:problem.not-a-number', line: 4, value: '01.май' }],
  ['t\n1.5\n2\n3o', {}, { problem: 'data:problem.not-a-number', line: 4, value: '3o' }],
  ['t\n1o\n2\n3.5\n4', {}, { problem: 'data:problem.not-a-number', line: 2, value: '1o' }],
  ['t\n#DIV/0!\n2\n3.5', {}, { problem: 'data:problem.not-a-number', line: 2 }],
  ['who;t\nAnn;about 1.5\nBob;2\nEve;3', {}, { problem: 'data:problem.not-a-number', line: 2 }],
  ['who;t\nAnn;#DIV/0!\nBob;2\nEve;3', {}, { problem: 'data:problem.not-a-number', line: 2 }],
  ['who;t;u\nAnn;two;\nBob;2;1\nEve;3;4', {}, { problem: 'data:problem.not-a-number', line: 2 }],
  ['t;u\n1.5;2\nlost;lost\n2;1\n3.5;4\n7;4', {}, { problem: 'data:problem.not-a-number', line: 3 }],
  ['1.5;2\nlost;lost\n2;1\n3.5;4\n7;4', {}, { problem: 'data:problem.not-a-number', line: 2 }],
  ['t\n8:10\n8:20\n35', {}, { problem: 'data:problem.not-a-time', line: 4 }],
  ['t\n03/04/2024 8:00\n04/04/2024 8:00', {}, { problem: 'data:problem.date-unclear', line: 3 }],
  ['t\n15/03/2024 8:00\n03/16/2024 8:00', {}, { problem: 'data:problem.not-a-time', line: 3 }],
  ['t\n28.02.2023 8:00\n29.02.2023 8:00', {}, { problem: 'data:problem.not-a-time', line: 3 }],
  ['Інтервал;Частота\n0-2;15\n2-4;22\n4-6;9', {}, { problem: 'data:problem.grouped' }],
  ['x;n\n1;0,4\n2;0,6', {}, { problem: 'data:problem.not-a-count', line: 2 }],
  ['x;n\n1;1e12\n2;5', {}, { problem: 'data:problem.too-many' }],
  ['Час,хв\n2,5\n3,1', {}, { problem: 'data:problem.comma-unclear' }],
  ['a,b\n1.5,"x\n2,y', {}, { problem: 'data:problem.open-quote', line: 2 }],
  ['t\n5\n7\n6', { gaps: true }, { problem: 'data:problem.not-ascending', line: 4 }],
  ['t\n5\n7\n6', { column: 'x' }, { problem: 'data:problem.no-such-column' }],
  ['', {}, { problem: 'data:problem.no-numbers' }],
  [Buffer.from('PK\x03\x04 broken'), {}, { problem: 'data:problem.not-a-table' }],
])('%j is rejected with a specific error', async (content, choices, problem) => {
  expect(await readSample(content, choices)).toMatchObject(problem);
});

test('a labelled row with invalid values stays in the table at any position', async () => {
  const invalidCells = fc.constantFrom('', '-', 'n/a', 'NaN', 'Infinity', '#DIV/0!', '2o', 'about 2.5');
  const labels = ['Ann', 'Bob', 'Eve', 'Ida', 'Max', 'Tom'];
  const property = fc.asyncProperty(
    fc.array(invalidCells, { minLength: 1, maxLength: 3 }),
    fc.nat(labels.length - 1),
    fc.constantFrom('', 'Group 12\n'),
    async (cells, rowIndex, title) => {
      const header = ['student', ...['a', 'b', 'c'].slice(0, cells.length)];
      const rows = labels.map((label, i) => [label, ...(i === rowIndex ? cells : cells.map(() => `${i}.5`))]);
      const [table] = await readTables(title + [header, ...rows].map((row) => row.join(';')).join('\n'));
      expect([table.header, table.rows.map((row) => row.cells[0])]).toEqual([header, labels]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text gives finite values or a data error', async () => {
  const pieces = fc.constantFrom(...'0123456789,.;"- \t\n\n\n\n', '1e200', '8:15', 'x', '5\n', '17\n', '0.001\n');
  const property = fc.asyncProperty(fc.array(pieces, { maxLength: 60, size: 'max' }), async (parts) => {
    const { problem, values } = await readSample(parts.join(''));
    if (problem) expect(problem).toMatch(/^data:/);
    else expect(values.every(Number.isFinite)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
