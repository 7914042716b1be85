/** Every form edit leaves the rest of the text untouched. */
import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../../../engine/base/diagnostic.ts';
import {
  duplicateItem,
  getFileBlock,
  insertItem,
  moveItem,
  removeItem,
} from '../../../../../engine/frontends/plab/edits/blocks.ts';
import { addDeclaration, duplicateDeclaration } from '../../../../../engine/frontends/plab/edits/declarations.ts';
import { containsRange, getMarkedOffset, getSourceText } from '../../../../../engine/frontends/plab/edits/edit.ts';
import { listBlockAdditions } from '../../../../../engine/frontends/plab/edits/outline.ts';
import { readSlot, createInputEdits } from '../../../../../engine/frontends/plab/edits/slots.ts';
import {
  listStatementGroups,
  getStatementTemplate,
  getStatementType,
} from '../../../../../engine/frontends/plab/edits/statement-templates.ts';
import { parseModelText } from '../../../../../engine/frontends/plab/syntax/parse.ts';
import { listAllFields, listRows } from './forms.js';

const EVERY_FORM = readFileSync(new URL('every-form.plab', import.meta.url), 'utf8');
const CASES = ['labs', 'as-typed'].flatMap((directory) =>
  readdirSync(`test/cases/${directory}`)
    .filter((file) => file.endsWith('.plab'))
    .map((file) => readFileSync(`test/cases/${directory}/${file}`, 'utf8')),
);

const LAYOUTS = [
  (text) => text,
  (text) => text.replace(/\r?\n/g, '\r\n'),
  (text) => text.toUpperCase(),
  (text) => text.trimEnd().replace(/^ {2}/gm, '\t'),
];

const trees = fc
  .tuple(fc.oneof(fc.constant(EVERY_FORM), fc.constantFrom(...CASES)), fc.constantFrom(...LAYOUTS))
  .map(([text, layout]) => parseModelText(layout(text)));

const PIECES =
  `{ } ( ) [ ] // " \` ; : , . .. = + - ± * 1 0,5 x Каса if then else until for timeout hold new \\ «`.split(' ');
const typing = fc
  .array(fc.constantFrom(...PIECES, ' ', ' ', '\n', '\r\n', '\r', '\t'), { maxLength: 6 })
  .map((pieces) => pieces.join(''));
const anyIndex = fc.noBias(fc.nat());

const assertProperty = (...parts) => fc.assert(fc.property(...parts), { seed: 2027, numRuns: 300 });
const pickItem = (items, index) => items[index % items.length];
const listComments = (tree) => tree.comments.map((it) => getSourceText(tree.text, it).trim()).sort();
const stripPunctuation = (text) => text.replace(/[\s;{}]/g, '');

/** The edited tree, which must parse and keep its line ends. */
function applyAndParse(tree, edits) {
  const sorted = edits.toSorted((a, b) => a.from - b.from);
  sorted.slice(1).forEach((edit, i) => expect(edit.from).toBeGreaterThanOrEqual(sorted[i].to));
  const after = parseModelText(applyEdits(tree.text, edits));
  expect(after.diagnostics, after.text).toEqual([]);
  if (tree.text.includes('\r\n')) expect(after.text).not.toMatch(/[^\r]\n/);
  return after;
}

/** Returns the depth, kind and heading of each statement outside `excludedRange`. */
function describeStatements(tree, excludedRange = { from: -1, to: -1 }) {
  return listRows(tree)
    .filter((row) => row.kind === 'step' && !containsRange(excludedRange, row))
    .map((row) => `${row.depth} ${row.step.kind} ${stripPunctuation(getSourceText(tree.text, row))}`);
}

const listStatementKinds = (tree) => listRows(tree).flatMap((row) => row.step?.kind ?? []);
const listStatementRows = (tree) => listRows(tree).filter((row) => row.kind === 'step');
const listInsertionPositions = (tree) => listRows(tree).flatMap((row) => row.position ?? []);
const findMarkedRow = (tree, edits) => listStatementRows(tree).find(({ from }) => from === getMarkedOffset(edits));

test('whatever is typed stays in its field, and nothing else changes', () =>
  assertProperty(trees, anyIndex, typing, (tree, index, input) => {
    const field = pickItem(
      listAllFields(tree).filter(({ kind }) => kind === 'value'),
      index,
    );
    const edits = createInputEdits(tree, field.slot, input);
    const after = applyAndParse(tree, edits);
    const { place, along = [], clear } = field.slot;
    if (along.length === 0) expect(listStatementKinds(after)).toEqual(listStatementKinds(tree));
    if (input.trim() === '' && clear) return;

    expect(after.text.startsWith(tree.text.slice(0, place.from))).toBe(true);
    expect(after.text.endsWith(tree.text.slice(along[0]?.to ?? place.to))).toBe(true);

    const normalizeInput = (text) => text.replace(/\+-/g, '±').replace(/[\s()[\],.;]/g, '');
    const displayedFields = listAllFields(after).filter(
      ({ kind, slot }) => kind === 'value' && slot.value?.from >= place.from,
    );
    const isRange = field.key === 'inList' && input.includes('..');
    if (!isRange)
      expect(displayedFields.map(({ slot }) => normalizeInput(readSlot(after.text, slot)))).toContain(
        normalizeInput(input),
      );
  }));

test('every switch, choice and button changes only its own declaration', () => {
  for (const layout of LAYOUTS) {
    const tree = parseModelText(layout(EVERY_FORM));
    const actions = [
      ...listAllFields(tree)
        .filter(({ key }) => key !== 'parameters')
        .flatMap((field) => [
          ...(field.toggle ? [field.toggle] : []),
          ...(field.options?.() ?? []).map(({ id }) => field.choose(id)),
          ...(field.additions ?? []).map(({ add }) => add('z')),
          ...(field.entries ?? []).map(({ remove }) => remove?.() ?? []),
        ]),
      ...listStatementRows(tree).flatMap(({ step }) => listBlockAdditions(tree.text, step).map(({ edits }) => edits())),
      ...listRows(tree).flatMap(({ part }) => (part ? [part.remove(tree.text)] : [])),
    ];
    expect(actions.length).toBeGreaterThan(100);
    for (const edits of actions.filter((it) => it.length > 0)) {
      const after = applyAndParse(tree, edits);
      const index = tree.declarations.findIndex((it) => containsRange(it, edits[0]));
      const listOtherSources = ({ text, declarations }) =>
        declarations.toSpliced(index, 1).map((it) => getSourceText(text, it));
      expect(listOtherSources(after)).toEqual(listOtherSources(tree));
    }
  }
});

test('a step of any type can be added anywhere', () =>
  assertProperty(trees, anyIndex, anyIndex, (tree, where, which) => {
    const position = pickItem(listInsertionPositions(tree), where);
    const type = pickItem(
      listStatementGroups(tree, position).flatMap(({ types }) => types),
      which,
    );
    const edits = insertItem(tree.text, position, getStatementTemplate(tree, position, type));
    const after = applyAndParse(tree, edits);
    const added = findMarkedRow(after, edits);
    expect([getStatementType(added.step), added.position.index]).toEqual([
      type === 'increase' ? 'assign' : type,
      position.index,
    ]);
    expect(describeStatements(after, added.step)).toEqual(describeStatements(tree));
    expect(listComments(after)).toEqual(listComments(tree));
  }));

test('a step moves anywhere with its steps and comments', () =>
  assertProperty(trees, anyIndex, anyIndex, (tree, which, where) => {
    const row = pickItem(listStatementRows(tree), which);
    const target = pickItem(listInsertionPositions(tree), where);
    const edits = moveItem(tree.text, row.position, target);
    fc.pre(edits.length > 0);
    const after = applyAndParse(tree, edits);
    const moved = findMarkedRow(after, edits);
    const isBelow = target.block.from === row.position.block.from && target.index > row.position.index;
    expect(moved.position.index).toBe(target.index - Number(isBelow));
    expect(stripPunctuation(getSourceText(after.text, moved.step))).toBe(
      stripPunctuation(getSourceText(tree.text, row.step)),
    );
    expect(describeStatements(after, moved.step)).toEqual(describeStatements(tree, row.step));
    expect(listComments(after)).toEqual(listComments(tree));
  }));

test('a step is duplicated or deleted alone', () =>
  assertProperty(trees, anyIndex, (tree, which) => {
    const { step, position } = pickItem(listStatementRows(tree), which);
    const edits = duplicateItem(tree.text, position);
    const doubled = applyAndParse(tree, edits);
    const copy = findMarkedRow(doubled, edits).step;
    expect(stripPunctuation(getSourceText(doubled.text, copy))).toBe(stripPunctuation(getSourceText(tree.text, step)));
    expect(describeStatements(doubled, copy)).toEqual(describeStatements(tree));

    const halved = applyAndParse(tree, removeItem(tree.text, position));
    expect(describeStatements(halved)).toEqual(describeStatements(tree, step));
    const elsewhere = tree.comments.filter(
      ({ from }) => from < step.from || tree.text.slice(step.to, from).includes('\n'),
    );
    expect(listComments(halved)).toEqual(expect.arrayContaining(listComments({ ...tree, comments: elsewhere })));
  }));

const KINDS = `param resource list var counter level tally function procedure process start source stopWhen output`;
const listDeclarationSources = ({ text, declarations }) =>
  declarations.map((it) => stripPunctuation(getSourceText(text, it)));

test('a declaration is added, duplicated, moved or deleted alone', () =>
  assertProperty(trees, fc.constantFrom(...KINDS.split(' ')), anyIndex, anyIndex, (tree, kind, which, where) => {
    const block = getFileBlock(tree);
    const position = { block, index: which % block.items.length };
    const before = listDeclarationSources(tree);
    const withoutMarked = (edits) => {
      const after = applyAndParse(tree, edits);
      expect(listComments(after)).toEqual(expect.arrayContaining(listComments(tree)));
      const index = after.declarations.findIndex(({ from }) => from === getMarkedOffset(edits));
      expect(index).toBeGreaterThanOrEqual(0);
      return listDeclarationSources(after).toSpliced(index, 1);
    };
    expect(withoutMarked(addDeclaration(tree, kind, 'added'))).toEqual(before);
    expect(withoutMarked(duplicateDeclaration(tree, position))).toEqual(before);
    const rest = before.toSpliced(position.index, 1);
    expect(listDeclarationSources(applyAndParse(tree, removeItem(tree.text, position)))).toEqual(rest);
    const move = moveItem(tree.text, position, { block, index: where % (block.items.length + 1) });
    if (move.length > 0) expect(withoutMarked(move)).toEqual(rest);
  }));

test('with a syntax error in the text, the fields that are left change only their own value', () =>
  assertProperty(
    trees,
    anyIndex,
    fc.constantFrom(...'{}()[]=@'),
    anyIndex,
    typing,
    (validTree, where, stray, index, input) => {
      const at = where % validTree.text.length;
      const tree = parseModelText(validTree.text.slice(0, at) + stray + validTree.text.slice(at));
      const fields = listAllFields(tree).filter(({ kind, slot }) => kind === 'value' && slot.value && !slot.clear);
      const { slot } = pickItem(fields, index);
      const after = parseModelText(applyEdits(tree.text, createInputEdits(tree, slot, input)));
      expect(after.text.startsWith(tree.text.slice(0, slot.value.from))).toBe(true);
      expect(after.text.endsWith(tree.text.slice(slot.value.to))).toBe(true);
      expect(listStatementKinds(after), after.text).toEqual(listStatementKinds(tree));
    },
  ));
