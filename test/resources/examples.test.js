import { expect, test } from 'vitest';
import { examples, localizeExampleModel } from '../../engine/base/examples.ts';
import { LANGUAGES } from '../../engine/base/i18n/message.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import { getTaskParagraphs } from '../../engine/report/document/task.ts';
import { createSimulator } from '../../engine/simulator/simulator.ts';
import { getCriticalT, computeMoments } from '../../engine/statistics/summary.ts';
import { simulateShiftDays } from './shift-queue.js';
import { solveBirthDeath, solveSteadyState } from './markov.js';

const createRange = (length) => Array.from({ length }, (_, i) => i);
const sumValues = (values) => values.reduce((a, b) => a + b, 0);

/** The expected metrics of each process model, by formula or worked calculation. */
const EXPECTED_METRICS = {
  'one-server': () => ({ 'Barber.utilization': 0.8, 'Barber.wait.mean': (4 * 0.8) / (1 - 0.8) }),

  // Services run 2–5, 5–9, 9–10, 10–13, 13–15 and 15–17.
  'by-hand': () => ({ 'Till.utilization': 15 / 20, 'Till.wait.mean': (0 + 2 + 2 + 2 + 4 + 0) / 6 }),

  'priority-conflict': () => ({
    'Crane.Crate.wait.mean': 0,
    'Crane.Pallet.wait.mean': 2,
    'Crane.Container.wait.mean': 2 + 4,
    'Crane.utilization': 12 / 20,
  }),

  minibus: () => ({ 'Passenger.life.mean': (2 * (3 + 2 + 1 + 0)) / 4 }),

  tellers() {
    const mean = solveBirthDeath(
      120,
      () => 1,
      (n) => Math.min(n, 3) / 2.5,
    );
    return { 'Teller.wait.mean': mean((n) => Math.max(0, n - 3)) };
  },

  'finite-buffer': () => ({ lossShare: 0.9 ** 5 / sumValues(createRange(6).map((n) => 0.9 ** n)) }),

  // Pollaczek and Khinchine, with a constant service.
  'car-wash': () => ({ 'Line.wait.mean': (10 * 0.8) / (2 * (1 - 0.8)), 'RestRoom.size.mean': 0.2 }),

  // Cobham: the mean residual work in service is 0.8 × 10.
  'two-classes': () => ({
    'Doctor.Urgent.wait.mean': 8 / (1 - 0.2),
    'Doctor.Routine.wait.mean': 8 / (1 - 0.2) / (1 - 0.8),
  }),

  breakdowns() {
    const mean = solveSteadyState([0, 1], (n, up) => [
      [n < 100 ? 1 / 6 : 0, [n + 1, up]],
      [n > 0 ? up / 3 : 0, [n - 1, up]],
      [up ? 1 / 180 : 1 / 20, [n, 1 - up]],
    ]);
    return { 'Part.life.mean': 6 * mean((n) => n), 'Lathe.Fault.busy.mean': 0.1, 'Lathe.Part.busy.mean': 0.5 };
  },

  'shortest-queue'() {
    const mean = solveSteadyState([0, 0], (a, b) => [
      [a + b < 50 ? 1 : 0, a <= b ? [a + 1, b] : [a, b + 1]],
      [a > 0 ? 1 / 1.5 : 0, [a - 1, b]],
      [b > 0 ? 1 / 1.5 : 0, [a, b - 1]],
    ]);
    return { 'Shopper.life.mean': mean((a, b) => a + b), 'Checkout[1].utilization': mean((a) => a > 0) };
  },

  // A Kelly network: each visit takes the time of an M/M/c queue at the station's total arrival rate.
  'job-shop'() {
    const getVisitTime = (rate, machines, minutes) =>
      solveBirthDeath(
        120,
        () => rate,
        (n) => Math.min(n, machines) / minutes,
      )((n) => n) / rate;
    const [lathe, drill, grinder] = [getVisitTime(0.2, 2, 6), getVisitTime(0.18, 1, 4), getVisitTime(0.16, 1, 4)];
    return {
      'Flow[Gear].mean': lathe + drill + grinder,
      'Flow[Shaft].mean': lathe + grinder,
      'Flow[Flange].mean': lathe + 2 * drill,
      'Station[Drill].utilization': 0.18 * 4,
    };
  },

  'call-centre'() {
    const getRenegingRate = (n) => Math.max(0, n - 4) / 2;
    const mean = solveBirthDeath(
      10,
      () => 1.2,
      (n) => Math.min(n, 4) / 4 + getRenegingRate(n),
    );
    return { hungUpShare: mean(getRenegingRate) / 1.2, busyShare: mean((n) => n === 10) };
  },

  'call-centre-shifts'() {
    const calls = [30, 60, 90, 75, 45, 60, 45, 30];
    const days = simulateShiftDays({ calls, agents: [4, 6, 8, 7, 5, 6, 5, 4], meanTalk: 4, dayCount: 2000 });
    const average = (values) => sumValues(values) / values.length;
    return {
      'Call.created': sumValues(calls),
      serviceLevel: average(days.map((waits) => average(waits.map((wait) => Number(wait <= 0.5))))),
      wait95: average(days.map((waits) => waits.toSorted((a, b) => a - b)[Math.ceil(0.95 * waits.length) - 1])),
      'Agent.wait.mean': average(days.map(average)),
    };
  },

  // The press is an M/G/1 queue whose service includes repairs. The k-th part of a load waits for 6 - k departures.
  'oven-line'() {
    const [rate, failureRate, meanRepair] = [1 / 4, 1 / 90, 10];
    const meanService = 2 * (1 + failureRate * meanRepair);
    const secondMoment = 2 * meanService ** 2 + 2 * failureRate * 2 * meanRepair ** 2;
    return {
      'Press.wait.mean': (rate * secondMoment) / (2 * (1 - rate * meanService)),
      'Press.availability': 1 - rate * 2 * failureRate * meanRepair,
      'Rack.wait.mean': (6 - 1) / 2 / rate,
      'Oven.utilization': ((rate / 6) * 30) / 2,
    };
  },

  'repair-crew'() {
    const stopped = solveBirthDeath(
      10,
      (n) => (10 - n) / 12,
      (n) => Math.min(n, 2) / 2,
    )((n) => n);
    return { 'stopped.mean': stopped, costPerHour: 50 * stopped + 40 };
  },

  // The difference between the shelves is uniform on -4..4, and a line is turned away in one of the nine.
  assembly: () => ({ usedShare: 8 / 9, 'Bench.utilization': (8 / 9 / 5) * 4 }),

  // The position is uniform on 5..14, and the net stock is the position less the Poisson demand of a lead time.
  inventory() {
    const getPoissonProbability = (k) => createRange(k).reduce((p, i) => (p * 5) / (i + 1), Math.exp(-5));
    const stock =
      sumValues(createRange(10).flatMap((i) => createRange(5 + i).map((k) => (5 + i - k) * getPoissonProbability(k)))) /
      10;
    const owed = stock - (9.5 - 5);
    return { 'stock.mean': stock, costPerDay: stock + 9 * owed + 30 / 10 };
  },

  'unequal-servers'() {
    const mean = solveSteadyState([0, 0, 0], (quick, slow, queue) => [
      [queue < 60 ? 1 / 2.5 : 0, !quick ? [1, slow, 0] : !slow ? [1, 1, 0] : [1, 1, queue + 1]],
      [quick / 2, queue ? [1, 1, queue - 1] : [0, slow, 0]],
      [slow / 6, queue ? [1, 1, queue - 1] : [quick, 0, 0]],
    ]);
    return {
      'Clerk.unit[1].utilization': mean((quick) => quick),
      'Clerk.unit[2].utilization': mean((_, slow) => slow),
      'Visitor.life.mean': 2.5 * mean((...state) => sumValues(state)),
      'Departures.mean': 2.5,
    };
  },

  'lunch-rush'() {
    const guests = 60 * (0.5 + 3 + 1.5 + 0.5);
    return {
      'Guest.created': guests,
      'Till.utilization': (guests * 0.8) / 2 / 300,
      'seated.mean': (guests * 20) / 300,
    };
  },

  // Jackson: a query computes 1 / 0.25 times, and each device is an M/M/1 queue.
  computer() {
    const loads = [4 * 6, 4 * 0.45 * 15, 4 * 0.3 * 30].map((work) => work / 50);
    return {
      'Disk[2].utilization': loads[2],
      'Query.life.mean': 50 * sumValues(loads.map((load) => load / (1 - load))),
    };
  },

  // Little's law for the tug and the cranes, and the share of a renewal cycle for storms.
  port: () => ({
    'Tug.busy.mean': (2 * 1.5) / 12,
    'Crane.busy.mean': (0.7 * 14 + 0.3 * 2 * 30) / 12,
    'storm.mean': 10 / 100,
  }),
};

const processModels = examples.filter(({ id }) => !id.startsWith('net-'));

test.each(processModels)('$id matches its expected metrics', ({ id, model: text }) => {
  const { model, diagnostics } = checkModelText(text);
  expect(diagnostics).toEqual([]);
  const { replications } = createSimulator(model).run({ first: 1, count: model.settings.replications });
  const names = listMetrics(model).map(({ name }) => name);
  for (const [name, expected] of Object.entries(EXPECTED_METRICS[id]())) {
    const { mean, variance, n } = computeMoments(replications.map(({ values }) => values[names.indexOf(name)]));
    const halfWidth = n > 1 ? getCriticalT(n - 1) * Math.sqrt(variance / n) : 0;
    expect(Math.abs(mean - expected), name).toBeLessThanOrEqual(2 * halfWidth + 1e-12);
    expect(halfWidth, name).toBeLessThanOrEqual(0.15 * expected);
  }
});

test.each(examples)('$id has its task, what to look at and its questions in every language', (example) => {
  const getSectionLengths = ({ task, lookAt, questions }) => [task.length, lookAt.length, questions.length];
  for (const language of LANGUAGES) expect(getSectionLengths(example[language])).toEqual(getSectionLengths(example.en));
  expect(Math.min(...getSectionLengths(example.en))).toBeGreaterThan(0);
});

test.each(examples)('$id has its strings and comments translated, and nothing else', (example) => {
  const PHRASE = /".*?"|\/\/.*/g;
  for (const language of ['uk', 'ru']) {
    const text = localizeExampleModel(example, language);
    expect(text.match(PHRASE).filter((phrase) => /[a-z]/i.test(phrase))).toEqual([]);
    expect(text.replace(PHRASE, '')).toBe(example.model.replace(PHRASE, ''));
    expect(checkModelText(text).diagnostics).toEqual([]);
    expect(getTaskParagraphs({ text }, 'en')).toEqual(example.en.task);
  }
});
