import { describe, expect, test } from 'vitest';
import { computeFlows, subtractFlows } from '../../../engine/diagram/live/flows/flows.ts';
import { buildGraphs } from '../../../engine/diagram/model/draw.ts';
import { runSynchronously } from '../../../engine/experiment/run-synchronously.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import { listIrNodes } from '../../../engine/ir/traversal.ts';
import { generateGpssModel } from '../../reference/generate/gpss.js';
import { generateRandomModel } from '../../reference/generate/model.js';
import { listSeeds } from '../../reference/seeds.js';

function runScheme(text, language, overrides = {}) {
  const { model, diagnostics } = checkSource({ text, language }, overrides);
  expect(model, JSON.stringify(diagnostics)).not.toBeNull();
  const { result } = runSynchronously(model, { text, language, overrides });
  const [graph] = buildGraphs({ model, text, t: (key) => key }, 'scheme');
  const flows = computeFlows(model, graph, result);
  /** NaN if the flow of one of the edges is unknown. */
  const sumFlows = (edges) => edges.reduce((sum, { id }) => sum + (flows.get(id) ?? NaN), 0);
  return {
    model,
    result,
    graph,
    flows,
    getInflow: ({ id }) => flows.get(id) ?? sumFlows(graph.edges.filter(({ target }) => target === id)),
    getOutflow: ({ id }) => sumFlows(graph.edges.filter(({ source, kind }) => source === id && kind !== 'signal')),
  };
}

const formatFlows = (flows) => Object.fromEntries([...flows].map(([id, count]) => [id.replace(/\|.*/, ''), count]));
const listFlows = (...args) => formatFlows(runScheme(...args).flows);

describe('flows of a process model', () => {
  test('a loop has the flows of its repetitions and of its end', () => {
    // Two processes take turns: the services end at 2, 4, …, 12, and the first process is still in the delay at 12.5.
    const text = 'run until 12.5\nresource R\nprocess P {\n repeat 3 { use R for 2 }\n hold 2.7\n}\nstart P times 2';
    expect(listFlows(text)).toEqual({
      'start:P->P/repeat#1': 2,
      'P/repeat#1->queue:R': 6,
      'queue:R->channel:R': 6,
      'channel:R->P/repeat#1': 6,
      'P/repeat#1->P/hold#1': 2,
      'P/hold#1->P/end': 0,
    });
  });

  test('an endless loop separates its first entry from its returns, after the warm-up', () => {
    const text = 'run until 10.5 warmup 2.5\nprocess P { loop { hold 1 } }\nstart P';
    expect(listFlows(text)).toEqual({ 'start:P->P/hold#1': 0, 'P/hold#1->P/hold#1': 8 });
  });

  test('each call of a procedure, and each type at a shared resource, has its own flow', () => {
    const flows = runScheme(`resource R
procedure Work { use R for 1 }
process A { Work }
process B { Work }
start A times 2
start B times 5`).flows;
    expect([0, 1].map((type) => flows.get(`queue:R->channel:R|flow|${type}`))).toEqual([2, 5]);
    expect(formatFlows(flows)).toMatchObject({ 'channel:R->A/end': 2, 'channel:R->B/end': 5 });
  });

  test('a batch carries its members in and out, and batches within', () => {
    expect(listFlows('list L\nprocess P { batch 3 in L { hold 1 } }\nstart P times 7')).toEqual({
      'start:P->queue:L': 7,
      'queue:L->P/batch#1': 6,
      'P/batch#1->P/hold#1': 2,
      'P/hold#1->P/end': 6,
    });
  });

  test('the cells of a computed subscript have only the flows that are counted', () => {
    const flows = listFlows(
      'var n = 0\nresource R[2]\nprocess P {\n n += 1\n use R[min(n, 2)] for 1\n}\nstart P times 5',
    );
    expect(flows).toEqual({
      'start:P->P/use#1/cell': 5,
      'queue:R[1]->channel:R[1]': 1,
      'queue:R[2]->channel:R[2]': 4,
      'P/end': 5,
    });
  });

  test('on random models, flows equal the statement counts and are conserved', () => {
    const checkCounts = { inflow: 0, balance: 0 };
    for (const seed of listSeeds(8e6, 100)) {
      // A process that `cancel` or `activate` suspends has left one node without entering the next.
      const text = generateRandomModel(seed, { features: { simula: false } });
      const { model, result, graph, flows, getInflow, getOutflow } = runScheme(text, 'plab', { replications: 1 });
      if (result.failure) continue;
      const statements = listIrNodes([...model.processTypes, ...model.sources].flatMap(({ body }) => body));
      expect(Math.min(0, ...flows.values()), text).toBe(0);
      for (const node of graph.nodes) {
        const [statement] = node.statements;
        const context = `${node.id} of\n${text}`;
        const isExact = node.kind !== 'queue' && node.kind !== 'channel' && node.statements.length === 1;
        if (!isExact || statement.kind === 'batch') continue;
        const [inflow, outflow] = [getInflow(node), getOutflow(node)];
        const { from, to } = statement.span;
        const isShared =
          graph.nodes.filter((other) => other.statements.includes(statement)).length > 1 ||
          statements.filter(({ span }) => span?.from === from && span.to === to).length > 1;
        if (!isShared && !('body' in statement) && !Number.isNaN(inflow)) {
          expect(inflow, context).toBe(result.statements.find((each) => each.from === from && each.to === to).count);
          checkCounts.inflow++;
        }
        // A branch of a source has no type, and an arm can create any number of processes.
        if (Number.isNaN(inflow + outflow) || node.processType === null) continue;
        if (node.kind === 'branch' || node.kind === 'action') expect(outflow, context).toBe(inflow);
        else if (!model.settings.warmup) expect(outflow, context).toBeLessThanOrEqual(inflow);
        checkCounts.balance++;
      }
    }
    expect(Math.min(checkCounts.inflow, checkCounts.balance)).toBeGreaterThan(200);
  }, 60_000);
});

describe('flows of a GPSS model', () => {
  const LOOP = 'GENERATE 10,,,2\nASSIGN 1,3\nAgain ADVANCE 2,1\nLOOP 1,Again\nTERMINATE 1\nSTART 2';

  test.each([1, 3])('a loop has its flows in %i replications', (replications) => {
    expect(listFlows(LOOP, 'gpss', { replications })).toEqual({
      'GENERATE#1+0->AGAIN+0': 2,
      'AGAIN+0->AGAIN+1': 6,
      'AGAIN+1->AGAIN+0': 4,
      'AGAIN+1->AGAIN+2': 2,
    });
  });

  test('copies and a computed jump have their flows', () => {
    const text = `GENERATE 1,,,3
ASSIGN 1,Far
SPLIT 2,Done
TRANSFER P,1
Far ADVANCE 1
Done TERMINATE 1
START 9`;
    expect(listFlows(text, 'gpss')).toMatchObject({ 'GENERATE#1+2->DONE+0': 6, 'FAR+0->DONE+0': 3 });
  });

  test('on random models, flows equal the entry counts and are conserved', () => {
    let [edgeCount, knownCount] = [0, 0];
    for (const seed of listSeeds(7e6, 40)) {
      const text = generateGpssModel(seed);
      const { result, graph, flows, getInflow, getOutflow } = runScheme(text, 'gpss', { replications: 1 });
      const { reports } = result.gpss;
      const sumBlocks = (report, indices, field) =>
        indices.reduce((sum, i) => sum + (report?.blocks[i][field] ?? 0), 0);
      const drawnBlocks = new Set(graph.nodes.flatMap(({ blocks }) => blocks));
      const hiddenBlocks = [...reports[0].blocks.keys()].filter((index) => !drawnBlocks.has(index));
      // A transaction that waits in a block without a symbol has left one node, but has not entered the next.
      const tolerance = Math.max(...reports.map((report) => sumBlocks(report, hiddenBlocks, 'current')));
      for (const node of graph.nodes) {
        const context = `${node.id} of\n${text}`;
        const [report, previous] = [reports.at(-1), reports.at(-2)];
        const entryBlocks = node.blocks.filter(
          (i) => node.kind !== 'channel' || /SEIZE|ENTER/.test(report.blocks[i].type),
        );
        const entryCount = sumBlocks(report, entryBlocks, 'entries') - sumBlocks(previous, entryBlocks, 'current');
        const growth = sumBlocks(report, node.blocks, 'current') - sumBlocks(previous, node.blocks, 'current');
        if (node.kind !== 'source')
          expect(Math.abs(getInflow(node) - entryCount) || 0, context).toBeLessThanOrEqual(tolerance);
        if (node.kind === 'exit' || node.id.startsWith('queue:LINK') || Number.isNaN(getOutflow(node))) continue;
        expect(getOutflow(node), context).toBe(entryCount - growth);
      }
      // Block counts do not tell the transactions that bypass a user chain from those that are unlinked to one block.
      if (text.includes('LINK')) continue;
      edgeCount += graph.edges.length;
      knownCount += graph.edges.filter(({ id }) => flows.has(id)).length;
    }
    expect(knownCount / edgeCount).toBeGreaterThan(0.9);
  }, 60_000);
});

test('a difference of flows matches process types by name, and omits the edges that one run lacks', () => {
  const base = runScheme('resource R\nprocess P { use R for 1 }\nstart P times 2');
  const later = runScheme(`resource R
process Added { use R for 1 }
process P {
  use R for 1
  hold 2
}
start Added
start P times 5`);
  expect(Object.fromEntries(subtractFlows(later, base))).toEqual({
    'start:P->queue:R|flow|1': 3,
    'queue:R->channel:R|flow|1': 3,
  });
});
