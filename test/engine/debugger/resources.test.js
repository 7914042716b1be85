import { expect, test } from 'vitest';
import { buildHandTable } from '../../../engine/debugger/trace/trace-table.ts';
import { recordTracks } from '../../../engine/debugger/tracks/record-tracks.ts';
import { renderTracksSvg } from '../../../engine/graphics/tracks/svg.ts';
import { formatHandTable } from '../../../engine/report/stepping/hand-table.ts';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';
import { simulateModelText } from '../../support/simulate.js';
import { END, formatter, getViewAt, openSession, readCaseText } from './support.js';

function readUnitSpans(text) {
  const { lanes, times } = recordTracks(openSession(text).run, 100);
  const formatSpan = ([from, to, state, holder]) => `${times[from]}-${times[to]} ${lanes[holder]?.name ?? state}`;
  const listSpans = ({ spans }) => spans.filter(([from, to]) => times[from] < times[to]).map(formatSpan);
  return Object.fromEntries(lanes.filter(({ kind }) => kind === 'unit').map((lane) => [lane.name, listSpans(lane)]));
}

test('tracks show failed units', () => {
  expect(readUnitSpans(readCaseText('studies/failures'))).toEqual({
    Lathe: ['0-4 Job#1', '4-6 failed', '6-10 Job#1', '10-12 failed', '12-14 Job#1'],
  });
});

test('tracks show a unit as off shift only after its holder has released it', () => {
  const text = 'run until 12; resource R capacity [2, 1] per 5; process J(d) { use R for d }; start J(11); start J(7)';
  expect(readUnitSpans(text)).toEqual({ 'R 1': ['0-11 J#1'], 'R 2': ['0-7 J#2', '7-10 off-shift'] });
});

test('the legend has only the unit states that occur', () => {
  const { svg } = renderTracksSvg(recordTracks(openSession(readCaseText('studies/shifts')).run, 100), formatter);
  expect([svg.includes('off shift'), svg.includes('failed')]).toEqual([true, false]);
});

test('the hand table describes a failure and a repair', () => {
  const { rows } = formatHandTable(
    buildHandTable(openSession(readCaseText('studies/failures')), { count: 9 }),
    formatter,
  );
  expect(rows[2][2]).toMatch(/^Lathe: fails.*under repair until 6.*Job#1 is displaced from Lathe/);
  expect(rows[3][2]).toMatch(/^Lathe: is repaired.*will fail at 10.*Job#1 takes Lathe.*holds until 12/);
});

test.each([
  ['failures', 4, 'Job#1', ['displaced', 'repair']],
  ['shifts', 0, 'Job#1', ['first-off-shift']],
  ['any-of', 1, 'Job#3', ['any-of', 'first-after', 'first-after']],
  ['all-of', 1, 'Both#1', ['all-of', 'first-after', 'first']],
])('in the case %s at time %d, the process table explains the wait of %s', (name, time, process, expected) => {
  const session = openSession(readCaseText(`studies/${name}`));
  let view;
  do view = getViewAt(session, { kind: 'forward', by: 'activation' }, { chosen: process });
  while (view.moment.time < time || !['queueing', 'displaced'].includes(view.chosen?.state));
  expect(view.chosen.why.map(({ code }) => code)).toEqual(expected);
});

test('on random models, a traced run ends like a plain one, and its tables and tracks can be read', () => {
  const names = ['resources', 'shifts', 'failures', 'resourceGroups', 'requestPriorities', 'requeues', 'printing'];
  const features = { ...Object.fromEntries(names.map((name) => [name, true])), nets: false, stops: false };
  for (const seed of listSeeds(37e6, 12)) {
    const text = generateRandomModel(seed, { features });
    const { activations, failure } = simulateModelText(text);
    if (failure) continue;
    expect(getViewAt(openSession(text), END).moment.activations, text).toBe(activations);
    const { rows } = formatHandTable(buildHandTable(openSession(text), { count: 50 }), formatter);
    expect(rows.join(), text).not.toMatch(/undefined|\{\{|deed\.|why\./);
    expect(recordTracks(openSession(text).run, 200).lanes.length).toBeGreaterThan(0);
  }
});
