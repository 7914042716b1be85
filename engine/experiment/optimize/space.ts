/** The search space of an optimisation: a lattice with one dimension for each varied value. */
import { UserError } from '../../base/user-error.ts';
import type { CheckedModel } from '../../ir/model.ts';
import { findParameterCell, listParameterCells } from '../../ir/parameter-cells.ts';
import { resolveFactors } from '../sweep/plan.ts';
import { readRangeWithoutStep, readValues } from '../sweep/values.ts';

const MAX_DIMENSION_COUNT = 100;
const CONTINUOUS_STEP_COUNT = 10_000;

/** `text` is a range or a list, as the user typed it. */
export interface FactorText {
  readonly name: string;
  readonly text: string;
}

export interface DimensionName {
  readonly name: string;
  /** Set if this is a cell of a one-dimensional array without row names, all of whose cells are varied. */
  readonly arrayName?: string;
}

export interface Dimension extends DimensionName {
  /** The number of values. */
  readonly size: number;
  /** False for values that are not numbers, whose indices imply no distance. */
  readonly isOrdered: boolean;
  /** The index nearest to the model's own value. */
  readonly initialIndex: number;
  /** Returns model text. */
  readonly getValue: (index: number) => string;
}

/** One index for each dimension. */
export type Point = readonly number[];

export const clampIndex = (index: number, size: number): number => Math.max(0, Math.min(size - 1, Math.round(index)));

function createDimension(name: string, text: string, modelValue: unknown): Dimension {
  const range = readRangeWithoutStep(text);
  const initialValue = typeof modelValue === 'number' ? modelValue : 0;
  if (range) {
    const { low, high, hasFraction } = range;
    const isInteger = !hasFraction && [low, high, initialValue].every(Number.isSafeInteger);
    const step = isInteger || low === high ? 1 : (high - low) / CONTINUOUS_STEP_COUNT;
    const size = Math.round((high - low) / step) + 1;
    const getValue = (index: number): string =>
      String(isInteger ? low + index : Number((low + index * step).toPrecision(12)));
    return { name, size, isOrdered: true, initialIndex: clampIndex((initialValue - low) / step, size), getValue };
  }
  const values = readValues(text);
  const isOrdered = values.every((value) => Number.isFinite(Number(value)));
  if (isOrdered) values.sort((a, b) => Number(a) - Number(b));
  const initialIndex = Math.max(0, values.indexOf(JSON.stringify(modelValue)));
  return { name, size: values.length, isOrdered, initialIndex, getValue: (index) => values[index] };
}

/** An array with scalar values stands for each of its cells. */
function expandArrayFactor(model: CheckedModel, { name, text }: FactorText): (FactorText & DimensionName)[] {
  const parameter = findParameterCell(model, name);
  if (!parameter || !Array.isArray(parameter.value) || text.includes('[')) return [{ name, text }];
  const cells = listParameterCells(model).filter((cell) => cell.name.startsWith(`${parameter.name}[`));
  const isPlainArray = cells.every((cell, index) => cell.name === `${parameter.name}[${index + 1}]`);
  return cells.map((cell) => ({ name: cell.name, text, ...(isPlainArray && { arrayName: parameter.name }) }));
}

export function createDimensions(model: CheckedModel, factors: readonly FactorText[]): Dimension[] {
  const cells = factors.flatMap((factor) => expandArrayFactor(model, factor));
  if (cells.length === 0 || cells.length > MAX_DIMENSION_COUNT)
    throw UserError.usage('optimize:dimension-count', { most: MAX_DIMENSION_COUNT });
  return resolveFactors(
    model,
    cells.map(({ name }) => ({ name, values: [] })),
  ).map(({ name }, i) => ({
    ...createDimension(name, cells[i].text, findParameterCell(model, name)?.value),
    arrayName: cells[i].arrayName,
  }));
}

/** Pairs each of `dimensions` with its entry of `values`, and merges the cells of an array: `['staff', '[3, 6]']`. */
export function listAssignments(dimensions: readonly DimensionName[], values: readonly string[]): [string, string][] {
  const groups = Map.groupBy(dimensions.keys(), (index) => dimensions[index].arrayName ?? dimensions[index].name);
  return [...groups].map(([name, indices]) => {
    const text = indices.map((index) => values[index]).join(', ');
    return [name, dimensions[indices[0]].arrayName ? `[${text}]` : text];
  });
}
