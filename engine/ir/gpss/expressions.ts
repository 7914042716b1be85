/** GPSS operands, PLUS expressions and PLUS statements. Every name is in upper case. */
import type { Span } from '../../base/span.ts';

/** System numerical attributes without an entity. */
export const ATOMIC_ATTRIBUTES = ['A1', 'AC1', 'C1', 'M1', 'PR', 'TG1', 'XN1', 'Z1'] as const;

/** System numerical attribute classes that take an entity number. `MX` has its own node. */
// prettier-ignore
export const ENTITY_ATTRIBUTES = [
  'BV', 'CA', 'CC', 'CH', 'CM', 'CT', 'F', 'FC', 'FI', 'FN', 'FR', 'FT', 'FV', 'GN', 'GT', 'LS', 'MB', 'MP', 'N', 'P',
  'Q', 'QA', 'QC', 'QM', 'QT', 'QX', 'QZ', 'R', 'RN', 'S', 'SA', 'SC', 'SE', 'SF', 'SM', 'SR', 'ST', 'SV', 'TB', 'TC',
  'TD', 'V', 'W', 'X',
] as const;

export type AtomicAttribute = (typeof ATOMIC_ATTRIBUTES)[number];
export type EntityAttribute = (typeof ENTITY_ATTRIBUTES)[number];

/** The argument count of each library distribution, including the stream, which comes first. */
// prettier-ignore
export const DISTRIBUTION_ARITY = {
  BETA: 5, BINOMIAL: 3, DUNIFORM: 3, EXPONENTIAL: 3, EXTVALA: 3, EXTVALB: 3, GAMMA: 4, GEOMETRIC: 2, INVGAUSS: 4,
  INVWEIBULL: 4, LAPLACE: 3, LOGISTIC: 3, LOGLAPLACE: 4, LOGLOGIS: 4, LOGNORMAL: 4, NEGBINOM: 3, NORMAL: 3, PARETO: 3,
  PEARSON5: 4, PEARSON6: 5, POISSON: 2, TRIANGULAR: 4, UNIFORM: 3, WEIBULL: 4,
} as const;

/** Library procedures of one argument. */
export const MATH_PROCEDURES = ['ABS', 'ATN', 'COS', 'EXP', 'INT', 'LOG', 'SIN', 'SQR', 'TAN'] as const;

/** The argument count of each string procedure. POLYCATENATE accepts more. */
// prettier-ignore
export const STRING_PROCEDURE_ARITY = {
  ALIGN: 3, CATENATE: 2, COPIES: 2, FIND: 2, LEFT: 2, LENGTH: 1, LOWERCASE: 1, PLACE: 3, POLYCATENATE: 2, RIGHT: 2,
  STRING: 1, STRINGCOMPARE: 2, SUBSTRING: 3, TRIM: 1, UPPERCASE: 1, VALUE: 1, WORD: 2,
} as const;

/** The argument count of each transaction query, including the transaction number, which comes first. */
// prettier-ignore
export const QUERY_PROCEDURE_ARITY = {
  QUERYXNASSEMBLYSET: 1, QUERYXNEXIST: 1, QUERYXNM1: 1, QUERYXNPARAMETER: 2, QUERYXNPRIORITY: 1,
} as const;

export type StringProcedure = keyof typeof STRING_PROCEDURE_ARITY;
export type QueryProcedure = keyof typeof QUERY_PROCEDURE_ARITY;
export type GpssDistribution = keyof typeof DISTRIBUTION_ARITY;
export type MathProcedure = (typeof MATH_PROCEDURES)[number];

/** `*` is the product (written `#`), `div` is `\` and `mod` is `@`. */
// prettier-ignore
export type GpssOperator =
  '^' | '*' | '/' | 'div' | 'mod' | '+' | '-' | '<' | '<=' | '>' | '>=' | '==' | '!=' | 'and' | 'or';

export type GpssExpression =
  | { readonly kind: 'number'; readonly value: number }
  /** Can be stored, compared for equality and reported. */
  | { readonly kind: 'string'; readonly value: string }
  /**
   * A block label, an entity or parameter name, an EQU name, or an argument or TEMPORARY of the enclosing procedure. The
   * back end resolves it.
   */
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'atomic'; readonly attribute: AtomicAttribute }
  /** `Q3` has a number as `entity`, `Q$LINE` a name, and `Q*2` the attribute `P2`. A bare `*2` is `P2`. */
  | { readonly kind: 'attribute'; readonly attribute: EntityAttribute; readonly entity: GpssExpression }
  /** `MX$M(r,c)`, and `M[i,j,…]` in PLUS. */
  | { readonly kind: 'element'; readonly matrix: GpssExpression; readonly indices: readonly GpssExpression[] }
  | { readonly kind: 'unary'; readonly operator: '-' | 'not'; readonly operand: GpssExpression }
  | {
      readonly kind: 'binary';
      readonly operator: GpssOperator;
      readonly left: GpssExpression;
      readonly right: GpssExpression;
    }
  /** A user procedure, or else a library procedure. The checker verifies the name and argument count. */
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly GpssExpression[] };

export type PlusStatement = { readonly span: Span } & (
  | {
      readonly kind: 'assign';
      readonly target: Extract<GpssExpression, { kind: 'name' | 'element' }>;
      readonly value: GpssExpression;
    }
  /** A procedure call whose value is discarded. */
  | { readonly kind: 'evaluate'; readonly value: GpssExpression }
  | {
      readonly kind: 'if';
      readonly condition: GpssExpression;
      readonly body: readonly PlusStatement[];
      readonly otherwise: readonly PlusStatement[];
    }
  | { readonly kind: 'while'; readonly condition: GpssExpression; readonly body: readonly PlusStatement[] }
  | { readonly kind: 'return'; readonly value: GpssExpression | null }
  /** Marks the position of the next statement. The checker verifies that each `goto` has its label. */
  | { readonly kind: 'label'; readonly label: string }
  | { readonly kind: 'goto'; readonly label: string }
);

export interface PlusProcedure {
  readonly name: string;
  readonly span: Span;
  readonly parameters: readonly string[];
  readonly temporaries: readonly string[];
  /** `TEMPORARY MATRIX`. */
  readonly matrices: readonly { readonly name: string; readonly dimensions: readonly number[] }[];
  /** BEGIN … END is flattened into the enclosing list. */
  readonly body: readonly PlusStatement[];
}
