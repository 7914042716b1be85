import { findHomoglyphMatch } from '../../../base/suggest.ts';
import { TRANSITION_TYPES, type TransitionType } from '../../../ir/transition-types.ts';
import type { DeclarationOf } from '../syntax/tree.ts';

/** Returns undefined for an unknown type letter. The Cyrillic Т, У, Х and І are accepted as homoglyphs. */
export function resolveTransitionType({ type }: DeclarationOf<'transition'>): TransitionType | undefined {
  const typeText = type?.value.text ?? 'T';
  const findType = (letter?: string): TransitionType | undefined => TRANSITION_TYPES.find((known) => known === letter);
  return findType(typeText.toUpperCase()) ?? findType(findHomoglyphMatch(typeText, TRANSITION_TYPES));
}
