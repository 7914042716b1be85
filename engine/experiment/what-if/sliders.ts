/** The what-if controls of a model: one for each scalar parameter and each cell of an array. */
import type { CheckedModel } from '../../ir/model.ts';
import { listParameterCells } from '../../ir/parameter-cells.ts';

export type ScalarValue = number | boolean;

/** The slider's value at offset k is `origin + k * step`, so that offset 0 is exactly the model's value. */
export interface SliderScale {
  readonly origin: number;
  readonly step: number;
  readonly minOffset: number;
  readonly maxOffset: number;
}

const MIN_VALUE_RATIO = 0.25;
const MIN_UPPER_STEP_COUNT = 4;
/** Removes the rounding error of `origin + k * step`. */
const VALUE_DIGIT_COUNT = 14;

export function listScalarParameters(model: CheckedModel): Map<string, ScalarValue> {
  return new Map(
    [...model.parameters, ...listParameterCells(model)].flatMap(({ name, value }): [string, ScalarValue][] =>
      typeof value === 'object' ? [] : [[name, value]],
    ),
  );
}

/** Covers a quarter of `origin` to its double, in steps of its second significant digit. The sign never changes. */
export function createSliderScale(origin: number, isInteger: boolean): SliderScale {
  if (origin === 0) return { origin, step: isInteger ? 1 : 0.1, minOffset: 0, maxOffset: 10 };
  const magnitude = Math.abs(origin);
  const exponent = Number(magnitude.toExponential().split('e')[1]);
  const step = Math.max(Number(`1e${exponent - 1}`), isInteger ? 1 : 0);
  const inwardCount = Math.floor((magnitude * (1 - MIN_VALUE_RATIO)) / step);
  const outwardCount = Math.max(Math.round(magnitude / step), MIN_UPPER_STEP_COUNT);
  return origin > 0
    ? { origin, step, minOffset: 0 - inwardCount, maxOffset: outwardCount }
    : { origin, step, minOffset: -outwardCount, maxOffset: inwardCount };
}

export function getSliderValue({ origin, step }: SliderScale, offset: number): number {
  if (offset === 0) return origin;
  const value = Number((origin + offset * step).toPrecision(VALUE_DIGIT_COUNT));
  return Math.abs(value) < step * 1e-9 ? 0 : value;
}

export const getSliderOffset = ({ origin, step }: SliderScale, value: number): number =>
  Math.round((value - origin) / step);
