/** Context-dependent tokens: words, which may be keywords or names, and line ends. */
import { ContextTracker, ExternalTokenizer, type InputStream, type Stack } from '@lezer/lr';
import { RESERVED } from '../../../ir/names.ts';
import * as terms from './model.grammar.terms';

export const END = -1;
const toCharCode = (character: string): number => character.charCodeAt(0);
const DOT = toCharCode('.');

export function isLineEnd(character: number): boolean {
  return character === 10 || character === 13;
}

function isBlank(character: number): boolean {
  return character === 32 || character === 9 || (character > 127 && /[\s\u200b]/.test(String.fromCharCode(character)));
}

function isLetter(character: number): boolean {
  if (character > 127) return /\p{L}/u.test(String.fromCharCode(character));
  return (character >= 97 && character <= 122) || (character >= 65 && character <= 90) || character === 95;
}

function isWordContinuation(input: InputStream): boolean {
  const { next } = input;
  if (isLetter(next) || (next >= 48 && next <= 57)) return true;
  if (next === toCharCode("'") || next === toCharCode('’')) return isLetter(input.peek(1));
  return next > 127 && /[\p{M}\p{Nd}]/u.test(String.fromCharCode(next));
}

/** Enough of the line, from its next character that is not blank, to see a keyword and what follows it. */
function peekLinePrefix(input: InputStream): string {
  let text = '';
  for (let offset = 0; text.length < 14; offset++) {
    const character = input.peek(offset);
    if (character === END || isLineEnd(character)) break;
    if (!isBlank(character)) text += String.fromCharCode(character);
    else if (text && !text.endsWith(' ')) text += ' ';
  }
  return text;
}

const KEYWORDS = new Map(
  Object.entries(terms)
    .filter(([name]) => /^[A-Z]+$/.test(name))
    .map(([name, term]) => [name.toLowerCase(), term]),
);

/** Where both a name and one of these keywords could stand, it is the keyword if the rest of the line matches. */
const KEYWORD_BEFORE = new Map([
  [terms.UNTIL, /^(?!else\b)([\p{L}\d_(`\-−–]|\.\d)/iu],
  [terms.TICK, /^[\p{L}_`]/u],
  [terms.REQUEUE, /^[\p{L}_`]/u],
  [terms.CLEAR, /^[\p{L}_`]/u],
  [terms.RETURN, /^(?![=.[(]|[-+*/]=)/],
]);

/** Whether the line after `batch` or `take` continues that statement, and not a call or an assignment of that name. */
function isGroupStatement(input: InputStream): boolean {
  const prefix = peekLinePrefix(input);
  if (!/^[(\-−–]/.test(prefix)) return /^[\p{L}\d_`]/u.test(prefix);
  let unparenthesized = '';
  for (let offset = 0, depth = 0; input.peek(offset) !== END && !isLineEnd(input.peek(offset)); offset++) {
    const character = String.fromCharCode(input.peek(offset));
    depth += Number(character === '(') - Number(character === ')');
    if (depth === 0) unparenthesized += character;
  }
  return /^[^=;{}]*?[\s)](in|from)\s/i.test(unparenthesized.split('//')[0]);
}

function resolveKeyword(word: string, input: InputStream, stack: Stack): number | undefined {
  const term = KEYWORDS.get(word);
  if (term === undefined || RESERVED.has(word)) return term;
  if (!stack.canShift(term)) return undefined;
  if (term === terms.BATCH || term === terms.TAKE) return isGroupStatement(input) ? term : undefined;
  return !stack.canShift(terms.Name) || KEYWORD_BEFORE.get(term)?.test(peekLinePrefix(input)) ? term : undefined;
}

export const words = new ExternalTokenizer(
  (input, stack) => {
    if (!isLetter(input.next)) return;
    const afterDot = input.peek(-1) === DOT && input.peek(-2) !== DOT;
    let word = '';
    do {
      word += String.fromCharCode(input.next);
      input.advance();
    } while (isWordContinuation(input));
    input.acceptToken((afterDot ? undefined : resolveKeyword(word.toLowerCase(), input, stack)) ?? terms.Name);
  },
  { contextual: true },
);

/** How many `(` and `[` are open. */
export const brackets = new ContextTracker<number>({
  start: 0,
  shift(open, term) {
    if (term === terms.ParenL || term === terms.BracketL) return open + 1;
    return term === terms.ParenR || term === terms.BracketR || term === terms.missingBracket ? open - 1 : open;
  },
  hash: (open) => open,
});

/** A line end before a comment does not count either: the one after the comment decides. */
const CONTINUES_LINE = /^(\/\/|\{|else(?![\p{L}\d_]| ?:))/iu;
const BLOCK_DECLARATION = /^(process|source|procedure|segment|transition) [\p{L}_]/iu;
/**
 * Line starts that cannot occur inside brackets. They stop an unclosed bracket from extending over the following lines.
 */
const NEW_STATEMENT = new RegExp(
  '^(\\}|$|(let|while|loop|repeat|choose|hold|wait|seize|release|use|interrupt|start|activate|reactivate|passivate|' +
    'cancel|put|remove|record|print|assert|exit|stop|break|continue)(?![\\p{L}\\d_])|' +
    '(param|var|counter|tally|resource|function|process|source|procedure|output|place|transition) [\\p{L}_](?!or ))',
  'iu',
);

function classifyLineEnd(nextLine: string, stack: Stack): number {
  if (CONTINUES_LINE.test(nextLine)) return terms.softBreak;
  if (stack.context > 0 && !NEW_STATEMENT.test(nextLine)) return terms.softBreak;
  return BLOCK_DECLARATION.test(nextLine) && stack.canShift(terms.missingBrace) ? terms.missingBrace : terms.lineEnd;
}

export const lineEnds = new ExternalTokenizer(
  (input, stack) => {
    const start = input.pos;
    if (input.next === END) {
      const brace = [terms.missingBrace, terms.missingLastBrace].find((term) => stack.canShift(term));
      if (brace !== undefined) input.acceptToken(brace);
    } else if (isLineEnd(input.next)) {
      while (isLineEnd(input.next) || isBlank(input.next)) input.advance();
      const term = classifyLineEnd(peekLinePrefix(input), stack);
      input.acceptTokenTo(term, term === terms.missingBrace ? start : input.pos);
    }
  },
  { contextual: true },
);
