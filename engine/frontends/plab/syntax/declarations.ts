/** Converts raw declaration nodes to typed syntax nodes. */
import { findChild, filterChildren, createEmptyItems, type NodeReader } from './node-reader.ts';
import type { RawNode } from './raw.ts';
import { readBlockBody, readBlockLines, attachRange, type Fields } from './statements.ts';
import { readTable } from './tables.ts';
import type { ArcSyntax, Clause, Declaration, Enclosed, Expr, Name, ParameterSyntax } from './tree.ts';

function readDefinition(reader: NodeReader, node: RawNode): { name: Name; value: Expr } {
  return { name: reader.readChildName(node, 1), value: reader.readOperand(node, -1) };
}

function readSizedName(reader: NodeReader, node: RawNode): { name: Name; size: Clause | null } {
  return { name: reader.readChildName(node, 1), size: reader.readClause(node, 'BracketL') };
}

function readSignature(
  reader: NodeReader,
  node: RawNode,
): { name: Name; parameters: Enclosed<ParameterSyntax> | null } {
  const name = reader.readChildName(node, 1);
  const list = findChild(node, 'Parameters');
  if (!list) return { name, parameters: null };
  const items = filterChildren(list, 'Parameter').map((part) => ({
    from: part.from,
    to: part.to,
    name: reader.readChildName(part, 0),
    type: reader.readType(part),
  }));
  return { name, parameters: { from: list.from, to: list.to, items } };
}

function readArcs(reader: NodeReader, node: RawNode, keyword: 'FROM' | 'TO'): Clause<readonly ArcSyntax[]> | null {
  const list = reader.findClauseNode(node, keyword);
  if (!list) return null;
  const value = filterChildren(list, 'Arc').map((arc) => ({
    from: arc.from,
    to: arc.to,
    place: reader.readOperand(arc, 0),
    control: reader.readClause(arc, 'IF'),
  }));
  return { from: list.from, to: list.to, value };
}

function readFailsClause(reader: NodeReader, node: RawNode): Clause | null {
  const part = reader.findClauseNode(node, 'FAILS');
  return part ? { from: part.from, to: part.to, value: reader.readOperand(part, 2) } : null;
}

const READERS: Readonly<Record<string, (reader: NodeReader, node: RawNode) => Fields<Declaration>>> = {
  Title: (reader, node) => ({
    kind: 'model',
    title: reader.readOperand(node, 1),
    unit: reader.readClause(node, 'UNIT'),
  }),
  Run: (reader, node) => ({
    kind: 'run',
    until: reader.readClause(node, 'UNTIL'),
    drain: reader.readFlag(node, 'DRAIN'),
    warmup: reader.readClause(node, 'WARMUP'),
    replications: reader.readClause(node, 'REPLICATIONS'),
    seed: reader.readClause(node, 'SEED'),
    period: reader.readClause(node, 'PERIOD'),
  }),
  StopWhen: (reader, node) => ({ kind: 'stopWhen', condition: reader.readOperand(node, 2) }),
  Param: (reader, node) => ({ kind: 'param', ...readDefinition(reader, node) }),
  Table: readTable,
  Var: (reader, node) => ({
    kind: 'var',
    name: reader.readChildName(node, 1),
    type: reader.readType(node),
    initial: reader.readClause(node, 'Equals'),
  }),
  Counter: (reader, node) => ({ kind: 'counter', ...readSizedName(reader, node) }),
  Level: (reader, node) => ({ kind: 'level', ...readDefinition(reader, node) }),
  Tally: (reader, node) => ({
    kind: 'tally',
    ...readSizedName(reader, node),
    low: reader.readClause(node, 'FROM'),
    high: reader.readClause(node, 'TO'),
    step: reader.readClause(node, 'STEP'),
  }),
  Resource: (reader, node) => ({
    kind: 'resource',
    ...readSizedName(reader, node),
    capacity: reader.readClause(node, 'CAPACITY'),
    queue: reader.readClause(node, 'QUEUE'),
    numbered: reader.readFlag(node, 'NUMBERED'),
    per: reader.readClause(node, 'PER'),
    fails: readFailsClause(reader, node),
    busy: reader.readFlag(node, 'BUSY'),
    repair: reader.readClause(node, 'FOR'),
  }),
  List: (reader, node) => ({ kind: 'list', ...readSizedName(reader, node), of: reader.readNameClause(node, 'OF') }),
  Function: (reader, node) => ({
    kind: 'function',
    ...readSignature(reader, node),
    value: reader.readOperand(node, -1),
  }),
  Procedure: (reader, node) => ({
    kind: 'procedure',
    ...readSignature(reader, node),
    body: readBlockBody(reader, node),
  }),
  Process: (reader, node) => ({
    kind: 'process',
    ...readSignature(reader, node),
    priority: reader.readClause(node, 'PRIORITY'),
    body: readBlockBody(reader, node),
  }),
  Source: (reader, node) => ({
    kind: 'source',
    name: reader.readChildName(node, 1),
    every: reader.readClause(node, 'EVERY'),
    at: reader.readClause(node, 'AT'),
    rate: reader.readClause(node, 'RATE'),
    per: reader.readClause(node, 'PER'),
    first: reader.readClause(node, 'FIRST'),
    limit: reader.readClause(node, 'LIMIT'),
    body: readBlockBody(reader, node),
  }),
  InitialStart: (reader, node) => ({
    kind: 'start',
    ...reader.readCreation(node),
    at: reader.readClause(node, 'AT'),
    times: reader.readClause(node, 'TIMES'),
    as: reader.readNameClause(node, 'AS'),
  }),
  Output: (reader, node) => ({ kind: 'output', ...readDefinition(reader, node) }),
  Token: (reader, node) => ({
    kind: 'token',
    names: node.children.filter((_, i) => i % 2).map((name) => reader.readName(name)),
  }),
  Place: (reader, node) => ({
    kind: 'place',
    name: reader.readChildName(node, 1),
    queue: reader.readFlag(node, 'QUEUE'),
    tokens: reader.readClause(node, 'TOKENS'),
  }),
  Transition: (reader, node) => ({
    kind: 'transition',
    name: reader.readChildName(node, 1),
    type: reader.readNameClause(node, 'TYPE'),
    inputs: readArcs(reader, node, 'FROM'),
    outputs: readArcs(reader, node, 'TO'),
    delay: reader.readClause(node, 'DELAY'),
    priority: reader.readClause(node, 'PRIORITY'),
    body: findChild(node, 'Block') ? readBlockBody(reader, node) : null,
  }),
  Segment(reader, node) {
    const body = findChild(node, 'Parts');
    return {
      kind: 'segment',
      ...readSignature(reader, node),
      body: body ? readDeclarationList(reader, body) : createEmptyItems(node),
    };
  },
  Attach: (reader, node) => ({
    kind: 'attach',
    segment: reader.readChildName(node, 1),
    args: reader.readArguments(node),
    as: reader.readNameClause(node, 'AS'),
  }),
  Link: (reader, node) => ({ kind: 'link', left: reader.readOperand(node, 1), right: reader.readOperand(node, 3) }),
};

export function readDeclarationList(reader: NodeReader, block: RawNode): Enclosed<Declaration> {
  return readBlockLines(block, (node) => attachRange(node, READERS[node.name]?.(reader, node) ?? { kind: 'invalid' }));
}
