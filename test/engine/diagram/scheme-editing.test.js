import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../engine/base/diagnostic.ts';
import { examples } from '../../../engine/base/examples.ts';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { deleteLines, listDeletedLines } from '../../../engine/diagram/editing/deletion.ts';
import { insertElement, insertSource } from '../../../engine/diagram/editing/insertion.ts';
import { writeDisplacement } from '../../../engine/diagram/model/displacements.ts';
import { buildGraphs, drawDiagram } from '../../../engine/diagram/model/draw.ts';
import { loadLayoutEngine } from '../../../engine/diagram/model/layout-engine.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';

const t = createTranslator('en');
const engine = await loadLayoutEngine();
const NAMES = { process: 'Job', source: 'Flow', resource: 'Added' };

function createInput(text) {
  const { model, diagnostics } = checkSource({ text });
  expect(model, text + JSON.stringify(diagnostics)).not.toBeNull();
  return { model, text, t };
}

const buildScheme = (text) => buildGraphs(createInput(text), 'scheme')[0];
const drawScheme = (text) => drawDiagram(createInput(text), 'scheme', engine);
const createModel = (body) => `run until 9\nresource A\nresource B queue 1\nprocess P {\n${body}\n}\nstart P\n`;
const insertOnEdge = (text, element, edge) =>
  applyEdits(text, insertElement(parseModelText(text), element, edge.insertionPoint, NAMES));

function deleteNode(text, id) {
  const tree = parseModelText(text);
  const offsets = buildScheme(text)
    .nodes.find((node) => node.id === id)
    .spans.map(({ from }) => from);
  return applyEdits(text, [deleteLines(tree, listDeletedLines(tree, offsets))]);
}

describe('insertion', () => {
  test.each([
    '',
    'seize A; hold 1; release A; hold 2',
    'seize A\nhold 1\nuse B for 1 else { release A; exit }\nrelease A',
    'if time > 1 { hold 1 }\nhold 2',
    'if time > 1 {} else { hold 1 }\nhold 2',
    'choose { 0.2: exit; 0.3: {}; else: hold 1 }\nhold 2',
    'while time < 5 { use A for 1 }\nhold 2',
    'loop { hold 1; use A for 1 }',
  ])('a station splits exactly the selected edge of %j', (body) => {
    const text = createModel(body);
    const { edges } = buildScheme(text);
    const editableEdges = edges.filter(
      ({ source, target }) => !(source.startsWith('queue') && target.startsWith('channel')),
    );
    for (const edge of editableEdges) {
      const result = buildScheme(insertOnEdge(text, 'station', edge)).edges;
      expect(
        result.filter(({ target }) => target === 'queue:Added').map(({ source }) => source),
        edge.id,
      ).toEqual([edge.source]);
      expect(
        result.filter(({ source }) => source === 'channel:Added').map(({ target }) => target),
        edge.id,
      ).toEqual([edge.target]);
    }
  });

  test('an else-if chain gets the station on the selected edge, or refuses it', () => {
    const text = createModel('if time > 2 { hold 1 } else if time > 1 {} else { hold 3 }\nhold 2');
    for (const edge of buildScheme(text).edges) {
      const edits = insertElement(parseModelText(text), 'station', edge.insertionPoint, NAMES);
      if (!edits) continue;
      const incoming = buildScheme(applyEdits(text, edits)).edges.filter(({ target }) => target === 'queue:Added');
      expect(incoming.map(({ source, label }) => [source, label])).toEqual([[edge.source, edge.label]]);
    }
  });

  test.each(['', 'run until 9\n'])('a source and each element make a valid model from %j', (initial) => {
    let text = `${applyEdits(initial, insertSource(parseModelText(initial), NAMES))}${initial ? '' : 'run until 9\n'}`;
    for (const element of ['station', 'lossStation', 'delay', 'branch']) {
      text = insertOnEdge(
        text,
        element,
        buildScheme(text).edges.find(({ target }) => target === 'Job/end'),
      );
    }
    expect(
      buildScheme(text)
        .nodes.map(({ kind }) => kind)
        .join(' '),
    ).toBe('source queue channel queue channel loss delay branch exit exit');
  });
});

describe('deletion', () => {
  test('a station takes its requests, service time, releases and declaration', () => {
    const text = createModel('  seize A; hold 1\n  hold until 7\n  release A');
    expect(deleteNode(text, 'channel:A')).toBe(createModel('  hold until 7').replace('resource A\n', ''));
  });

  test('a resource that an expression reads stays declared', () => {
    expect(deleteNode(createModel('use A for 1\nhold A.queue'), 'queue:A')).toBe(createModel('hold A.queue'));
  });

  test.each([
    ['use any(A, B) for 1 else { exit }', 'channel:A'],
    ['hold 1', 'P/end'],
  ])('in %j, %s is not deleted', (body, id) => {
    expect(deleteNode(createModel(body), id)).toBe(createModel(body));
  });
});

describe('displacements', () => {
  const moveLine = (text, offset, delta) => applyEdits(text, writeDisplacement(parseModelText(text), offset, delta));

  test('a station moves as a whole, and a reset restores the text', async () => {
    const text = createModel('use A for 1\nhold 2');
    const offset = text.indexOf('resource A');
    const moved = moveLine(moveLine(text, offset, { x: 3, y: 100 }), offset, { x: 0, y: -20 });
    expect(moved).toContain('resource A // @(0, 80)\n');
    const [before, after] = await Promise.all([text, moved].map(drawScheme));
    const shifts = after.nodes.map(({ y }, index) => y - before.nodes[index].y);
    expect(shifts.map((shift) => shift - shifts[0])).toEqual([0, 80, 80, 0, 0]);
    expect(moveLine(moved, offset, null)).toBe(text);
  });

  test('in the examples, edges stay orthogonal, attached and inside the drawing', async () => {
    const texts = examples.map(({ model }) => model).filter((text) => /^resource /m.test(text));
    expect(texts.length).toBeGreaterThan(8);
    for (const text of texts.slice(0, 8)) {
      const moved = moveLine(text, text.search(/^resource /m), { x: -150, y: -120 });
      const { nodes, edges, width, height } = await drawScheme(moved);
      for (const { source, target, points } of edges) {
        for (const [id, { x, y }] of [
          [source, points[0]],
          [target, points.at(-1)],
        ]) {
          const node = nodes.find((candidate) => candidate.id === id);
          expect(Math.max(node.x - x, x - node.x - node.width, node.y - y, y - node.y - node.height)).toBeLessThan(1);
        }
        for (const [index, { x, y }] of points.slice(1).entries()) {
          expect(Math.min(Math.abs(x - points[index].x), Math.abs(y - points[index].y))).toBeLessThan(1);
          expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0);
        }
      }
    }
  });
});
