import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../engine/base/diagnostic.ts';
import { getSourceText } from '../../../engine/frontends/plab/edits/edit.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import * as adding from '../../../engine/frontends/plab/nets/edits/adding.ts';
import { swapArcs } from '../../../engine/frontends/plab/nets/edits/fields.ts';
import { writeShapePosition, readShapePosition } from '../../../engine/frontends/plab/nets/edits/positions.ts';
import * as removing from '../../../engine/frontends/plab/nets/edits/removing.ts';
import { NetScopes, listDeclarationsOfKind } from '../../../engine/frontends/plab/nets/scopes.ts';
import { getArcsOnSide, getPortsOnSide, readSheet } from '../../../engine/frontends/plab/nets/sheet.ts';

function openNet(text, level = 0) {
  const scopes = new NetScopes(parseModelText(text));
  const scope = scopes.all[level % scopes.all.length];
  const sheet = readSheet(scopes, scope);
  return { text, scopes, scope, sheet, named: (name) => sheet.nodes.find((node) => node.name === name) };
}

const editNet = (text, edit, level) => applyEdits(text, edit(openNet(text, level)));

const connectNodes = (text, from, to) =>
  editNet(text, ({ scopes, scope, named }) =>
    adding.connectEnds(scopes, scope, { node: named(from), slot: 0 }, { node: named(to), slot: 0 }),
  );

const removeNode = (text, name, level) =>
  editNet(text, ({ scopes, named }) => removing.removeFromNet(scopes, named(name).part), level);

const CELL = 'segment Cell { place Inbox; place Out; transition W type T from Inbox to Out }\n';

describe('a line between two shapes', () => {
  test.each([
    ['place P\ntransition T type T delay 1', 'T', 'P', 'place P\ntransition T type T to P delay 1'],
    ['place P\ntransition T type T to Q', 'P', 'T', 'place P\ntransition T type T from P to Q'],
    ['place P\ntransition T type X to Q if c', 'T', 'P', 'place P\ntransition T type X to Q if c, P'],
    ['place P\ntransition T type T', 'T', 'T', 'place P\nplace P1\ntransition T type T from P1 to P1'],
    ['place P\nplace Q', 'P', 'Q', 'place P\nplace Q\ntransition T1 type T from P to Q delay 1'],
  ])('in %j from %s to %s', (text, from, to, expected) => {
    expect(connectNodes(text, from, to)).toBe(expected);
  });

  test('links the ports of copies', () => {
    const text = `${CELL}attach Cell as A\nattach Cell as B`;
    expect(connectNodes(text, 'A', 'B')).toBe(`${text}\nlink A.Out to B.Inbox`);
  });
});

describe('removing', () => {
  test('a place removes its arcs, in any letter case', () => {
    const text = 'place A\nplace B\ntransition T type G from a if x, B, A to A delay 1 // note';
    expect(removeNode(text, 'A')).toBe('place B\ntransition T type G from B delay 1 // note');
  });

  test('a segment’s place removes the arcs and links of its copies, but not another place of the same name', () => {
    const outside = 'attach Cell as A\nplace Out\n';
    expect(removeNode(`${CELL}${outside}link A.Out to Out\ntransition T type Y from A.Out, Out`, 'Out', 1)).toBe(
      `segment Cell { place Inbox; transition W type T from Inbox }\n${outside}transition T type Y from Out`,
    );
  });

  test('a shape does not leave its position to its neighbour', () => {
    expect(removeNode('place A; place B // @(1, 2)', 'B')).toBe('place A');
  });
});

describe('a position', () => {
  const moveNode = (text) => editNet(text, ({ named }) => writeShapePosition(text, named('A').part, { x: -10, y: 20 }));
  const clearPositions = (text) => editNet(text, ({ scopes, scope }) => removing.clearShapePositions(scopes, scope));

  test.each([
    ['place A', 'place A // @(-10, 20)'],
    ['place A // the door\r\n', 'place A // the door @(-10, 20)\r\n'],
    ['transition A type T {\n  stop // now\n}', 'transition A type T {\n  stop // now\n} // @(-10, 20)'],
  ])('is added to %j, and taken away again', (text, expected) => {
    expect(moveNode(text)).toBe(expected);
    expect(moveNode(expected)).toBe(expected);
    expect(clearPositions(expected)).toBe(text);
  });

  test('breaks a shared line', () => {
    expect(moveNode('place A; place B // @(1, 2)')).toBe('place A // @(-10, 20)\nplace B // @(1, 2)');
  });
});

describe('any series of edits', () => {
  const OTHERS = ['process Idle { hold 1 } // kept', '// a remark on its own', 'param  spaced   = 3'];
  const crowded = `${CELL}attach Cell as A; attach Cell as B;link A.Out to B.Inbox
place X;place Y queue tokens 2 ; transition Go type G from X if (1 >
  0), Y to A.Inbox , X delay 2 { print "a // b" }`;
  const examples = ['two-lines', 'breakdowns', 'two-shops'].map((name) =>
    readFileSync(`resources/examples/net-${name}/model.plab`, 'utf8'),
  );
  const models = [crowded, ...examples, ''].map((net) => [OTHERS[0], OTHERS[1], net, OTHERS[2]].join('\n'));

  const pickItem = (items, n) => items[n % items.length];
  const listParts = ({ sheet }) => sheet.nodes.filter(({ part }) => part);
  const listEnds = ({ sheet }, side) =>
    sheet.nodes.flatMap((node) =>
      node.part?.kind === 'attach'
        ? getPortsOnSide(node, side).map((_, slot) => ({ node, slot }))
        : [{ node, slot: 0 }],
    );
  const findReferences = (net, removedPart) => {
    const listPlaces = (it) => (it.kind === 'link' ? [it.left, it.right] : listArcPlaces(it));
    const listArcPlaces = (it) =>
      it.kind === 'transition' ? [...getArcsOnSide(it, 'in'), ...getArcsOnSide(it, 'out')].map((arc) => arc.place) : [];
    return net.scopes.all.flatMap((scope) =>
      scope.block.items.filter((it) =>
        listPlaces(it).some((place) => net.scopes.resolve(scope, place).includes(removedPart)),
      ),
    );
  };

  /** Each gives its edits, and the declarations that it may change or remove. */
  const ACTIONS = [
    ({ scopes, scope }, n) => [adding.addPlace(scopes, scope, n % 2 === 0)],
    ({ scopes, scope }, n) => [adding.addTransition(scopes, scope, pickItem('TYXGI', n))],
    ({ scopes }) => [adding.addSegment(scopes)],
    ({ scopes, scope }, n) =>
      scopes.segments.length && [adding.addCopy(scopes, scope, pickItem(scopes.segments, n).segment.name.text)],
    ({ scopes }) => [adding.addAttribute(scopes), ...listDeclarationsOfKind(scopes.top, 'token')],
    (net, n, m) => {
      const [from, to] = [pickItem(listEnds(net, 'out'), n), pickItem(listEnds(net, 'in'), m)];
      return from && to && [adding.connectEnds(net.scopes, net.scope, from, to), from.node.part, to.node.part];
    },
    (net, n) => {
      const part = pickItem(listParts(net), n)?.part;
      return part && [removing.removeFromNet(net.scopes, part), part, ...findReferences(net, part)];
    },
    ({ scopes, sheet }, n) => {
      const it = pickItem(sheet.connections, n);
      return it && [removing.removeConnection(scopes, it), it.syntax, it.source.node.part, it.target.node.part];
    },
    ({ text, scope }, n) => {
      const transition = pickItem(listDeclarationsOfKind(scope, 'transition'), n);
      const [first, second] = transition ? getArcsOnSide(transition, 'in') : [];
      return second && [swapArcs(text, first, second), transition];
    },
    (net, n, m) =>
      listParts(net).length && [writeShapePosition(net.text, pickItem(listParts(net), n).part, { x: n, y: -m })],
    ({ scopes, scope }) => [removing.clearShapePositions(scopes, scope)],
  ];

  const listDeclarations = ({ scopes }) =>
    scopes.all.flatMap(({ block }) => block.items.filter((it) => it.kind !== 'segment'));
  const listComments = ({ text, scopes }) =>
    scopes.tree.comments
      .map((range) => getSourceText(text, range).replace(/\s*@\(.*\)$/, ''))
      .filter((it) => it !== '//');
  const isSubsequence = (items, all) =>
    all.reduce((found, item) => found + (item === items[found]), 0) === items.length;

  test('keeps the text parsable, its arcs resolved, and all other declarations unchanged', async () => {
    const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(2), fc.nat(99), fc.nat(99));
    const property = fc.property(
      fc.constantFrom(...models),
      fc.array(step, { minLength: 4, maxLength: 12 }),
      (text, steps) => {
        for (const [action, level, n, m] of steps) {
          const before = openNet(text, level);
          const [edits, ...touched] = action(before, n, m) || [[]];
          text = applyEdits(text, edits);
          const after = openNet(text, level);
          expect(after.scopes.tree.diagnostics).toEqual([]);
          const kept = listDeclarations(before).filter((it) => !touched.includes(it));
          const sources = listDeclarations(after).map((it) => getSourceText(text, it));
          expect(
            isSubsequence(
              kept.map((it) => getSourceText(before.text, it)),
              sources,
            ),
          ).toBe(true);
          expect(sources.length).toBeLessThanOrEqual(listDeclarations(before).length + 1);
          expect(listComments(after)).toEqual(listComments(before));
          for (const line of OTHERS) expect(text.split('\n')).toContain(line);
          for (const scope of after.scopes.all)
            expect(readSheet(after.scopes, scope).nodes.every(({ part }) => part)).toBe(true);
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test('moving one shape moves no other', async () => {
    const listPositions = (text) => listParts(openNet(text)).map(({ part }) => readShapePosition(text, part));
    const property = fc.property(fc.constantFrom(...models.slice(0, -1)), fc.array(fc.nat(99)), (text, moves) => {
      for (const n of moves) {
        const before = listPositions(text);
        text = editNet(text, (net) => writeShapePosition(text, pickItem(listParts(net), n).part, { x: n, y: 7 }));
        expect(listPositions(text)).toEqual(before.with(n % before.length, { x: n, y: 7 }));
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });
});
