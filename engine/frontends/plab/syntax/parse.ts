import { TreeFragment, type ChangedRange, type Tree } from '@lezer/common';
import { createGlobalDiagnostic, type Diagnostic } from '../../../base/diagnostic.ts';
import { LIMITS } from '../../../ir/limits.ts';
import { Reporter } from '../reporter.ts';
import { readDeclarationList } from './declarations.ts';
import { reportSyntaxErrors } from './syntax-errors.ts';
import { parser } from './model.grammar';
import { NodeReader } from './node-reader.ts';
import { readRawTree } from './raw.ts';
import type { Expr, SyntaxTree } from './tree.ts';

const fieldParser = parser.configure({ top: 'Field' });

function buildSyntaxTree(text: string, tree: Tree): SyntaxTree {
  const reporter = new Reporter(text);
  const { root, comments, faults } = readRawTree(tree);
  reportSyntaxErrors(reporter, faults);
  const declarations = readDeclarationList(new NodeReader(reporter), root).items;
  return { text, declarations, comments, diagnostics: reporter.diagnostics };
}

function rejectOversizedText(text: string): SyntaxTree | undefined {
  if (text.length <= LIMITS.fileSize) return undefined;
  const diagnostic = createGlobalDiagnostic('file-too-large', { limit: LIMITS.fileSize / 1e6 });
  return { text, declarations: [], comments: [], diagnostics: [diagnostic] };
}

/** Returns the range between the common prefix and the common suffix of `before` and `after`. */
function findChangedRange(before: string, after: string): ChangedRange {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  while (
    end < shorter - start &&
    before.charCodeAt(before.length - 1 - end) === after.charCodeAt(after.length - 1 - end)
  )
    end++;
  return { fromA: start, toA: before.length - end, fromB: start, toB: after.length - end };
}

/** Caches the last parse: forms, editor and checker parse the same text, and the next text is parsed incrementally. */
let latest: { readonly syntax: SyntaxTree; readonly tree: Tree } | undefined;

/** Never throws. A line with a syntax error is marked `broken`; other lines parse normally. */
export function parseModelText(text: string): SyntaxTree {
  if (latest?.syntax.text === text) return latest.syntax;
  const refused = rejectOversizedText(text);
  if (refused) return refused;
  const unchanged =
    latest &&
    TreeFragment.applyChanges(TreeFragment.addTree(latest.tree), [findChangedRange(latest.syntax.text, text)]);
  const tree = parser.parse(text, unchanged);
  latest = { tree, syntax: buildSyntaxTree(text, tree) };
  return latest.syntax;
}

/** Like `parseModelText`, but does not read or update the cache. */
export function parseUncached(text: string): SyntaxTree {
  return rejectOversizedText(text) ?? buildSyntaxTree(text, parser.parse(text));
}

/** One expression on its own, such as a form's field or a watch. */
export function parseExpression(text: string): { expression: Expr; diagnostics: readonly Diagnostic[] } {
  const reporter = new Reporter(text);
  const { root, faults } = readRawTree(fieldParser.parse(text.trimEnd()));
  if (/^\s*(\/\/.*\s*)?$/.test(text)) reporter.error('unfilled', root);
  else reportSyntaxErrors(reporter, faults);
  return { expression: new NodeReader(reporter).readOperand(root, 0), diagnostics: reporter.diagnostics };
}
