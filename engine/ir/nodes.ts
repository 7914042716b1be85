/** The expressions and statements of a checked model. */
import type { Span, ValueType } from './model.ts';
import type { Distribution } from '../base/random/signatures.ts';

export type { Distribution };

/** A variable, tally, resource or list: its index in the model's table, and a subscript (from 1) for each dimension. */
export interface Ref {
  readonly index: number;
  readonly subscripts: readonly Expression[];
  readonly span: Span;
}

export type BinaryOperator = '+' | '-' | '*' | '/' | '%' | '^' | '==' | '!=' | '<' | '<=' | '>' | '>=' | 'and' | 'or';

export type MathFunction =
  'abs' | 'floor' | 'ceil' | 'round' | 'sqrt' | 'exp' | 'ln' | 'sin' | 'cos' | 'min' | 'max' | 'sum';

export type ProcessProperty =
  'number' | 'created' | 'terminated' | 'idle' | 'evtime' | 'next' | 'prev' | 'nextev' | 'priority';

/** `unit` is the number of the unit that the running process got last and still holds, or 0. */
export type ResourceProperty = 'busy' | 'free' | 'queue' | 'first' | 'last' | 'capacity' | 'unit' | 'down';
export type SampleStatistic = 'count' | 'sum' | 'mean' | 'sd' | 'min' | 'max';

export type DistributionFunction = 'quantile' | 'within' | 'probability';

/** A function of the distribution of a sample or a level. The `argument` of `within` is a literal. */
export interface DistributionQuery {
  readonly name: DistributionFunction;
  readonly argument: Expression;
}

/** Why a wait did not complete. In an `else`, each is a contextual boolean name. */
export type WaitOutcome = 'refused' | 'timedOut' | 'interrupted' | 'preempted';

/** What a `for` statement or an aggregate iterates over. An array of resources or values is a range of subscripts. */
export type Domain =
  | { readonly kind: 'range'; readonly from: Expression; readonly to: Expression }
  | { readonly kind: 'members'; readonly list: Ref };

/** A union with a member for each of `Kinds`, discriminated by `kind`. */
export type Nodes<Common, Kinds> = { [K in keyof Kinds]: Readonly<{ kind: K } & Common & Kinds[K]> }[keyof Kinds];

export type Expression = Nodes<
  { type: ValueType; span: Span },
  {
    /** A number, a boolean, or null for `none`. */
    literal: { value: number | boolean | null };
    time: object;
    self: object;
    /** Of the innermost `else` of a wait, or of the I-transition whose body this is. */
    remaining: object;
    outcome: { is: WaitOutcome };
    local: { index: number };
    variable: { ref: Ref };
    /**
     * The one-based flat index of `subscript` in a row of a ragged array. `bounds` is the constant cell with the row's
     * offset; the next cell has its length.
     */
    raggedIndex: { bounds: Ref; subscript: Expression };
    /** The present value of a `level`. */
    level: { index: number };
    /** `index` is into the `locals` of `processType`. */
    attribute: { process: Expression; processType: number; index: number };
    processProperty: { process: Expression; property: ProcessProperty };
    /** An any-process value used as the process type in `type`: checked during the run. */
    narrow: { process: Expression };
    resourceProperty: { ref: Ref; property: ResourceProperty };
    resourceCount: { ref: Ref; count: 'entries' | 'refused' | 'reneged' | 'preempted' | 'failures' };
    listProperty: { ref: Ref; property: 'size' | 'empty' | 'first' | 'last' };
    processCount: { processType: number; count: 'live' | 'created' | 'finished' | 'lost' };
    tallyFigure: { ref: Ref; figure: SampleStatistic };
    placeCount: { place: number; count: 'tokens' | 'entries' };
    firings: { transition: number };
    tokenAttribute: { index: number };
    /**
     * Only in outputs: any other metric, by its exact name from `listMetrics`. If the subscripts are not constant,
     * `names` has one name per cell and the one-based `cell` selects among them. With a `query`, `names` are those of
     * levels or samples, from `listMeasures`.
     */
    metric: { names: readonly string[]; cell: Expression | null; query?: DistributionQuery };
    /** Only in outputs. */
    output: { index: number };
    not: { operand: Expression };
    negate: { operand: Expression };
    binary: { operator: BinaryOperator; left: Expression; right: Expression };
    conditional: { condition: Expression; then: Expression; otherwise: Expression };
    math: { name: MathFunction; args: readonly Expression[] };
    /** `sum(p.size for p in L)`, `count(r.free > 0 for r in Lane)`, and `sum`, `min` or `max` of an array. */
    aggregate: { name: 'sum' | 'min' | 'max' | 'count'; local: number; over: Domain; value: Expression };
    shortest: { resource: number };
    draw: { distribution: Distribution; args: readonly Expression[]; stream: number };
    call: { index: number; args: readonly Expression[] };
    /** `new P(…)`: a passive process. */
    create: { processType: number; args: readonly Expression[]; priority: Expression | null };
    /** `start P(…)`: with no `when`, now. */
    start: {
      processType: number;
      args: readonly Expression[];
      priority: Expression | null;
      when: { readonly kind: 'at' | 'delay'; readonly value: Expression } | null;
    };
  }
>;

export type ExpressionOf<K extends Expression['kind']> = Extract<Expression, { kind: K }>;

/** Of the properties, only a process's `priority` and a resource's `capacity` can be assigned. */
export type Target = ExpressionOf<
  'local' | 'variable' | 'attribute' | 'processProperty' | 'resourceProperty' | 'tokenAttribute'
>;

export type Placement =
  | { readonly kind: 'direct' }
  | { readonly kind: 'at' | 'delay'; readonly value: Expression; readonly prior: boolean }
  | { readonly kind: 'before' | 'after'; readonly other: Expression };

export type Block = readonly Statement[];

/** `any(A, B)` or `all(A, B)`. An array is expanded to its cells. */
export interface ResourceGroup {
  readonly mode: 'any' | 'all';
  readonly members: readonly Ref[];
  /** The local of the `as` clause, which gets the one-based position of the granted member, or 0. */
  readonly indexLocal: number | null;
}

export interface Request {
  /** With a `group`, its first member. */
  resource: Ref;
  group?: ResourceGroup;
  /** Replaces the priority of the process, for this request. */
  priority?: Expression | null;
  units: Expression | null;
  by: Expression | null;
  preempt: boolean;
  timeout: Expression | null;
  otherwise: Block | null;
}

export type Statement = Nodes<
  { span: Span },
  {
    /** Also `let`. */
    assign: { target: Target; operator: '=' | '+=' | '-=' | '*=' | '/='; value: Expression };
    /** `start P(…)` or `new P(…)` on its own. */
    evaluate: { value: Expression };
    record: { value: Expression; tally: Ref };
    /** `tick T` records the time since the last `tick` of T. */
    tick: { tally: Ref };
    assert: { condition: Expression };
    print: { items: readonly (Expression | string)[] };
    /** `countsAs` is as written, or `lost` for balking. If null, the exit is lost only in the `else` of a wait. */
    exit: { countsAs: 'lost' | 'finished' | null };
    stop: object;
    if: { condition: Expression; then: Block; otherwise: Block };
    /** `loop` has no condition. */
    while: { condition: Expression | null; body: Block };
    repeat: { count: Expression; body: Block };
    for: { local: number; over: Domain; body: Block };
    break: object;
    continue: object;
    choose: {
      arms: readonly { readonly probability: Expression; readonly body: Block }[];
      otherwise: Block | null;
      stream: number;
    };
    /** An inlined call: `bindings` assign the parameters; `return` leaves the innermost one. */
    procedure: {
      name: string;
      bindings: readonly { readonly local: number; readonly value: Expression }[];
      body: Block;
    };
    return: object;
    hold: { until: boolean; value: Expression; otherwise: Block | null };
    waitUntil: { condition: Expression; timeout: Expression | null; otherwise: Block | null };
    seize: Request;
    use: Request & { duration: Expression };
    release: { resource: Ref; group?: ResourceGroup; units: Expression | null };
    requeue: { process: Expression; destination: Ref | null; priority: Expression | null };
    interrupt: { process: Expression };
    activate: { reactivate: boolean; process: Expression; placement: Placement };
    passivate: object;
    cancel: { process: Expression };
    put: {
      process: Expression;
      list: Ref;
      beside: { readonly side: 'before' | 'after'; readonly other: Expression } | null;
    };
    remove: { process: Expression };
    waitIn: { list: Ref };
    /** The oldest member runs `body` once for the whole batch. */
    batch: { count: Expression; list: Ref; timeout: Expression | null; body: Block };
    take: { count: Expression; list: Ref; timeout: Expression | null; otherwise: Block | null };
    clear: { list: Ref };
  }
>;

export type StatementOf<K extends Statement['kind']> = Extract<Statement, { kind: K }>;
