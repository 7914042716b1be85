import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { computeRunKey } from '../../../main/store/key.ts';
import { createTemporaryDirectory } from '../../support/directories.js';
import { BANK, executeModelText } from '../../support/in-process.js';
import { createErrorPattern, openTemporaryStore } from './stores.js';

const run = await executeModelText();
const withTitle = (title) => ({ ...run, result: { ...run.result, title } });
const findRunIds = (runs, query) => runs.list(query).runs.map(({ id }) => id);

afterEach(() => vi.useRealTimers());

test('a run survives reopening the database, whose directory is created on first use', () => {
  const path = join(createTemporaryDirectory(), 'new', 'folder', 'proclab.db');
  const first = openTemporaryStore(path);
  const record = first.runs.save(run, { name: 'Base', notes: 'two\nlines', tags: ['lab 1'] });
  first.database.close();
  const { runs } = openTemporaryStore(path);
  expect(runs.load(record.id)).toEqual(run);
  expect(runs.list()).toEqual({ total: 1, runs: [record] });
  expect(record).toMatchObject({ id: 1, title: 'Bank', replications: 5, parameters: [['tellers', '2']] });
});

test('10 000 replications take less than eight bytes for each figure that varies', async () => {
  const large = await executeModelText(BANK, { replications: 10_000, until: 10 });
  const { runs, database } = openTemporaryStore();
  expect(runs.load(runs.save(large).id).values).toEqual(large.values);
  expect(statSync(database.path).size).toBeLessThan(8 * 10_000 * large.result.varying.length);
});

test('search ignores letter case in any alphabet, and takes every sign literally', () => {
  const { runs } = openTemporaryStore();
  runs.save(withTitle('Перукарня'), { name: 'ЇЖАК', notes: 'Об’єкт з трьома майстрами' });
  runs.save(withTitle('Расчёт'), { tags: ['Лаба 2'] });
  runs.save(run, { name: `100% "x_y"'); DROP TABLE runs; --` });
  const search = (words) => findRunIds(runs, { search: words });
  expect(['перукарня їжак', "ОБ'ЄКТ", 'РАСЧЕТ', 'лаба', '%', '_', "'); drop", '#2', 'їжак лаба'].map(search)).toEqual([
    [1],
    [1],
    [2],
    [2],
    [3],
    [3],
    [3],
    [2],
    [],
  ]);
  expect(search('TELLERS=2')).toEqual([3, 2, 1]);
  expect(findRunIds(runs, { tag: 'ЛАБА 2' })).toEqual([2]);
  expect(findRunIds(runs, { tag: 'Лаба' })).toEqual([]);
});

test('runs are sorted as a reader expects, grouped and paged', () => {
  const { runs } = openTemporaryStore();
  ['x=10', 'Явір', 'x=2', 'їжак', 'Іній'].forEach((name, i) =>
    runs.save(withTitle(i % 2 ? 'B' : 'A'), { name, tags: ['t'] }),
  );
  const listSortedNames = (search) => runs.list({ sort: 'name', search }).runs.map(({ name }) => name);
  expect(listSortedNames('x=')).toEqual(['x=2', 'x=10']);
  expect(listSortedNames('').filter((name) => !name.startsWith('x'))).toEqual(['Іній', 'їжак', 'Явір']);
  expect(findRunIds(runs, { grouped: true })).toEqual([5, 3, 1, 4, 2]);
  expect(findRunIds(runs, { title: 'B', descending: false })).toEqual([2, 4]);
  expect(runs.list({ offset: 1, limit: 2 })).toMatchObject({ total: 5, runs: [{ id: 4 }, { id: 3 }] });
  expect(runs.facets()).toEqual({
    titles: [
      { name: 'A', count: 3 },
      { name: 'B', count: 2 },
    ],
    tags: [{ name: 't', count: 5 }],
  });
});

test('a label changes only what is given, and is searched at once', () => {
  const { runs } = openTemporaryStore();
  runs.save(run, { name: 'old', notes: 'kept' });
  expect(runs.label(1, { name: ' new ', tags: ['Тег', 'тег ', ''] })).toMatchObject({
    name: 'new',
    notes: 'kept',
    tags: ['тег'],
  });
  expect([findRunIds(runs, { search: 'old' }), findRunIds(runs, { search: 'new' })]).toEqual([[], [1]]);
});

test('an untitled model takes its file name as title', () => {
  expect(openTemporaryStore().runs.save(withTitle(null), { file: 'labs/порт.plab' }).title).toBe('порт');
});

test('deleting can be undone for thirty days, is all or nothing, and frees no id', () => {
  const { runs } = openTemporaryStore();
  runs.save(run);
  runs.save(run);
  expect(() => runs.delete([1, 9])).toThrow(createErrorPattern('no-such-run'));
  runs.delete([2]);
  expect(findRunIds(runs)).toEqual([1]);
  expect(() => runs.load(2)).toThrow(createErrorPattern('no-such-run'));
  runs.undelete([2]);
  expect(runs.load(2)).toEqual(run);

  runs.delete([2]);
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  runs.delete([1]);
  expect(() => runs.undelete([2])).toThrow(createErrorPattern('no-such-run'));
  expect(runs.save(run).id).toBe(3);
});

test('the key depends on all that decides a result, and on nothing else', () => {
  const computeKey = (overrides, text = BANK, version) => computeRunKey({ text, overrides }, version);
  const [a, b] = [
    ['a', '1'],
    ['b', '2'],
  ];
  expect(computeKey({ set: [a, b] })).toBe(computeKey({ set: [b, a] }, BANK.replaceAll('\n', '\r\n')));
  const others = [
    computeKey({}),
    computeKey({ seed: 2 }),
    computeKey({ warmup: 2 }),
    computeKey({ until: null }),
    computeKey({ set: [a] }),
    computeKey({}, ''),
    computeKey({}, BANK, '0'),
  ];
  expect(new Set(others).size).toBe(others.length);

  const { runs } = openTemporaryStore();
  runs.save(run);
  expect(runs.idsByKey(others)).toEqual(new Map([[computeKey({}), 1]]));
  runs.delete([1]);
  expect(runs.idsByKey(others).size).toBe(0);
});

test('a condition on a parameter matches its whole name and its value', async () => {
  const { runs } = openTemporaryStore();
  const text = `${BANK}param max_tellers = 5\nparam rate = 0.5\nparam cost = [1, 2]\n`;
  for (const tellers of ['2', '5', '50', '15']) {
    runs.save(await executeModelText(text, { until: 1, set: [['Tellers', tellers]] }), {
      notes: 'compare with tellers = 5',
    });
  }
  runs.save(await executeModelText(text, { until: 1, set: [['cost', '[3,4]']] }), { name: 'Варіант = 7' });
  const expectedIds = {
    'tellers = 5': [2],
    'TELLERS=5': [2],
    'tellers== 5.0': [2],
    'bank tellers =5, rate = 0,5': [2],
    'port tellers = 5': [],
    'tellers = 1': [],
    'ellers = 5': [],
    'tellers > 5': [4, 3],
    'tellers >= 5 tellers < 50': [4, 2],
    'tellers =': [5, 4, 3, 2, 1],
    'cost = [3, 4]': [5],
    'варіант=7': [5],
    'варіант = 70': [],
  };
  for (const [search, ids] of Object.entries(expectedIds)) expect(findRunIds(runs, { search }), search).toEqual(ids);
});

test('deleted runs are listed apart, the latest deletion first', () => {
  const { runs } = openTemporaryStore();
  for (const name of ['a', 'b', 'c']) runs.save(run, { name });
  vi.setSystemTime('2030-01-01T00:00:00Z');
  runs.delete([3]);
  vi.setSystemTime('2030-01-02T00:00:00Z');
  runs.delete([1]);
  expect(runs.list({ deleted: true }).runs).toMatchObject([{ id: 1, deleted: '2030-01-02T00:00:00.000Z' }, { id: 3 }]);
  expect([findRunIds(runs), findRunIds(runs, { deleted: true, search: '#3' })]).toEqual([[2], [3]]);
});
