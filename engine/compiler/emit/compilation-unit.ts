/**
 * The state that the emitters share while one model is compiled.
 *
 * Generated code contains only numbers and generated identifiers, never the model's names or strings. In it, `$x` is
 * the kernel or host binding `x` (see abi.ts), `p` the current row, `a3` a column of locals, and `t0` a temporary.
 */
import type { ConditionKind, NetConfig, Table } from '../../kernel/config.ts';
import { listCountedBlocks, listCountedSequences } from '../../ir/statement-counters.ts';
import type { Block, Expression, Statement } from '../../ir/nodes.ts';
import type { CheckedModel, Span } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import type { AnalysisResult } from '../analysis/analyze-model.ts';
import { type Code, type Operand, emitNumber, joinLines, js } from '../code.ts';
import type { Layout } from '../layout.ts';
import { LiteralPool, type VaryingLiterals } from '../literal-pool.ts';
import { buildNetConfig } from '../net-config.ts';
import { printCode } from '../printer.ts';
import { StateMachineBuilder } from './state-machine.ts';

export type ConstantData = Table | string;

export class CompilationUnit {
  readonly sites: Span[] = [];
  readonly data: ConstantData[] = [];
  readonly functions: string[] = [];
  /** The kernel and host bindings that `functions` use. */
  readonly symbols = new Set<string>();
  readonly conditions: { readonly test: Code; readonly kind: ConditionKind; readonly expression: Expression }[] = [];
  readonly machine = new StateMachineBuilder();
  /** Labels by process type: `first` starts the body; `entering` counts the process as entering the system before that. */
  readonly entries: readonly { readonly first: number; readonly entering: number }[];
  readonly net: NetConfig;
  readonly literals: LiteralPool;
  /** The counter of each statement that increments one. */
  readonly statementCounters: ReadonlyMap<Statement | Block, number>;
  readonly statementCounterCount: number;
  columnCount: number;
  readonly #functionNames = new Map<string, string>();
  #functionCount = 0;

  constructor(
    readonly model: CheckedModel,
    readonly layout: Layout,
    readonly analysis: AnalysisResult,
    /** The index of each metric in a replication's values. */
    readonly metricIndex: ReadonlyMap<string, number>,
    /** The id of each level and sample. */
    readonly measureIds: ReadonlyMap<string, number>,
    varyingLiterals: VaryingLiterals,
  ) {
    this.literals = new LiteralPool(varyingLiterals, (table) => this.addConstant(table));
    this.entries = model.processTypes.map(() => ({
      first: this.machine.createLabel(),
      entering: this.machine.createLabel(),
    }));
    const counted = [...listCountedSequences(model).map(([first]) => first), ...listCountedBlocks(model)];
    this.statementCounters = new Map(counted.map((node, counter) => [node, counter]));
    this.statementCounterCount = counted.length;
    this.net = buildNetConfig(model);
    this.columnCount = model.tokenAttributes.length;
  }

  addSite(span: Span): number {
    return this.sites.push(span) - 1;
  }

  /** Adds `value` to the constant pool, and returns the code that reads it. */
  addConstant(value: ConstantData): Code {
    return js`${abi.data}[${this.data.push(value) - 1}]`;
  }

  /** Emits a number that comes from the model's values, and so may differ between scenarios. */
  emitLiteral(value: number): Code {
    const element = this.literals.add(value);
    return element ? js`${element.table}[${element.index}]` : emitNumber(value);
  }

  /** Defines a function and returns its name. */
  defineFunction(parameters: readonly string[], body: Code, name = `f${this.#functionCount++}`): string {
    const temporaries = new Set<string>();
    const bodyText = printCode(body, { temporaries, symbols: this.symbols });
    const declarations = temporaries.size > 0 ? `let ${[...temporaries].join(', ')};\n` : '';
    this.functions.push(`function ${name}(${parameters.join(', ')}) {\n${declarations}${bodyText}\n}`);
    return name;
  }

  #defineConstant(name: string, value: Code): void {
    this.functions.push(`const ${name} = ${printCode(value, { symbols: this.symbols })};`);
  }

  readonly #pending: (() => void)[] = [];

  /**
   * Defines one function per `key` and returns its name. The body is emitted later, so call depth is not limited by the
   * compiler's stack.
   */
  defineSharedFunction(key: string, parameters: readonly string[], body: () => Code): string {
    const existingName = this.#functionNames.get(key);
    if (existingName) return existingName;
    const name = `f${this.#functionCount++}`;
    this.#functionNames.set(key, name);
    this.#pending.push(() => this.defineFunction(parameters, body(), name));
    return name;
  }

  /** Like `defineSharedFunction`, for a rarely called function that V8 must not inline. */
  defineNonInlinedFunction(key: string, parameters: readonly string[], body: () => Code): string {
    const isNew = !this.#functionNames.has(key);
    const name = this.defineSharedFunction(key, parameters, body);
    if (isNew) this.#defineConstant(`${name}Apart`, abi.preventInlining(name));
    return `${name}Apart`;
  }

  writeSharedFunctions(): void {
    for (let write = this.#pending.pop(); write; write = this.#pending.pop()) write();
  }

  /** Emits a call to `names[index]`. A switch allows inlining; a table is faster for many functions. */
  emitDispatch(index: Operand, names: readonly string[], args: readonly Operand[]): Code {
    if (names.length === 1) return js`return ${names[0]}(${args});`;
    if (names.length <= MAX_SWITCH_CASE_COUNT) {
      const cases = names.map((name, i) => js`case ${i}: return ${name}(${args});`);
      return js`switch (${index}) {\n${joinLines(cases)}\n}`;
    }
    const table = `f${this.#functionCount++}`;
    this.#defineConstant(table, js`[${names}]`);
    return js`return ${table}[${index}](${args});`;
  }
}

const MAX_SWITCH_CASE_COUNT = 24;
