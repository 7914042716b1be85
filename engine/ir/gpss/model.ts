/** A checked GPSS model. Every name is in upper case. Names get their numbers at run time, as in GPSS World. */
import type { Span } from '../../base/span.ts';
import type { GpssExpression, PlusProcedure } from './expressions.ts';

// prettier-ignore
export const BLOCK_TYPES = [
  'ADOPT', 'ADVANCE', 'ALTER', 'ASSEMBLE', 'ASSIGN', 'BUFFER', 'COUNT', 'DEPART', 'DISPLACE', 'ENTER', 'EXAMINE',
  'EXECUTE', 'FAVAIL', 'FUNAVAIL', 'GATE', 'GATHER', 'GENERATE', 'INDEX', 'JOIN', 'LEAVE', 'LINK', 'LOGIC', 'LOOP',
  'MARK', 'MATCH', 'MSAVEVALUE', 'PLUS', 'PREEMPT', 'PRIORITY', 'QUEUE', 'RELEASE', 'REMOVE', 'RETURN', 'SAVAIL',
  'SAVEVALUE', 'SCAN', 'SEIZE', 'SELECT', 'SPLIT', 'SUNAVAIL', 'TABULATE', 'TERMINATE', 'TEST', 'TRACE', 'TRANSFER',
  'UNLINK', 'UNTRACE',
] as const;

export type BlockType = (typeof BLOCK_TYPES)[number];

/** The word between the verb and operand A: a relation, an entity state, or LOGIC's S, R or I. */
// prettier-ignore
export type BlockOperator =
  | 'E' | 'NE' | 'G' | 'GE' | 'L' | 'LE' | 'MAX' | 'MIN'
  | 'FNV' | 'FV' | 'I' | 'LR' | 'LS' | 'M' | 'NI' | 'NM' | 'NU' | 'SE' | 'SF' | 'SNE' | 'SNF' | 'SNV' | 'SV' | 'U'
  | 'S' | 'R';

/**
 * TRANSFER A: BOTH, ALL, PICK, FN, P, SBR, SIM. PREEMPT B: PR; E: RE. PRIORITY B: BU. LINK B: FIFO, LIFO. UNLINK C,
 * REMOVE B, ALTER B: ALL. UNLINK D: BACK. FUNAVAIL B, E, G: RE, CO. Where an operand selects the priority (LINK B,
 * ALTER C and E, SCAN B and D, REMOVE D), it is the atomic attribute PR.
 */
// prettier-ignore
export type OperandKeyword =
  'ALL' | 'BACK' | 'BOTH' | 'BU' | 'CO' | 'FIFO' | 'FN' | 'LIFO' | 'P' | 'PICK' | 'PR' | 'RE' | 'SBR' | 'SIM';

export interface GpssBlock {
  readonly type: BlockType;
  readonly span: Span;
  readonly label: string | null;
  readonly operator: BlockOperator | null;
  /** A, B, C…; null or absent if omitted. The checker verifies that the required ones are present. */
  readonly operands: readonly (GpssOperand | null)[];
  /** The suffix of operand A in ASSIGN, SAVEVALUE and MSAVEVALUE. */
  readonly sign: '+' | '-' | null;
}

export type GpssOperand =
  | GpssExpression
  | { readonly kind: 'keyword'; readonly keyword: OperandKeyword }
  /** Operand E of COUNT and SELECT. */
  | { readonly kind: 'class'; readonly attribute: Extract<GpssExpression, { kind: 'attribute' }>['attribute'] };

/** The label of a definition: a name, or a number as in `1 FUNCTION`. */
export type EntityLabel = string | number;

export interface FunctionPoint {
  readonly x: number;
  readonly y: GpssExpression;
}

export type GpssCommand = { readonly span: Span } & (
  | { readonly kind: 'equ'; readonly name: string; readonly value: GpssExpression }
  | { readonly kind: 'storage'; readonly label: EntityLabel; readonly capacity: GpssExpression }
  | {
      readonly kind: 'function';
      readonly label: EntityLabel;
      readonly argument: GpssExpression;
      readonly type: 'C' | 'D' | 'E' | 'L' | 'M';
      /** At least one, with non-decreasing x. */
      readonly points: readonly FunctionPoint[];
    }
  /** VARIABLE and FVARIABLE; BVARIABLE is `bvariable`. */
  | { readonly kind: 'variable' | 'bvariable'; readonly label: EntityLabel; readonly value: GpssExpression }
  /** For `qtable`, `argument` is the queue. */
  | {
      readonly kind: 'table' | 'qtable';
      readonly label: EntityLabel;
      readonly argument: GpssExpression;
      readonly firstLimit: number;
      readonly width: number;
      readonly classCount: number;
    }
  | { readonly kind: 'matrix'; readonly label: EntityLabel; readonly dimensions: readonly number[] }
  /** `target` is an X or LS attribute, an element, or the name of a whole matrix. An omitted value is 1. */
  | { readonly kind: 'initial'; readonly target: GpssExpression; readonly value: GpssExpression }
  /** The seeds of streams 1, 2…; null leaves a stream unchanged. */
  | { readonly kind: 'rmult'; readonly seeds: readonly (number | null)[] }
  /** `printsReport` is false for NP; `printsChains` is true if operand D is not zero. */
  | { readonly kind: 'start'; readonly count: number; readonly printsReport: boolean; readonly printsChains: boolean }
  | { readonly kind: 'reset' }
  /** `keepsValues` is true for CLEAR OFF. */
  | { readonly kind: 'clear'; readonly keepsValues: boolean }
  /** Adds a line to the run's log. */
  | { readonly kind: 'show'; readonly value: GpssExpression }
);

export interface GpssModel {
  /** Block n is `blocks[n - 1]`. */
  readonly blocks: readonly GpssBlock[];
  /** In text order, after overrides. */
  readonly commands: readonly GpssCommand[];
  readonly procedures: readonly PlusProcedure[];
}
