import { describe, expect, test } from 'vitest';
import { examples } from '../../../engine/base/examples.ts';
import { buildGraphs, drawDiagram } from '../../../engine/diagram/model/draw.ts';
import { DIAGRAM_KINDS } from '../../../engine/diagram/model/graph.ts';
import { MONOCHROME_STYLE, renderDiagramSvg } from '../../../engine/diagram/model/svg.ts';
import { generateRandomModel } from '../../reference/generate/model.js';
import { createInput, engine, listEdges, listLayoutFaults } from './support.js';

describe('scheme', () => {
  test('a limited queue has a loss, and the hold after a seize is the service time', () => {
    const text = `run until 9
      param mean = 4
      resource Desk capacity 2 queue 3
      process Client { seize Desk else { exit }; hold exponential(mean); release Desk }
      source Door every 5 { start Client }`;
    expect(listEdges(text)).toEqual([
      'channel Desk > exit Exit',
      'queue Desk > channel Desk',
      'queue Desk > loss Loss (queue full)',
      'source Door > queue Desk',
    ]);
    const channel = buildGraphs(createInput(text), 'scheme')[0].nodes.find(({ id }) => id === 'channel:Desk');
    expect(channel.details).toEqual(['capacity 2', 't = exponential(4)']);
    expect(channel.statements.map(({ kind }) => kind)).toEqual(['seize', 'hold', 'release']);
  });

  test('a shared resource appears once, and the source keeps its probabilities', () => {
    const text = examples.find(({ id }) => id === 'two-classes').model;
    expect(listEdges(text).filter((edge) => edge.startsWith('branch'))).toEqual([
      'branch > queue Doctor (0.25)',
      'branch > queue Doctor (0.75)',
    ]);
    expect(buildGraphs(createInput(text), 'scheme')[0].nodes.filter(({ kind }) => kind === 'channel')).toHaveLength(1);
  });

  test('a route is read from a constant table, unless its subscript is reassigned', () => {
    const createText = (statement) => `run until 9
      param route = [[3, 1], [2, 3]]
      resource M[3]
      process Job(kind) { ${statement}for step in 1..2 { use M[route[kind][step]] for 1 } }
      source Door every 5 { start Job(1) }`;
    expect(listEdges(createText(''))).toEqual([
      'channel M[1] > exit Exit',
      'channel M[3] > queue M[1] (kind=1)',
      'queue M[1] > channel M[1]',
      'queue M[3] > channel M[3]',
      'source Door > queue M[3] (kind=1)',
    ]);
    expect(listEdges(createText('kind = 2; '))).toContain('channel M[2] > queue M[3]');
  });

  test('a new assignment and a changed delay preserve the ids', () => {
    const { model: text } = examples.find(({ id }) => id === 'port');
    const listIds = (source) => {
      const [{ nodes, edges }] = buildGraphs(createInput(source), 'scheme');
      return [...nodes, ...edges].map(({ id }) => id);
    };
    expect(listIds(text.replace('hold exponential(90)', 'storm = false\nhold 80'))).toEqual(listIds(text));
  });

  test('a group request reaches every member', () => {
    const text = 'resource A\nresource B\nprocess P { use any(A, B) for 3 }\nstart P';
    expect(listEdges(text)).toEqual([
      'branch any of > queue A',
      'branch any of > queue B',
      'channel A > exit Exit',
      'channel B > exit Exit',
      'queue A > channel A',
      'queue B > channel B',
      'start P > branch any of',
    ]);
  });

  test('GPSS blocks become a queue, a channel and a branch', () => {
    const text =
      'GENERATE 10,2\nAGAIN QUEUE LINE\nSEIZE DESK\nDEPART LINE\nADVANCE 5\nRELEASE DESK\nTRANSFER .2,,AGAIN\nTERMINATE 1\nSTART 10';
    expect(listEdges(text, 'scheme', 'gpss')).toEqual([
      'branch > exit Exit (0.8)',
      'branch > queue LINE (0.2)',
      'channel DESK > branch',
      'queue LINE > channel DESK',
      'source t = 10 ± 2 > queue LINE',
    ]);
    expect(listEdges(text, 'flowchart', 'gpss')).toContain('TRANSFER .2,,AGAIN > AGAIN: QUEUE LINE (0.2)');
  });

  const SERVICE = 'SEIZE DESK\nDEPART LINE\nADVANCE 5\nRELEASE DESK\nDEPART TOTAL\nTERMINATE 1\nSTART 10';

  test.each(['QUEUE TOTAL\nQUEUE LINE', 'QUEUE LINE\nMARK\nQUEUE TOTAL'])(
    'a GPSS queue that only collects statistics has no symbol: %j',
    (entry) => {
      expect(listEdges(`GENERATE 9\n${entry}\n${SERVICE}`, 'scheme', 'gpss')).toEqual([
        'channel DESK > exit Exit',
        'queue LINE > channel DESK',
        'source t = 9 > queue LINE',
      ]);
    },
  );

  test.each(['ADVANCE 1', 'GATE NU DESK'])('GPSS queues with %s between them both have a symbol', (block) => {
    const edges = listEdges(`GENERATE 9\nQUEUE TOTAL\n${block}\nQUEUE LINE\n${SERVICE}`, 'scheme', 'gpss');
    expect(edges).toEqual(expect.arrayContaining(['source t = 9 > queue TOTAL', 'queue LINE > channel DESK']));
  });

  test('a GPSS exit is named by the label that leads to it', () => {
    const text =
      'GENERATE 9\nGATE NU DESK,BUSY\nWORK SEIZE DESK\nRELEASE DESK\nTERMINATE\nBUSY SAVEVALUE LOST+,1\nTERMINATE 1';
    expect(listEdges(`${text}\nSTART 1`, 'scheme', 'gpss')).toEqual(
      expect.arrayContaining(['branch GATE NU DESK > exit BUSY (no)', 'channel DESK > exit Exit']),
    );
  });
});

test('a flowchart follows break and continue', () => {
  const text =
    'var n = 0\nprocess P { while n < 3 { hold 1; if n == 1 { break }; if n == 2 { continue }; n += 1 } }\nstart P';
  expect(listEdges(text, 'flowchart')).toEqual(
    [
      'P > n < 3',
      'n < 3 > hold 1 (yes)',
      'n < 3 > End (no)',
      'hold 1 > n == 1',
      'n == 1 > End (yes)',
      'n == 1 > n == 2 (no)',
      'n == 2 > n < 3 (yes)',
      'n == 2 > n += 1 (no)',
      'n += 1 > n < 3',
    ].sort(),
  );
});

test('SVG escapes the text of the model, and monochrome uses only black and white', async () => {
  const diagram = await drawDiagram(createInput('process P { print "<b>" }\nstart P'), 'flowchart', engine);
  const { svg } = renderDiagramSvg(diagram, MONOCHROME_STYLE);
  expect(svg).not.toContain('<b>');
  expect(new Set(svg.match(/#[\da-f]{6}/g))).toEqual(new Set(['#000000', '#ffffff']));
});

describe.each(DIAGRAM_KINDS)('the %s has no overlaps', { timeout: 120_000 }, (kind) => {
  test('for the examples', async () => {
    for (const { id, model } of examples) {
      expect(listLayoutFaults(await drawDiagram(createInput(model), kind, engine)), id).toEqual([]);
    }
  });

  test('for random models', async () => {
    for (let seed = 1; seed <= 25; seed++) {
      const diagram = await drawDiagram(createInput(generateRandomModel(seed)), kind, engine);
      expect(listLayoutFaults(diagram), `seed ${seed}`).toEqual([]);
    }
  });
});
