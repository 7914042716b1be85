/** Formats a diagnostic for the terminal: location, message, and the source line with carets. */
import { formatDiagnosticMessage, type Diagnostic } from '../../engine/base/diagnostic.ts';
import type { Cli } from './cli.ts';
import { stripControlCharacters } from './table.ts';

/** Maximum number of characters printed on each side of the error column. */
const CONTEXT_LENGTH = 80;

export interface Source {
  readonly file: string;
  readonly text: string;
}

export interface SourceLocation {
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

function formatExcerpt(text: string, { line, column, length = 1 }: SourceLocation): string[] {
  const lineText = text.split(/\r\n?|\n/, line)[line - 1] ?? '';
  const from = Math.max(0, column - 1 - CONTEXT_LENGTH);
  const visibleText = stripControlCharacters(lineText.slice(from, column - 1 + CONTEXT_LENGTH));
  const indent = column - 1 - from;
  const carets = '^'.repeat(Math.max(1, Math.min(length, visibleText.length - indent)));
  const gutter = ' '.repeat(String(line).length);
  return [` ${line} | ${visibleText}`, ` ${gutter} | ${' '.repeat(indent)}${carets}`];
}

export function formatLocatedMessage(
  message: string,
  source: Source | undefined,
  location: SourceLocation | null,
): string {
  const prefix = [source?.file, location?.line, location?.column].filter(Boolean).join(':');
  const heading = stripControlCharacters(prefix ? `${prefix}: ${message}` : message);
  return [heading, ...(source && location ? formatExcerpt(source.text, location) : [])].join('\n');
}

export function formatCliDiagnostic(diagnostic: Diagnostic, { t, source }: Cli): string {
  const { severity, span } = diagnostic;
  const location = span && { ...span, length: span.to - span.from };
  return formatLocatedMessage(`${t(`cli:${severity}`)}: ${formatDiagnosticMessage(diagnostic, t)}`, source, location);
}

export function toDiagnosticJson(diagnostic: Diagnostic, { t }: Cli): object {
  const { code, severity, span } = diagnostic;
  return { code, severity, message: formatDiagnosticMessage(diagnostic, t), line: span?.line, column: span?.column };
}
