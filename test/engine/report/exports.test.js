import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { formatCsvLines, formatTableCsv, formatTableTsv } from '../../../engine/report/csv.ts';
import { formatTableHtml } from '../../../engine/report/html-table.ts';
import { exportTableXlsx } from '../../../engine/report/xlsx.ts';

const table = {
  title: 'Waits',
  columns: ['Name', '=Wait', 'Time'],
  rows: [
    ['=1+1', { mean: 1.23456, halfWidth: 0.25 }, -2.5],
    ['Каса; "№1",\n<b>', { mean: null, halfWidth: null }, null],
    ['007', { mean: 3, halfWidth: null }, NaN],
  ],
};

test('CSV has unrounded numbers, a column for each interval, and no formula', () => {
  expect(formatTableCsv(table, 'en')).toBe(
    '\ufeffName,\'=Wait,\'=Wait ±,Time\r\n\'=1+1,1.23456,0.25,-2.5\r\n"Каса; ""№1"",\n<b>",,,\r\n007,3,,\r\n',
  );
});

test('CSV in Ukrainian has semicolons and decimal commas', () => {
  const { data } = Papa.parse(formatTableCsv(table, 'uk'), { delimiter: ';' });
  expect(data[1]).toEqual(["'=1+1", '1,23456', '0,25', '-2,5']);
  expect(data[2][0]).toBe(table.rows[1][0]);
});

test.each(['=A1', '+1', '-1+A1', '@SUM(A1)', ' =A1', '\t=A1', '\n=A1'])('the text %j is no formula in CSV', (text) => {
  const { data } = Papa.parse(formatTableCsv({ title: '', columns: ['a'], rows: [[text]] }, 'en'), {
    delimiter: ',',
    newline: '\r\n',
  });
  expect(data[1]).toEqual([`'${text}`]);
});

test('CSV and TSV quote any text as Papa Parse does', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aЯ1 ,;"\'.\t\r\n\ufeff'), maxLength: 4 });
  const row = fc.array(
    cell.filter((text) => !/^[\t\r]/.test(text)),
    { minLength: 2, maxLength: 2 },
  );
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 3 }), (rows) => {
      expect(formatCsvLines(rows, 'en')).toBe(`${Papa.unparse(rows, { delimiter: ',' })}\r\n`);
      expect(formatCsvLines(rows, 'uk')).toBe(`${Papa.unparse(rows, { delimiter: ';' })}\r\n`);
      const [columns, ...body] = rows;
      expect(formatTableTsv({ title: '', columns, rows: body }, 'en')).toBe(Papa.unparse(rows, { delimiter: '\t' }));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('XLSX keeps numbers as numbers and text as text', async () => {
  const file = Buffer.from(await (await exportTableXlsx(table)).arrayBuffer());
  expect(await readSheet(file)).toEqual([
    ['Name', '=Wait', '=Wait ±', 'Time'],
    ['=1+1', 1.23456, 0.25, -2.5],
    [table.rows[1][0], null, null, null],
    ['007', 3, null, null],
  ]);
});

test('XLSX wraps a cell of several lines, and cuts one that is too long for Excel', async () => {
  const file = await (await exportTableXlsx({ ...table, columns: ['a'], rows: [['x\n'.repeat(20_000)]] })).bytes();
  expect((await readSheet(Buffer.from(file)))[1][0]).toHaveLength(32_767);
  expect(strFromU8(unzipSync(file)['xl/styles.xml'])).toContain('wrapText="1"');
});

test('HTML has the figures as shown, and markup in a cell stays text', () => {
  const html = formatTableHtml(table, 'en');
  expect(html).toContain('<td align="right">1.23 ± 0.25</td>');
  expect(html).toContain('<br>&#60;b&#62;</td>');
});
