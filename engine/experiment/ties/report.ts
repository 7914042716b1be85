/**
 * Finds the metrics that depend on the tie order among equal priorities.
 *
 * In a deterministic model any change is a dependence. In a random model another order also reassigns the random
 * numbers, which changes every replication, so only a significant shift of the mean counts.
 */
import { listMetrics } from '../../ir/metrics.ts';
import type { CheckedModel } from '../../ir/model.ts';
import type { Batch, Collision, Failure } from '../../simulator/replication.ts';
import { estimateDifference, subtractWithTolerance } from '../../statistics/difference.ts';
import { computeMoments, summarizeMoments, type Summary } from '../../statistics/summary.ts';
import { isSignificantVerdict, classifyDifferences } from '../../statistics/verdicts.ts';
import { isRandom } from '../describe.ts';
import { selectHeadlineMetrics } from '../headline.ts';
import { DEFAULT_REPLICATION_COUNT } from '../plan.ts';
import type { TieOrder } from '../../kernel/config.ts';

export const OTHER_ORDERS = ['reversed', 'shuffled'] as const;
const DETERMINISTIC_SHUFFLE_COUNT = 50;

export interface TieMetric extends Record<TieOrder, Summary> {
  readonly name: string;
  readonly headline: boolean;
  readonly sensitive: boolean;
}

export interface CollidingStep {
  readonly name: string;
  readonly line: number;
  /** That line of the model, without a process's heading. */
  readonly text: string;
}

export interface TieReport {
  /**
   * `clean`: no ties. `harmless`: ties that change no figure. `unshifted`: they change single replications, but no mean
   * beyond chance. `sensitive`: a figure depends on them, or the run fails in another order.
   */
  readonly outcome: 'clean' | 'harmless' | 'unshifted' | 'sensitive';
  readonly replications: number;
  /** Those that changed in any replication: the sensitive ones first, and the headline ones first among equals. */
  readonly metrics: readonly TieMetric[];
  /** In the written order, over all replications, the most frequent first. */
  readonly collisions: readonly (Collision & Record<'first' | 'second', CollidingStep>)[];
  readonly failures: readonly (Failure & { readonly order: TieOrder })[];
  readonly logDiffers: boolean;
}

export function getTieReplicationCount(model: CheckedModel, order: TieOrder): number {
  if (isRandom(model)) return Math.max(model.settings.replications, DEFAULT_REPLICATION_COUNT);
  return order === 'shuffled' ? DETERMINISTIC_SHUFFLE_COUNT : 1;
}

type Batches = Readonly<Record<TieOrder, Batch>>;
type Columns = Readonly<Record<TieOrder, Float64Array>>;

function extractColumns(batches: Batches, metric: number): Columns {
  const extractColumn = ({ replications }: Batch): Float64Array =>
    Float64Array.from(replications, ({ values }) => values[metric]);
  return {
    written: extractColumn(batches.written),
    reversed: extractColumn(batches.reversed),
    shuffled: extractColumn(batches.shuffled),
  };
}

/** For a deterministic model, `written` has one value, which is compared with every shuffle. */
function hasChanged({ written, ...others }: Columns): boolean {
  const areDifferent = (a: number, b: number): boolean => !Object.is(a, b) && subtractWithTolerance(a, b) !== 0;
  return Object.values(others).some((values) =>
    values.some((value, i) => areDifferent(written[i % written.length], value)),
  );
}

/** Returns the names of the metrics whose mean differs significantly in another tie order. */
function findShiftedMetrics(family: readonly { name: string; columns: Columns }[]): string[] {
  const differences = family.flatMap(({ name, columns }) =>
    OTHER_ORDERS.map((order) => {
      const written = { values: columns.written.subarray(0, columns[order].length), random: true, seed: 0 };
      return { name, ...estimateDifference(written, { ...written, values: columns[order] }) };
    }),
  );
  return classifyDifferences(differences).flatMap(({ name, verdict }) => (isSignificantVerdict(verdict) ? name : []));
}

function findChangedMetrics(model: CheckedModel, batches: Batches): TieMetric[] {
  const all = listMetrics(model);
  const headline = new Set(selectHeadlineMetrics(model, all));
  const metrics = all
    .map(({ name }, i) => ({ name, columns: extractColumns(batches, i) }))
    .filter(({ columns }) => hasChanged(columns));
  const sensitive = new Set(isRandom(model) ? findShiftedMetrics(metrics) : metrics.map(({ name }) => name));
  const getSortRank = (metric: TieMetric): number => 2 * Number(metric.sensitive) + Number(metric.headline);
  return metrics
    .map(({ name, columns }) => ({
      name,
      headline: headline.has(name),
      sensitive: sensitive.has(name),
      written: summarizeMoments(computeMoments(columns.written)),
      reversed: summarizeMoments(computeMoments(columns.reversed)),
      shuffled: summarizeMoments(computeMoments(columns.shuffled)),
    }))
    .sort((a, b) => getSortRank(b) - getSortRank(a));
}

function annotateCollisions({ collisions }: Batch, text: string): TieReport['collisions'] {
  const lines = text.split('\n');
  const addSourceText = (step: Collision['first']): CollidingStep => ({
    ...step,
    text: lines[step.line - 1]?.replace(/^\s*process\s[^{]*\{/i, '').trim() ?? '',
  });
  return collisions
    .map((collision) => ({
      ...collision,
      first: addSourceText(collision.first),
      second: addSourceText(collision.second),
    }))
    .sort((a, b) => b.count - a.count);
}

export function reportTies(model: CheckedModel, text: string, batches: Batches): TieReport {
  const metrics = findChangedMetrics(model, batches);
  const collisions = annotateCollisions(batches.written, text);
  const failures = OTHER_ORDERS.flatMap((order) => {
    const { failure } = batches[order];
    return failure ? { ...failure, order } : [];
  });
  const getLog = (order: TieOrder): string | undefined => batches[order].replications[0]?.log.join('\n');
  const sensitive = failures.length > 0 || metrics.some((metric) => metric.sensitive);
  return {
    outcome: sensitive ? 'sensitive' : metrics.length > 0 ? 'unshifted' : collisions.length > 0 ? 'harmless' : 'clean',
    replications: batches.written.replications.length,
    metrics,
    collisions,
    failures,
    logDiffers: OTHER_ORDERS.some((order) => (getLog(order) ?? getLog('written')) !== getLog('written')),
  };
}
