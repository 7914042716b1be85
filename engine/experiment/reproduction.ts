/** Compares a saved run with a new run of the same request. */
import type { Run } from './result.ts';
import { listReplicationEnds, createValueReader } from './values.ts';

/**
 * - `exact`: every saved figure has the same bits.
 * - `rounding`: another engine version made the run, and the figures differ by rounding error only.
 * - `inconclusive`: another engine version made the run, which may explain the figures that differ.
 * - `differs`: this engine version does not give the saved figures.
 */
export type ReproductionVerdict = 'exact' | 'rounding' | 'inconclusive' | 'differs';

export interface Reproduction {
  readonly verdict: ReproductionVerdict;
  /** The names of the saved metrics that do not agree. */
  readonly differingMetrics: readonly string[];
}

/** Engine 1 took logarithms from the host, so its last bits depend on whether Node or Electron ran it. */
const RELATIVE_TOLERANCE = 1e-6;
/** The clock keeps 14 significant digits, so the absolute error of a duration grows with the end time. */
const TOLERANCE_PER_END_TIME = 1e-12;

type Equality = (saved: number, repeated: number) => boolean;

function areEqualLists(saved: ArrayLike<number>, repeated: ArrayLike<number>, isEqual: Equality): boolean {
  if (saved.length !== repeated.length) return false;
  for (let index = 0; index < saved.length; index++) if (!isEqual(saved[index], repeated[index])) return false;
  return true;
}

/** `+ 0` turns -0 into 0, as the stored JSON does. */
const isIdentical: Equality = (saved, repeated) => Object.is(saved + 0, repeated + 0);

/** A metric that only `repeated` has is ignored: a later engine version may add metrics. */
function findDifferingMetrics(saved: Run, repeated: Run, isEqual: Equality): string[] {
  const [readSaved, readRepeated] = [createValueReader(saved), createValueReader(repeated)];
  const repeatedByName = new Map(repeated.result.metrics.map((metric) => [metric.name, metric]));
  const listSummary = ({ mean, halfWidth, n }: Run['result']['metrics'][number]): number[] => [
    mean ?? NaN,
    halfWidth ?? NaN,
    n,
  ];
  return saved.result.metrics
    .filter((metric) => {
      const counterpart = repeatedByName.get(metric.name);
      return !(
        counterpart &&
        areEqualLists(listSummary(metric), listSummary(counterpart), isEqual) &&
        areEqualLists(readSaved(metric.name), readRepeated(metric.name), isEqual)
      );
    })
    .map(({ name }) => name);
}

function haveEqualOutcomes(saved: Run, repeated: Run, isEqual: Equality): boolean {
  const listEndTimes = (run: Run): number[] => listReplicationEnds(run).map(({ time }) => time);
  const serializeOutcome = (run: Run): string =>
    JSON.stringify([
      listReplicationEnds(run).map(({ reason, activations, stuck }) => [reason, activations, stuck]),
      run.result.log,
      run.result.failure?.code,
    ]);
  return (
    serializeOutcome(saved) === serializeOutcome(repeated) &&
    areEqualLists(listEndTimes(saved), listEndTimes(repeated), isEqual)
  );
}

export function checkReproduction(saved: Run, repeated: Run): Reproduction {
  const compareResults = (
    isEqual: Equality,
    ifEqual: ReproductionVerdict,
    otherwise: ReproductionVerdict,
  ): Reproduction => {
    const differingMetrics = findDifferingMetrics(saved, repeated, isEqual);
    const agrees = differingMetrics.length === 0 && haveEqualOutcomes(saved, repeated, isEqual);
    return { verdict: agrees ? ifEqual : otherwise, differingMetrics };
  };
  const bitwise = compareResults(isIdentical, 'exact', 'differs');
  if (bitwise.verdict === 'exact' || saved.result.engineVersion === repeated.result.engineVersion) return bitwise;

  const absoluteTolerance = TOLERANCE_PER_END_TIME * (repeated.result.end?.time ?? 0);
  const isClose: Equality = (a, b) =>
    isIdentical(a, b) || Math.abs(a - b) <= RELATIVE_TOLERANCE * Math.abs(b) + absoluteTolerance;
  return compareResults(isClose, 'rounding', 'inconclusive');
}
