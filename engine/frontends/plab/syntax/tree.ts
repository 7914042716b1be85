/**
 * The typed syntax tree: the text as it is written, for the checker and for whatever edits the text. Offsets count
 * UTF-16 units. No range includes the comment, `;` or line end that follows it.
 */
import type { BinaryOperator, Nodes } from '../../../ir/nodes.ts';
import type { Diagnostic } from '../../../base/diagnostic.ts';

export interface Range {
  readonly from: number;
  readonly to: number;
}

/** `text` has `’` as `'`. A name that is missing has an empty text and an empty range. */
export interface Name extends Range {
  readonly text: string;
  /** It is written as a draft, and `text` is what stands between the backticks. */
  readonly draft: boolean;
}

/** A keyword with its value, as in `timeout 5`: deleting the range deletes the clause. A flag is a bare `Range`. */
export interface Clause<Value = Expr> extends Range {
  readonly value: Value;
}

/** Items between `( )`, `[ ]` or `{ }`; the range includes the brackets. */
export interface Enclosed<Item> extends Range {
  readonly items: readonly Item[];
}

/** `P(…) priority e`. */
export interface Creation {
  readonly process: Name;
  readonly args: Enclosed<Expr> | null;
  readonly priority: Clause | null;
}

export type Expr = Nodes<
  Range,
  {
    /** Missing, if its range is empty, or else not readable. */
    invalid: object;
    /** Text between backticks, where a doubled backtick is one: a form's field that is empty or does not parse yet. */
    draft: { text: string };
    number: { value: number };
    boolean: { value: boolean };
    /** `value` is without the quotes; `\"` and `\\` are the only escapes. */
    string: { value: string };
    none: object;
    time: object;
    self: object;
    name: { text: string };
    group: { inner: Expr };
    array: { items: readonly Expr[] };
    member: { object: Expr; property: Name };
    /** `a[1, 2]` is read as `a[1][2]`. */
    index: { object: Expr; subscripts: readonly Expr[] };
    call: { callee: Name; args: Enclosed<Expr> };
    /** `value: probability`, as an argument. */
    pair: { value: Expr; probability: Expr };
    /** `value for variable in over`, as an argument. */
    each: { value: Expr; variable: Name; over: Expr };
    /** `a..b`, after `in`. */
    range: { first: Expr; last: Expr };
    unary: { operator: '-' | '+' | 'not'; operand: Expr };
    binary: { operator: BinaryOperator | '±'; left: Expr; right: Expr };
    conditional: { condition: Expr; then: Expr; otherwise: Expr };
    new: Creation;
    start: Creation & { at: Clause | null; delay: Clause | null };
  }
>;

export type ExprOf<K extends Expr['kind']> = Extract<Expr, { kind: K }>;

/** A block whose `{` is missing has an empty range. */
export type Body = Enclosed<StatementSyntax>;

/** `number`, `bool`, `process` or a process type, with a size for each dimension. */
export interface TypeSyntax extends Range {
  readonly name: Name;
  readonly sizes: readonly Expr[];
}

export interface ParameterSyntax extends Range {
  readonly name: Name;
  /** The clause starts at the colon. */
  readonly type: Clause<TypeSyntax> | null;
}

/** `if c { … }`, or `else if c { … }` from its `else`. */
export interface Branch extends Range {
  readonly condition: Expr;
  readonly body: Body;
}

export interface Arm extends Range {
  /** Null in the `else:` arm. */
  readonly probability: Expr | null;
  /** Without braces, the body has one statement and that statement's range. */
  readonly body: Body;
  readonly braced: boolean;
}

export interface RequestSyntax {
  readonly resource: Expr;
  readonly units: Clause | null;
  readonly by: Clause | null;
  readonly priority: Clause | null;
  readonly as: Clause<Name> | null;
  readonly preempt: Range | null;
  readonly timeout: Clause | null;
  readonly otherwise: Clause<Body> | null;
}

/** What statements and declarations share. */
export interface Line extends Range {
  /** It has a syntax error outside its nested blocks, so its fields may not cover all its text: edit it as text. */
  readonly broken: boolean;
}

export type AssignOperator = '=' | '+=' | '-=' | '*=' | '/=';

export type StatementSyntax = Nodes<
  Line,
  {
    invalid: object;
    let: { name: Name; type: Clause<TypeSyntax> | null; value: Expr };
    assign: { target: Expr; operator: AssignOperator; operatorRange: Range; value: Expr };
    /** Of a procedure. */
    call: { callee: Name; args: Enclosed<Expr> | null };
    new: Creation;
    start: Creation & { at: Clause | null; delay: Clause | null };
    record: { value: Expr; tally: Expr };
    tick: { tally: Expr };
    assert: { condition: Expr };
    print: { items: readonly Expr[] };
    exit: { lost: Range | null; finished: Range | null };
    stop: object;
    return: object;
    break: object;
    continue: object;
    if: { branches: readonly Branch[]; otherwise: Clause<Body> | null };
    while: { condition: Expr; body: Body };
    loop: { body: Body };
    repeat: { count: Expr; body: Body };
    for: { variable: Name; over: Expr; body: Body };
    choose: { arms: Enclosed<Arm> };
    hold: { until: Range | null; value: Expr; otherwise: Clause<Body> | null };
    waitUntil: { condition: Expr; timeout: Clause | null; otherwise: Clause<Body> | null };
    waitIn: { list: Expr };
    batch: { count: Expr; list: Expr; timeout: Clause | null; body: Body | null };
    take: { count: Expr; list: Expr; timeout: Clause | null; otherwise: Clause<Body> | null };
    seize: RequestSyntax;
    /** `duration` is the `for` clause; null only if broken. */
    use: RequestSyntax & { duration: Clause | null };
    release: { resource: Expr; units: Clause | null };
    /** `destination` is the `to` clause. */
    requeue: { process: Expr; destination: Clause | null; priority: Clause | null };
    interrupt: { process: Expr };
    activate: {
      reactivate: boolean;
      process: Expr;
      at: Clause | null;
      delay: Clause | null;
      before: Clause | null;
      after: Clause | null;
      prior: Range | null;
    };
    passivate: object;
    cancel: { process: Expr };
    put: { process: Expr; list: Expr; before: Clause | null; after: Clause | null };
    remove: { process: Expr };
    clear: { list: Expr };
  }
>;

export type StatementSyntaxOf<K extends StatementSyntax['kind']> = Extract<StatementSyntax, { kind: K }>;

/** `A.Inbox if c`. */
export interface ArcSyntax extends Range {
  readonly place: Expr;
  readonly control: Clause | null;
}

/** `Gear: 0.7, [1, 2]`. */
export interface TableRowSyntax extends Range {
  readonly name: Name;
  readonly cells: readonly Expr[];
}

interface Named {
  name: Name;
}

/** `size` is the `[3]` of `resource Lane[3]`, brackets included. */
interface MaybeSized extends Named {
  size: Clause | null;
}

interface Parameterized extends Named {
  parameters: Enclosed<ParameterSyntax> | null;
}

export type Declaration = Nodes<
  Line,
  {
    invalid: object;
    model: { title: Expr; unit: Clause | null };
    run: {
      until: Clause | null;
      drain: Range | null;
      warmup: Clause | null;
      replications: Clause | null;
      seed: Clause | null;
      period: Clause | null;
    };
    stopWhen: { condition: Expr };
    param: Named & { value: Expr };
    table: Named & { columns: Enclosed<Name> | null; rows: Enclosed<TableRowSyntax> };
    /** `type` starts at the colon and `initial` at the `=`. */
    var: Named & { type: Clause<TypeSyntax> | null; initial: Clause | null };
    counter: MaybeSized;
    level: Named & { value: Expr };
    /** `low` and `high` are the `from` and `to` clauses. */
    tally: MaybeSized & { low: Clause | null; high: Clause | null; step: Clause | null };
    /** `fails` is the `fails every` clause, and `repair` the `for` clause. */
    resource: MaybeSized & {
      capacity: Clause | null;
      per: Clause | null;
      queue: Clause | null;
      numbered: Range | null;
      fails: Clause | null;
      busy: Range | null;
      repair: Clause | null;
    };
    list: MaybeSized & { of: Clause<Name> | null };
    function: Parameterized & { value: Expr };
    procedure: Parameterized & { body: Body };
    process: Parameterized & { priority: Clause | null; body: Body };
    source: Named & {
      every: Clause | null;
      at: Clause | null;
      rate: Clause | null;
      per: Clause | null;
      first: Clause | null;
      limit: Clause | null;
      body: Body;
    };
    start: Creation & { at: Clause | null; times: Clause | null; as: Clause<Name> | null };
    output: Named & { value: Expr };
    token: { names: readonly Name[] };
    place: Named & { queue: Range | null; tokens: Clause | null };
    /** `inputs` and `outputs` are the `from` and `to` clauses. */
    transition: Named & {
      type: Clause<Name> | null;
      inputs: Clause<readonly ArcSyntax[]> | null;
      outputs: Clause<readonly ArcSyntax[]> | null;
      delay: Clause | null;
      priority: Clause | null;
      body: Body | null;
    };
    segment: Parameterized & { body: Enclosed<Declaration> };
    attach: { segment: Name; args: Enclosed<Expr> | null; as: Clause<Name> | null };
    link: { left: Expr; right: Expr };
  }
>;

export type DeclarationOf<K extends Declaration['kind']> = Extract<Declaration, { kind: K }>;

/** The result of `parseModelText`, for valid and invalid text. */
export interface SyntaxTree {
  readonly text: string;
  readonly declarations: readonly Declaration[];
  /** Each from its `//` to the end of its line, in order. */
  readonly comments: readonly Range[];
  /** The syntax errors. */
  readonly diagnostics: readonly Diagnostic[];
}
