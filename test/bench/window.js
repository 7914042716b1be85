/**
 * Measures latency on the command line and in Chromium: `npm run build && node test/bench/window.js [SECTION …]`. A
 * benchmark, not a test. Window latency runs from the click or key to the end of the frame that shows the response.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import config from '../../playwright.config.js';
import { getField, openTab } from '../browser/forms.js';
import { getButton, openScreenById, openModel } from '../browser/shell.js';
import { LAUNCHER, spawnService } from '../support/built.js';
import { computeMedian, formatMegabytes, createTablePrinter, repeatCall } from './reporting.js';
import { resolveBenchPath } from './programs.js';

const ROUNDS = 7;
const KEYSTROKES = 30;
const SAVED_RUNS = 10_000;
const PLAYBACK_MS = 5000;

const getExamplePath = (id) => resolveBenchPath(`../../resources/examples/${id}/model.plab`);

const generateStation = (_, i) => `resource R${i} capacity 2 queue 5
tally T${i}
process P${i} {
  seize R${i} timeout uniform(3, 8) else { exit }
  hold exponential(1.2)
  release R${i}
  if chance(0.3) { hold 1 ± 1 }
  record time - self.created in T${i}
}
source S${i} every exponential(1) { start P${i} }`;

const generateStage = (_, i) => `place Q${i} queue
transition W${i} type T from Q${i} to Q${(i + 1) % 1000} delay exponential(1.2)`;

/** Both have 2000 lines. */
const STATIONS = ['run until 100', ...repeatCall(200, generateStation)].join('\n');
const RING = ['run until 100', ...repeatCall(1000, generateStage)].join('\n');

const generateLine = (stationCount) => `run until 100
${repeatCall(stationCount, (_, i) => `resource R${i} capacity 2 queue 5`).join('\n')}
process Job {
${repeatCall(stationCount, (_, i) => `  use R${i} for exponential(1.2) else { exit }`).join('\n')}
}
source Jobs every exponential(1) { start Job }`;

/** 500 processes circulate through five stations and a delay; about 55 of them finish a step per time unit. */
const CLOSED_NETWORK = `run until 1000
${repeatCall(5, (_, i) => `resource R${i} capacity 10`).join('\n')}
process Job {
  loop {
    hold exponential(20)
${repeatCall(5, (_, i) => `    use R${i} for exponential(1)`).join('\n')}
  }
}
start Job times 500`;

const tempDirectory = mkdtempSync(join(tmpdir(), 'proclab-'));
const browser = await chromium.launch(config.use.launchOptions);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
const printRow = createTablePrinter('Milliseconds', ['Action'.padEnd(48), 'Median', 'Worst', 'Target']);
const reportLatency = (action, latencies, target = '') =>
  printRow([action, computeMedian(latencies).toFixed(0), Math.max(...latencies).toFixed(0), target]);

async function repeatMeasurement(count, measure) {
  const latencies = [];
  for (let round = 0; round < count; round++) latencies.push(await measure(round));
  return latencies;
}

/** Returns the milliseconds from the start of `proclab` to its exit, and its output. */
function runCli(args, nodeOptions = []) {
  const startTime = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [...nodeOptions, LAUNCHER, ...args], {
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`proclab ${args.join(' ')} failed: ${stderr}`);
  return { wait: performance.now() - startTime, stdout, stderr };
}

/**
 * Runs in the page. Returns the time at the end of the first frame in which the match of `selector` contains `text`.
 */
async function waitForPaint([selector, text = '']) {
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector)?.textContent.includes(text));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}

/** Runs in the page, before its scripts. */
function watchInput(waitForPaint) {
  window.usable = waitForPaint(['[data-example]']);
  for (const type of ['click', 'keydown']) {
    addEventListener(type, ({ timeStamp }) => window.onInput?.(timeStamp), { capture: true });
  }
  window.expectAnswer = (answer) => {
    const { promise, resolve } = Promise.withResolvers();
    window.onInput = resolve;
    window.waited = promise.then(async (startTime) => (await waitForPaint(answer)) - startTime);
  };
}

/** Returns the time from the input event of `act` until `answer` is painted; without `answer`, until the next frame. */
async function measureLatency(page, act, ...answer) {
  await page.evaluate((expected) => window.expectAnswer(expected), answer.length > 0 ? answer : ['main']);
  await act();
  return page.evaluate(() => window.waited);
}

/** Calls `work` with a new service and a page with an empty cache. */
async function withWindow(work, db = join(mkdtempSync(join(tempDirectory, 'db-')), 'runs.db')) {
  const service = await spawnService({ db, home: tempDirectory });
  const page = await browser.newPage({ locale: config.use.locale, viewport: config.use.viewport });
  try {
    await page.addInitScript(`(${watchInput})(${waitForPaint})`);
    await page.goto(service.url);
    return await work(page, await page.evaluate(() => window.usable));
  } finally {
    await page.close();
    await service.stop();
  }
}

/** The minimum time a user takes to read the screen and move the pointer. */
const waitReadingTime = (page) => page.waitForTimeout(1500);

/** Alternately types and deletes a digit, at ten keys per second. */
const measureTyping = (page) =>
  repeatMeasurement(KEYSTROKES, async (round) => {
    await page.waitForTimeout(100);
    return measureLatency(page, () => page.keyboard.press(round % 2 ? 'Backspace' : '7'));
  });

async function measureFieldTyping(page, input) {
  await input.click();
  await page.keyboard.press('End');
  return measureTyping(page);
}

async function measureTextTyping(page) {
  await page.locator('.cm-line').first().click();
  await page.keyboard.press('End');
  return measureTyping(page);
}

/** Runs in the page. Returns the number of frames in `durationMs`. */
async function countFrames(durationMs) {
  let frameCount = 0;
  for (const end = performance.now() + durationMs; performance.now() < end; frameCount++)
    await new Promise(requestAnimationFrame);
  return frameCount;
}

/** Returns the frame rate and the main thread's CPU time per frame, in milliseconds, for each second of playback. */
async function measureFrames(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable');
  const readCpuMs = async () =>
    1000 * (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const samples = await repeatMeasurement(PLAYBACK_MS / 1000, async () => {
    const startCpuMs = await readCpuMs();
    const frameRate = await page.evaluate(countFrames, 1000);
    return { frameRate, cpuMs: ((await readCpuMs()) - startCpuMs) / frameRate };
  });
  await devTools.detach();
  return samples;
}

/** Creates a database of `SAVED_RUNS` runs: two real runs and renamed copies of them. */
function createLargeDatabase() {
  const db = join(tempDirectory, 'many.db');
  for (const service of [3, 4])
    runCli(['run', getExamplePath('one-server'), '--set', `service=${service}`, '--db', db]);
  new Sqlite(db)
    .exec(
      `WITH RECURSIVE copies(n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM copies WHERE n < ${SAVED_RUNS})
       INSERT INTO runs SELECT n, uid || n, key || n, strftime('%FT%TZ', created, n || ' seconds'), deleted, title || ' ' || (n % 50), 'student ' || n, notes,
         json_array('group ' || (n % 20)), search || ' student ' || n, replications, brief, listed
         FROM copies JOIN runs ON id = 1 + n % 2;
       INSERT INTO run_data SELECT runs.id, result, figures FROM runs JOIN run_data ON run_data.id = 1 + runs.id % 2
         WHERE runs.id > 2`,
    )
    .close();
  return db;
}

const SECTIONS = {
  command() {
    for (const id of ['by-hand', 'one-server']) {
      const measureRun = () => runCli(['run', getExamplePath(id), '--db', join(tempDirectory, 'command.db')]).wait;
      // The first run creates the database and V8's code cache, and is discarded.
      reportLatency(`proclab run ${id}, saved`, repeatCall(1 + ROUNDS, measureRun).slice(1), 300);
    }
  },

  async run() {
    const visits = await repeatMeasurement(3, () =>
      withWindow(async (page, usable) => {
        await page.locator('[data-example=one-server]').click();
        await waitReadingTime(page);
        const runs = await repeatMeasurement(4, async (round) => {
          await openScreenById(page, 'model');
          await page.waitForTimeout(300);
          return measureLatency(
            page,
            () => page.locator('[data-tour=run]').click(),
            'main:has(td)',
            `Run ${round + 1}`,
          );
        });
        return { usable, runs };
      }),
    );
    const collectValues = (read) => visits.flatMap(read);
    reportLatency(
      'the window usable',
      collectValues(({ usable }) => usable),
      1000,
    );
    reportLatency(
      'Run to result, one-server: the first',
      collectValues(({ runs }) => runs[0]),
      200,
    );
    reportLatency(
      'Run to result, one-server: later ones',
      collectValues(({ runs }) => runs.slice(1)),
      200,
    );
  },

  typing: () =>
    withWindow(async (page) => {
      await openModel(page, { home: tempDirectory }, STATIONS, 'stations.plab');
      await openTab(page, 'Resources');
      reportLatency(
        '2000 lines: a key in a form',
        await measureFieldTyping(page, getField(page, 'Capacity').first()),
        50,
      );
      await openTab(page, 'Text');
      reportLatency('2000 lines: a key in the text', await measureTextTyping(page), 50);

      await openModel(page, { home: tempDirectory }, RING, 'ring.plab');
      await openTab(page, 'E-net');
      await page.locator('.svelte-flow__node[aria-label="Transition W1"]').click();
      reportLatency(
        '1000 transitions: a key in the net tab',
        await measureFieldTyping(page, getField(page, 'Mean')),
        50,
      );
    }),

  playback: () =>
    withWindow(async (page) => {
      await openModel(page, { home: tempDirectory }, CLOSED_NETWORK);
      await openScreenById(page, 'step');
      await page.getByRole('tab', { name: 'Scheme' }).click();
      await page.getByLabel('Model time per second').selectOption({ label: '5 per second' });
      await getButton(page, 'Animate').click();
      await page.waitForTimeout(3000);
      for (const direction of ['forward', 'back']) {
        if (direction === 'back') await getButton(page, 'Reverse').click();
        const samples = await measureFrames(page);
        const frameRates = samples.map(({ frameRate }) => frameRate);
        const action = `500 processes, ${direction}`;
        reportLatency(
          `${action}: CPU time per frame`,
          samples.map(({ cpuMs }) => cpuMs),
          16,
        );
        printRow([`${action}: frames per second`, computeMedian(frameRates), Math.min(...frameRates), 60]);
      }
    }),

  'what-if': () =>
    withWindow(async (page) => {
      await openModel(page, { home: tempDirectory }, readFileSync(getExamplePath('tellers'), 'utf8'));
      await openScreenById(page, 'what-if');
      await page.getByRole('slider').first().focus();
      const latencies = await repeatMeasurement(ROUNDS, async () => {
        await page.locator('.stack[aria-busy=false]').waitFor();
        return measureLatency(page, () => page.keyboard.press('ArrowRight'), '.stack[aria-busy]:not(.outdated)');
      });
      reportLatency('what-if, tellers: a slider move to new figures', latencies, 100);
    }),

  async scheme() {
    const measureDrawing = async (page) => {
      await openModel(page, { home: tempDirectory }, 'run until 1', 'empty.plab');
      await openTab(page, 'Text');
      await openModel(page, { home: tempDirectory }, generateLine(50));
      await openTab(page, 'Text');
      await waitReadingTime(page);
      return measureLatency(page, () => openTab(page, 'Scheme'), '[data-node="channel:R49"]');
    };
    reportLatency('50 stations: the first scheme', await repeatMeasurement(3, () => withWindow(measureDrawing)), 1000);
  },

  async library() {
    const db = createLargeDatabase();
    const measureLibrary = async (page) => {
      await openScreenById(page, 'results');
      await waitReadingTime(page);
      const list = await measureLatency(page, () => page.locator('[data-screen=runs]').click(), 'tbody', 'student');
      await page.getByRole('searchbox').fill('student 77');
      await page.getByText('student 9977').first().waitFor();
      const search = await measureLatency(page, () => page.keyboard.press('7'), 'tbody tr', 'student 9777');
      for (const id of [9777, 7778]) await page.getByRole('checkbox', { name: `Run ${id}` }).check();
      const clickCompare = () => getButton(page.getByRole('main'), 'Compare').click();
      return { list, search, comparison: await measureLatency(page, clickCompare, 'main:has([role=tablist]):has(td)') };
    };
    const visits = await repeatMeasurement(3, () => withWindow(measureLibrary, db));
    for (const action of Object.keys(visits[0])) {
      reportLatency(
        `${SAVED_RUNS} saved runs: the first ${action}`,
        visits.map((latencies) => latencies[action]),
        200,
      );
    }
  },

  trace() {
    const usage = ['--import', new URL('usage.js', import.meta.url).href];
    for (const size of [50_000, 500_000]) {
      const { wait, stdout, stderr } = runCli(
        ['trace', resolveBenchPath('models/queue.plab'), '--csv', '--set', `size=${size}`],
        usage,
      );
      const rows = stdout.toString('latin1').match(/\r\n/g).length;
      reportLatency(`proclab trace --csv, ${rows} rows in ${formatMegabytes(JSON.parse(stderr).peak)} MB`, [wait]);
    }
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) await SECTIONS[name]();
} finally {
  await browser.close();
  rmSync(tempDirectory, { recursive: true });
}
