/** Converts raw statement nodes to typed syntax nodes. */
import { createReplacementFix } from '../reporter.ts';
import { findChild, createEmptyItems, type NodeReader } from './node-reader.ts';
import type { RawNode } from './raw.ts';
import type { Arm, AssignOperator, Body, Clause, Enclosed, Line, RequestSyntax, StatementSyntax } from './tree.ts';

const PUNCTUATION = new Set(['BraceL', 'BraceR', 'NoBrace', 'NoOpening', 'Semicolon']);

/** Reads the lines of `block`. A `Broken` line is read as its valid prefix, with the range of the entire line. */
export function readBlockLines<Item>(block: RawNode, read: (node: RawNode) => Item): Enclosed<Item> {
  const lines = block.children.filter((node) => !PUNCTUATION.has(node.name));
  return { from: block.from, to: block.to, items: lines.map((node) => read(unwrapBrokenLine(node))) };
}

function unwrapBrokenLine(node: RawNode): RawNode {
  return node.name === 'Broken' ? { ...(node.children[0] ?? node), to: node.to, broken: true } : node;
}

export function readBlockBody(reader: NodeReader, node: RawNode): Body {
  const block = findChild(node, 'Block');
  return block ? readBlockLines(block, (line) => readStatement(reader, line)) : createEmptyItems(node);
}

function readElseClause(reader: NodeReader, node: RawNode): Clause<Body> | null {
  const part = findChild(node, 'Else');
  return part ? { from: part.from, to: part.to, value: readBlockBody(reader, part) } : null;
}

function readRequest(reader: NodeReader, node: RawNode): RequestSyntax {
  return {
    resource: reader.readOperand(node, 1),
    units: reader.readClause(node, 'UNITS'),
    by: reader.readClause(node, 'BY'),
    priority: reader.readClause(node, 'PRIORITY'),
    as: reader.readNameClause(node, 'AS'),
    preempt: reader.readFlag(node, 'PREEMPT'),
    timeout: reader.readClause(node, 'TIMEOUT'),
    otherwise: readElseClause(reader, node),
  };
}

function readArm(reader: NodeReader, node: RawNode): Arm {
  const { from, to } = node;
  const probability = node.children[0]?.name === 'ELSE' ? null : reader.readOperand(node, 0);
  if (findChild(node, 'Block')) return { from, to, probability, body: readBlockBody(reader, node), braced: true };
  const line = node.children.at(2) ?? { ...node, name: 'NoStep' };
  const step = readStatement(reader, { ...line, to, broken: line.broken || node.broken });
  return { from, to, probability, body: { from: step.from, to, items: [step] }, braced: false };
}

/** A syntax node without its source range and `broken` flag. */
export type Fields<Node> = Node extends Line ? Omit<Node, keyof Line> : never;

function readBare(reader: NodeReader, node: RawNode): Fields<StatementSyntax> {
  const [path] = node.children;
  if (path.name === 'Call')
    return { kind: 'call', callee: reader.readChildName(path, 0), args: reader.readArguments(path) };
  if (path.name === 'Name' || path.name === 'Draft') return { kind: 'call', callee: reader.readName(path), args: null };
  if (!node.broken) reader.reporter.error('does-nothing', node, { text: reader.reporter.excerpt(node) });
  node.broken = true;
  return { kind: 'invalid' };
}

function readUse(reader: NodeReader, node: RawNode): Fields<StatementSyntax> {
  const duration = reader.readClause(node, 'FOR');
  if (!duration && !node.broken) {
    const keyword = node.children[0];
    reader.reporter.error('use-without-for', keyword, {}, [createReplacementFix(keyword, 'seize')]);
    node.broken = true;
  }
  return { kind: 'use', ...readRequest(reader, node), duration };
}

const READERS: Readonly<Record<string, (reader: NodeReader, node: RawNode) => Fields<StatementSyntax>>> = {
  Let: (reader, node) => ({
    kind: 'let',
    name: reader.readChildName(node, 1),
    type: reader.readType(node),
    value: reader.readOperand(node, -1),
  }),
  Assignment(reader, node) {
    const token = node.children.at(1) ?? node;
    const operator = reader.readOperator(token) as AssignOperator;
    const operatorRange = { from: token.from, to: token.to };
    return {
      kind: 'assign',
      target: reader.readOperand(node, 0),
      operator,
      operatorRange,
      value: reader.readOperand(node, 2),
    };
  },
  Bare: readBare,
  New: (reader, node) => ({ kind: 'new', ...reader.readCreation(node) }),
  Start: (reader, node) => ({ kind: 'start', ...reader.readScheduling(node) }),
  Record: (reader, node) => ({
    kind: 'record',
    value: reader.readOperand(node, 1),
    tally: reader.readOperand(node, 3),
  }),
  Tick: (reader, node) => ({ kind: 'tick', tally: reader.readOperand(node, 1) }),
  Assert: (reader, node) => ({ kind: 'assert', condition: reader.readOperand(node, 1) }),
  Print: (reader, node) => ({ kind: 'print', items: reader.readOperands(node) }),
  Exit: (reader, node) => ({
    kind: 'exit',
    lost: reader.readFlag(node, 'LOST'),
    finished: reader.readFlag(node, 'FINISHED'),
  }),
  Word: (_, node) => ({ kind: node.children[0].name.toLowerCase() as 'stop' }),
  If: (reader, node) => ({
    kind: 'if',
    branches: node.children
      .filter(({ name }) => name === 'Branch' || name === 'ElseIf')
      .map((part) => {
        const condition = reader.readOperand(part, part.name === 'Branch' ? 1 : 2);
        return { from: part.from, to: part.to, condition, body: readBlockBody(reader, part) };
      }),
    otherwise: readElseClause(reader, node),
  }),
  While: (reader, node) => ({
    kind: 'while',
    condition: reader.readOperand(node, 1),
    body: readBlockBody(reader, node),
  }),
  Loop: (reader, node) => ({ kind: 'loop', body: readBlockBody(reader, node) }),
  Repeat: (reader, node) => ({ kind: 'repeat', count: reader.readOperand(node, 1), body: readBlockBody(reader, node) }),
  For: (reader, node) => ({
    kind: 'for',
    variable: reader.readChildName(node, 1),
    over: reader.readOperand(node, 3),
    body: readBlockBody(reader, node),
  }),
  Choose(reader, node) {
    const arms = findChild(node, 'Arms');
    return {
      kind: 'choose',
      arms: arms ? readBlockLines(arms, (arm) => readArm(reader, arm)) : createEmptyItems(node),
    };
  },
  Hold(reader, node) {
    const until = reader.readFlag(node, 'UNTIL');
    return {
      kind: 'hold',
      until,
      value: reader.readOperand(node, until ? 2 : 1),
      otherwise: readElseClause(reader, node),
    };
  },
  WaitUntil: (reader, node) => ({
    kind: 'waitUntil',
    condition: reader.readOperand(node, 2),
    timeout: reader.readClause(node, 'TIMEOUT'),
    otherwise: readElseClause(reader, node),
  }),
  Batch: (reader, node) => ({
    kind: 'batch',
    count: reader.readOperand(node, 1),
    list: reader.readOperand(node, 3),
    timeout: reader.readClause(node, 'TIMEOUT'),
    body: findChild(node, 'Block') ? readBlockBody(reader, node) : null,
  }),
  Take: (reader, node) => ({
    kind: 'take',
    count: reader.readOperand(node, 1),
    list: reader.readOperand(node, 3),
    timeout: reader.readClause(node, 'TIMEOUT'),
    otherwise: readElseClause(reader, node),
  }),
  WaitIn: (reader, node) => ({ kind: 'waitIn', list: reader.readOperand(node, 2) }),
  Seize: (reader, node) => ({ kind: 'seize', ...readRequest(reader, node) }),
  Use: readUse,
  Release: (reader, node) => ({
    kind: 'release',
    resource: reader.readOperand(node, 1),
    units: reader.readClause(node, 'UNITS'),
  }),
  Requeue: (reader, node) => ({
    kind: 'requeue',
    process: reader.readOperand(node, 1),
    destination: reader.readClause(node, 'TO'),
    priority: reader.readClause(node, 'PRIORITY'),
  }),
  Interrupt: (reader, node) => ({ kind: 'interrupt', process: reader.readOperand(node, 1) }),
  Activate: (reader, node) => ({
    kind: 'activate',
    reactivate: node.children[0].name === 'REACTIVATE',
    process: reader.readOperand(node, 1),
    at: reader.readClause(node, 'AT'),
    delay: reader.readClause(node, 'DELAY'),
    before: reader.readClause(node, 'BEFORE'),
    after: reader.readClause(node, 'AFTER'),
    prior: reader.readFlag(node, 'PRIOR'),
  }),
  Cancel: (reader, node) => ({ kind: 'cancel', process: reader.readOperand(node, 1) }),
  Put: (reader, node) => ({
    kind: 'put',
    process: reader.readOperand(node, 1),
    list: reader.readOperand(node, 3),
    before: reader.readClause(node, 'BEFORE'),
    after: reader.readClause(node, 'AFTER'),
  }),
  Remove: (reader, node) => ({ kind: 'remove', process: reader.readOperand(node, 1) }),
  Clear: (reader, node) => ({ kind: 'clear', list: reader.readOperand(node, 1) }),
};

/** Adds the range and `broken` flag of `node` to `fields`. */
export function attachRange<Read extends { kind: string }>(node: RawNode, fields: Read): Read & Line {
  return Object.assign(fields, { from: node.from, to: node.to, broken: node.broken || fields.kind === 'invalid' });
}

function readStatement(reader: NodeReader, node: RawNode): StatementSyntax {
  return attachRange(node, READERS[node.name]?.(reader, node) ?? { kind: 'invalid' });
}
