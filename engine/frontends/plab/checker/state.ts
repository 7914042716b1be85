/** The state of one check: the model under construction, error reporting and recovery. */
import type { MessageParams } from '../../../base/i18n/message.ts';
import type { Fix } from '../../../base/diagnostic.ts';
import { LIMITS, LINK_DEPTH } from '../../../ir/limits.ts';
import type { Overrides, Span } from '../../../ir/model.ts';
import { createEmptyModel } from '../../../ir/model-draft.ts';
import { Reporter, type Code } from '../reporter.ts';
import { Symbols } from '../symbols.ts';
import type { Name, Range } from '../syntax/tree.ts';
import type { IndirectUse } from './effects.ts';
import type { EntityOf, Lazy } from './entities.ts';
import { NameScope } from './names.ts';
import { Net } from './nets/net.ts';
import { Streams } from './streams.ts';

/** Thrown to abort an expression, statement or declaration whose error has been reported. */
const CHECK_ABORTED = new Error('Check aborted after a reported error');
/** Thrown to abort the entire check after a limit error has been reported. */
export const LIMIT_EXCEEDED = new Error('Check aborted after a reported limit error');

export function abortCheck(): never {
  throw CHECK_ABORTED;
}

/** Returns the result of `callback`, or undefined if it calls `abortCheck`. */
export function tryCheck<T>(callback: () => T): T | undefined {
  try {
    return callback();
  } catch (thrown) {
    if (thrown !== CHECK_ABORTED) throw thrown;
    return undefined;
  }
}

/** Facts about a resource that are collected from the code that uses it. */
export interface ResourceUse {
  readonly name: string;
  readonly limited: boolean;
  readonly fails: boolean;
  /** A `requeue` can move the request of a process of any type to it. */
  acceptsAnyRequester?: boolean;
  readonly users: Set<number>;
  numbered: boolean;
}

export class Checker {
  reporter: Reporter;
  symbols = new Symbols();
  readonly model = createEmptyModel();
  readonly globals = new NameScope();
  readonly tokenAttributes = new NameScope();
  readonly streams = new Streams();
  readonly net = new Net();
  readonly processes: EntityOf<'process'>[] = [];
  readonly resourceUses: ResourceUse[] = [];
  readonly indirectUses: IndirectUse[] = [];
  /** The procedures and segments that have been checked as part of a call or a copy. */
  readonly expanded = new Set<Range>();
  /** The names that an override may have, and the text given for each that has one. */
  readonly overridable: string[] = [];
  readonly overridden = new Map<string, string>();
  /** By the name of a `param` array: each override of one of its cells or rows, with the subscripts as written. */
  readonly cellOverrides = new Map<string, (readonly [target: string, value: string])[]>();
  hasStop = false;
  hasMixedList = false;
  private readonly counts = new Map<string, number>();
  private depth = 0;
  private size = 0;

  constructor(
    text: string,
    readonly overrides: Overrides,
  ) {
    this.reporter = new Reporter(text);
  }

  span(range: Range): Span {
    return this.reporter.span(range);
  }

  excerpt(range: Range): string {
    return this.reporter.excerpt(range);
  }

  fail(code: Code, range: Range | null, params?: MessageParams, fixes?: readonly Fix[]): never {
    this.reporter.error(code, range, params, fixes);
    abortCheck();
  }

  /** Reserves the next `amount` zero-based indices of `series` and returns the first. */
  allocateIndex(series: string, amount = 1): number {
    const first = this.counts.get(series) ?? 0;
    this.counts.set(series, first + amount);
    return first;
  }

  /** Memoizes `compute`. A re-entrant call reports the `circular` error. */
  createLazy<T>(name: Name, compute: () => T, circular: Code = 'circular'): Lazy<T> {
    let state: 'new' | 'busy' | 'done' = 'new';
    let value: T | undefined;
    return () => {
      if (state === 'busy') this.fail(circular, name, { name: name.text });
      if (state === 'new') {
        state = 'busy';
        value = tryCheck(() => this.withNesting(name, compute));
        state = 'done';
      }
      return value ?? abortCheck();
    };
  }

  /** Limits the depth that inlining and definitions add to the syntactic nesting, which the parser limits. */
  withNesting<T>(range: Range, callback: () => T, levels = 1): T {
    this.addExpandedSize(range, 1);
    const outer = this.depth;
    if (outer + levels > 2 * LIMITS.nesting) this.abortAtLimit('too-deep', range, LIMITS.nesting);
    this.depth += levels;
    try {
      return callback();
    } finally {
      this.depth = outer;
    }
  }

  /**
   * `callback` builds a chain iteratively, but later passes recurse once per link, so `links` counts towards the depth.
   */
  withChainDepth<T>(range: Range, links: number, callback: () => T): T {
    return this.withNesting(range, callback, links * 1.5 * LINK_DEPTH);
  }

  addExpandedSize(range: Range, amount: number): void {
    this.size += amount;
    if (this.size > LIMITS.expandedSize) this.abortAtLimit('too-large', range, LIMITS.expandedSize);
  }

  abortAtLimit(code: Code, range: Range | null, limit: number): never {
    this.reporter.error(code, range, { limit });
    throw LIMIT_EXCEEDED;
  }

  /** Runs `callback` with `reporter`, to check a separate text such as an override against this model's names. */
  withReporter<T>(reporter: Reporter, callback: () => T): T | undefined {
    const savedState = { reporter: this.reporter, symbols: this.symbols, size: this.size };
    Object.assign(this, { reporter, symbols: new Symbols() });
    try {
      return tryCheck(callback);
    } catch (thrown) {
      if (thrown !== LIMIT_EXCEEDED) throw thrown;
      return undefined;
    } finally {
      Object.assign(this, savedState);
    }
  }
}
