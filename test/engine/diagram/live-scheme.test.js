import { describe, expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { TokenAnimator } from '../../../engine/diagram/live/motion.ts';
import { SchemeReader } from '../../../engine/diagram/live/read-state.ts';
import { computeFlows } from '../../../engine/diagram/live/flows/flows.ts';
import { findBottlenecks, listNodeMetrics } from '../../../engine/diagram/live/results.ts';
import { buildGraphs, drawDiagram } from '../../../engine/diagram/model/draw.ts';
import { loadLayoutEngine } from '../../../engine/diagram/model/layout-engine.ts';
import { runSynchronously } from '../../../engine/experiment/run-synchronously.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import { generateGpssModel } from '../../reference/generate/gpss.js';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';

const t = createTranslator('uk');

function checkModel(text, language) {
  const { model, diagnostics } = checkSource({ text, language });
  expect(model, JSON.stringify(diagnostics)).not.toBeNull();
  return model;
}

function openScheme(text, language) {
  const session = new Session(checkModel(text, language), { text, language });
  const reader = new SchemeReader(session);
  const readStateAt = (goal, selectedProcess) => {
    session.go(typeof goal === 'number' ? { kind: 'time', value: goal } : goal);
    return reader.readState(selectedProcess);
  };
  return { session, reader, readStateAt };
}

const listLocations = ({ tokens }) => Object.fromEntries(tokens.map(({ name, node }) => [name, node]));
const listVisits = ({ transfers }, name) => transfers.filter((each) => each.name === name).map(({ target }) => target);
const sumRows = (rows, read) => rows.reduce((sum, row) => sum + read(row), 0);

/** Jobs arrive at 0, 1, 2 and 3. The second and the third queue, and the fourth is refused. */
const LINE = `resource Lathe queue 2
process Job {
  use Lathe for 10 else { exit }
  hold 5
}
start Job
start Job at 1
start Job at 2
start Job at 3`;

const GPSS_LINE = `GENERATE 2,,,4
QUEUE Line
SEIZE Desk
DEPART Line
ADVANCE 5
RELEASE Desk
SEIZE Till
ADVANCE 8
RELEASE Till
TERMINATE 1
START 4`;

describe('the state of the scheme', () => {
  test('its counts equal those of the tables at every move of random models', () => {
    let [queuedCount, busyCount] = [0, 0];
    for (const seed of listSeeds(9e6, 20)) {
      const text = generateRandomModel(seed);
      const { session, reader } = openScheme(text);
      const { model, execution } = session.run;
      const nodeIds = buildGraphs({ model, text, t }, 'scheme')[0].nodes.map(({ id }) => id);
      expect(reader.graph.nodes.map(({ id }) => id)).toEqual(nodeIds);
      for (let move = 0; move < 150 && !execution.isOver; move++) {
        session.go({ kind: 'move', move });
        const state = reader.readState();
        const view = session.view({ rows: 1000 });
        const expected = {};
        for (const { id, kind, subject, label } of reader.graph.nodes) {
          if (subject?.table !== 'resources' && subject?.table !== 'lists') continue;
          const prefix = subject.cell === undefined ? `${model[subject.table][subject.index].name}[` : null;
          const rows = view[subject.table].rows.filter(
            ({ name }) => name === label || (prefix && name.startsWith(prefix)),
          );
          const sumField = (field) => sumRows(rows, (row) => row[field]);
          expected[id] =
            kind === 'channel'
              ? { count: sumField('busy'), capacity: sumField('capacity'), down: sumField('down') }
              : { count: sumRows(rows, ({ queue, members }) => (queue ?? members).total) };
          if (kind === 'channel') busyCount += expected[id].count;
        }
        const context = `move ${move} of\n${text}`;
        expect(view.moment.move, context).toBe(state.move);
        expect(state.nodes, context).toMatchObject(expected);
        const locations = listLocations(state);
        expect(Object.keys(locations).sort(), context).toEqual(view.processes.rows.map(({ name }) => name).sort());
        for (const { name } of view.processes.rows.filter((row) => row.state === 'queueing')) {
          expect(locations[name], context).toMatch(/^queue:/);
          queuedCount++;
        }
      }
    }
    expect(Math.min(queuedCount, busyCount)).toBeGreaterThan(100);
  }, 60_000);

  test('its counts equal those of the tables at every move of random GPSS models', () => {
    let contentCount = 0;
    for (const seed of listSeeds(6e6, 8)) {
      const text = generateGpssModel(seed);
      const { session, readStateAt, reader } = openScheme(text, 'gpss');
      const stations = reader.graph.nodes.filter(({ kind }) => kind === 'queue' || kind === 'channel');
      for (let move = 0; move < 150 && !session.run.execution.isOver; move++) {
        const state = readStateAt({ kind: 'move', move });
        const { resources, lists, gpss } = session.view({ rows: 1000 });
        const context = `move ${move} of\n${text}`;
        for (const { id, kind, label } of stations) {
          // An entity has no row before its first use.
          const row = (kind === 'channel' ? resources : lists).rows.find(({ name }) => name === label);
          const count = row?.busy ?? row?.members.total ?? 0;
          expect(state.nodes[id]?.count ?? 0, `${id} at ${context}`).toBe(count);
          contentCount += count;
        }
        const expectedNames = gpss.transactions.map(({ name }) => name).sort();
        expect(Object.keys(listLocations(state)).sort(), context).toEqual(expectedNames);
      }
    }
    expect(contentCount).toBeGreaterThan(300);
  }, 60_000);

  test('processes are in the queue, the channel and the delay, and leave by their own exits', () => {
    const { readStateAt } = openScheme(LINE);
    const state = readStateAt(12);
    expect(listLocations(state)).toEqual({ 'Job#1': 'Job/hold#1', 'Job#2': 'channel:Lathe', 'Job#3': 'queue:Lathe' });
    expect(state.history.times).toEqual([0, 1, 2, 3, 10, 15]);
    expect(state.history.counts['queue:Lathe'].values).toEqual([0, 1, 2, 2, 1]);
    const finalState = readStateAt({ kind: 'end' });
    expect(listVisits(finalState, 'Job#4')).toEqual(['start:Job', 'Job/exit#1', null]);
    const route = ['start:Job', 'queue:Lathe', 'channel:Lathe', 'Job/hold#1', 'Job/end', null];
    expect(listVisits(finalState, 'Job#2')).toEqual(route);
    expect(readStateAt(12)).toEqual(state);
  });

  test('GPSS transactions are at the entities that they hold or wait for', () => {
    // Desk serves at 2–7, 7–12 and 12–17; Till at 7–15.
    const { readStateAt } = openScheme(GPSS_LINE, 'gpss');
    const state = readStateAt(13);
    expect(state.nodes).toEqual({
      'queue:QUEUE:LINE': { count: 1 },
      'channel:DESK': { count: 1, capacity: 1, down: 0 },
      'channel:TILL': { count: 1, capacity: 1, down: 0 },
    });
    const locations = state.tokens.map(({ name, node, isBlocked }) => `${name.at(-1)} ${node} ${isBlocked}`);
    expect(locations.sort()).toEqual([
      '1 channel:TILL false',
      '2 channel:TILL true',
      '3 channel:DESK false',
      '4 queue:QUEUE:LINE false',
    ]);
    const { transfers } = readStateAt(16);
    expect(transfers.filter(({ target }) => target === null)).toMatchObject([{ source: 'GENERATE#1+9' }]);
  });

  test('a conflict is marked at the nodes of its candidates, and a lone activation is not', () => {
    const { readStateAt } = openScheme(
      'resource R\nprocess A { use R for 4 }\nprocess B { hold 3 }\nstart A\nstart B at 1',
    );
    expect(readStateAt({ kind: 'forward', by: 'activation' }).conflictNodes).toEqual([]);
    expect(readStateAt({ kind: 'forward', by: 'conflict' }).conflictNodes).toEqual(['channel:R', 'B/hold#1']);
  });

  test.each([
    [500, 500],
    [501, 1],
  ])('%i processes have %i tokens', (processCount, tokenCount) => {
    const { readStateAt } = openScheme(`process P { hold 2 }\nstart P times ${processCount}`);
    const { tokens, nodes } = readStateAt(1, 'P#7');
    expect(tokens).toHaveLength(tokenCount);
    expect(nodes['P/hold#1']).toEqual({ count: processCount });
  });

  test('a token travels between its nodes, forward and back', async () => {
    const { session, readStateAt } = openScheme(LINE);
    const diagram = await drawDiagram({ model: session.run.model, text: LINE, t }, 'scheme', await loadLayoutEngine());
    const animator = new TokenAnimator(diagram);
    const getX = (nowMs) => animator.listTokens(nowMs).find(({ name }) => name === 'Job#1').x;
    const [channelX, delayX] = ['channel:Lathe', 'Job/hold#1'].map((id) => {
      const { x, width } = diagram.nodes.find((node) => node.id === id);
      return x + width / 2;
    });
    animator.setState(readStateAt(5), 0);
    for (const [time, startMs, from, to] of [
      [12, 1000, channelX, delayX],
      [5, 2000, delayX, channelX],
    ]) {
      animator.setState(readStateAt(time), startMs);
      expect([getX(startMs), getX(startMs + 900)]).toEqual([from, to]);
      expect(getX(startMs + 200)).toBeGreaterThan(channelX);
      expect(getX(startMs + 200)).toBeLessThan(delayX);
    }
  });
});

describe('results on the scheme', () => {
  function runModel(text, language) {
    const model = checkModel(text, language);
    const { result } = runSynchronously(model, { text, language, overrides: {} });
    return [model, buildGraphs({ model, text, t }, 'scheme')[0], result];
  }

  const listFlows = (run) =>
    Object.fromEntries([...computeFlows(...run)].map(([id, count]) => [id.replace(/^.*->|\|.*$/g, ''), count]));

  test('edges carry their flows, and nodes their metrics', () => {
    const run = runModel(LINE);
    expect(listFlows(run)).toEqual({
      'queue:Lathe': 4,
      'channel:Lathe': 3,
      'Job/exit#1': 1,
      'Job/hold#1': 3,
      'Job/end': 3,
    });
    const names = listNodeMetrics(...run)
      .get('queue:Lathe')
      .flatMap((metric) => metric.names);
    expect(names).toEqual(['Lathe.queue.mean', 'Lathe.wait.mean', 'Lathe.refused', 'Lathe.reneged']);
  });

  test('a GPSS model has flows and a bottleneck', () => {
    const run = runModel(GPSS_LINE, 'gpss');
    expect(Object.values(listFlows(run))).toEqual([4, 4, 4, 4]);
    expect(findBottlenecks(...run)).toEqual(['channel:TILL']);
  });

  test.each([
    ['2', '2.01', ['channel:B']],
    ['2.01', '2', ['channel:A']],
    ['2', '2', []],
    ['exponential(2)', 'exponential(2.01)', []],
  ])('service times %s and %s give the bottlenecks %j', (first, second, expected) => {
    const text = `resource A\nresource B\nprocess P {\n use A for ${first}\n use B for ${second}\n}\nstart P times 20`;
    const model = checkSource({ text }, { replications: 10 }).model;
    const { result } = runSynchronously(model, { text, overrides: { replications: 10 } });
    expect(findBottlenecks(model, buildGraphs({ model, text, t }, 'scheme')[0], result)).toEqual(expected);
  });
});
