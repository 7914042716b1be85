/** The fallback tokenizer for error recovery. It never reads past the end of the line. */
import { ExternalTokenizer, type InputStream } from '@lezer/lr';
import * as terms from './model.grammar.terms';
import { END, isLineEnd } from './tokens.ts';

function isOneOf(character: number, characters: string): boolean {
  return characters.includes(String.fromCharCode(character));
}

function isAtStatementEnd(input: InputStream): boolean {
  return input.next === END || isLineEnd(input.next) || isOneOf(input.next, ';}');
}

function skipQuoted(input: InputStream): void {
  const quote = input.next;
  let length = 1;
  for (; input.peek(length) !== quote; length++) {
    if (input.peek(length) === END || isLineEnd(input.peek(length))) return;
  }
  input.advance(length);
}

/** Stops at a `{`, so that the block is still read and its braces stay paired. */
function skipJunk(input: InputStream): void {
  let end = input.pos;
  while (!isAtStatementEnd(input) && !isOneOf(input.next, '{')) {
    if (isOneOf(input.next, '/') && isOneOf(input.peek(1), '/')) break;
    if (isOneOf(input.next, '"`')) skipQuoted(input);
    if (!isOneOf(input.next, ' \t')) end = input.pos + 1;
    input.advance();
  }
  input.acceptTokenTo(terms.Junk, end);
}

export const recovery = new ExternalTokenizer(
  (input, stack) => {
    if (!isAtStatementEnd(input) && stack.canShift(terms.Junk)) return skipJunk(input);
    const missing = [terms.missingBracket, terms.missing].find((term) => stack.canShift(term));
    if (missing !== undefined) input.acceptToken(missing);
    else if (input.next !== END) input.acceptToken(terms.Junk, 1);
  },
  { contextual: true, fallback: true },
);
