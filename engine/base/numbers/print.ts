/** A number as `print` shows it: C's `%.10g`, and never `-0`. */
export function printNumber(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e10) return String(value);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
  const [mantissa, exponent] = roundHalfToEven(value).split('e');
  const power = Number(exponent);
  if (power >= -4 && power < 10) return String(Number(`${mantissa}e${power}`));
  return `${Number(mantissa)}e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}

/** Rounds to ten significant digits. JavaScript rounds an exact half up; C rounds it to even. */
function roundHalfToEven(value: number): string {
  const exactHalf = /^(-?\d\.\d{8}[02468])50*(e.*)$/.exec(value.toExponential(40));
  return exactHalf ? exactHalf[1] + exactHalf[2] : value.toExponential(9);
}
