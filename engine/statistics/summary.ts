import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** Of the values that are defined. */
export interface Summary {
  readonly mean: number | null;
  /** Of the 95 % interval for the mean; null with fewer than two values. */
  readonly halfWidth: number | null;
  readonly n: number;
}

export interface Moments {
  readonly n: number;
  readonly mean: number;
  /** Sample variance (denominator n − 1); NaN with fewer than two values. */
  readonly variance: number;
}

/** Welford's recurrence: the mean of equal values is exactly that value, and their variance exactly 0. */
export class RunningMoments implements Moments {
  n = 0;
  mean = 0;
  private squares = 0;

  /** Ignores a non-finite `value`; NaN means undefined. */
  add(value: number): void {
    if (!Number.isFinite(value)) return;
    const delta = value - this.mean;
    this.mean += delta / ++this.n;
    this.squares += delta * (value - this.mean);
  }

  get variance(): number {
    return this.n > 1 ? this.squares / (this.n - 1) : NaN;
  }
}

export function computeMoments(values: ArrayLike<number>): Moments {
  const moments = new RunningMoments();
  for (let i = 0; i < values.length; i++) moments.add(values[i]);
  return moments;
}

// Cached: nearly all metrics of a run need the same quantile, and computing it is iterative.
const criticalValues = new Map<number, number>();

/** Student's t for a two-sided 95 % interval. */
export function getCriticalT(degrees: number): number {
  const value = criticalValues.get(degrees) ?? tQuantile(0.975, degrees);
  if (Number.isInteger(degrees)) criticalValues.set(degrees, value);
  return value;
}

export function summarizeMoments({ n, mean, variance }: Moments): Summary {
  const halfWidth = n > 1 ? getCriticalT(n - 1) * Math.sqrt(variance / n) : NaN;
  return { mean: n > 0 ? mean : null, halfWidth: Number.isFinite(halfWidth) ? halfWidth : null, n };
}
