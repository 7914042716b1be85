import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { createTableBlocks } from '../../../engine/report/document/content/tables.ts';
import { TEXT_AREA } from '../../../engine/report/document/document.ts';

const formatter = { t: createTranslator('en'), language: 'en' };

const createTable = (rowCount, columnCount, cellLength = 1) => ({
  title: 'T',
  columns: Array.from({ length: columnCount }, (_, column) => `c${column}`),
  rows: Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => `${row}:${column}`.padEnd(cellLength, 'x')),
  ),
});

test('a table of any width fits the page and keeps every cell', () => {
  const sizes = [20, 40, 40].map((max) => fc.integer({ min: 1, max }));
  fc.assert(
    fc.property(...sizes, fc.boolean(), (rowCount, columnCount, cellLength, isTransposable) => {
      const table = createTable(rowCount, columnCount, cellLength);
      const parts = createTableBlocks(table, formatter, { isTransposable }).map((block) => block.table);
      const texts = parts.flatMap(({ columns, rows }) => [...columns.map(({ title }) => title), ...rows.flat()]);
      expect(new Set(texts)).toEqual(new Set([...table.columns, ...table.rows.flat()]));
      for (const { columns } of parts)
        expect(columns.reduce((total, { width }) => total + width, 0)).toBeCloseTo(TEXT_AREA.width);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a table has a note only if rows are cut', () => {
  expect(createTableBlocks(createTable(200, 2), formatter)).toHaveLength(1);
  const [{ table }, note] = createTableBlocks(createTable(201, 2), formatter);
  expect(table.rows).toHaveLength(200);
  expect(note.text).toContain('the first 200 rows of 201');
});
