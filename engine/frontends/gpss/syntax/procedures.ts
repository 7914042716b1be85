/** Parses PLUS procedures. */
import { checkDepth, parseExpression, parseExpressionList, parseOperand } from './expressions.ts';
import type { Scanner } from './scanner.ts';
import type { Name, PlusNode, ProcedureNode } from './tree.ts';

const KEYWORD_PATTERN = /(BEGIN|TEMPORARY|IF|WHILE|RETURN|GOTO)\b/iy;

function parseNames(scanner: Scanner): Name[] {
  const names: Name[] = [];
  do names.push(scanner.expectName());
  while (scanner.readToken(/,/y));
  return names;
}

function parseCompound(scanner: Scanner, from: number, depth: number): PlusNode {
  const body: PlusNode[] = [];
  while (!scanner.readToken(/END\b/iy)) {
    if (scanner.readToken(/$/y) !== undefined) scanner.fail('gpss-missing-end', { from, to: from + 'BEGIN'.length });
    body.push(parsePlusStatement(scanner, depth + 1));
  }
  scanner.read(/[ \t]*;/y);
  return { kind: 'compound', body, from, to: scanner.offset };
}

function parseTemporary(scanner: Scanner, from: number, depth: number): PlusNode {
  if (!scanner.readToken(/MATRIX\b/iy))
    return { kind: 'temporary', names: parseNames(scanner), from, to: scanner.offset };
  const name = scanner.expectName();
  scanner.expectToken(/\[/y, '[');
  const dimensions = parseExpressionList(scanner, depth);
  scanner.expectToken(/\]/y, ']');
  return { kind: 'temporaryMatrix', name, dimensions, from, to: scanner.offset };
}

/** Parses a statement that ends in a semicolon, without the semicolon. */
function parseSimpleStatement(scanner: Scanner, keyword: string | undefined, from: number, depth: number): PlusNode {
  if (keyword === 'TEMPORARY') return parseTemporary(scanner, from, depth);
  if (keyword === 'GOTO') return { kind: 'goto', label: scanner.expectName(), from, to: scanner.offset };
  if (keyword === 'RETURN') {
    const value = scanner.peek(/\s*;/y) ? null : parseExpression(scanner, depth);
    return { kind: 'return', value, from, to: scanner.offset };
  }
  const target = parseOperand(scanner, depth);
  if (target.kind === 'call') return { kind: 'evaluate', value: target, from, to: scanner.offset };
  if (target.kind !== 'name' && target.kind !== 'element')
    return scanner.fail('gpss-bad-target', target, { text: scanner.reporter.excerpt(target) });
  scanner.expectToken(/=/y, '=');
  return { kind: 'assign', target, value: parseExpression(scanner, depth), from, to: scanner.offset };
}

function parsePlusStatement(scanner: Scanner, depth: number): PlusNode {
  checkDepth(scanner, depth);
  scanner.skipBlanks();
  const from = scanner.offset;
  if (scanner.read(/;/y)) return { kind: 'compound', body: [], from, to: scanner.offset };
  if (scanner.peek(/[\p{L}\d_]+[ \t]*:/uy)) {
    const label = scanner.expectName();
    scanner.expectToken(/:/y, ':');
    return { kind: 'labeled', label, body: parsePlusStatement(scanner, depth + 1), from, to: scanner.offset };
  }
  const keyword = scanner.readName(KEYWORD_PATTERN)?.text;
  if (keyword === 'BEGIN') return parseCompound(scanner, from, depth);
  if (keyword === 'IF' || keyword === 'WHILE') {
    const condition = parseExpression(scanner, depth);
    if (keyword === 'IF') scanner.expectToken(/THEN\b/iy, 'THEN');
    else scanner.expectToken(/DO\b/iy, 'DO');
    const body = parsePlusStatement(scanner, depth + 1);
    if (keyword === 'WHILE') return { kind: 'while', condition, body, from, to: scanner.offset };
    const otherwise = scanner.readToken(/ELSE\b/iy) ? parsePlusStatement(scanner, depth + 1) : null;
    return { kind: 'if', condition, then: body, otherwise, from, to: scanner.offset };
  }
  const statement = parseSimpleStatement(scanner, keyword, from, depth);
  if (!scanner.read(/\s*;/y))
    scanner.fail('gpss-missing-token', { from: statement.to, to: statement.to }, { token: ';' });
  // A second semicolon starts a comment.
  scanner.read(/[ \t]*;.*/y);
  return statement;
}

/** Parses what follows the word PROCEDURE, which starts at `from`. */
export function parseProcedure(scanner: Scanner, from: number): ProcedureNode {
  const name = scanner.expectName();
  scanner.expectToken(/\(/y, '(');
  const parameters = scanner.peek(/\s*\)/y) ? [] : parseNames(scanner);
  scanner.expectToken(/\)/y, ')');
  return { name, parameters, body: parsePlusStatement(scanner, 1), from, to: scanner.offset };
}
