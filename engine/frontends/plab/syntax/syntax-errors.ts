/** Maps each parser error node to a diagnostic. Rules are tried in order; the first match is reported. */
import { createDecimalCommaError } from '../decimal-comma.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { toStringLiteral, RESERVED, WORD } from '../../../ir/names.ts';
import { createReplacementFix, type Reporter } from '../reporter.ts';
import { findHomoglyphMatch, findClosestName } from '../../../base/suggest.ts';
import { reportMissingBrace } from './braces.ts';
import { listClauseKeywords, DECLARATION_FORMS, STATEMENT_FORMS } from './keywords.ts';
import type { ParseErrorNode } from './raw.ts';
import type { Range } from './tree.ts';

interface Token extends Range {
  readonly text: string;
}

interface ErrorContext extends ParseErrorNode {
  readonly reporter: Reporter;
  /** The unexpected token; its text is empty at the end of a line. */
  readonly found: Token;
  /** The first token of the line, and the syntax template for that keyword. */
  readonly head: Token;
  readonly form: string | undefined;
  readonly inBlock: boolean;
}

type ErrorArguments = Parameters<Reporter['error']>;
type Rule = (errorContext: ErrorContext) => ErrorArguments | undefined;

const TOKEN = new RegExp(`${WORD.source}|\\d+(\\.\\d+)?|[=!<>]=|(?!//)[^\\r\\n]|`, 'uy');

function readToken(text: string, from: number, pattern = TOKEN): Token {
  pattern.lastIndex = from;
  const found = pattern.exec(text)?.[0] ?? '';
  return { from, to: from + found.length, text: found };
}

const detectDecimalComma: Rule = ({ reporter: { text }, found, previous }) => {
  const number = readToken(text, previous.from, /\d+,\d+/y);
  return found.text === ',' && number.text ? createDecimalCommaError(number, number.text) : undefined;
};

const detectInvalidQuotes: Rule = ({ reporter: { text }, at }) => {
  const single = readToken(text, at, /['‘’][^'‘’\r\n]*['‘’]/y);
  if (single.text)
    return ['single-quotes', single, {}, [createReplacementFix(single, toStringLiteral(single.text.slice(1, -1)))]];
  const open = readToken(text, at, /["“”„«][^"“”»\r\n]*(?=[\r\n]|$)/y);
  return open.text ? ['unclosed-string', open] : undefined;
};

/** Operators of other languages and their equivalents, longest first. */
const FOREIGN = Object.entries({
  '+/-': '±',
  '===': '==',
  '...': '..',
  '&&': 'and',
  '||': 'or',
  '<>': '!=',
  '=>': '>=',
  '=<': '<=',
  '**': '^',
  ':=': '=',
  '++': '+= 1',
  '--': '-= 1',
  '/*': '//',
  '!=': '!=',
  '&': 'and',
  '|': 'or',
  '!': 'not',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '×': '*',
  '·': '*',
  '÷': '/',
  '#': '//',
  '…': '..',
});

const detectForeignOperator: Rule = ({ reporter: { text }, at, previous }) => {
  for (const [written, operator] of FOREIGN) {
    const from = [previous.from, at].find((start) => text.startsWith(written, start) && start + written.length > at);
    if (from === undefined) continue;
    if (written === operator) return undefined;
    const range = { from, to: from + written.length };
    const getPadding = (offset: number): string =>
      /^[a-z]|1$/.test(operator) && /[^\s(]/.test(text[offset] ?? ' ') ? ' ' : '';
    const fix = createReplacementFix(range, getPadding(from - 1) + operator + getPadding(range.to));
    return ['foreign-operator', range, { written, operator }, [fix]];
  }
  return undefined;
};

const detectReservedWord: Rule = ({ marker, parent, found, head, previous }) => {
  const expectsName = marker.name === 'NoName' || parent.name === 'Parameters';
  if (expectsName && RESERVED.has(found.text.toLowerCase())) return ['reserved-word', found, { word: found.text }];
  const assigned = found.text === '=' && previous.from === head.from && RESERVED.has(head.text.toLowerCase());
  return assigned ? ['reserved-word', head, { word: head.text }] : undefined;
};

const TAKES_CONDITION = /^(if|while|wait|assert|stop|print|let|level|function|transition)$/i;

const detectEqualsMisuse: Rule = ({ marker, parent, previous, found, head, reporter }) => {
  const double = readToken(reporter.text, previous.from, /==/y);
  if (previous.to > 0 && double.text && double.to === found.to)
    return ['comparison-for-assignment', double, {}, [createReplacementFix(double, '=')]];
  if (found.text !== '=') return undefined;
  if (marker.name === 'NoValue') {
    return parent.name === 'Clause' ? ['needless-equals', found, {}, [createReplacementFix(found, '')]] : undefined;
  }
  const compares = TAKES_CONDITION.test(head.text) || marker.name === 'NoThen' || parent.name === 'Group';
  return compares && marker.name !== 'NoName'
    ? ['assignment-for-comparison', found, {}, [createReplacementFix(found, '==')]]
    : undefined;
};

const detectMisplacedToken: Rule = ({ marker, parent, found, head }) => {
  const word = found.text.toLowerCase();
  if ((/^No(Value|Paren)/.test(marker.name) || head.text === 'print') && (word === 'new' || word === 'start'))
    return ['creation-in-expression', found];
  if (marker.name === 'NoOpening') return ['stray-brace', found, {}, [createReplacementFix(found, '')]];
  if (marker.name !== 'Junk') return undefined;
  if (word === 'else') return ['stray-else', found];
  return parent.name === 'Else' || word === 'then' || word === 'do' ? ['missing-block', found] : undefined;
};

/** The line's first word is not one that can start a line here. */
const detectInvalidLineStart: Rule = ({ line, container, head, form, inBlock, reporter }) => {
  const first = line.children[0];
  const isBareWord = first?.name === 'Bare' && first.to === head.to;
  if (line.name !== 'Broken' || !(first?.name === 'Rest' || isBareWord) || !WORD.test(head.text)) return undefined;
  if (container.name === 'Rows')
    return RESERVED.has(head.text.toLowerCase()) ? ['reserved-word', head, { word: head.text }] : undefined;
  if (container.name === 'Arms') return ['arm-expected', head];
  const word = head.text.toLowerCase();
  if (inBlock && DECLARATION_FORMS.has(word) && !form) {
    // In an unclosed block, report only the missing brace.
    const code = container.children.at(-1)?.name === 'NoBrace' ? 'missing-brace' : 'declaration-in-block';
    if (code === 'missing-brace') return [code, container.children[0]];
    return [code, head, { word }, word === 'var' ? [createReplacementFix(head, 'let')] : []];
  }
  if (!inBlock && STATEMENT_FORMS.has(word)) return ['statement-outside', head, { word }];
  const keywords = [...(inBlock ? STATEMENT_FORMS : DECLARATION_FORMS).keys()];
  const misspelt = detectMisspelling(head, keywords);
  if (misspelt) return misspelt;
  const assigned = readToken(reporter.text, head.to, /\s*=/y).text;
  if (inBlock) return ['unknown-statement', head, { word: head.text }];
  if (!assigned) return ['unknown-declaration', head, { word: head.text }];
  const fixes = ['param ', 'var '].map((keyword) => createReplacementFix({ from: head.from, to: head.from }, keyword));
  return ['undeclared-value', head, { name: head.text }, fixes];
};

function detectMisspelling(word: Token, keywords: readonly string[]): ErrorArguments | undefined {
  const homoglyphMatch = findHomoglyphMatch(word.text, keywords);
  const suggestion = homoglyphMatch ?? findClosestName(word.text, keywords);
  if (!suggestion || suggestion === word.text.toLowerCase()) return undefined;
  return [
    homoglyphMatch ? 'look-alike' : 'misspelt-keyword',
    word,
    { name: word.text, suggestion },
    [createReplacementFix(word, suggestion)],
  ];
}

const detectMisspeltClause: Rule = ({ found, form }) =>
  form ? detectMisspelling(found, listClauseKeywords(form)) : undefined;

const detectInvalidCharacter: Rule = ({ found }) => {
  if (!/^[^\p{L}\d_"“”„«`(){}[\]=<>!+\-−–*/%^±.,:;]$/u.test(found.text)) return undefined;
  const code = found.text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  const character = /\p{C}/u.test(found.text) ? `U+${code}` : found.text;
  return ['strange-character', found, { character }, [createReplacementFix(found, '')]];
};

const MARKS: Readonly<Record<string, string>> = { NoParen: ')', NoBracket: ']', NoEquals: '=', NoColon: ':' };

const detectMissingToken: Rule = ({ marker, found, previous, reporter }) => {
  if (!marker.name.startsWith('No') || previous.to === 0) return undefined;
  const after = reporter.excerpt(previous);
  const range = found.text ? found : previous;
  if (marker.name === 'NoValue') return ['missing-value', range, { after }];
  if (marker.name === 'NoName') return ['missing-name', range, { after }];
  if (marker.name === 'NoBlock') return ['missing-block', range];
  if (marker.name === 'NoStep') return ['arm-expected', range];
  const mark = MARKS[marker.name] ?? marker.name.slice(2).toLowerCase();
  const isBracket = mark === ')' || mark === ']';
  if (isBracket && /^[\p{L}\d"]/u.test(found.text)) return ['missing-comma', found, { after, mark }];
  const fix = createReplacementFix(
    { from: previous.to, to: previous.to },
    isBracket || mark === ':' ? mark : ` ${mark}`,
  );
  return ['missing-mark', range, { after, mark }, [fix]];
};

const RULES = [
  detectDecimalComma,
  detectInvalidQuotes,
  detectForeignOperator,
  detectReservedWord,
  detectEqualsMisuse,
  detectMisplacedToken,
  detectInvalidCharacter,
  detectInvalidLineStart,
  detectMisspeltClause,
  detectMissingToken,
];

function createErrorContext(reporter: Reporter, fault: ParseErrorNode): ErrorContext {
  const head = readToken(reporter.text, fault.line.from);
  const inBlock = fault.container.name !== 'Model' && fault.container.name !== 'Parts';
  const form =
    fault.container.name === 'Rows'
      ? DECLARATION_FORMS.get('table')
      : (inBlock ? STATEMENT_FORMS : DECLARATION_FORMS).get(head.text.toLowerCase());
  const at = readToken(reporter.text, fault.at, /[^\S\r\n]*/y).to;
  return { ...fault, at, reporter, found: readToken(reporter.text, at), head, form, inBlock };
}

function classifySyntaxError(errorContext: ErrorContext): ErrorArguments {
  for (const rule of RULES) {
    const errorArguments = rule(errorContext);
    if (errorArguments) return errorArguments;
  }
  const { found, form, reporter } = errorContext;
  const text = reporter.excerpt(found);
  return form ? ['unexpected-in-form', found, { text, form }] : ['unexpected', found, { text }];
}

export function reportSyntaxErrors(reporter: Reporter, faults: readonly ParseErrorNode[]): void {
  // Lezer truncates very deep trees, which produces spurious errors.
  const tooDeep = faults.find(({ marker }) => marker.name === 'TooDeep');
  if (tooDeep) return reporter.error('too-deep', tooDeep.marker, { limit: LIMITS.nesting });
  const reported = faults.slice(0, LIMITS.diagnostics);
  const unclosed = reported.filter(({ marker }) => marker.name === 'NoBrace');
  for (const { parent } of unclosed) reportMissingBrace(reporter, parent);
  for (const fault of reported) {
    if (!unclosed.includes(fault)) reporter.error(...classifySyntaxError(createErrorContext(reporter, fault)));
  }
}
