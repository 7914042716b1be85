/** The syntax tree of a GPSS model. Names and keywords are in upper case. */
import type { Nodes } from '../../../ir/nodes.ts';
import type { VerbSignature } from '../vocabulary.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Name extends Range {
  readonly text: string;
}

export type Operator = '^' | '#' | '/' | '\\' | '@' | '+' | '-' | '<' | '<=' | '>' | '>=' | '=' | '/=' | '&' | '|';

export type ExpressionNode = Nodes<
  Range,
  {
    number: { value: number };
    string: { value: string };
    name: { text: string };
    /** `entity` is null for an attribute such as `AC1`; `indices` are the row and column of `MX`. */
    attribute: { code: string; entity: ExpressionNode | null; indices: readonly ExpressionNode[] };
    unary: { operator: '-' | 'NOT'; operand: ExpressionNode };
    binary: { operator: Operator; left: ExpressionNode; right: ExpressionNode };
    call: { name: Name; args: readonly ExpressionNode[] };
    /** `Matrix[row, column]` */
    element: { name: Name; indices: readonly ExpressionNode[] };
  }
>;

export type ExpressionNodeOf<Kind extends ExpressionNode['kind']> = Extract<ExpressionNode, { kind: Kind }>;

/** A PLUS statement. */
export type PlusNode = Nodes<
  Range,
  {
    compound: { body: readonly PlusNode[] };
    temporary: { names: readonly Name[] };
    temporaryMatrix: { name: Name; dimensions: readonly ExpressionNode[] };
    assign: { target: ExpressionNodeOf<'name' | 'element'>; value: ExpressionNode };
    evaluate: { value: ExpressionNode };
    if: { condition: ExpressionNode; then: PlusNode; otherwise: PlusNode | null };
    while: { condition: ExpressionNode; body: PlusNode };
    return: { value: ExpressionNode | null };
    goto: { label: Name };
    labeled: { label: Name; body: PlusNode };
  }
>;

export interface ProcedureNode extends Range {
  readonly name: Name;
  readonly parameters: readonly Name[];
  readonly body: PlusNode;
}

/** A block or a command. Its range excludes the comment. */
export interface StatementNode extends Range {
  readonly label: Name | null;
  readonly verb: Name;
  readonly signature: VerbSignature;
  /** The word before operand A, as in `TEST GE`. */
  readonly operator: Name | null;
  /** Null for an omitted operand. */
  readonly operands: readonly (ExpressionNode | null)[];
  /** The sign after operand A, as in `SAVEVALUE Total+,1`. */
  readonly sign: '+' | '-' | null;
  /** The number that starts the line. It names the entity of a definition that has no label. */
  readonly lineNumber: number | null;
  /** The data of a FUNCTION; `y` is null if the pair has no comma. */
  readonly points: readonly { readonly x: ExpressionNode; readonly y: ExpressionNode | null }[];
}

export interface SyntaxTree {
  readonly statements: readonly StatementNode[];
  readonly procedures: readonly ProcedureNode[];
  readonly labels: ReadonlySet<string>;
}
