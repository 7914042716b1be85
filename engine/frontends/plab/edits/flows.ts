/** The form of an input flow: its arrival timing and process types. */
import type { Arm, Clause, DeclarationOf, StatementSyntax, StatementSyntaxOf, SyntaxTree } from '../syntax/tree.ts';
import { invertSource } from './algebra.ts';
import { insertItem, removeItem } from './blocks.ts';
import { formatBlankCall, createCallFields } from './calls.ts';
import { evaluateConstantSyntax } from './constants.ts';
import { containsRange, createRemoval, createReplacement, getSourceText, type Edit } from './edit.ts';
import {
  FieldBuilder,
  listProcessTypeOptions,
  createKeywordOptions,
  type EntriesField,
  type Entry,
  type Field,
} from './fields.ts';
import { getDedentedSource, isAtLineEnd, getIndentAt, indentLines, detectIndentUnit, findLineEnd } from './layout.ts';
import { DEFAULT_MEAN, getMeanSource } from './means.ts';
import { BLANK } from './slots.ts';

type Source = DeclarationOf<'source'>;
type Timing = 'every' | 'rate' | 'schedule' | 'timetable';

function getTiming({ at, rate, per }: Source): Timing {
  if (at) return 'timetable';
  return !rate ? 'every' : per || rate.value.kind === 'array' ? 'schedule' : 'rate';
}

/** The source of the flow's rate, or of a schedule's first rate. Null if it has none that is usable. */
function getRateSource(tree: SyntaxTree, { rate, per }: Source): string | null {
  if (!rate) return null;
  if (rate.value.kind === 'array') return getMeanSource(tree, rate.value.items[0] ?? rate.value);
  const source = getMeanSource(tree, rate.value);
  // With `per`, the expression names an array.
  return source && per ? `${source}[1]` : source;
}

/** The new clauses keep the flow's intensity, as an expression of the same names. */
function changeTiming(tree: SyntaxTree, source: Source, timing: Timing): Edit[] {
  const writtenRate = getRateSource(tree, source);
  const writtenInterval = source.every && getMeanSource(tree, source.every.value);
  const interval = writtenRate ? invertSource(writtenRate) : (writtenInterval ?? DEFAULT_MEAN);
  const rate = writtenRate ?? invertSource(interval);
  const clause = {
    every: `every exponential(${interval})`,
    rate: `rate ${rate}`,
    schedule: `rate [${rate}, ${rate}] per 60`,
    timetable: `at ${BLANK}`,
  }[timing];
  const { every, at, per, first, name } = source;
  const dropped = [every, at, source.rate, per, timing === 'timetable' ? first : null].filter((it) => it !== null);
  return [{ from: name.to, to: name.to, insert: ` ${clause}` }, ...dropped.map((it) => createRemoval(tree.text, it))];
}

export function createFlowFields(source: Source, line: FieldBuilder): Field[] {
  const timing = getTiming(source);
  const choice: Field = {
    kind: 'choice',
    key: 'timing',
    range: null,
    selected: { id: timing },
    options: () => createKeywordOptions('every', 'rate', 'schedule', 'timetable'),
    choose: (id) => changeTiming(line.tree, source, id as Timing),
  };
  const list = { required: true, notation: 'list' } as const;
  const timingFields = {
    every: () => [line.clause('every', source.every, 'duration', { required: true })],
    rate: () => [line.clause('rate', source.rate, 'constant', { required: true })],
    schedule: () => [
      line.clause('rates', source.rate, 'constant', { ...list, keyword: 'rate' }),
      line.clause('per', source.per, 'constant', { required: true }),
    ],
    timetable: () => [line.clause('timetable', source.at, 'constant', { ...list, keyword: 'at' })],
  }[timing]();
  const first: Clause | null = source.first;
  const start = timing === 'timetable' && !first ? [] : [line.clause('first', first, 'number')];
  return [choice, ...timingFields, ...start, line.clause('limit', source.limit, 'constant')];
}

type Start = StatementSyntaxOf<'start'>;

/** Returns the block's only statement if it is a `start` without clauses; otherwise null. */
function matchPlainStart([step, ...others]: readonly StatementSyntax[]): Start | null {
  const isPlain = step?.kind === 'start' && !step.broken && !step.priority && !step.at && !step.delay;
  return isPlain && others.length === 0 ? step : null;
}

function createStartFields(tree: SyntaxTree, start: Start): Field[] {
  return createCallFields(new FieldBuilder(tree, start.from), 'process', start.process, start.args);
}

/** Returns a `start` statement, for a process type absent from `starts` if there is one. */
function formatNextStart(tree: SyntaxTree, starts: readonly Start[]): string {
  const unused = listProcessTypeOptions(tree).find(({ id }) => starts.every(({ process }) => process.text !== id));
  return `start ${formatBlankCall(tree, 'process', unused?.id ?? starts[0].process.text)}`;
}

function wrapInChoose(tree: SyntaxTree, start: Start): Edit[] {
  const { text } = tree;
  const indentSource = (source: string): string => indentLines(text, source, getIndentAt(text, start.from));
  const unit = detectIndentUnit(text);
  // A comment after the step stays with it.
  const end = isAtLineEnd(text, start.to) ? findLineEnd(text, start.to) : start.to;
  return [
    { from: start.from, to: start.from, insert: indentSource(`choose {\n${unit}0.5: `) },
    { from: end, to: end, insert: indentSource(`\n${unit}else: ${formatNextStart(tree, [start])}\n}`) },
  ];
}

/** Replaces a `choose` of two arms with the step of one. Only the comments on the lines of `removed` go with it. */
function unwrapArm({ text, comments }: SyntaxTree, choose: StatementSyntaxOf<'choose'>, kept: Arm, removed: Arm): Edit {
  const [step] = kept.body.items;
  const removedEnd = isAtLineEnd(text, removed.to) ? findLineEnd(text, removed.to) : removed.to;
  const keptComments = comments.filter(
    (comment) =>
      containsRange(choose, comment) &&
      !containsRange(step, comment) &&
      !containsRange({ from: removed.from, to: removedEnd }, comment),
  );
  const isLastOnLine = /^\s*$/.test(text.slice(choose.to, findLineEnd(text, choose.to)));
  const trailing = keptComments.find(
    ({ from, to }) => isLastOnLine && from >= step.to && to === findLineEnd(text, step.to),
  );
  const lines = [
    ...keptComments.filter((comment) => comment !== trailing).map((comment) => getSourceText(text, comment)),
    getDedentedSource(text, step) + (trailing ? ` ${getSourceText(text, trailing)}` : ''),
  ];
  return createReplacement(text, choose, indentLines(text, lines.join('\n'), getIndentAt(text, choose.from)));
}

/** Removing one of two arms unwraps the `choose`; removing the `else` arm makes the previous arm the `else`. */
function removeArm(tree: SyntaxTree, choose: StatementSyntaxOf<'choose'>, index: number): Edit[] {
  const { text } = tree;
  const arms = choose.arms.items;
  if (arms.length === 2) return [unwrapArm(tree, choose, arms[1 - index], arms[index])];
  const newLastProbability = arms[index].probability ? null : arms[index - 1]?.probability;
  return [
    ...(newLastProbability ? [createReplacement(text, newLastProbability, 'else')] : []),
    ...removeItem(text, { block: choose.arms, index }),
  ];
}

function createArmEntry(tree: SyntaxTree, choose: StatementSyntaxOf<'choose'>, arm: Arm, start: Start): Entry {
  const line = new FieldBuilder(tree, arm.from);
  const others = choose.arms.items.map(({ probability }) =>
    probability ? evaluateConstantSyntax(tree, probability) : 0,
  );
  const rest = others.reduce((left, p) => (left === null || p === null ? null : left - p), 1);
  const share: Field = arm.probability
    ? line.value('probability', arm.probability, 'number')
    : { kind: 'remainder', key: 'probability', value: rest === null ? null : Number(rest.toFixed(9)) };
  const removeEntry = (): Edit[] => removeArm(tree, choose, choose.arms.items.indexOf(arm));
  return {
    fields: [share, ...createStartFields(tree, start)],
    remove: choose.arms.items.length > 1 ? removeEntry : null,
  };
}

/** The process types that a flow starts, with their probabilities. Null if `body` has any other statements. */
export function createArrivalsField(tree: SyntaxTree, { body }: Source): EntriesField | null {
  const createField = (entries: Entry[], add: () => Edit[]): EntriesField => ({
    kind: 'entries',
    key: 'arrivals',
    entries,
    additions: [{ key: 'arrival', add }],
  });
  const single = matchPlainStart(body.items);
  if (single)
    return createField([{ fields: createStartFields(tree, single), remove: null }], () => wrapInChoose(tree, single));
  const [choose] = body.items;
  if (body.items.length !== 1 || choose.kind !== 'choose' || choose.broken) return null;
  const arms = choose.arms.items;
  const starts = arms.map((arm) => matchPlainStart(arm.body.items)).filter((start) => start !== null);
  if (arms.length === 0 || starts.length < arms.length) return null;
  const position = { block: choose.arms, index: arms.filter(({ probability }) => probability).length };
  return createField(
    arms.map((arm, i) => createArmEntry(tree, choose, arm, starts[i])),
    () => insertItem(tree.text, position, `${BLANK}: ${formatNextStart(tree, starts)}`),
  );
}
