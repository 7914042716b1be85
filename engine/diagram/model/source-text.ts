/** Captions taken from the model's text. */
import type { Span } from '../../base/span.ts';
import type { Expression, ExpressionOf } from '../../ir/nodes.ts';
import { listIrNodes } from '../../ir/traversal.ts';

const IDENTIFIER = /^[\p{L}_][\p{L}\p{N}_]*$/u;
const STRING_OR_COMMENT = /("[^"\n]*")|\/\/.*/g;

const normalizeText = (text: string): string => text.replace(STRING_OR_COMMENT, '$1').replace(/\s+/g, ' ').trim();

/** Returns the text of a statement or declaration up to its first block, without a trailing `else`. */
export function getHeading(text: string, { from, to }: Span): string {
  const [heading] = /^(?:"[^"]*"|[^{])*/.exec(normalizeText(text.slice(from, to))) ?? [''];
  return heading.trim().replace(/ else$/, '');
}

export const formatNumber = (value: number): string => String(Number(value.toPrecision(6)));

/** Returns the text of `expression`, with each `param` replaced by its value and other operands by `resolveOperand`. */
export function formatExpression(
  text: string,
  expression: Expression,
  resolveOperand?: (operand: ExpressionOf<'local' | 'variable'>) => string | undefined,
): string {
  let [result, offset] = ['', expression.span.from];
  for (const node of listIrNodes(expression).sort((a, b) => a.span.from - b.span.from)) {
    const { from, to } = node.span;
    if (from < offset || to > expression.span.to) continue;
    let replacement: string | undefined;
    if (node.kind === 'local' || node.kind === 'variable') replacement = resolveOperand?.(node);
    else if (node.kind === 'literal' && typeof node.value === 'number' && IDENTIFIER.test(text.slice(from, to))) {
      replacement = formatNumber(node.value);
    }
    if (replacement === undefined) continue;
    const needsParentheses = node !== expression && /[ -]/.test(replacement);
    result += text.slice(offset, from) + (needsParentheses ? `(${replacement})` : replacement);
    offset = to;
  }
  return normalizeText(result + text.slice(offset, expression.span.to));
}
