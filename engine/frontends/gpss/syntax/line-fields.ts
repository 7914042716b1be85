/** Locates the fields of a single line, which may be incomplete, for the editor. */
import { Reporter } from '../../plab/reporter.ts';
import { VERBS, type VerbSignature } from '../vocabulary.ts';
import { LINE_NUMBER_PATTERN, readHead } from './parse.ts';
import { Scanner } from './scanner.ts';
import type { Name } from './tree.ts';

/** Offsets are relative to the line. */
export interface LineFields {
  readonly label: Name | null;
  readonly verb: Name | undefined;
  /** Undefined unless `verb` is a supported block or command. */
  readonly signature: VerbSignature | undefined;
  readonly operator: Name | undefined;
  /** The end of the operator, or else of the verb. */
  readonly operandsFrom: number;
  /** The length of the line if it has no comment marker. */
  readonly commentFrom: number;
}

function findCommentOffset(line: string): number {
  if (/^\s*(\d+\s+)?\*/.test(line)) return 0;
  return line.matchAll(/"[^"]*"|;|\/\//g).find(([token]) => !token.startsWith('"'))?.index ?? line.length;
}

export function readLineFields(line: string): LineFields {
  const commentFrom = findCommentOffset(line);
  const scanner = new Scanner(new Reporter(line.slice(0, commentFrom)));
  scanner.readToken(LINE_NUMBER_PATTERN);
  const { label, verb } = readHead(scanner);
  const signature = verb && VERBS.get(verb.text);
  const word = scanner.readName(/[<>/]?=|[<>]|\p{L}+(?=[ \t(]|$)/uy);
  const isOperator =
    word && signature?.operators.length && (signature.operators.includes(word.text) || /^[<>/=]/.test(word.text));
  const operator = isOperator ? word : undefined;
  return { label, verb, signature, operator, operandsFrom: (operator ?? verb)?.to ?? 0, commentFrom };
}

/** Returns the index of the operand at `offset` of `line`, or -1 outside the operands. Only commas count as separators. */
export function findOperandIndex(
  line: string,
  { signature, operator, operandsFrom, commentFrom }: LineFields,
  offset: number,
): number {
  if (!signature || offset <= operandsFrom || offset > commentFrom) return -1;
  if (signature.isOperatorRequired && !operator) return -1;
  let [index, depth] = [0, 0];
  for (const [token] of line.slice(operandsFrom, offset).matchAll(/"[^"]*"|[,()[\]]/g)) {
    if (token === '(' || token === '[') depth++;
    else if (token === ')' || token === ']') depth--;
    else if (token === ',' && depth === 0) index++;
  }
  return index;
}
