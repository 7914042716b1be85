/** Reads the children of a raw node as typed syntax. An absent child is read as a missing node. */
import type { BinaryOperator } from '../../../ir/nodes.ts';
import { normalizeSpelling } from '../../../ir/names.ts';
import type { Reporter } from '../reporter.ts';
import type { RawNode } from './raw.ts';
import type { Clause, Creation, Enclosed, Expr, ExprOf, Name, Range, TypeSyntax } from './tree.ts';

const OPERANDS = new Set(
  `Name Draft SELF TIME Call Member Index Number String TRUE FALSE NONE NoValue Group Array Conditional Unary Binary
  Pair Each Range New Start TooDeep`.split(/\s+/),
);

export function findChild(node: RawNode | undefined, name: string): RawNode | undefined {
  return node?.children.find((part) => part.name === name);
}

export function filterChildren(node: RawNode, name: string): RawNode[] {
  return node.children.filter((part) => part.name === name);
}

/** The empty range at a node's end. */
function getEndRange({ to }: Range): Range {
  return { from: to, to };
}

const CHAINED = new Set(['ProductOp', 'SumOp', 'AND', 'OR']);

/** Returns the right operand if it is a binary node of the same precedence. */
function getChainTail({ children: [, operator, right] }: RawNode): RawNode | undefined {
  return right?.name === 'Binary' && CHAINED.has(operator.name) && right.children[1]?.name === operator.name
    ? right
    : undefined;
}

export class NodeReader {
  constructor(readonly reporter: Reporter) {}

  readText({ from, to }: Range): string {
    return this.reporter.text.slice(from, to);
  }

  /** Any dash is a minus. */
  readOperator(token: RawNode): string {
    const text = this.readText(token).toLowerCase();
    return token.name === 'SumOp' || token.name === 'AssignOp' ? text.replace(/^[^+*/]/, '-') : text;
  }

  readName(token: RawNode): Name {
    const { from, to } = token;
    const draft = token.name === 'Draft';
    const text = this.readText(token);
    return { from, to, draft, text: draft ? text.slice(1, -1).replaceAll('``', '`') : normalizeSpelling(text) };
  }

  /** The name that is a node's child at `position`. */
  readChildName(node: RawNode, position: number): Name {
    const token = node.children.at(position);
    return token ? this.readName(token) : { ...getEndRange(node), text: '', draft: false };
  }

  /** The expression that is a node's child at `position`. */
  readOperand(node: RawNode, position: number): Expr {
    const part = node.children.at(position);
    return part ? this.readExpression(part) : { kind: 'invalid', ...getEndRange(node) };
  }

  readOperands(node: RawNode): Expr[] {
    return node.children.filter((part) => OPERANDS.has(part.name)).map((part) => this.readExpression(part));
  }

  readArguments(node: RawNode): Enclosed<Expr> | null {
    const args = findChild(node, 'Arguments');
    return args ? { from: args.from, to: args.to, items: this.readOperands(args) } : null;
  }

  /** The child that starts with a keyword, such as `TIMEOUT`. There may be only one. */
  findClauseNode(node: RawNode, keyword: string): RawNode | undefined {
    let found: RawNode | undefined;
    for (const part of node.children) {
      if (part.children[0]?.name !== keyword || OPERANDS.has(part.name)) continue;
      if (found) this.reporter.error('repeated-clause', part, { keyword: keyword.toLowerCase() });
      if (found) node.broken = true;
      found ??= part;
    }
    return found;
  }

  readClause(node: RawNode, keyword: string): Clause | null {
    const part = this.findClauseNode(node, keyword);
    return part ? { from: part.from, to: part.to, value: this.readOperand(part, 1) } : null;
  }

  readNameClause(node: RawNode, keyword: string): Clause<Name> | null {
    const part = this.findClauseNode(node, keyword);
    return part ? { from: part.from, to: part.to, value: this.readChildName(part, 1) } : null;
  }

  readFlag(node: RawNode, keyword: string): Range | null {
    const part = this.findClauseNode(node, keyword);
    return part ? { from: part.from, to: part.to } : null;
  }

  readType(node: RawNode): Clause<TypeSyntax> | null {
    const typed = findChild(node, 'Typed');
    const type = findChild(typed, 'Type');
    if (!typed || !type) return null;
    const sizes = filterChildren(type, 'Subscripts').flatMap((subscripts) => this.readOperands(subscripts));
    const value = { from: type.from, to: type.to, name: this.readChildName(type, 0), sizes };
    return { from: typed.from, to: typed.to, value };
  }

  readCreation(node: RawNode): Creation {
    return {
      process: this.readChildName(node, 1),
      args: this.readArguments(node),
      priority: this.readClause(node, 'PRIORITY'),
    };
  }

  readScheduling(node: RawNode): Creation & { at: Clause | null; delay: Clause | null } {
    return { ...this.readCreation(node), at: this.readClause(node, 'AT'), delay: this.readClause(node, 'DELAY') };
  }

  /** `a - b + c` means `(a - b) + c`, though the grammar reads it from the right. */
  private readChain(node: RawNode): Expr {
    let left = this.readOperand(node, 0);
    for (let link: RawNode | undefined = node; link;) {
      const rest = getChainTail(link);
      const operator = this.readOperator(link.children[1] ?? link) as BinaryOperator | '±';
      const right = rest ? this.readOperand(rest, 0) : this.readOperand(link, 2);
      left = { kind: 'binary', from: node.from, to: rest ? right.to : node.to, operator, left, right };
      link = rest;
    }
    return left;
  }

  readExpression(node: RawNode): Expr {
    const { from, to, children } = node;
    const readOperand = (position: number): Expr => this.readOperand(node, position);
    switch (node.name) {
      case 'Name':
        return { kind: 'name', from, to, text: normalizeSpelling(this.readText(node)) };
      case 'Number':
        return { kind: 'number', from, to, value: Number(this.readText(node).replace(/[^\d.eE+]/, '-')) };
      case 'Draft':
        return { kind: 'draft', from, to, text: this.readName(node).text };
      case 'String':
        return { kind: 'string', from, to, value: unquoteString(this.readText(node)) };
      case 'TRUE':
      case 'FALSE':
        return { kind: 'boolean', from, to, value: node.name === 'TRUE' };
      case 'NONE':
        return { kind: 'none', from, to };
      case 'TIME':
        return { kind: 'time', from, to };
      case 'SELF':
        return { kind: 'self', from, to };
      case 'Group':
        return { kind: 'group', from, to, inner: readOperand(1) };
      case 'Array':
        return { kind: 'array', from, to, items: this.readOperands(node) };
      case 'Member':
        return { kind: 'member', from, to, object: readOperand(0), property: this.readChildName(node, 2) };
      case 'Index':
        return { kind: 'index', from, to, object: readOperand(0), subscripts: this.readOperands(children[1] ?? node) };
      case 'Call':
        return {
          kind: 'call',
          from,
          to,
          callee: this.readChildName(node, 0),
          args: this.readArguments(node) ?? createEmptyItems(node),
        };
      case 'Pair':
        return { kind: 'pair', from, to, value: readOperand(0), probability: readOperand(2) };
      case 'Each':
        return {
          kind: 'each',
          from,
          to,
          value: readOperand(0),
          variable: this.readChildName(node, 2),
          over: readOperand(4),
        };
      case 'Range':
        return { kind: 'range', from, to, first: readOperand(0), last: readOperand(2) };
      case 'Unary': {
        const operator = this.readOperator(children[0]) as ExprOf<'unary'>['operator'];
        return { kind: 'unary', from, to, operator, operand: readOperand(1) };
      }
      case 'Binary':
        return this.readChain(node);
      case 'Conditional':
        return {
          kind: 'conditional',
          from,
          to,
          condition: readOperand(1),
          then: readOperand(3),
          otherwise: readOperand(5),
        };
      case 'New':
        return { kind: 'new', from, to, ...this.readCreation(node) };
      case 'Start':
        return { kind: 'start', from, to, ...this.readScheduling(node) };
      default:
        return { kind: 'invalid', from, to };
    }
  }
}

export function createEmptyItems(node: Range): Enclosed<never> {
  return { ...getEndRange(node), items: [] };
}

function unquoteString(literal: string): string {
  const inside = literal.slice(1, -1);
  return literal.startsWith('"') ? inside.replace(/\\(["\\])/g, '$1') : inside;
}
