import { expect, test } from 'vitest';
import { compileModel } from '../../../engine/compiler/compile.ts';
import { checkModelText } from '../../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../../engine/ir/metrics.ts';
import { Execution } from '../../../engine/simulator/execution.ts';
import { createSimulator } from '../../../engine/simulator/simulator.ts';

/** At station i, three jobs arrive simultaneously with service time i + 0.5, so they wait 0, 1 and 2 service times. */
const buildStationSource = (i) => `resource R${i}
var done${i} = 0
process Job${i} { use R${i} for ${i + 0.5}; done${i} += 1 }
process Watch${i} { wait until done${i} >= 3; assert time == ${3 * (i + 0.5)} }
start Job${i} times 3
start Watch${i}`;

const buildModelSource = (count) => Array.from({ length: count }, (_, i) => buildStationSource(i)).join('\n');

test('process types that differ only in numeric literals share their code', () => {
  const countSwitchCases = (count) =>
    compileModel(checkModelText(buildModelSource(count)).model).functions.match(/^case /gm).length;
  expect(countSwitchCases(300)).toBe(countSwitchCases(30));
});

test('merged process types use their own literals in traced and untraced runs', () => {
  const { model } = checkModelText(buildModelSource(100));
  const execution = new Execution(model).start();
  execution.moveTo(Infinity);
  const names = listMetrics(model).map(({ name }) => name);
  for (const { values } of [createSimulator(model).run({ first: 1, count: 1 }).replications[0], execution.result()]) {
    for (let i = 0; i < 100; i++) {
      expect(values[names.indexOf(`R${i}.wait.mean`)]).toBe(i + 0.5);
      expect(values[names.indexOf(`Watch${i}.finished`)]).toBe(1);
    }
  }
});

test('a run-time error in merged code reports the line of the failing process type', () => {
  const text = buildModelSource(100).replace('assert time == 226.5', 'assert time == 1.25');
  const { failure } = createSimulator(checkModelText(text).model).run({ first: 1, count: 1 });
  expect(failure).toMatchObject({ code: 'assertion-failed', time: 226.5, line: 75 * 6 + 4, process: 'Watch75#1' });
});
