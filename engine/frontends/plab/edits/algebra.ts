/** Arithmetic on the source text of expressions. Number literals are folded; names and calls stay as written. */
import { parseExpression } from '../syntax/parse.ts';
import type { Expr } from '../syntax/tree.ts';
import { getSourceText } from './edit.ts';

/** The source of an expression, and the number that multiplies it. */
export type Term = readonly [source: string, coefficient: number];

/** The source of a sum's constant term. */
const UNIT = '1';

const roundToDigits = (value: number, digitCount: number): number => Number(value.toPrecision(digitCount));

/** Whether `value` is a terminating decimal, apart from floating-point error. */
const isTerminating = (value: number): boolean => roundToDigits(value, 10) === roundToDigits(value, 14);

const formatNumber = (value: number): string => String(roundToDigits(value, isTerminating(value) ? 10 : 6));

const parseSource = (source: string): Expr => parseExpression(source).expression;

function getLiteralValue(node: Expr): number | null {
  if (node.kind === 'unary' && node.operator === '-' && node.operand.kind === 'number') return -node.operand.value;
  return node.kind === 'number' ? node.value : null;
}

/** Null unless `source` is one number literal, with or without a minus. */
export const parseLiteral = (source: string): number | null => getLiteralValue(parseSource(source));

/** Parenthesises `source` unless it can be the operand of any operator. */
export function formatOperand(source: string): string {
  return ['binary', 'unary', 'conditional'].includes(parseSource(source).kind) ? `(${source})` : source;
}

/** Parenthesises `source` unless it can be the left operand of `*`, `/` or `±`. */
export function formatFactor(source: string): string {
  const node = parseSource(source);
  return node.kind === 'binary' && ['*', '/'].includes(node.operator) ? source : formatOperand(source);
}

/** Expands `node` × `coefficient` into a sum. Arithmetic on literals alone, such as `1 / 3`, stays one term. */
function expandTerms(text: string, node: Expr, coefficient: number): Term[] {
  const literal = getLiteralValue(node);
  if (literal !== null) return [[UNIT, coefficient * literal]];
  if (node.kind === 'group') return expandTerms(text, node.inner, coefficient);
  if (node.kind === 'binary') {
    const { operator, left, right } = node;
    const [leftValue, rightValue] = [left, right].map(getLiteralValue);
    if (operator === '+' || operator === '-') {
      const sign = operator === '+' ? 1 : -1;
      return [...expandTerms(text, left, coefficient), ...expandTerms(text, right, sign * coefficient)];
    }
    if (operator === '*' && leftValue && rightValue === null) return expandTerms(text, right, coefficient * leftValue);
    if (operator === '*' && rightValue && leftValue === null) return expandTerms(text, left, coefficient * rightValue);
    if (operator === '/' && rightValue && leftValue === null) return expandTerms(text, left, coefficient / rightValue);
  }
  return [[getSourceText(text, node), coefficient]];
}

/** Formats `source` × `magnitude`, for a positive `magnitude`. */
function formatTerm(source: string, magnitude: number): string {
  if (source === UNIT) return formatNumber(magnitude);
  const factor = formatFactor(source);
  if (formatNumber(magnitude) === '1') return factor;
  const divisor = roundToDigits(1 / magnitude, 12);
  return Number.isInteger(divisor) ? `${factor} / ${divisor}` : `${factor} * ${formatNumber(magnitude)}`;
}

/** The source of the sum of `terms`, with like terms collected. */
export function sumTerms(...terms: readonly Term[]): string {
  if (terms.length === 1 && terms[0][1] === 1) return terms[0][0];
  const expanded = terms.flatMap(([source, coefficient]) => expandTerms(source, parseSource(source), coefficient));
  const collected = [...Map.groupBy(expanded, ([source]) => source)]
    .map(([source, likeTerms]): Term => [source, likeTerms.reduce((sum, [, coefficient]) => sum + coefficient, 0)])
    .filter(([, coefficient]) => coefficient !== 0);
  if (collected.length === 0) return '0';
  return collected
    .map(([source, coefficient], index) => {
      const sign = coefficient < 0 ? [' - ', '-'] : [' + ', ''];
      return sign[index === 0 ? 1 : 0] + formatTerm(source, Math.abs(coefficient));
    })
    .join('');
}

export const scaleSource = (source: string, coefficient: number): string => sumTerms([source, coefficient]);

export function multiplySources(left: string, right: string): string {
  const [leftValue, rightValue] = [left, right].map(parseLiteral);
  if (leftValue !== null) return scaleSource(right, leftValue);
  return rightValue === null ? `${formatFactor(left)} * ${formatOperand(right)}` : scaleSource(left, rightValue);
}

/** A quotient of literals is folded only if it terminates, so that `1 / 3` stays exact. */
export function divideSources(dividend: string, divisor: string): string {
  const quotient = (parseLiteral(dividend) ?? NaN) / (parseLiteral(divisor) ?? NaN);
  if (Number.isFinite(quotient) && isTerminating(quotient)) return formatNumber(quotient);
  return `${formatFactor(dividend)} / ${formatOperand(divisor)}`;
}

/** The source of 1 / `source`. */
export function invertSource(source: string): string {
  const node = parseSource(source);
  if (node.kind !== 'binary' || node.operator !== '/') return divideSources(UNIT, source);
  const divisor = getSourceText(source, node.right.kind === 'group' ? node.right.inner : node.right);
  return getLiteralValue(node.left) === 1 ? divisor : divideSources(divisor, getSourceText(source, node.left));
}
