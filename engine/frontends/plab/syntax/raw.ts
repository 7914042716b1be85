/** Converts Lezer's tree to plain nodes, separates the comments, and records the first syntax error of each line. */
import type { Tree, TreeCursor } from '@lezer/common';
import { LIMITS, LINK_DEPTH } from '../../../ir/limits.ts';
import { parser } from './model.grammar';
import type { Range } from './tree.ts';

export interface RawNode {
  /** The grammar's name for it; a keyword's is in capitals. */
  readonly name: string;
  from: number;
  to: number;
  readonly children: RawNode[];
  /** Whether this statement or declaration has a syntax error outside its nested blocks. */
  broken: boolean;
}

export interface ParseErrorNode {
  /** A `No…` node, `Junk`, `TooDeep`, or Lezer's own error node. */
  readonly marker: RawNode;
  readonly parent: RawNode;
  /** The statement, declaration or arm that contains the error, and its container. */
  readonly line: RawNode;
  readonly container: RawNode;
  /** The offset of the unexpected token, and the range of the preceding token. */
  readonly at: number;
  readonly previous: Range;
}

export interface RawTree {
  readonly root: RawNode;
  readonly comments: Range[];
  readonly faults: ParseErrorNode[];
}

const CONTAINERS = new Set(['Model', 'Block', 'Parts', 'Rows', 'Arms', 'Arm']);
const NESTS = new Set('Block Parts Arms Group Array Conditional Unary Binary Call Member Index ⚠'.split(' '));
/** Reading stops after this many errors. */
const MAX_PARSE_ERROR_COUNT = 100 * LIMITS.diagnostics;
const MARKER = /^(No[A-Z]|Junk|⚠)/;
/** Such a node has no text, though Lezer may stretch it over the space before the token that did not fit. */
const MISSING = /^No(?!Opening)[A-Z]/;

/** Indexed by node type id, because every node is looked up on each keystroke. */
const TRAITS = parser.nodeSet.types.map(({ name }) => ({
  nests: NESTS.has(name),
  marks: MARKER.test(name),
  missing: MISSING.test(name),
}));

class Reader {
  readonly comments: Range[] = [];
  readonly faults: ParseErrorNode[] = [];
  private previous: Range = { from: 0, to: 0 };

  constructor(private readonly cursor: TreeCursor) {}

  node(): RawNode {
    const { name, from, to } = this.cursor;
    return { name, from, to, children: [], broken: false };
  }

  /** The node's range shrinks to its tokens, since a missing token may stand after a comment. */
  fill(parent: RawNode, line: RawNode, container: RawNode, depth: number): void {
    const { cursor } = this;
    if (!cursor.firstChild()) return;
    const holdsLines = CONTAINERS.has(parent.name);
    do {
      if (cursor.name === 'Comment') this.comments.push({ from: cursor.from, to: cursor.to });
      else parent.children.push(this.child(parent, holdsLines, line, container, depth));
    } while (!(holdsLines && this.faults.length > MAX_PARSE_ERROR_COUNT) && cursor.nextSibling());
    cursor.parent();
    parent.from = parent.children[0]?.from ?? parent.from;
    parent.to = parent.children.at(-1)?.to ?? parent.to;
  }

  private child(parent: RawNode, holdsLines: boolean, line: RawNode, container: RawNode, depth: number): RawNode {
    const { nests, marks, missing } = TRAITS[this.cursor.type.id];
    const isLink = parent.name === 'Binary' && parent.children.length > 0 && this.cursor.name === 'Binary';
    if (nests) depth += isLink ? LINK_DEPTH : 1;
    const tooDeep = depth > LIMITS.nesting;
    const node = tooDeep ? { ...this.node(), name: 'TooDeep' } : this.node();
    const isMarker = tooDeep || marks;
    if (holdsLines && !isMarker && (parent.name !== 'Arm' || parent.children.length > 1)) {
      [line, container] = [node, parent];
    }
    if (isMarker && (!line.broken || tooDeep || holdsLines)) {
      line.broken = true;
      this.faults.push({ marker: node, parent, line, container, at: node.from, previous: this.previous });
    }
    if (!isMarker) this.fill(node, line, container, depth);
    if (node.from === node.to || missing) node.from = node.to = this.previous.to;
    else if (node.children.length === 0) this.previous = node;
    return node;
  }
}

export function readRawTree(tree: Tree): RawTree {
  const reader = new Reader(tree.cursor());
  const root = reader.node();
  reader.fill(root, root, root, 0);
  return { root, comments: reader.comments, faults: reader.faults };
}
