/** The powers of ten that a double represents exactly. */
export const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
const MAX_FAST_DIGIT_COUNT = 10;
/** Exceeds the rounding error of a product with `MAX_FAST_DIGIT_COUNT` integer digits. */
const TIE_TOLERANCE = 1e-5;

/** Returns `Number(value.toPrecision(digitCount))`, mostly without conversion to text. */
export function roundToSignificantDigits(value: number, digitCount: number): number {
  if (value === 0) return 0;
  if (digitCount <= MAX_FAST_DIGIT_COUNT && value > 0 && value < POWERS_OF_TEN[digitCount]) {
    for (let exponent = 0; exponent < POWERS_OF_TEN.length; exponent++) {
      const scale = POWERS_OF_TEN[exponent];
      const scaled = value * scale;
      if (scaled < POWERS_OF_TEN[digitCount - 1]) continue;
      const rounded = Math.floor(scaled + 0.5);
      if (Math.abs(scaled - rounded) < 0.5 - TIE_TOLERANCE) return rounded / scale;
      break;
    }
  }
  return Number(value.toPrecision(digitCount));
}
