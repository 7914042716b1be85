/**
 * The standard layout: two spaces of indentation, single spaces between words, keywords in lower case and plain quotes.
 * The author's line breaks and comments stay, so a block written on one line stays on one line.
 */
import type { Diagnostic, TextEdit } from '../../base/diagnostic.ts';
import { toStringLiteral, normalizeSpelling } from '../../ir/names.ts';
import { parser } from './syntax/model.grammar';
import { parseModelText } from './syntax/parse.ts';
import type { Range } from './syntax/tree.ts';

interface Token extends Range {
  /** The grammar's names for it and for the node that holds it. */
  readonly name: string;
  readonly parent: string;
  /** For a brace: whether its block spans several lines. */
  readonly tall: boolean;
}

const LINE_END = /\r\n?|\n/g;
const BLOCKS = new Set(['Block', 'Arms', 'Parts', 'Rows']);

function listTokens(text: string): Token[] {
  const tokens: Token[] = [];
  const parents: { name: string; tall: boolean }[] = [];
  parser.parse(text).iterate({
    enter({ name, from, to }) {
      const parent = parents.at(-1);
      // Only leaves are tokens, so the first child replaces its parent.
      if (from < (tokens.at(-1)?.to ?? 0)) tokens.pop();
      if (parent) tokens.push({ name, from, to, parent: parent.name, tall: parent.tall });
      parents.push({ name, tall: BLOCKS.has(name) && /[\r\n]/.test(text.slice(from, to)) });
    },
    leave: () => parents.pop(),
  });
  return tokens;
}

function countLineBreaks(text: string, before: Range, after: Range): number {
  return text.slice(before.to, after.from).match(LINE_END)?.length ?? 0;
}

/** A `;` stays only between two statements of one line. */
function removeRedundantSemicolons(text: string, tokens: readonly Token[]): Token[] {
  const retained: Token[] = [];
  tokens.forEach((token, i) => {
    const [before, after] = [retained.at(-1), tokens.at(i + 1)];
    const isSeparator = (): boolean =>
      before !== undefined &&
      after !== undefined &&
      before.name !== 'BraceL' &&
      !['Semicolon', 'BraceR', 'Comment'].includes(after.name) &&
      countLineBreaks(text, before, after) === 0;
    if (token.name !== 'Semicolon' || isSeparator()) retained.push(token);
  });
  return retained;
}

function normalizeToken(text: string, { name, from, to }: Token): string {
  const written = text.slice(from, to);
  if (/^[A-Z]+$/.test(name)) return written.toLowerCase();
  if (name === 'Name') return normalizeSpelling(written);
  if (name === 'Comment') return written.trimEnd();
  if (name === 'String') return written.startsWith('"') ? written : toStringLiteral(written.slice(1, -1));
  return name === 'Draft' ? written : written.replace(/[\u2010-\u2014\u2212]/, '-');
}

const NO_SPACE_BEFORE = new Set(['Comma', 'Semicolon', 'Colon', 'ParenR', 'BracketR', 'Dot', 'DotDot']);
const NO_SPACE_AFTER = new Set(['ParenL', 'BracketL', 'Dot', 'DotDot']);
const ATTACHED = new Set(['Arguments', 'Parameters', 'Columns', 'Subscripts', 'Size']);

function getTokenSpacing(text: string, before: Token, token: Token): string {
  // Comments at the ends of lines are often lined up by hand.
  if (token.name === 'Comment')
    return ' '.repeat(Math.max(1, /^ *$/.exec(text.slice(before.to, token.from))?.[0].length ?? 1));
  const attached = (token.name === 'ParenL' || token.name === 'BracketL') && ATTACHED.has(token.parent);
  const signed = before.name === 'SumOp' && before.parent === 'Unary';
  const empty = before.name === 'BraceL' && token.name === 'BraceR';
  return attached || signed || empty || NO_SPACE_BEFORE.has(token.name) || NO_SPACE_AFTER.has(before.name) ? '' : ' ';
}

/** Returns the number of line breaks before `token`, from 0 to 2. */
function computeLineBreaks(text: string, before: Token, token: Token): number {
  const written = Math.min(2, countLineBreaks(text, before, token));
  if (token.name === 'Comment' && written === 0) return 0;
  if ((before.name === 'BraceL' && before.tall) || (token.name === 'BraceR' && token.tall)) return 1;
  if (before.name === 'Comment') return written;
  const continues = token.name === 'BraceL' || (token.name === 'ELSE' && token.parent.startsWith('Else'));
  return continues ? 0 : written;
}

/** Each open bracket stores the indentation of its line, so several on one line indent only once. */
class Indentation {
  private readonly open: number[] = [];
  private line = 0;

  startLine(token: Token): string {
    const continues = token.name === 'ELSE' && token.parent === 'Conditional';
    const outer = this.open.at(-1) ?? -1;
    this.line = outer + (/^(Brace|Paren|Bracket)R$/.test(token.name) ? 0 : continues ? 2 : 1);
    return '  '.repeat(this.line);
  }

  trackBracket({ name }: Token): void {
    if (/^(Brace|Paren|Bracket)L$/.test(name)) this.open.push(this.line);
    else if (/^(Brace|Paren|Bracket)R$/.test(name)) this.line = this.open.pop() ?? 0;
  }
}

export interface Formatting {
  /** Minimal edits, which preserve the cursor position. Empty if the text has syntax errors. */
  readonly edits: readonly TextEdit[];
  readonly diagnostics: readonly Diagnostic[];
}

export function formatModelText(text: string): Formatting {
  const { diagnostics } = parseModelText(text);
  if (diagnostics.length > 0) return { edits: [], diagnostics };
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const edits: TextEdit[] = [];
  const addEdit = (from: number, to: number, insert: string): void => {
    if (text.slice(from, to) !== insert) edits.push({ from, to, insert });
  };
  const indentation = new Indentation();
  let before: Token | undefined;
  for (const token of removeRedundantSemicolons(text, listTokens(text))) {
    const lineEnds = before ? computeLineBreaks(text, before, token) : 0;
    const gap =
      lineEnds > 0
        ? lineEnd.repeat(lineEnds) + indentation.startLine(token)
        : before && getTokenSpacing(text, before, token);
    addEdit(before?.to ?? 0, token.from, gap ?? '');
    addEdit(token.from, token.to, normalizeToken(text, token));
    indentation.trackBracket(token);
    before = token;
  }
  addEdit(before?.to ?? 0, text.length, before ? lineEnd : '');
  return { edits, diagnostics };
}
