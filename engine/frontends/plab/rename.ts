import { checkModelText } from './check.ts';
import { applyEdits, createGlobalDiagnostic, type Diagnostic, type TextEdit } from '../../base/diagnostic.ts';
import { findUsesInDrafts } from './drafts.ts';
import { isName, RESERVED } from '../../ir/names.ts';
import type { Symbols } from './symbols.ts';

export interface RenameResult {
  /** Empty if the rename is rejected. */
  readonly edits: readonly TextEdit[];
  readonly refusal: Diagnostic | null;
}

/** Lists, for each occurrence in source order, the index of its definition in that order. */
function serializeBindings({ occurrences }: Symbols, isIncluded: (offset: number) => boolean): string {
  const inOrder = [...occurrences.values()].filter(({ from }) => isIncluded(from)).sort((a, b) => a.from - b.from);
  const indexByOffset = new Map(inOrder.map(({ from }, index) => [from, index]));
  return String(inOrder.map(({ definition }) => indexByOffset.get(definition.name.from)));
}

/** Returns the offsets of `occurrences` after `edits` are applied. */
function shiftNameOffsets({ occurrences }: Symbols, edits: readonly TextEdit[]): Set<number> {
  const growth = new Map(edits.map(({ from, to, insert }) => [from, insert.length - (to - from)]));
  const moved = new Set<number>();
  let shift = 0;
  for (const from of [...new Set([...occurrences.keys(), ...growth.keys()])].sort((a, b) => a - b)) {
    if (occurrences.has(from)) moved.add(from + shift);
    shift += growth.get(from) ?? 0;
  }
  return moved;
}

const rejectRename = (code: string, params = {}): RenameResult => ({
  edits: [],
  refusal: createGlobalDiagnostic(code, params),
});

/**
 * Returns the edits that rename the symbol at `offset` to `name`. The result is rechecked, and rejected if any name
 * would bind to another definition. A previously unresolved name may bind to the renamed symbol.
 */
export function renameSymbol(text: string, offset: number, name: string): RenameResult {
  if (RESERVED.has(name.toLowerCase())) return rejectRename('reserved-word', { word: name });
  if (!isName(name)) return rejectRename('not-a-name', { name });
  const before = checkModelText(text);
  const definition = before.symbols.at(offset)?.definition;
  if (!definition) return rejectRename('nothing-to-rename');
  const uses = [...before.symbols.listOccurrences(definition), ...findUsesInDrafts(text, before.symbols, definition)];
  const edits = uses.map(({ from, to }) => ({ from, to, insert: name }));
  const after = checkModelText(applyEdits(text, edits));
  const moved = shiftNameOffsets(before.symbols, edits);
  const countDuplicates = ({ diagnostics }: typeof before): number =>
    diagnostics.filter(({ code }) => code === 'declared-twice').length;
  const isKnown = before.model ? () => true : (from: number) => moved.has(from);
  const keepsMeaning = serializeBindings(before.symbols, () => true) === serializeBindings(after.symbols, isKnown);
  const breaks = countDuplicates(after) > countDuplicates(before) || (before.model !== null && after.model === null);
  return keepsMeaning && !breaks ? { edits, refusal: null } : rejectRename('name-taken', { name });
}
