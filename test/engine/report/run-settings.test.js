import { expect, test } from 'vitest';
import { formatParameterSummary } from '../../../engine/report/run-settings.ts';
import { runExperiment } from '../experiment/runs.js';

const MODEL = 'param n = 2; param w = [1]; table Shop(machines) { Lathe: 3; Drill: 2 }; process P { hold n }; start P';

test.each([
  [[], ['n = 2']],
  [[['Shop.machines[Drill]', '4']], ['Shop.machines[Drill] = 4', 'n = 2']],
  [[['w', `[${'1,'.repeat(30)}1]`]], [`w = [${'1,'.repeat(19)}1…`, 'n = 2']],
])('with the overrides %j, a heading lists %j', (set, expected) => {
  expect(formatParameterSummary(runExperiment(MODEL, { set }).result)).toEqual(expected);
});
