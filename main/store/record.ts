/** Converts between runs, database rows and list records. */
import { deflateSync, inflateSync } from 'node:zlib';
import { createQualifierReader, type QualifiedSummary } from '../../engine/experiment/qualifiers.ts';
import type { Run, RunResult } from '../../engine/experiment/result.ts';
import { foldSearchText } from './fold.ts';
import { computeRunKey } from './key.ts';

const MAX_SUMMARY_PARAMETER_COUNT = 12;
const MAX_SUMMARY_METRIC_COUNT = 3;

/** The user-editable fields of a run. */
export interface Labels {
  readonly name: string;
  readonly notes: string;
  readonly tags: readonly string[];
}

/** The metadata that is preserved through export and import. */
export interface Identity extends Labels {
  readonly uid: string;
  /** ISO 8601, in UTC. */
  readonly created: string;
  /** The model's title, or else its file's name; may be empty. Runs are grouped by it. */
  readonly title: string;
}

interface RunSummary {
  readonly engineVersion: string;
  readonly seed: number;
  readonly failed: boolean;
  readonly warnings: number;
  /** The overridden ones first, then the model's first few scalars; values are model text. */
  readonly parameters: readonly (readonly [name: string, value: string])[];
  /** The first few headline metrics. */
  readonly headline: readonly (QualifiedSummary & { readonly name: string })[];
}

export interface RunRecord extends Omit<Identity, 'uid'>, RunSummary {
  readonly id: number;
  /** When it was deleted, if it is; ISO 8601, in UTC. */
  readonly deleted?: string;
  readonly replications: number;
}

export type Row = Omit<Identity, 'tags'> &
  Record<'key' | 'tags' | 'search' | 'brief', string> & { replications: number };

export interface PackedRun extends Row {
  readonly result: Buffer;
  readonly figures: Buffer;
  /** 0 for a run that the run list omits by default. */
  readonly listed: number;
}

function createRunSummary(result: RunResult): RunSummary {
  const { engineVersion, settings, failure, warnings, parameters, request, headline, metrics } = result;
  const readQualifiers = createQualifierReader(result);
  const overridden = new Map(request.overrides.set);
  const others = parameters.filter(({ name, value }) => !overridden.has(name) && typeof value !== 'object');
  return {
    engineVersion,
    seed: settings.seed,
    failed: failure !== null,
    warnings: warnings.length,
    parameters: [...overridden, ...others.map(({ name, value }) => [name, String(value)] as const)].slice(
      0,
      MAX_SUMMARY_PARAMETER_COUNT,
    ),
    headline: headline
      .slice(0, MAX_SUMMARY_METRIC_COUNT)
      .flatMap((metricName) => metrics.find(({ name }) => name === metricName) ?? [])
      .map((metric) => {
        const { name, mean, halfWidth, n } = metric;
        return { name, mean, halfWidth, n, ...readQualifiers(metric) };
      }),
  };
}

export function buildLabelColumns(
  run: Labels & Pick<RunRecord, 'title' | 'parameters'>,
): Pick<Row, keyof Labels | 'search'> {
  const name = run.name.trim();
  const tags = [...new Map(run.tags.map((tag) => [foldSearchText(tag.trim()), tag.trim()])).values()].filter(Boolean);
  const searchTerms = [run.title, name, run.notes, ...tags, ...run.parameters.map((pair) => pair.join('='))];
  return { name, notes: run.notes, tags: JSON.stringify(tags), search: foldSearchText(searchTerms.join('\n')) };
}

export function packRun({ result, values }: Run, identity: Identity, isListed = true): PackedRun {
  const summary = createRunSummary(result);
  return {
    ...identity,
    ...buildLabelColumns({ ...identity, parameters: summary.parameters }),
    key: computeRunKey(result.request, result.engineVersion),
    replications: result.replications,
    brief: JSON.stringify(summary),
    listed: Number(isListed),
    // An experiment saves many runs, and the default level would cost more than their replications.
    result: deflateSync(JSON.stringify(result), isListed ? {} : { level: 1 }),
    // Higher compression levels gain almost nothing on random doubles.
    figures: deflateSync(values, { level: 1 }),
  };
}

export function unpackResult(blob: Buffer): RunResult {
  return JSON.parse(inflateSync(blob).toString()) as RunResult;
}

export function unpackValues(blob: Buffer): Float64Array {
  return new Float64Array(new Uint8Array(inflateSync(blob)).buffer);
}

export function toRunRecord({
  id,
  title,
  name,
  notes,
  tags,
  created,
  replications,
  brief: summary,
  deleted,
}: Row & { id: number; deleted?: string | null }): RunRecord {
  return {
    id,
    title,
    name,
    notes,
    tags: JSON.parse(tags) as string[],
    created,
    ...(deleted && { deleted }),
    replications,
    ...(JSON.parse(summary) as RunSummary),
  };
}
