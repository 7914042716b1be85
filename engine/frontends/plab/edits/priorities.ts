/** Putting process types in order by changing their priorities. */
import { parseExpression } from '../syntax/parse.ts';
import type { DeclarationOf, SyntaxTree } from '../syntax/tree.ts';
import { parseLiteral, sumTerms } from './algebra.ts';
import { createInsertion, createRemoval, createReplacement, getSourceText, type Edit } from './edit.ts';
import { listAllNodes } from './nodes.ts';
import { evaluateConstantSyntax } from './constants.ts';

type ProcessType = DeclarationOf<'process'>;

export interface RankedProcessType {
  readonly type: ProcessType;
  /** The index among the model's process types. */
  readonly index: number;
  /** Null if the priority is not constant. */
  readonly priority: number | null;
}

function evaluatePriority(tree: SyntaxTree, { priority, parameters }: ProcessType): number | null {
  // The type's parameters shadow the model's.
  const parameterNames = new Set(parameters?.items.map(({ name }) => name.text));
  const declarations = tree.declarations.filter((it) => it.kind === 'param' && !parameterNames.has(it.name.text));
  return priority ? evaluateConstantSyntax({ ...tree, declarations }, priority.value) : 0;
}

/** Sorts by descending priority, with ties in source order and non-constant priorities last. */
export function rankProcessTypes(tree: SyntaxTree): RankedProcessType[] {
  return tree.declarations
    .filter((declaration) => declaration.kind === 'process')
    .map((type, index) => ({ type, index, priority: type.broken ? null : evaluatePriority(tree, type) }))
    .sort((a, b) => (b.priority ?? -Number.MAX_VALUE) - (a.priority ?? -Number.MAX_VALUE));
}

function setPriority(text: string, { priority, parameters, name }: ProcessType, source: string): Edit[] {
  if (!priority) return source === '0' ? [] : [createInsertion((parameters ?? name).to, ` priority ${source}`)];
  return [source === '0' ? createRemoval(text, priority) : createReplacement(text, priority.value, source)];
}

/** A new priority, as one of the present levels plus an offset. */
type Renumber = (priority: number, isMoved: boolean) => { level: number; offset: number };

/** For a type that is alone on its level: rotates the priority values of the levels from `currentLevel` to `passed`. */
function rotateLevels(levels: readonly number[], currentLevel: number, passed: number): Renumber {
  const order = levels.filter((level) => level !== currentLevel).toSpliced(levels.indexOf(passed), 0, currentLevel);
  return (priority) => ({ level: levels[order.indexOf(priority)], offset: 0 });
}

/**
 * For a type that shares its level: creates a level next to `passed`, shifting the levels beyond it if there is no gap.
 */
function splitLevel(levels: readonly number[], passed: number, side: 1 | -1): Renumber {
  const isBeyond = (level: number): boolean => (level - passed) * side > 0;
  const needsShift = levels.some((level) => isBeyond(level) && Math.abs(level - passed) <= 1);
  return (priority, isMoved) =>
    isMoved
      ? { level: passed, offset: side }
      : { level: priority, offset: needsShift && isBeyond(priority) ? side : 0 };
}

/** Moves `moved` just past `target` in the ranking, preserving the order and ties of all other types. */
export function movePriorityPast(
  text: string,
  all: readonly RankedProcessType[],
  moved: RankedProcessType,
  target: RankedProcessType,
): Edit[] {
  if (moved === target || moved.priority === null || target.priority === null) return [];
  const side = all.indexOf(target) < all.indexOf(moved) ? 1 : -1;
  return renumberPriorities(text, all, moved, target.priority, side);
}

/** Moves one position up (`side` 1) or down (−1): first out of a tie, then past the next level. */
export function shiftPriority(
  text: string,
  all: readonly RankedProcessType[],
  moved: RankedProcessType,
  side: 1 | -1,
): Edit[] {
  const isTied = all.some((other) => other !== moved && other.priority === moved.priority);
  const passed = isTied ? moved.priority : (all[all.indexOf(moved) - side]?.priority ?? null);
  return moved.priority === null || passed === null ? [] : renumberPriorities(text, all, moved, passed, side);
}

/** Whether a parameter of `type` would hide a name in `source`. */
function isShadowed({ parameters }: ProcessType, source: string): boolean {
  const names = listAllNodes(parseExpression(source).expression).map((node) =>
    getSourceText(source, node).toLowerCase(),
  );
  return parameters?.items.some(({ name }) => names.includes(name.text.toLowerCase())) ?? false;
}

/** The source of `level` + `offset` for `ranked`, in terms of the expression that the model has for `level`, if any. */
function formatPriority(
  text: string,
  all: readonly RankedProcessType[],
  ranked: RankedProcessType,
  level: number,
  offset: number,
): string {
  const expression = [ranked, ...all]
    .flatMap(({ type, priority }) =>
      priority === level && type.priority ? [getSourceText(text, type.priority.value)] : [],
    )
    .find((source) => parseLiteral(source) === null && !isShadowed(ranked.type, source));
  if (expression === undefined) return String(level + offset);
  return offset === 0 ? expression : sumTerms([expression, 1], ['1', offset]);
}

function renumberPriorities(
  text: string,
  all: readonly RankedProcessType[],
  moved: RankedProcessType,
  passed: number,
  side: 1 | -1,
): Edit[] {
  const priorities = all.map(({ priority }) => priority).filter((priority) => priority !== null);
  const levels = [...new Set(priorities)];
  const currentLevel = moved.priority ?? passed;
  const isAlone = priorities.indexOf(currentLevel) === priorities.lastIndexOf(currentLevel);
  const renumber = isAlone ? rotateLevels(levels, currentLevel, passed) : splitLevel(levels, passed, side);
  return all.flatMap((ranked) => {
    if (ranked.priority === null) return [];
    const { level, offset } = renumber(ranked.priority, ranked === moved);
    if (level + offset === ranked.priority) return [];
    return setPriority(text, ranked.type, formatPriority(text, all, ranked, level, offset));
  });
}
