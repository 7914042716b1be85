/**
 * The checked model: what the checker hands to the compiler. Names are resolved to indices, types are right, scalar
 * `param`s are folded into literals, procedures are inlined and segments are flattened. It is plain data.
 */
import type { Expression, Ref, Statement } from './nodes.ts';
import type { GpssModel } from './gpss/model.ts';
import type { Span } from '../base/span.ts';

export type { Span };

export type ValueType =
  | { readonly kind: 'number' | 'bool' }
  /** `of` indexes `processTypes`; null is any process. */
  | { readonly kind: 'process'; readonly of: number | null };

interface Declared {
  /** As declared; a member of a segment instance has its path, as in `A.Inbox`. */
  readonly name: string;
  readonly span: Span;
}

/** A scalar declaration or an array. */
export interface Sized extends Declared {
  /** `[]` for one, `[3]` for `Lane[3]`, `[2, 2]` for a matrix. Cells are stored row by row. */
  readonly dimensions: readonly number[];
  /** For each dimension that is sized by a table, the table's row names. */
  readonly labels?: readonly (readonly string[] | null)[];
}

export interface RunSettings {
  readonly until: number | null;
  readonly warmup: number;
  readonly replications: number;
  readonly seed: number;
  /** The length of the periods by which metrics are also reported. */
  readonly period?: number;
}

export type ParameterValue = number | boolean | readonly ParameterValue[];

export interface Parameter extends Declared {
  /** After overrides. */
  readonly value: ParameterValue;
  /** For a table's column, the names of its cells. */
  readonly rowNames?: readonly string[];
}

/** What a run may change without editing the text. */
export interface Overrides extends Partial<RunSettings> {
  /** By the name of a `param`, or `P.priority` for a process type or transition; the value is model text. */
  readonly set?: readonly (readonly [name: string, value: string])[];
  /** The termination count of a START to append to a GPSS model. */
  readonly start?: number;
  /** Calls such as `quantile(Desk.wait, 0.9)`. Each becomes an output whose name is its text. */
  readonly metrics?: readonly string[];
}

export interface Variable extends Sized {
  /** `constant` is a `param` array; `handle` is the name given by `start … as`. Neither has metrics. */
  readonly role: 'var' | 'counter' | 'constant' | 'handle';
  readonly type: ValueType;
  /** One for each cell, or null to start as 0, false or none. */
  readonly initial: readonly Expression[] | null;
}

export interface Level extends Declared {
  readonly value: Expression;
}

export interface Tally extends Sized {
  readonly bins: { readonly from: number; readonly to: number; readonly step: number } | null;
}

/** `capacity [8, 9, 12] per 60`. */
export interface Shifts {
  /** The capacities of one cycle for all cells, or of one for each. All cycles have the same length. */
  readonly cycles: readonly (readonly number[])[];
  readonly duration: number;
}

/** `fails every d [busy] for d`. Each array has one expression for all cells, or one for each. */
export interface Failures {
  readonly uptime: readonly Expression[];
  readonly repairTime: readonly Expression[];
  readonly byBusyTime: boolean;
}

export interface Resource extends Sized {
  /** With shifts, `capacity` is that of the first shift. */
  readonly shifts?: Shifts | null;
  readonly failures?: Failures | null;
  /** One expression for all cells, or one for each. */
  readonly capacity: readonly Expression[];
  readonly queueLimit: readonly Expression[] | null;
  /** Units are told apart and have metrics: it is declared `numbered`, or the model reads `R.unit`. */
  readonly numbered: boolean;
  /** The process types that seize it, ascending. */
  readonly users: readonly number[];
}

export interface List extends Sized {
  /** Indexes `processTypes`; null is any process. */
  readonly of: number | null;
}

export interface Local extends Declared {
  readonly type: ValueType;
  /** A parameter or an outermost `let` of a process, which others may read. */
  readonly attribute: boolean;
}

/** A declaration that contains code. A `local` expression indexes the `locals` of its enclosing scope. */
export interface Scope {
  /** Parameters first, then every `let`, loop, aggregate and inlined procedure's name, each with an entry of its own. */
  readonly locals: readonly Local[];
}

export interface ModelFunction extends Declared, Scope {
  readonly parameterCount: number;
  /** May call functions, itself included. */
  readonly value: Expression;
}

export interface ProcessType extends Declared, Scope {
  readonly parameterCount: number;
  readonly priority: Expression;
  readonly body: readonly Statement[];
}

export type Arrivals =
  | { readonly kind: 'every'; readonly interval: Expression; readonly first: Expression | null }
  /** `source S at times`: one pass at each cell of a one-dimensional variable. */
  | { readonly kind: 'times'; readonly variable: number }
  /**
   * `source S rate [2, 5, 3] per 60`: a Poisson process whose rate takes each value for `per`, cyclically. `source S
   * rate 2` has one rate and no `per`. `stream` is its random stream.
   */
  | {
      readonly kind: 'rate';
      readonly rates: readonly number[];
      readonly per: number | null;
      readonly first: Expression | null;
      readonly stream: number;
    };

export interface Source extends Declared, Scope {
  readonly arrivals: Arrivals;
  readonly limit: Expression | null;
  readonly body: readonly Statement[];
}

export interface Start {
  readonly span: Span;
  readonly processType: number;
  /** These three are evaluated again for each of `times`. */
  readonly args: readonly Expression[];
  readonly priority: Expression | null;
  readonly at: Expression | null;
  readonly times: Expression | null;
  /** The variable named by `as`. */
  readonly handle: number | null;
}

export interface Output extends Declared {
  readonly value: Expression;
}

export interface Place extends Declared {
  /** The other names that `link` gave it. */
  readonly aliases: readonly string[];
  readonly queue: boolean;
  readonly tokens: number;
}

export interface Arc {
  readonly place: number;
  readonly control: Expression | null;
}

export interface Transition extends Declared, Scope {
  readonly type: 'T' | 'Y' | 'X' | 'G' | 'I';
  readonly inputs: readonly Arc[];
  readonly outputs: readonly Arc[];
  readonly delay: Expression | null;
  readonly priority: number;
  readonly body: readonly Statement[];
}

/** A declaration that acts before the run, by its index in its own table. */
export interface SetupStep {
  readonly kind: 'variable' | 'resource' | 'start' | 'source';
  readonly index: number;
}

/** Its `locals` serve the expressions outside any other scope: initial values, levels, `stop when`, outputs. */
export interface CheckedModel extends Scope {
  readonly title: string | null;
  readonly unit: string | null;
  /** After overrides. */
  readonly settings: RunSettings;
  /** `run until T drain`: the sources stop at `settings.until`, and the run continues until their processes end. */
  readonly drain?: boolean;
  readonly parameters: readonly Parameter[];
  readonly variables: readonly Variable[];
  readonly levels: readonly Level[];
  readonly tallies: readonly Tally[];
  readonly resources: readonly Resource[];
  readonly lists: readonly List[];
  readonly functions: readonly ModelFunction[];
  readonly processTypes: readonly ProcessType[];
  readonly sources: readonly Source[];
  readonly starts: readonly Start[];
  readonly stopConditions: readonly Expression[];
  /** Topologically sorted: each reads only earlier ones. */
  readonly outputs: readonly Output[];
  readonly tokenAttributes: readonly string[];
  readonly places: readonly Place[];
  readonly transitions: readonly Transition[];
  /** Constants, then variables and resources in file order, then starts and sources in file order. */
  readonly setup: readonly SetupStep[];
  /**
   * The key of each random stream: the declaration's name (with its path) and the draw's ordinal in it, as `Door#1`.
   */
  readonly streams: readonly string[];
  /** The blocks and commands of a GPSS model. */
  readonly gpss?: GpssModel;
}

export type { Expression, Ref, Statement };
