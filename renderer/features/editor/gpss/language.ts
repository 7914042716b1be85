/** GPSS highlighting. The meaning of a word depends on its field, so each line is split into fields first. */
import { StreamLanguage, type StringStream } from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { readLineFields, type LineFields } from '../../../../engine/frontends/gpss/syntax/line-fields.ts';
import {
  ENTITY_ATTRIBUTES,
  LIBRARY_PROCEDURES,
  SYSTEM_ATTRIBUTES,
} from '../../../../engine/frontends/gpss/vocabulary.ts';

const PLUS_KEYWORDS = new Set('BEGIN DO ELSE END GOTO IF MATRIX RETURN TEMPORARY THEN WHILE'.split(' '));

/** Returns the SNA, or the class of the SNA, that the upper-case `word` names if `nextCharacter` follows it. */
export function findAttributeCode(word: string, nextCharacter = ''): string | undefined {
  if (SYSTEM_ATTRIBUTES.has(word)) return word;
  const code = /[$*]/.test(nextCharacter) ? word : /^([A-Z]{1,2})\d+$/.exec(word)?.[1];
  return code && ENTITY_ATTRIBUTES.has(code) ? code : undefined;
}

function classifyWord(stream: StringStream, { label, verb, operator, signature }: LineFields): string | null {
  const word = stream.current().toUpperCase();
  if (stream.start === label?.from) return 'label';
  if (stream.start === verb?.from || stream.start === operator?.from) return 'keyword';
  if (stream.string[stream.start - 1] === '$') return null;
  if (findAttributeCode(word, stream.peek()) || (LIBRARY_PROCEDURES.has(word) && stream.peek() === '('))
    return 'library';
  const isKeyword = signature
    ? signature.operands.some(({ keywords }) => keywords.includes(word))
    : PLUS_KEYWORDS.has(word);
  return isKeyword ? 'keyword' : null;
}

export const gpssLanguage = StreamLanguage.define<{ fields: LineFields }>({
  name: 'gpss',
  startState: () => ({ fields: readLineFields('') }),
  token(stream, state) {
    if (stream.sol()) state.fields = readLineFields(stream.string);
    if (stream.pos >= state.fields.commentFrom) {
      stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^"[^"]*"/)) return 'string';
    if (stream.match(/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i)) return 'number';
    if (stream.match(/^[\p{L}_][\p{L}\p{M}\d_]*/u)) return classifyWord(stream, state.fields);
    stream.next();
    return null;
  },
  tokenTable: { label: tags.definition(tags.variableName), library: tags.function(tags.variableName) },
  languageData: { commentTokens: { line: ';' }, closeBrackets: { brackets: ['(', '[', '"'] } },
});
