/** The interface that each modelling language implements. */
import type { Diagnostic, TextEdit } from '../base/diagnostic.ts';
import type { GpssExpression } from '../ir/gpss/expressions.ts';
import type { CheckedModel, Overrides } from '../ir/model.ts';
import type { Expression } from '../ir/nodes.ts';

export interface CheckedWatch {
  /** Null if it has an error, and for a GPSS model. */
  readonly expression: Expression | null;
  /** Only for a GPSS model; absent if it has an error. */
  readonly gpssExpression?: GpssExpression;
  /** Their spans are in the watch's own text. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface CheckResult {
  /** Null if there is an error. */
  readonly model: CheckedModel | null;
  /** Errors first, in the order of the text. While there are syntax errors, there are only those. */
  readonly diagnostics: readonly Diagnostic[];
  /** One entry per element of `watchTexts`; empty if `model` is null. Valid only with this `model`. */
  readonly watches: readonly CheckedWatch[];
}

export interface WrittenOverrides {
  readonly text: string;
  /** The names of the overrides that have no source location. */
  readonly unwritten: string[];
}

/** An absent clause is an empty string. */
export type ResourceSummary = Readonly<
  Record<'name' | 'capacity' | 'shiftLength' | 'queue' | 'uptime' | 'repairTime', string>
> & { readonly countsBusyTime: boolean };

/** Excerpts of a model's text for the tables of a report. */
export interface ModelSummary {
  /** Each row starts with its name, which has no entry in `columns`. */
  readonly tables: readonly { readonly name: string; readonly columns: string[]; readonly rows: string[][] }[];
  readonly resources: readonly ResourceSummary[];
  readonly processes: readonly Readonly<Record<'name' | 'parameters' | 'algorithm', string>>[];
  readonly arrivals: readonly Readonly<Record<'name' | 'when' | 'times' | 'action', string>>[];
}

/** No function throws on invalid `text`. */
export interface Frontend {
  /** `watchTexts` are further expressions to check against the model's global names. */
  readonly check: (text: string, overrides?: Overrides, watchTexts?: readonly string[]) => CheckResult;
  /** Returns the text that gives the same run without `overrides`. Line numbers do not change. */
  readonly writeOverrides: (text: string, overrides: Overrides) => WrittenOverrides;
  /** Returns the edits to the standard layout, or the syntax errors that prevent formatting. */
  readonly format: (text: string) => { edits: readonly TextEdit[]; diagnostics: readonly Diagnostic[] };
  /** Returns the declared title, or an empty string. */
  readonly readTitle: (text: string) => string;
  /** Returns the comment lines above the first declaration, without comment markers. */
  readonly readLeadingComment: (text: string) => string[];
  readonly summarize: (text: string) => ModelSummary;
}
