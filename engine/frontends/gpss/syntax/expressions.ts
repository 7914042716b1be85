/** Parses operands and PLUS expressions. */
import { LIMITS, LINK_DEPTH } from '../../../ir/limits.ts';
import { ENTITY_ATTRIBUTES, SYSTEM_ATTRIBUTES } from '../vocabulary.ts';
import type { Scanner } from './scanner.ts';
import type { ExpressionNode, Name, Operator } from './tree.ts';

const PRECEDENCE_LEVELS: readonly (readonly Operator[])[] = [
  ['|'],
  ['&'],
  ['=', '/='],
  ['<', '<=', '>', '>='],
  ['+', '-'],
  ['@'],
  ['#', '/', '\\'],
  ['^'],
];
const POWER_LEVEL = PRECEDENCE_LEVELS.length - 1;
/** After an operand, `*` cannot be indirect addressing, so it multiplies, as under GPSS World's "Switch * and #". */
const OPERATOR_ALIASES: Readonly<Record<string, Operator>> = {
  '*': '#',
  "'L'": '<',
  "'LE'": '<=',
  "'G'": '>',
  "'GE'": '>=',
  "'E'": '=',
  "'NE'": '/=',
  "'AND'": '&',
  "'OR'": '|',
  AND: '&',
  OR: '|',
};
const OPERATOR_PATTERN = /[<>/]=|'(?:[LG]E?|N?E|AND|OR)'|(?:AND|OR)\b|[-+#*\\@^<>=&|]|\/(?!\/)/iy;
const NUMBER_PATTERN = /(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/iy;
/** After `$`, a name may start with a digit. */
const ENTITY_NAME_PATTERN = /[\p{L}\p{M}\d_]+/uy;

export function checkDepth(scanner: Scanner, depth: number): void {
  if (depth > LIMITS.nesting) scanner.failAtToken('gpss-too-deep', { limit: LIMITS.nesting });
}

/** GPSS World closes the parentheses that are still open at the end of a line. */
function closeParenthesis(scanner: Scanner): void {
  if (scanner.isMultiline || !scanner.isAtLineEnd()) return scanner.expectToken(/\)/y, ')');
  scanner.reporter.warning('gpss-missing-token', { from: scanner.offset, to: scanner.offset }, { token: ')' });
}

/** Parses comma-separated expressions, without the brackets around them. */
export function parseExpressionList(scanner: Scanner, depth: number): ExpressionNode[] {
  const items: ExpressionNode[] = [];
  do items.push(parseExpression(scanner, depth + 1));
  while (scanner.readToken(/,/y));
  return items;
}

function parseArguments(scanner: Scanner, depth: number): ExpressionNode[] {
  if (scanner.readToken(/\)/y)) return [];
  const args = parseExpressionList(scanner, depth);
  closeParenthesis(scanner);
  return args;
}

function parseEntityName(scanner: Scanner): ExpressionNode {
  const name = scanner.readName(ENTITY_NAME_PATTERN) ?? scanner.failAtToken('gpss-missing-name');
  return /^\d+$/.test(name.text) ? { ...name, kind: 'number', value: Number(name.text) } : { ...name, kind: 'name' };
}

/** Parses what follows `*`: `1`, `Name`, `$Name`, `P1` or `P$Name`. */
function parseIndirection(scanner: Scanner): ExpressionNode {
  const from = scanner.offset - 1;
  scanner.read(/P?\$|P(?=\d+\b)/iy);
  return { kind: 'attribute', code: 'P', entity: parseEntityName(scanner), indices: [], from, to: scanner.offset };
}

/** Returns undefined if `name` does not start an SNA. */
function parseAttribute(scanner: Scanner, name: Name, depth: number): ExpressionNode | undefined {
  const { text, from, to } = name;
  const hasEntityName = scanner.read(/\$/y) !== undefined;
  if (!hasEntityName && scanner.labels.has(text)) return undefined;
  if (!hasEntityName && SYSTEM_ATTRIBUTES.has(text))
    return { kind: 'attribute', code: text, entity: null, indices: [], from, to };

  const [, code = text, digits] = (!hasEntityName && /^([A-Z]{1,2})(\d+)$/.exec(text)) || [];
  if (!ENTITY_ATTRIBUTES.has(code))
    return hasEntityName ? scanner.fail('gpss-unknown-attribute', name, { name: text }) : undefined;
  let entity: ExpressionNode;
  if (hasEntityName) entity = parseEntityName(scanner);
  else if (digits) entity = { kind: 'number', value: Number(digits), from, to };
  else if (scanner.read(/\*/y)) entity = parseIndirection(scanner);
  else return undefined;

  if (code === 'MX') scanner.expectToken(/\(/y, '(');
  const indices = code === 'MX' ? parseArguments(scanner, depth) : [];
  return { kind: 'attribute', code, entity, indices, from, to: scanner.offset };
}

function parseNamedOperand(scanner: Scanner, name: Name, depth: number): ExpressionNode {
  const { from } = name;
  const attribute = parseAttribute(scanner, name, depth);
  if (attribute) return attribute;
  // Outside parentheses, a blank ends the operand.
  if (depth > 0 ? scanner.readToken(/\(/y) : scanner.read(/\(/y))
    return { kind: 'call', name, args: parseArguments(scanner, depth), from, to: scanner.offset };
  if (!scanner.read(/\[/y)) return { ...name, kind: 'name' };
  const indices = parseExpressionList(scanner, depth);
  scanner.expectToken(/\]/y, ']');
  return { kind: 'element', name, indices, from, to: scanner.offset };
}

/** Parses a value with no binary operator outside parentheses. */
export function parseOperand(scanner: Scanner, depth = 0): ExpressionNode {
  checkDepth(scanner, depth);
  scanner.skipBlanks();
  const from = scanner.offset;
  const prefix = scanner.read(/[-+]|'NOT'|NOT\b/iy);
  if (prefix) {
    const operand = depth > 0 ? parseExpression(scanner, depth + 1, POWER_LEVEL) : parseOperand(scanner, depth + 1);
    if (prefix === '+') return operand;
    if (prefix === '-' && operand.kind === 'number') return { ...operand, value: 0 - operand.value, from };
    return { kind: 'unary', operator: prefix === '-' ? '-' : 'NOT', operand, from, to: scanner.offset };
  }
  if (scanner.read(/\(/y)) {
    const inner = parseExpression(scanner, depth + 1);
    closeParenthesis(scanner);
    return { ...inner, from, to: scanner.offset };
  }
  if (scanner.read(/\*/y)) return parseIndirection(scanner);
  const digits = scanner.read(NUMBER_PATTERN);
  if (digits) {
    const node = { kind: 'number', value: Number(digits), from, to: scanner.offset } as const;
    return Number.isFinite(node.value) ? node : scanner.fail('number-too-large', node);
  }
  if (scanner.read(/"/y)) {
    let value = scanner.read(/[^"\r\n]*/y) ?? '';
    while (scanner.read(/""/y)) value += `"${scanner.read(/[^"\r\n]*/y)}`;
    scanner.expectToken(/"/y, '"');
    return { kind: 'string', value, from, to: scanner.offset };
  }
  const name = scanner.readName() ?? scanner.failAtToken('gpss-missing-value');
  return parseNamedOperand(scanner, name, depth);
}

/** Parses operators of precedence `minLevel` and higher. All are left-associative. */
export function parseExpression(scanner: Scanner, depth = 1, minLevel = 0): ExpressionNode {
  let left = parseOperand(scanner, depth);
  for (;;) {
    const start = scanner.offset;
    const token = scanner.readToken(OPERATOR_PATTERN)?.toUpperCase() ?? '';
    const operator = OPERATOR_ALIASES[token] ?? token;
    const level = PRECEDENCE_LEVELS.findIndex((operators) => operators.includes(operator));
    if (level < minLevel) {
      scanner.offset = start;
      return left;
    }
    depth += LINK_DEPTH;
    const right = parseExpression(scanner, depth, level + 1);
    left = { kind: 'binary', operator, left, right, from: left.from, to: right.to };
  }
}
