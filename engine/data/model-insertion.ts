/** Inserts measured data, or a distribution fitted to them, into a model's text. */
import { insertDeclaration } from '../frontends/plab/edits/declarations.ts';
import { createRemoval, createReplacement, getSourceText, type Edit } from '../frontends/plab/edits/edit.ts';
import { listAllNodes, hasSyntaxError, findEnclosingNodes } from '../frontends/plab/edits/nodes.ts';
import { WORD, isName } from '../ir/names.ts';
import type { Declaration, DeclarationOf, Range, StatementSyntax, SyntaxTree } from '../frontends/plab/syntax/tree.ts';
import { addExact } from '../base/numbers/exact.ts';
import { convertTime } from '../base/numbers/time-units.ts';
import type { Analysis } from './analyse.ts';
import { formatConversionSuffix, formatDistribution, type UnitConversion } from './fitting/expression.ts';
import type { Fit } from './fitting/fit.ts';

/** More values would approach the size limit of a model's text. */
const MAX_INLINE_VALUE_COUNT = 100_000;
const VALUES_PER_LINE = 12;

/** A `draw` is inserted inline, a long expression is declared as a `function`, and a value list as a `param`. */
export type ModelInsertion =
  | { readonly kind: 'draw' | 'function'; readonly expression: string }
  | { readonly kind: 'moments' | 'durations'; readonly values: ArrayLike<number> };

export interface InsertionOption {
  /** Its text is `data:use.<kind>`, except for a fit. */
  readonly kind: 'fit' | 'empirical' | 'durations' | 'moments';
  readonly material: ModelInsertion;
}

/** Returns what the data can become in a model, converted to the model's time unit by `conversion`. */
export function listInsertionOptions(analysis: Analysis, fit?: Fit, conversion?: UnitConversion): InsertionOption[] {
  const { empirical, ascending, summary } = analysis;
  const options: InsertionOption[] = [];
  if (fit) options.push({ kind: 'fit', material: { kind: 'draw', expression: formatDistribution(fit, conversion) } });
  const expression = empirical + formatConversionSuffix(conversion);
  options.push({ kind: 'empirical', material: { kind: 'function', expression } });
  if (summary.count > MAX_INLINE_VALUE_COUNT || summary.min < 0) return options;
  const values = conversion
    ? analysis.values.map((x) => convertTime(x, conversion.from, conversion.to))
    : analysis.values;
  options.push({ kind: 'durations', material: { kind: 'durations', values } });
  if (ascending) options.push({ kind: 'moments', material: { kind: 'moments', values } });
  return options;
}

/** Returns the text of `model … unit "…"`, or null. It needs only the syntax, so the model may have errors. */
export function getModelUnitText({ declarations, text }: SyntaxTree): string | null {
  const unit = declarations.find((declaration) => declaration.kind === 'model')?.unit;
  return unit ? getSourceText(text, unit.value).slice(1, -1) : null;
}

/** A location in a model that specifies a duration. */
export interface Target {
  /** Its text is `data:target.<kind>`. */
  readonly kind: 'source' | 'hold' | 'use' | 'delay';
  /** The declaration's name. */
  readonly owner: string;
  /** The current source text of `range`. */
  readonly present: string;
  readonly range: Range;
  readonly source?: DeclarationOf<'source'>;
  /** Each process executes it at most once. */
  readonly once: boolean;
}

type Node = StatementSyntax | Declaration;
const LOOPS: readonly string[] = ['loop', 'while', 'repeat', 'for'];

function findTiming(node: Node): Pick<Target, 'kind' | 'range' | 'source'> | null {
  if (node.kind === 'hold' && !node.until) return { kind: 'hold', range: node.value };
  if (node.kind === 'use' && node.duration) return { kind: 'use', range: node.duration.value };
  if (node.kind === 'transition' && node.delay) return { kind: 'delay', range: node.delay.value };
  const clause = node.kind === 'source' && (node.every ?? node.at ?? node.rate);
  return clause ? { kind: 'source', range: clause, source: node } : null;
}

function listDeclarationTargets(tree: SyntaxTree, declaration: Declaration): Target[] {
  if (!('name' in declaration) || hasSyntaxError(tree, declaration)) return [];
  return (listAllNodes(declaration) as Node[]).flatMap((node) => {
    const timing = findTiming(node);
    if (!timing) return [];
    const inLoop = (findEnclosingNodes(declaration, node) as Node[]).some(({ kind }) => LOOPS.includes(kind));
    const once = declaration.kind === 'process' && !inLoop;
    return [{ ...timing, owner: declaration.name.text, present: getSourceText(tree.text, timing.range), once }];
  });
}

/**
 * Returns the valid targets of an insertion. Process n takes item n of a duration list, so a list excludes statements
 * in loops.
 */
export function listInsertionTargets(tree: SyntaxTree, { kind }: ModelInsertion): Target[] {
  return tree.declarations
    .flatMap((declaration) => listDeclarationTargets(tree, declaration))
    .filter(({ source, once }) => source || (kind !== 'moments' && (kind !== 'durations' || once)));
}

/** Derives from `heading` a name that the model does not contain in any letter case. */
function createUniqueName({ text }: SyntaxTree, heading: string, fallback: string): string {
  const splitWords = (source: string): string[] => source.toLowerCase().match(new RegExp(WORD, 'gu')) ?? [];
  const baseName = splitWords(heading.replace(/[,([].*/, ''))
    .slice(0, 3)
    .join('_');
  const stem = isName(baseName) ? `${baseName}_data` : fallback;
  const usedNames = new Set(splitWords(text));
  let name = stem;
  for (let i = 2; usedNames.has(name.toLowerCase()); i++) name = `${stem}${i}`;
  return name;
}

function formatWrappedList(open: string, items: readonly (string | number)[], close: string, perLine: number): string {
  if (items.length <= perLine) return open + items.join(', ') + close;
  const lines = Array.from({ length: Math.ceil(items.length / perLine) }, (_, i) =>
    items.slice(i * perLine, (i + 1) * perLine),
  );
  return `${open}\n${lines.map((line) => `  ${line.join(', ')}`).join(',\n')}\n${close}`;
}

function createDeclarationEdits(
  tree: SyntaxTree,
  name: string,
  insertion: ModelInsertion,
  asTimestamps: boolean,
): Edit[] {
  if ('expression' in insertion) {
    const [, distributionName, args, suffix] = /^(.*)\((.*)\)(.*)$/.exec(insertion.expression) ?? [];
    return insertDeclaration(
      tree,
      'function',
      `function ${name}() = ${formatWrappedList(`${distributionName}(`, args.split(', '), `)${suffix}`, 6)}`,
    );
  }
  let timestamp = 0;
  const accumulates = asTimestamps && insertion.kind === 'durations';
  const values = Array.from(insertion.values, (value) =>
    Number((accumulates ? (timestamp = addExact(timestamp, value)) : value).toPrecision(13)),
  );
  return insertDeclaration(tree, 'param', `param ${name} = ${formatWrappedList('[', values, ']', VALUES_PER_LINE)}`);
}

function createTimingEdits({ text }: SyntaxTree, { range, source }: Target, value: string, isList: boolean): Edit[] {
  if (!source)
    return [createReplacement(text, range, isList ? `${value}[1 + (self.number - 1) % ${value}.size]` : value)];
  const dropped = [source.per, isList ? source.first : null].filter((clause) => clause !== null);
  return [
    createReplacement(text, range, `${isList ? 'at' : 'every'} ${value}`),
    ...dropped.map((clause) => createRemoval(text, clause)),
  ];
}

/** If `target` is null, `insertion` is only declared. The declaration's name is derived from `heading`. */
export function createInsertionEdits(
  tree: SyntaxTree,
  insertion: ModelInsertion,
  target: Target | null,
  heading: string,
): Edit[] {
  if (target && insertion.kind === 'draw') return createTimingEdits(tree, target, insertion.expression, false);
  const isList = 'values' in insertion;
  const name = createUniqueName(tree, heading, 'measured');
  const use = target ? createTimingEdits(tree, target, isList ? name : `${name}()`, isList) : [];
  return [...createDeclarationEdits(tree, name, insertion, Boolean(target?.source)), ...use];
}
