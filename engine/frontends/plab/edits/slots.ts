/** A slot is the source range that one form field edits. */
import { applyEdits } from '../../../base/diagnostic.ts';
import { toStringLiteral } from '../../../ir/names.ts';
import { parseUncached } from '../syntax/parse.ts';
import type { Expr, Range, SyntaxTree } from '../syntax/tree.ts';
import { containsRange, createReplacement, getSourceText, type Edit } from './edit.ts';
import { indentLines } from './layout.ts';
import { isLine, findEnclosingNodes } from './nodes.ts';
import { listInputCandidates, type Notation } from './input-candidates.ts';

export interface Slot {
  /** Null if the source omits the value. */
  readonly value: Expr | null;
  /** What is typed replaces `place`, between `before` and `after`. */
  readonly place: Range;
  readonly before?: string;
  readonly after?: string;
  /** Additional edits, later in the text, that setting a value requires. */
  readonly along?: readonly Edit[];
  /** What emptying the field does, if it may be empty. */
  readonly clear?: readonly Edit[];
  /** `text` is written as a string. */
  readonly notation?: Notation | 'text';
}

/** The placeholder for an unfilled field. */
export const BLANK = '``';

export const createSlot = (value: Expr): Slot => ({ value, place: value });

/** Quotes unparsable `input` as a draft token, which cannot affect adjacent syntax and which the checker rejects. */
export function quoteDraft(input: string): string {
  return `\`${input.replaceAll('`', '``').replace(/\s*[\r\n]\s*/g, ' ')}\``;
}

/** What the slot's field shows. */
export function readSlot(text: string, { value, notation }: Slot): string {
  if (!value) return '';
  if (value.kind === 'string' && notation === 'text') return value.value;
  return value.kind === 'draft' ? value.text : getSourceText(text, value);
}

function writeSlot(
  text: string,
  { place, before = '', after = '' }: Slot,
  source: string,
): { edit: Edit; written: Range } {
  const [opening, value, closing] = [before, source.replaceAll('\r\n', '\n'), after].map((part) =>
    indentLines(text, part, ''),
  );
  const edit = createReplacement(text, place, opening + value + closing);
  const from = place.from + edit.insert.indexOf(opening + value) + opening.length;
  return { edit, written: { from, to: from + value.length } };
}

/** Returns the smallest range around a slot that parses alone, with the prefix and suffix that this requires. */
function getParsableExcerpt(tree: SyntaxTree, { place }: Slot): Range & { opening: string; closing: string } {
  const lines = findEnclosingNodes(tree.declarations, place).filter(isLine);
  const line = lines.at(-1);
  if (!line) return { ...place, opening: '', closing: '' };
  const body = 'body' in line && line.body && line.body.from >= place.to ? line.body : null;
  const isStep = lines.length > 1 && lines.at(-2)?.kind !== 'segment';
  return {
    from: line.from,
    to: body?.from ?? line.to,
    opening: isStep ? 'process P {\n' : '',
    closing: (body ? '{}' : '') + (isStep ? '\n}' : ''),
  };
}

/** Whether `source` parses as one complete value in `slot`. */
function isValidInSlot(tree: SyntaxTree, slot: Slot, source: string): boolean {
  const { edit, written } = writeSlot(tree.text, slot, source);
  const { opening, closing, ...excerpt } = getParsableExcerpt(tree, slot);
  const shift = opening.length - excerpt.from;
  const shiftRange = ({ from, to }: Range): Range => ({ from: from + shift, to: to + shift });
  const trial = parseUncached(
    applyEdits(opening + getSourceText(tree.text, excerpt) + closing, [{ ...edit, ...shiftRange(edit) }]),
  );
  const existingDiagnostics = tree.diagnostics.filter(({ span }) => span && containsRange(excerpt, span));
  const expectedRange = shiftRange(written);
  const nodes = findEnclosingNodes(trial.declarations, expectedRange);
  return (
    trial.diagnostics.length <= existingDiagnostics.length &&
    !nodes.some((node) => isLine(node) && node.broken) &&
    nodes.some((node) => 'kind' in node && containsRange(expectedRange, node))
  );
}

/**
 * Returns edits that write `input` to `slot` without changing how adjacent text parses. Unparsable input is stored as a
 * draft.
 */
export function createInputEdits(tree: SyntaxTree, slot: Slot, input: string): Edit[] {
  const createEdits = (source: string): Edit[] => [writeSlot(tree.text, slot, source).edit, ...(slot.along ?? [])];
  const trimmed = input.trim();
  if (trimmed === '' && slot.clear) return [...slot.clear];
  if (slot.notation === 'text') return createEdits(toStringLiteral(input));
  if (trimmed === '') return createEdits(BLANK);
  const candidates = trimmed.includes('`') ? [] : listInputCandidates(trimmed, slot.notation);
  return createEdits(candidates.find((source) => isValidInSlot(tree, slot, source)) ?? quoteDraft(trimmed));
}
