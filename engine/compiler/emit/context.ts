import type { Scope, Span, ValueType } from '../../ir/model.ts';
import { Code, emitNumber, js } from '../code.ts';
import type { CompilationUnit } from './compilation-unit.ts';

/**
 * - `watching`: a condition, which registers a dependency for every value that it reads;
 * - `control`: the same for a transition's control, whose random samples are cached;
 * - `output`: evaluated after the run; an undefined statistic makes the result undefined.
 */
export type EvaluationMode = 'plain' | 'watching' | 'control' | 'output';

/** The context in which an expression is emitted. */
export interface ExpressionContext {
  readonly unit: CompilationUnit;
  readonly scope: Scope;
  readonly mode: EvaluationMode;
  /**
   * Indices of the locals stored in JavaScript variables (`v0`, `v1`, …) instead of columns: those of functions and
   * aggregates.
   */
  readonly variables: readonly number[];
  readonly hasToken: boolean;
  /** Code for the `remaining` and `outcome` values of the innermost `else`. */
  readonly remaining: Code;
  readonly outcome: Code;
  /** Temporaries are scoped to one statement. */
  readonly temporaries: { count: number };
}

export function createExpressionContext(
  unit: CompilationUnit,
  scope: Scope,
  overrides: Partial<ExpressionContext> = {},
): ExpressionContext {
  const temporaries = { count: 0 };
  return {
    unit,
    scope,
    mode: 'plain',
    variables: [],
    hasToken: false,
    remaining: emitNumber(0),
    outcome: emitNumber(0),
    temporaries,
    ...overrides,
  };
}

export function allocateTemporary(context: ExpressionContext): Code {
  return new Code('temporary', [`t${context.temporaries.count++}`]);
}

export function registerSite(context: ExpressionContext, node: { readonly span: Span }): number {
  return context.unit.addSite(node.span);
}

export function isWatching({ mode }: ExpressionContext): boolean {
  return mode === 'watching' || mode === 'control';
}

export function emitOffset(code: Code, offset: number): Code {
  if (code.literalValue !== null) return emitNumber(code.literalValue + offset);
  return offset === 0 ? code : js`(${code} + ${offset})`;
}

/**
 * Converts a double from a cell or column to its type in expressions: a boolean, a number, or a process's row index.
 */
export function emitFromStored(code: Code, { kind }: ValueType): Code {
  return kind === 'number' ? code : kind === 'bool' ? js`(${code} !== 0)` : js`(${code} | 0)`;
}

export function emitToStored(code: Code, { kind }: ValueType): Code {
  return kind === 'bool' ? js`(${code} ? 1 : 0)` : code;
}

/** Evaluates `code` once, into a temporary if necessary, and passes its name to `emitUse`. */
export function bindTemporary(context: ExpressionContext, code: Code, emitUse: (name: Code) => Code): Code {
  if (code.isAtomic) return emitUse(code);
  const name = allocateTemporary(context);
  return js`(${name} = ${code}, ${emitUse(name)})`;
}
