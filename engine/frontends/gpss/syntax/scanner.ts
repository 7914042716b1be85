/** A cursor over a model's text. GPSS tokens depend on their field, so the parsers scan on demand. */
import type { MessageParams } from '../../../base/i18n/message.ts';
import type { Code, Reporter } from '../../plab/reporter.ts';
import type { Name, Range } from './tree.ts';

/** Thrown after a diagnostic is reported, to abandon the current statement. */
export const STATEMENT_FAILED = new Error('The statement has a reported error.');

/** Returns undefined if `operation` reports an error. */
export function tryStatement<Value>(operation: () => Value): Value | undefined {
  try {
    return operation();
  } catch (error) {
    if (error !== STATEMENT_FAILED) throw error;
    return undefined;
  }
}

export function failStatement(reporter: Reporter, code: Code, range: Range | null, params?: MessageParams): never {
  reporter.error(code, range, params);
  throw STATEMENT_FAILED;
}

export const NAME_PATTERN = /[\p{L}_][\p{L}\p{M}\d_]*/uy;

/** Replaces a word processor's spaces, dashes and quotation marks with ASCII ones. Offsets do not change. */
function normalizeTypography(text: string): string {
  return text
    .replace(/[\p{Zs}\u200b\ufeff\ufffd\f]|\cZ/gu, ' ')
    .replace(/[\v\u2028\u2029]/g, '\n')
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”«»„]/g, '"');
}

export class Scanner {
  readonly reporter: Reporter;
  readonly text: string;
  offset = 0;
  /** In a PLUS procedure, a statement continues across lines. */
  isMultiline = false;
  /** The labels of the model. A label takes precedence over an SNA of the same spelling, such as `S1`. */
  labels: ReadonlySet<string> = new Set();

  constructor(reporter: Reporter) {
    this.reporter = reporter;
    this.text = normalizeTypography(reporter.text);
  }

  /** `pattern` must be sticky. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0];
  }

  /** Consumes and returns the match of the sticky `pattern`, if any. */
  read(pattern: RegExp): string | undefined {
    const match = this.peek(pattern);
    this.offset += match?.length ?? 0;
    return match;
  }

  skipBlanks(): void {
    if (!this.isMultiline) this.read(/[ \t]*/y);
    else while (this.read(/[\r\n][ \t]*[*;].*|\/\/.*|\/\*[^]*?(\*\/|$)|[ \t]+|\s/y));
  }

  /** Consumes `pattern` with the blanks before it, or nothing. */
  readToken(pattern: RegExp): string | undefined {
    const start = this.offset;
    this.skipBlanks();
    const match = this.read(pattern);
    if (match === undefined) this.offset = start;
    return match;
  }

  readName(pattern = NAME_PATTERN): Name | undefined {
    const text = this.readToken(pattern);
    return text ? { text: text.toUpperCase(), from: this.offset - text.length, to: this.offset } : undefined;
  }

  /** Whether only blanks and a comment remain on the line. */
  isAtLineEnd(): boolean {
    return this.peek(/[ \t]*(;|\/\/|\r|\n|$)/y) !== undefined;
  }

  skipLine(): void {
    this.read(/[^\r\n]*(\r\n?|\n)?/y);
  }

  fail(code: Code, range: Range, params?: MessageParams): never {
    return failStatement(this.reporter, code, range, params);
  }

  /** Reports the next token, with `code` as the description of what was expected. */
  failAtToken(code: Code, params?: MessageParams): never {
    this.skipBlanks();
    const range = { from: this.offset, to: this.offset + (this.peek(/[^\s;]*/y)?.length ?? 0) };
    return this.fail(code, range, { text: this.reporter.excerpt(range), ...params });
  }

  expectToken(pattern: RegExp, token: string): void {
    if (this.readToken(pattern) === undefined) this.failAtToken('gpss-missing-token', { token });
  }

  expectName(): Name {
    return this.readName() ?? this.failAtToken('gpss-missing-name');
  }
}
