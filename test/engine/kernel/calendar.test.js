import { expect, test } from 'vitest';
import { simulateModelText } from '../../support/simulate.js';

// The model checks the order itself: each activation is on time, and comes after the last by time, priority and age.
const createHoldModel = (n, hold, disturbance = '') => `
  var turns = 0; var stamps = 0
  var lastTime = 0; var lastPriority = 1000; var lastStamp = 0
  stop when turns >= 60000
  process Sleeper priority discrete(0: 0.5, 3: 0.2, -20: 0.1, 0.5: 0.1, 99: 0.1) {
    let stamp = 0
    let due = 0
    loop {
      let pause = 1e-3 + ${hold}
      stamps += 1; stamp = stamps; due = time + pause
      hold pause
      let now = time
      assert abs(now - due) <= 1e-12 * now and now >= lastTime
      if now == lastTime { assert self.priority < lastPriority or (self.priority == lastPriority and stamp > lastStamp) }
      lastTime = now; lastPriority = self.priority; lastStamp = stamp; turns += 1
      ${disturbance}
    }
  }
  start Sleeper times ${n} as all`;

const HOLDS = {
  even: 'exponential(1)',
  tied: 'randint(1, 4)',
  clustered: 'randint(1, 3) + randint(0, 2) / 1e6',
  bimodal: '(if chance(0.9) then exponential(0.001) else exponential(1e4))',
  'heavy-tailed': 'pareto(0.7, 1)',
  'changing in scale': 'exponential(if floor(turns / 7000) % 2 == 0 then 0.001 else 1000)',
};

const cases = Object.entries(HOLDS).flatMap(([name, hold]) => [3, 40, 3000].map((n) => [name, n, hold]));

test.each(cases)('holds that are %s keep their order among %i processes', (_, n, hold) => {
  expect(simulateModelText(createHoldModel(n, hold))).toMatchObject({ failure: null, metrics: { turns: 60000 } });
});

test.each(cases)('holds that are %s keep their order while %i processes reschedule one another', (_, n, hold) => {
  const move = `
    let other = all[randint(1, ${n})]
    if other != self {
      let delay = 1e-3 + ${hold}
      stamps += 1; other.stamp = stamps; other.due = time + delay
      reactivate other delay delay
    }`;
  expect(simulateModelText(createHoldModel(n, hold, move))).toMatchObject({ failure: null, metrics: { turns: 60000 } });
});

test('simultaneous events just after the warm-up are all counted, and none runs early', () => {
  const { metrics } = simulateModelText(`
    run until 200 warmup 149.5
    counter ticks
    process Ticker { loop { hold 1; ticks += 1 } }
    start Ticker times 100`);
  expect(metrics.ticks).toBe(51 * 100);
});
