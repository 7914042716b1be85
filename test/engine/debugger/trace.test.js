import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildHandTable, getDefaultColumns } from '../../../engine/debugger/trace/trace-table.ts';
import { formatHandTable } from '../../../engine/report/stepping/hand-table.ts';
import { iterateInstants } from '../../../engine/debugger/trace/instants.ts';
import { recordTracks } from '../../../engine/debugger/tracks/record-tracks.ts';
import { renderTracksSvg } from '../../../engine/graphics/tracks/svg.ts';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';
import { readCaseText, openSession, formatter } from './support.js';
import { MAX_LISTED_ENTRIES } from '../../../engine/debugger/trace/hand-table.ts';

test('the hand table of the dump trucks has the twelve events that the model prints, at their instants', () => {
  const { log } = JSON.parse(readFileSync('test/cases/textbook/dump-trucks.json', 'utf8'));
  const { columns, rows } = formatHandTable(
    buildHandTable(openSession(readCaseText('textbook/dump-trucks')), { count: 100 }),
    formatter,
  );
  const printed = rows.flatMap(([time, , did]) => [...did.matchAll(/prints “(.*?)”/g)].map(([, line]) => [time, line]));
  expect(printed).toEqual(log.map((line) => [parseInt(line), line]));
  expect(printed).toHaveLength(12);

  // The queues and servers of Banks' table, at 0, 5, 10 and 12.
  expect(columns.slice(4, 8)).toEqual(['Loader.queue', 'Loader.busy', 'Scale.queue', 'Scale.busy']);
  expect(rows.slice(1, 5).map((row) => [row[0], ...row.slice(4, 8)])).toEqual([
    [0, 3, 2, 0, 1],
    [5, 2, 2, 1, 1],
    [10, 0, 2, 3, 1],
    [12, 0, 2, 2, 1],
  ]);
  expect(rows[3][1]).toBe('Truck#2\nTruck#4');
  expect(rows[3][3]).toBe('12 Truck#1\n20 Truck#5\n25 Truck#6');
});

test('each row matches the state array of the kernel and predicts the next activation', () => {
  for (const seed of listSeeds(9e6, 36)) {
    const text = generateRandomModel(seed, { crowd: seed % 3 === 0 ? 60 : 1 });
    const session = openSession(text);
    const { run } = session;
    let count = 0;
    for (const { due, scheduled, activations } of iterateInstants(session, { columns: [], activationsPerRow: 1 })) {
      if (run.execution.failure || count++ > 600) break;
      const first = run.kernel.listScheduledRows().slice(0, MAX_LISTED_ENTRIES + 1);
      expect(scheduled.map(({ name }) => name).join(), text).toBe(first.map(run.name).join());
      expect(due[0]?.name).toBe(activations[0]?.process);
    }
  }
});

test('the default columns of every example and net can be evaluated', () => {
  for (const file of globSync(['resources/examples/*/model.plab', 'test/cases/nets/*.plab'])) {
    const { expressions, run } = openSession(readFileSync(file, 'utf8'));
    const columns = getDefaultColumns(run.model);
    expressions.prepare(columns);
    expect(
      columns.map((column) => expressions.read(column)),
      file,
    ).not.toContain(null);
  }
});

const SHOP = `resource Lathe
var done = false
process Job { use Lathe for 4; done = true }
process Repair priority 1 { use Lathe preempt for 2 }
process Boss { wait until done }
start Job times 2
start Boss
start Repair at 1`;

test('each process and resource unit has a track with its state intervals', () => {
  const { lanes, times, passive, more } = recordTracks(openSession(SHOP).run, 100);
  const formatSpan = ([from, to, state, holder]) => `${times[from]}-${times[to]} ${lanes[holder]?.name ?? state}`;
  const listNonEmptySpans = ({ spans }) => spans.filter(([from, to]) => times[from] < times[to]).map(formatSpan);
  expect(Object.fromEntries(lanes.map((lane) => [lane.name, listNonEmptySpans(lane)]))).toEqual({
    Lathe: ['0-1 Job#1', '1-3 Repair#1', '3-6 Job#1', '6-10 Job#2'],
    'Job#1': ['0-1 holding', '1-3 displaced', '3-6 holding'],
    'Job#2': ['0-6 queueing', '6-10 holding'],
    'Boss#1': ['0-6 waiting'],
    'Repair#1': ['1-3 holding'],
  });
  expect(lanes.find(({ name }) => name === 'Boss#1').events.map((event) => passive[event])).toEqual([false, true]);
  expect(more).toBe(false);
});

test('tracks that begin mid-run include existing holders and waiters', () => {
  const session = openSession(SHOP);
  session.go({ kind: 'time', value: 3 });
  const { lanes } = recordTracks(session.run, 1);
  const formatFirstState = ({ name, spans: [[, , state, holder]] }) => `${name} ${lanes[holder]?.name ?? state}`;
  expect(lanes.map(formatFirstState).sort()).toEqual([
    'Boss#1 waiting',
    'Job#1 displaced',
    'Job#2 queueing',
    'Lathe Repair#1',
    'Repair#1 holding',
  ]);
});

test('the SVG draws a passive event as a hollow circle and escapes names', () => {
  const { svg } = renderTracksSvg(recordTracks(openSession(SHOP.replaceAll('Boss', "об'єкт")).run, 100), formatter);
  // One of them is the legend's.
  expect(svg.match(/<circle[^>]*fill="#ffffff"/g)).toHaveLength(2);
  expect(svg).toContain('об&#39;єкт#1');
});
