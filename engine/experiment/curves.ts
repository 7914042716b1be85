/** Resamples the time series of several replications to one window width and averages them. */
import { roundToSignificantDigits } from '../base/numbers/significant-digits.ts';
import type { Replication } from '../simulator/replication.ts';
import { getWindowMeans, mergeReplicationWindows, type Windows } from '../statistics/windows.ts';
import type { Curve } from './result.ts';

/** By the measure's name, its windows in each replication that has a series. */
export function groupWindowsByMeasure(replications: readonly Replication[]): Map<string, Windows[]> {
  const byMeasure = new Map<string, Windows[]>();
  for (const { series } of replications) {
    for (const windows of series ?? []) byMeasure.getOrInsert(windows.name, []).push(windows);
  }
  return byMeasure;
}

/** Rounds to six significant digits, which exceeds chart resolution and takes a third of the storage. */
export function buildCurve(name: string, replications: readonly Windows[]): Curve {
  const windows = mergeReplicationWindows(replications);
  const means = getWindowMeans(windows).map((mean) =>
    Number.isFinite(mean) ? roundToSignificantDigits(mean, 6) : null,
  );
  return { name, width: windows.width, means };
}

/** Returns the capacity windows of each resource under the name `R.busy`. */
export function mapCapacityWindows(windows: ReadonlyMap<string, Windows[]>): Map<string, Windows[]> {
  const capacities = new Map<string, Windows[]>();
  for (const [name, offered] of windows) {
    if (!name.endsWith('.offered')) continue;
    const resource = name.slice(0, -'.offered'.length);
    capacities.set(`${resource}.busy`, windows.get(`${resource}.capacity`) ?? offered);
  }
  return capacities;
}
