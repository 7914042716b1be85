import type catalogue from '../../../resources/locales/en/diagnostics.json';
import type { MessageParams } from '../../base/i18n/message.ts';
import type { Diagnostic, Fix } from '../../base/diagnostic.ts';
import { LIMITS } from '../../ir/limits.ts';
import type { Span } from '../../ir/model.ts';
import type { Range } from './syntax/tree.ts';

export type Code = keyof typeof catalogue;

/** Creates a fix that replaces the range with `insert`. */
export function createReplacementFix({ from, to }: Range, insert: string): Fix {
  const code = from === to ? 'insert' : insert === '' ? 'delete' : 'replace';
  return { code, params: { text: insert.trim() }, edits: [{ from, to, insert }] };
}

/** Collects the diagnostics of one text and maps offsets to lines. */
export class Reporter {
  private readonly lineStarts = [0];
  /** Keyed to deduplicate the errors of inlined procedures and segment instances. */
  private readonly errors = new Map<string, Diagnostic>();
  private readonly warnings = new Map<string, Diagnostic>();

  constructor(readonly text: string) {
    for (const match of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(match.index + match[0].length);
  }

  get failed(): boolean {
    return this.errors.size > 0;
  }

  /** Whether the error limit is reached or `from` already has an error, so that building a message can be skipped. */
  shouldSkipError({ from }: Range): boolean {
    return this.errors.size >= LIMITS.diagnostics || [...this.errors.values()].some(({ span }) => span?.from === from);
  }

  /** Errors first, each kind in the order of the text. */
  get diagnostics(): Diagnostic[] {
    const sortByOffset = (found: Map<string, Diagnostic>): Diagnostic[] =>
      [...found.values()].sort((a, b) => (a.span?.from ?? -1) - (b.span?.from ?? -1));
    return [...sortByOffset(this.errors), ...sortByOffset(this.warnings)];
  }

  span({ from, to }: Range): Span {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= from) low = middle;
      else high = middle;
    }
    return { from, to, line: low + 1, column: from - this.lineStarts[low] + 1 };
  }

  /** The text of a range, cut short enough for a message. */
  excerpt({ from, to }: Range): string {
    const text = this.text.slice(from, Math.min(to, from + 61)).replace(/\s+/g, ' ');
    return to - from > 60 ? `${text.slice(0, 59)}…` : text;
  }

  error(code: Code, range: Range | null, params: MessageParams = {}, fixes: readonly Fix[] = []): void {
    this.add({ code, params, severity: 'error', span: range && this.span(range), fixes });
  }

  warning(code: Code, range: Range, params: MessageParams = {}, fixes: readonly Fix[] = []): void {
    this.add({ code, params, severity: 'warning', span: this.span(range), fixes });
  }

  /** Adds a fix to an error, if that error has been reported. */
  attachFix(code: Code, range: Range, fix: Fix): void {
    const key = `${code} ${range.from}`;
    const error = this.errors.get(key);
    if (error) this.errors.set(key, { ...error, fixes: [fix] });
  }

  add(diagnostic: Diagnostic): void {
    const found = diagnostic.severity === 'error' ? this.errors : this.warnings;
    const key = `${diagnostic.code} ${diagnostic.span?.from ?? diagnostic.params.name}`;
    if (found.size < LIMITS.diagnostics && !found.has(key)) found.set(key, diagnostic);
  }
}
