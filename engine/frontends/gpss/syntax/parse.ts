/** Parses a GPSS model: `[line number] [label] verb [operator] operands [comment]` on each line. */
import { findClosestName, findHomoglyphMatch } from '../../../base/suggest.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { createReplacementFix, type Reporter } from '../../plab/reporter.ts';
import { IGNORED_VERBS, REFUSED_VERBS, VERBS, type VerbSignature } from '../vocabulary.ts';
import { parseExpression, parseOperand } from './expressions.ts';
import { parseProcedure } from './procedures.ts';
import { NAME_PATTERN, Scanner, STATEMENT_FAILED, tryStatement } from './scanner.ts';
import type { ExpressionNode, Name, ProcedureNode, StatementNode, SyntaxTree } from './tree.ts';

export const LINE_NUMBER_PATTERN = /\d+(\.\d*)?\)?(?=\s|$)/y;
const RELATION_ALIASES = new Map(Object.entries({ '=': 'E', '/=': 'NE', '<': 'L', '<=': 'LE', '>': 'G', '>=': 'GE' }));

const isVerb = (word: string): boolean =>
  VERBS.has(word) || REFUSED_VERBS.has(word) || IGNORED_VERBS.has(word) || word === 'PROCEDURE';

const isCommentLine = (scanner: Scanner): boolean => scanner.isAtLineEnd() || scanner.peek(/[ \t]*\*/y) !== undefined;

/** Reads the fields up to the verb. `verb` is undefined if neither of the first two words is one. */
export function readHead(scanner: Scanner): { label: Name | null; verb: Name | undefined; words: Name[] } {
  const first = scanner.readName();
  if (!first) return { label: null, verb: undefined, words: [] };
  scanner.read(/:/y);
  const second = scanner.readName();
  // `Start GENERATE 5` has a label, and `SEIZE Table` has none.
  const hasOperands = scanner.peek(/[ \t]+[\w(,.]/y) !== undefined || second?.text === 'TERMINATE';
  if (second && isVerb(second.text) && (!isVerb(first.text) || hasOperands))
    return { label: first, verb: second, words: [] };
  scanner.offset = first.to;
  return { label: null, verb: isVerb(first.text) ? first : undefined, words: second ? [first, second] : [first] };
}

function collectLabels(scanner: Scanner): Set<string> {
  const labels = new Set<string>();
  for (; scanner.offset < scanner.text.length; scanner.skipLine()) {
    scanner.readToken(LINE_NUMBER_PATTERN);
    const { label, verb } = readHead(scanner);
    // A function or a variable is referred to through FN or V, so its label hides no SNA.
    if (label && !/FUNCTION|VARIABLE/.test(verb?.text ?? '')) labels.add(label.text);
  }
  scanner.offset = 0;
  return labels;
}

function failUnknownVerb(scanner: Scanner, words: readonly Name[]): never {
  if (words.length === 0) return scanner.failAtToken('gpss-unknown-verb');
  if (scanner.reporter.shouldSkipError(words[0])) throw STATEMENT_FAILED;
  for (const word of words) {
    const homoglyphMatch = findHomoglyphMatch(word.text, VERBS.keys());
    const suggestion = homoglyphMatch ?? findClosestName(word.text, VERBS.keys());
    if (!suggestion) continue;
    const text = scanner.reporter.excerpt(word);
    const fixes = [createReplacementFix(word, suggestion)];
    if (homoglyphMatch) scanner.reporter.error('look-alike', word, { name: text, suggestion }, fixes);
    else scanner.reporter.error('gpss-misspelt-verb', word, { text, suggestion }, fixes);
    throw STATEMENT_FAILED;
  }
  const range = { from: words[0].from, to: words[words.length - 1].to };
  return scanner.fail('gpss-unknown-verb', range, { text: scanner.reporter.excerpt(range) });
}

function parseOperator(scanner: Scanner, verb: Name, signature: VerbSignature): Name | null {
  if (signature.operators.length === 0) return null;
  const start = scanner.offset;
  const word = scanner.readName(/[<>/]?=|[<>]|\p{L}+(?=[ \t(])/uy);
  const text =
    word && (RELATION_ALIASES.get(word.text) ?? findHomoglyphMatch(word.text, signature.operators) ?? word.text);
  if (word && text && signature.operators.includes(text)) return { ...word, text };
  scanner.offset = start;
  if (!signature.isOperatorRequired) return null;
  return scanner.failAtToken('gpss-missing-operator', { verb: verb.text, operators: signature.operators.join(', ') });
}

/** A blank separates operands as a comma does, but it also starts a comment that has no semicolon. */
function isOperandAfterBlank(scanner: Scanner, signature: VerbSignature, index: number): boolean {
  const operand = signature.operands.at(index);
  const field = scanner
    .peek(/[ \t]+[^\s,;]+/y)
    ?.trim()
    .toUpperCase();
  if (!operand || !field || scanner.isAtLineEnd()) return false;
  if (signature.operands.slice(index).some(({ isRequired }) => isRequired)) return true;
  const isValue = /^([\d.]+$|[A-Z]{1,2}[$*]|\([\w(]|(P|X|V|FN)\d+$)/.test(field);
  const isLastField = scanner.peek(/[ \t]+[^\s,;]+[ \t]*([,;\r\n]|$)/y) !== undefined;
  return (
    isValue ||
    operand.keywords.includes(field) ||
    (scanner.labels.has(field) && (isLastField || (index === 1 && operand.role === 'destination')))
  );
}

function parseOperands(
  scanner: Scanner,
  verb: Name,
  signature: VerbSignature,
): Pick<StatementNode, 'operands' | 'sign'> {
  const operands: (ExpressionNode | null)[] = [];
  let sign: StatementNode['sign'] = null;
  const [first] = signature.operands;
  // After a verb that needs no operand, text that is not Latin is a comment.
  const isComment =
    !first?.isRequired &&
    scanner.peek(/[ \t]+(\p{Script=Cyrillic}|\*[ \t*])/uy) !== undefined &&
    !startsWithLabel(scanner);
  if (!first || isComment || scanner.isAtLineEnd()) return { operands, sign };
  if (signature.kind === 'command' && first.role === 'expression')
    return { operands: [parseExpression(scanner)], sign };
  do {
    operands.push(scanner.isAtLineEnd() || scanner.peek(/[ \t]*,/y) ? null : parseOperand(scanner));
    if (signature.acceptsSign && operands.length === 1)
      sign = (scanner.readToken(/[-+](?=[ \t]*,|[ \t])/y) ?? null) as typeof sign;
    if (scanner.peek(/[ \t]*([-+#*/\\@^][ \t]*(\(|[\d.]|[A-Z]{1,2}[$\d]))|[-+#*\\@^]|\/(?!\/)/iy))
      scanner.failAtToken('gpss-missing-parentheses', { verb: verb.text });
  } while (scanner.readToken(/,/y) || isOperandAfterBlank(scanner, signature, operands.length));
  return { operands, sign };
}

function startsWithLabel(scanner: Scanner): boolean {
  const start = scanner.offset;
  const name = scanner.readName();
  scanner.offset = start;
  return name !== undefined && scanner.labels.has(name.text);
}

/** Text after the operands is a comment if it follows a blank. It gets a warning if it could be meant as code. */
function checkTrailingText(scanner: Scanner, mayBeOperand: boolean): void {
  if (scanner.isAtLineEnd()) return;
  if (!scanner.read(/[ \t]+/y) || scanner.peek(/[),]/y)) scanner.failAtToken('gpss-unexpected-text');
  const word = scanner.peek(NAME_PATTERN) ?? '';
  const text = scanner.peek(/[^;\r\n]*/y)?.trimEnd() ?? '';
  const range = { from: scanner.offset, to: scanner.offset + text.length };
  if (VERBS.has(word) || /^[\d.(]/.test(text) || (mayBeOperand && /^[\w$]+$/.test(text)))
    scanner.reporter.warning('gpss-ignored-text', range, { text: scanner.reporter.excerpt(range) });
}

/** Whether the current line holds function data rather than a statement. */
function isDataLine(scanner: Scanner): boolean {
  return scanner.peek(/[ \t]*(\/?[ \t]*[-+]?[\d.]+(e[-+]?\d+)?[ \t]*[,/]|,)/iy) !== undefined;
}

/** Parses the `x,y/x,y` lines after a FUNCTION, and stops on the last of them. */
function parsePoints(scanner: Scanner): StatementNode['points'] {
  const points: StatementNode['points'][number][] = [];
  for (;;) {
    const previousEnd = scanner.offset;
    do scanner.skipLine();
    while (scanner.offset < scanner.text.length && isCommentLine(scanner));
    if (!isDataLine(scanner)) {
      scanner.offset = previousEnd;
      return points;
    }
    scanner.readToken(/\//y);
    do {
      // A list function may omit x, which is then the position.
      const position = { kind: 'number', value: points.length + 1, from: scanner.offset, to: scanner.offset } as const;
      const x = scanner.peek(/[ \t]*,/y) ? position : parseOperand(scanner);
      points.push({ x, y: scanner.readToken(/,/y) ? parseOperand(scanner) : null });
    } while (
      !scanner.isAtLineEnd() &&
      (scanner.readToken(/\//y) || (scanner.peek(/[ \t]/y) && isDataLine(scanner))) &&
      !scanner.isAtLineEnd()
    );
    checkTrailingText(scanner, false);
  }
}

function parseStatement(
  scanner: Scanner,
  head: Pick<StatementNode, 'lineNumber' | 'label' | 'verb'>,
  signature: VerbSignature,
): StatementNode {
  const { label, verb } = head;
  const operator = parseOperator(scanner, verb, signature);
  const { operands, sign } = parseOperands(scanner, verb, signature);
  const range = { from: (label ?? verb).from, to: scanner.offset };
  checkTrailingText(scanner, operands.length < signature.operands.length);
  const points = verb.text === 'FUNCTION' ? parsePoints(scanner) : [];
  return { ...head, signature, operator, operands, sign, points, ...range };
}

/** Runs `parse` across lines. After an error, parsing resumes at the last END before the next block or definition. */
function parseMultiline<Node>(scanner: Scanner, parse: () => Node): Node | undefined {
  scanner.isMultiline = true;
  const node = tryStatement(parse);
  scanner.isMultiline = false;
  while (!node && scanner.offset < scanner.text.length) {
    const previousEnd = scanner.offset;
    scanner.skipLine();
    const { verb } = readHead(scanner);
    if (!verb || verb.text === 'RETURN' || !(VERBS.has(verb.text) || verb.text === 'PROCEDURE')) continue;
    scanner.offset = previousEnd;
    break;
  }
  return node;
}

/** Reports syntax errors to `reporter`, and omits the statements that have them. */
export function parseGpssText(reporter: Reporter): SyntaxTree {
  const scanner = new Scanner(reporter);
  const statements: StatementNode[] = [];
  const procedures: ProcedureNode[] = [];
  let failureCount = 0;
  let previousLineFailed = false;
  scanner.labels = collectLabels(scanner);

  const parseLine = (): boolean => {
    const lineNumber = parseInt(scanner.readToken(LINE_NUMBER_PATTERN) ?? '') || null;
    if (isCommentLine(scanner)) return true;
    const { label, verb, words } = readHead(scanner);
    if (!verb) return failUnknownVerb(scanner, words);
    const refusal = REFUSED_VERBS.get(verb.text);
    const signature = VERBS.get(verb.text);
    if (refusal) reporter.error(refusal, verb, { name: verb.text });
    if (signature) statements.push(parseStatement(scanner, { lineNumber, label, verb }, signature));
    else if (verb.text === 'PROCEDURE' || verb.text === 'EXPERIMENT') {
      const procedure = parseMultiline(scanner, () => parseProcedure(scanner, verb.from));
      if (procedure) procedures.push(procedure);
    }
    return true;
  };

  for (; scanner.offset < scanner.text.length && failureCount < LIMITS.diagnostics; scanner.skipLine()) {
    // The remaining data lines of a FUNCTION with an error are not further errors.
    if (previousLineFailed && isDataLine(scanner)) continue;
    previousLineFailed = !tryStatement(parseLine);
    if (previousLineFailed) failureCount++;
  }
  return { statements, procedures, labels: scanner.labels };
}

/** Parses the whole text of `reporter` as one expression. Returns undefined after an error. */
export function parseGpssExpression(reporter: Reporter, labels: ReadonlySet<string>): ExpressionNode | undefined {
  const scanner = new Scanner(reporter);
  scanner.labels = labels;
  return tryStatement(() => {
    const expression = parseExpression(scanner);
    return scanner.peek(/\s*$/y) === undefined ? scanner.failAtToken('gpss-unexpected-text') : expression;
  });
}
