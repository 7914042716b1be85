/** A diagram of a model as a graph, before and after layout. */
import type { Point } from '../../base/point.ts';
import type { Span } from '../../base/span.ts';
import type { BlockType } from '../../ir/gpss/model.ts';
import type { Statement } from '../../ir/nodes.ts';

export const DIAGRAM_KINDS = ['scheme', 'flowchart'] as const;
export type DiagramKind = (typeof DIAGRAM_KINDS)[number];

type SchemeNodeKind =
  'source' | 'start' | 'queue' | 'channel' | 'delay' | 'gate' | 'branch' | 'action' | 'loss' | 'exit';
type FlowchartNodeKind = 'terminator' | 'process' | 'decision' | 'preparation' | 'subroutine' | 'output' | 'connector';
export type NodeKind = SchemeNodeKind | FlowchartNodeKind | 'place' | 'transition' | 'junction';

/** The declaration that a node represents. */
export interface NodeSubject {
  readonly table: 'resources' | 'lists' | 'sources' | 'starts' | 'processTypes' | 'places' | 'transitions';
  /** Index into that table of the `CheckedModel`. */
  readonly index: number;
  /** Zero-based cell of an array; absent if the node represents the whole declaration. */
  readonly cell?: number;
}

export interface GraphNode {
  /** Built from names and ordinals, never from offsets, so that an edit to another declaration preserves it. */
  readonly id: string;
  readonly kind: NodeKind;
  readonly label: string;
  /** Further caption lines, such as the capacity and the service times. */
  readonly details: string[];
  /** The text inside a scheme symbol, such as `К1`, a connector's number, or the entity in the flag of a GPSS block. */
  designation?: string;
  /** Selects the symbol in a GPSS block diagram. Its text is `details`. */
  readonly blockType?: BlockType;
  /** Set on a station whose arcs come from a short run, so a longer one may take others. */
  isObserved?: boolean;
  /** The number of units of a channel. */
  readonly capacity?: number;
  readonly subject?: NodeSubject;
  /** The zero-based indices of the GPSS blocks that the node represents. */
  readonly blocks: number[];
  /** Null if process types share the node. In a GPSS model it is the index of the GENERATE segment. */
  readonly processType: number | null;
  /** The declaration's span if the node has one, then the spans of `statements`. */
  readonly spans: Span[];
  /** The IR statements at which a process is in this node. */
  readonly statements: Statement[];
}

/** A process moves along `flow`, and along `alternative` if a test or a wait fails. `signal` moves no process. */
export type EdgeKind = 'flow' | 'alternative' | 'signal';

/** The position in the text at which a statement would lie on an edge. */
export interface InsertionPoint {
  /** The start of a statement, or of a process type for the start of its body. */
  readonly offset: number;
  /** A number is the index of an empty child block of the statement. */
  readonly side: 'before' | 'after' | number;
}

export interface GraphEdge {
  /** Absent if no statement can lie on the edge, as between a queue and its channel. */
  readonly insertionPoint?: InsertionPoint;
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly kind: EdgeKind;
  readonly label: string;
  readonly processType: number | null;
}

export interface Graph {
  /** The name of the declaration that a flowchart describes. */
  readonly title: string;
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  /** The statement offsets or GPSS block indices at which the text does not fix the route. */
  readonly computedSites?: ReadonlySet<number>;
}

/** `x` and `y` are the top left corner, in pixels. */
export interface Rectangle extends Point {
  readonly width: number;
  readonly height: number;
}

export interface TextBox extends Rectangle {
  readonly lines: readonly string[];
}

export interface DiagramNode extends GraphNode, Rectangle {
  /** Inside the symbol, or above it. */
  readonly caption: TextBox;
}

export interface DiagramEdge extends GraphEdge {
  /** An orthogonal polyline from the source's outline to the target's. */
  readonly points: readonly Point[];
  readonly caption: TextBox | null;
}

export interface Diagram {
  readonly kind: DiagramKind;
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly DiagramNode[];
  readonly edges: readonly DiagramEdge[];
  readonly legend: readonly (TextBox & { readonly processType: number })[];
}
