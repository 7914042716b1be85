import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import { resolveCopyRoute, listCopies, findRouteTo, ROOT_ROUTE } from '../../../engine/frontends/plab/nets/copies.ts';
import {
  drawSheet,
  planSheetLayout,
  routeEdges,
  buildEdgePath,
  isDrawable,
  DRAWING_LIMITS,
} from '../../../engine/diagram/net/drawing.ts';
import { loadLayoutEngine } from '../../../engine/diagram/model/layout-engine.ts';
import { assembleLayout, carryOverLayout, layOutBands } from '../../../engine/diagram/net/layout.ts';
import { hasBoxOverlap } from '../../../engine/diagram/net/shapes.ts';
import { NetScopes } from '../../../engine/frontends/plab/nets/scopes.ts';
import { getPlaceNameAt, listReachablePlaces, readSheet } from '../../../engine/frontends/plab/nets/sheet.ts';
import { generateMutatedModel } from '../../reference/generate/mutate.js';

const readExample = (name) => readFileSync(`resources/examples/net-${name}/model.plab`, 'utf8');
const parseScopes = (text) => new NetScopes(parseModelText(text));
const generateLines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

function parseSheet(text) {
  const scopes = parseScopes(text);
  return readSheet(scopes, scopes.top);
}

const engine = await loadLayoutEngine();
const bandLayouts = new Map();

async function layOutSheet(text, sheet = parseSheet(text)) {
  const plan = planSheetLayout(text, sheet);
  await layOutBands(plan, bandLayouts, engine);
  return assembleLayout(plan, bandLayouts);
}

const createDrawing = async (text, sheet = parseSheet(text)) => drawSheet(text, sheet, await layOutSheet(text, sheet));

const formatConnections = ({ connections }) =>
  connections.map(({ source, target }) => `${getPlaceNameAt(source, 'out')} > ${getPlaceNameAt(target, 'in')}`);

describe('a sheet', () => {
  const shop = readExample('two-shops').replace(/^(link Turning|transition [AS][rh]).*$/gm, '');
  const listPorts = (text) => parseSheet(text).nodes[0].ports.map(({ side, path }) => `${side} ${path}`);

  test('offers the unconnected places of a copy as ports, through nested copies and links', () => {
    expect(listPorts(shop.replace(', Make.Inbox', ''))).toEqual(['out Ready', 'in Make.Inbox']);
    expect(listPorts(shop)).toEqual(['out Ready']);
  });

  test('gives a port to any other place that is used', () => {
    expect(formatConnections(parseSheet(readExample('two-shops')))).toEqual([
      'Arrive > Turning.Make.Inbox',
      'Painting.Ready > Ship',
      'Turning.Ready > Painting.Make.Inbox',
    ]);
  });

  test('lets a form choose any place of its copies', () => {
    const scopes = parseScopes(shop);
    expect(listReachablePlaces(scopes, readSheet(scopes, scopes.top))).toContain('Painting.Test.Outbox');
  });

  test('draws a link in the direction of token flow', () => {
    expect(formatConnections(parseSheet(`${shop}\nplace End queue\nlink End to Painting.Ready`))).toEqual([
      'Painting.Ready > End',
    ]);
  });

  test('shows an undeclared place once, and survives a segment within itself', () => {
    const { nodes } = parseSheet(
      'segment S { attach S as A }\nattach S as A\ntransition T type T from Lost to Lost, A.A.B',
    );
    expect(nodes.filter(({ part }) => !part).map(({ name }) => name)).toEqual(['Lost', 'A.A.B']);
  });
});

describe('the layout', () => {
  const createRingModel = (n, more = '') =>
    `place Z queue\n${generateLines(n, (i) => `place P${i}\ntransition T${i} type X from P${i} to P${(i + 1) % n}${more}`)}`;

  test.each([
    ['two lines', readExample('two-lines')],
    ['breakdowns', readExample('breakdowns')],
    ['a shape moved onto another', readExample('two-lines').replace('place Refused', '$& // @(130, 120)')],
    ['shapes without arcs', `${readExample('two-lines')}${generateLines(40, (i) => `place P${i}; transition T${i}`)}`],
    ['a ring of 900 transitions', createRingModel(900)],
    ['200 transitions that all feed one queue', createRingModel(200, ', Z')],
  ])('of %s has every arc, and no shape on another', async (_, text) => {
    const sheet = parseSheet(text);
    const drawing = await createDrawing(text, sheet);
    const boxes = drawing.figures.map(({ box }) => box);
    expect(boxes.filter((box, i) => boxes.some((other, j) => j < i && hasBoxOverlap(box, other)))).toEqual([]);
    const paths = routeEdges(text, sheet, drawing).map(buildEdgePath);
    expect(paths.filter((path) => !path.includes('NaN'))).toHaveLength(sheet.connections.length);
  });

  test('runs from left to right, with a transition’s outputs in their order from the top', async () => {
    const text = readExample('two-lines');
    const at = Object.fromEntries((await createDrawing(text)).figures.map(({ node, box }) => [node.name, box]));
    const isAscending = (axis, ...names) => names.slice(1).every((name, i) => at[names[i]][axis] < at[name][axis]);
    expect(isAscending('x', 'Ring', 'Call', 'Route', 'Line1', 'Talk1', 'Ended1', 'HangUp')).toBe(true);
    expect(isAscending('y', 'Line1', 'Line2', 'Refused')).toBe(true);
  });

  test('keeps a moved shape where it was put', async () => {
    const text = 'place A // @(-300, 40)';
    expect((await createDrawing(text)).figures[0].box).toMatchObject({ x: -300, y: 40 });
  });

  test('draws a net with syntax errors', async () => {
    const validModels = ['two-lines', 'breakdowns', 'two-shops'].map(readExample);
    for (let seed = 0; seed < 150; seed++) {
      const text = generateMutatedModel(seed, validModels);
      const scopes = parseScopes(text);
      for (const { scope } of listCopies(scopes, ROOT_ROUTE)) {
        const sheet = readSheet(scopes, scope);
        expect(routeEdges(text, sheet, await createDrawing(text, sheet)), text).toHaveLength(sheet.connections.length);
      }
    }
  });

  test('is reused after an edit of a delay, and carried over while a new arc is laid out', async () => {
    const text = 'place A\nplace B\ntransition T from A to B delay 1';
    const layout = await layOutSheet(text);
    const assembleCached = (edited) => assembleLayout(planSheetLayout(edited, parseSheet(edited)), bandLayouts);
    expect([...assembleCached(`${text}7`).centres.values()]).toEqual([...layout.centres.values()]);
    const extended = `transition WithAnUnusuallyLongName to A\n${text}`;
    expect(assembleCached(extended)).toBeNull();
    const listCentres = ({ centres }) => Object.fromEntries([...centres].map(([{ name }, centre]) => [name, centre]));
    expect(listCentres(carryOverLayout(layout, parseSheet(extended)))).toEqual(listCentres(layout));
  });

  test('has a limit', () => {
    const createSheetOfPlaces = (count) => parseSheet(generateLines(count, (i) => `place P${i}`));
    expect([DRAWING_LIMITS.shapes, DRAWING_LIMITS.shapes + 1].map(createSheetOfPlaces).map(isDrawable)).toEqual([
      true,
      false,
    ]);
  });
});

describe('the tree of copies', () => {
  const names = (copies) => copies.map(({ path, scope }) => path.join('.') || scope.segment?.name.text);

  test('lists every copy under its parent, then the segments without one', () => {
    expect(names(listCopies(parseScopes(`${readExample('two-shops')}segment Spare {}`), ROOT_ROUTE))).toEqual([
      undefined,
      ...['Turning', 'Painting'].flatMap((shop) => [shop, `${shop}.Make`, `${shop}.Test`]),
      'Spare',
    ]);
  });

  test('with a billion copies, expands only the current route', () => {
    const scopes =
      parseScopes(`${generateLines(30, (i) => `segment S${i} { attach S${i + 1} as A; attach S${i + 1} as B }`)}
      segment S30 {}; attach S0 as R`);
    expect(names(listCopies(scopes, { segment: null, copies: [0, 1] }))).toEqual([
      undefined,
      'R',
      'R.A',
      'R.B',
      'R.B.A',
      'R.B.B',
    ]);
    expect(resolveCopyRoute(scopes, findRouteTo(scopes, scopes.segments[30])).path).toHaveLength(31);
  });

  test('stops at the last copy that still exists', () => {
    expect(resolveCopyRoute(parseScopes(readExample('two-shops')), { segment: null, copies: [1, 5] }).path).toEqual([
      'Painting',
    ]);
  });
});
