/** The names in drafts, which the checker cannot read. */
import { getSourceText } from './edits/edit.ts';
import { listAllNodes } from './edits/nodes.ts';
import { normalizeSpelling, WORD } from '../../ir/names.ts';
import type { Definition, Symbols } from './symbols.ts';
import { parseModelText } from './syntax/parse.ts';
import type { Range } from './syntax/tree.ts';

/** Strings and numbers are matched as single tokens and skipped. */
const TOKEN_PATTERN = new RegExp(`"[^"]*"?|\\.\\.|\\d\\w*|(?<dot>\\.)?(?<word>${WORD.source})`, 'gu');

/**
 * Drafts do not parse, so names resolve by spelling: to the innermost definition or, after a dot, to the only matching
 * member.
 */
export function findUsesInDrafts(text: string, symbols: Symbols, definition: Definition): Range[] {
  const drafts = listAllNodes(parseModelText(text).declarations).filter(
    (node) => 'kind' in node && node.kind === 'draft',
  );
  const filterByName = (candidates: Iterable<Definition>): Definition[] =>
    [...candidates].filter(({ name }) => name.text === definition.name.text);
  const resolveDefinition = (offset: number, afterDot: boolean): Definition | undefined => {
    if (!afterDot)
      return filterByName(symbols.listVisibleDefinitions(offset)).sort(
        (a, b) => (b.visible?.from ?? -1) - (a.visible?.from ?? -1),
      )[0];
    const members = filterByName(symbols.definitions.values()).filter(
      ({ kind, visible }) => visible && kind !== 'local',
    );
    return members.length === 1 ? members[0] : undefined;
  };
  return drafts.flatMap((draft) =>
    [...getSourceText(text, draft).matchAll(TOKEN_PATTERN)].flatMap(
      ({ index, groups: { dot = '', word = '' } = {} }) => {
        const from = draft.from + index + dot.length;
        const isUse =
          normalizeSpelling(word) === definition.name.text && resolveDefinition(from, dot !== '') === definition;
        return isUse ? [{ from, to: from + word.length }] : [];
      },
    ),
  );
}
