import { expect, test, vi } from 'vitest';
import { ModelDocument } from '../../../renderer/features/document/document.svelte.ts';

test('form edits and typed text are undone and redone in one history', () => {
  const model = new ModelDocument('run until 1\n');
  model.apply([{ from: 10, to: 11, insert: '5' }]);
  model.dispatch(model.state.update({ changes: { from: 12, insert: 'counter n' }, userEvent: 'input.type' }));
  expect(model.text).toBe('run until 5\ncounter n');
  model.undo();
  expect(model.text).toBe('run until 5\n');
  model.undo();
  expect([model.text, model.canUndo]).toEqual(['run until 1\n', false]);
  model.redo();
  expect(model.text).toBe('run until 5\n');
});

test('displayed diagnostics are mapped through a keystroke, and are recomputed after a delay', async () => {
  const model = new ModelDocument('var a = b');
  const getMarkedTexts = () => model.displayedDiagnostics.map(({ span }) => model.text.slice(span.from, span.to));
  model.apply([{ from: 0, to: 0, insert: 'param b = 1; ' }], { typing: true });
  expect([getMarkedTexts(), model.diagnostics]).toEqual([['b'], []]);
  await vi.waitFor(() => expect(getMarkedTexts()).toEqual([]), { timeout: 30_000 });
  model.undo();
  expect(getMarkedTexts()).toEqual(['b']);
});

test('opening a model clears the undo history, and replacing the text does not', () => {
  const model = new ModelDocument('counter a');
  model.replace('counter b');
  expect(model.canUndo).toBe(true);
  model.open('counter c');
  model.undo();
  expect(model.text).toBe('counter c');
});

test('fileText preserves the original line endings', () => {
  const model = new ModelDocument('counter a\r\n');
  model.apply([{ from: 10, to: 10, insert: 'counter b\n' }]);
  expect(model.fileText).toBe('counter a\r\ncounter b\r\n');
});

test('the checked model and the diagnostics are derived from the text', () => {
  const model = new ModelDocument();
  expect(model.model.settings).toMatchObject({ until: 480, replications: 20 });
  model.replace('level x = y');
  expect([model.model, model.diagnostics.map(({ code }) => code)]).toEqual([null, ['unknown-name']]);
});
