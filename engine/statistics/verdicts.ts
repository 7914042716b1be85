import type { Difference } from './difference.ts';

/** `same` is equal in every replication. */
export type Verdict = 'lower' | 'higher' | 'same' | 'unclear';

const FAMILY_ERROR = 0.05;

export const isSignificantVerdict = (verdict: Verdict): boolean => verdict === 'lower' || verdict === 'higher';

/** Holm's step-down rule: every p below the result is significant. */
function computeHolmThreshold(pValues: readonly number[]): number {
  const ascending = pValues.toSorted((a, b) => a - b);
  return ascending.find((p, i) => p > FAMILY_ERROR / (ascending.length - i)) ?? Infinity;
}

/** Assigns a verdict to each difference, with a family-wise error rate of at most 5 %. */
export function classifyDifferences<D extends Difference>(family: readonly D[]): (D & { readonly verdict: Verdict })[] {
  const threshold = computeHolmThreshold(family.flatMap(({ p }) => p ?? []));
  const getVerdict = ({ difference, halfWidth, p }: Difference): Verdict => {
    if (difference === 0 && halfWidth === 0) return 'same';
    if (difference === null || p === null || p >= threshold) return 'unclear';
    return difference < 0 ? 'lower' : 'higher';
  };
  return family.map((member) => ({ ...member, verdict: getVerdict(member) }));
}
