/** Runs in one file, for another machine: gzip over JSON Lines, a header, a line for each run, and one for each experiment. */
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { buffer } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { fromJson, toJson } from '../../engine/base/json.ts';
import { UserError } from '../../engine/base/user-error.ts';
import { toFileError, replaceFile } from '../files/disk.ts';
import type { TaskOptions } from '../runner/task.ts';
import type { StoredExperiment } from './experiments.ts';
import { computeRunKey } from './key.ts';
import { packRun, type PackedRun } from './record.ts';
import type { Imported, RunLibrary } from './runs.ts';
import { labelsSchema, runSchema } from './schemas.ts';
import type { Store } from './store.ts';

const FORMAT = 'proclab-runs';
/** Version 2 adds experiments. A file without any is written as version 1, which released versions read. */
const VERSION = 2;
/** Large enough for the largest possible run in base64. */
const MAX_LINE_BYTES = 400e6;
const MAX_HEADER_BYTES = 1000;
const NEWLINE = 10;

const headerSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  count: z.int().min(0),
  experiments: z.int().min(0).default(0),
});
const entrySchema = labelsSchema.extend({
  uid: z.uuid(),
  created: z.iso.datetime(),
  title: z.string(),
  listed: z.boolean().optional(),
  run: runSchema,
});
const experimentSchema = z.object({
  key: z.string(),
  kind: z.string(),
  created: z.iso.datetime(),
  title: z.string(),
  name: z.string(),
  engineVersion: z.string(),
  definition: z.json(),
  runKeys: z.array(z.string()),
});

interface Archive {
  readonly runs: PackedRun[];
  readonly experiments: StoredExperiment[];
}

export interface ArchiveProgress {
  readonly done: number;
  readonly total: number;
}

/** `experiments` are written too. A run of one of them stays unlisted on import; every other run is listed. */
export async function exportRuns(
  library: RunLibrary,
  ids: readonly number[],
  path: string,
  { signal, onProgress }: TaskOptions<ArchiveProgress> = {},
  experiments: readonly StoredExperiment[] = [],
): Promise<void> {
  const memberKeys = new Set(experiments.flatMap(({ runKeys }) => runKeys));
  const format = experiments.length > 0 ? { version: VERSION, experiments: experiments.length } : { version: 1 };
  function* generateLines(): Generator<string> {
    yield `${toJson({ format: FORMAT, ...format, count: ids.length })}\n`;
    for (const [done, id] of ids.toSorted((a, b) => a - b).entries()) {
      onProgress?.({ done, total: ids.length });
      const run = library.load(id);
      const isUnlisted =
        !library.isListed(id) && memberKeys.has(computeRunKey(run.result.request, run.result.engineVersion));
      yield `${toJson({ ...library.identity(id), ...(isUnlisted && { listed: false }), run })}\n`;
    }
    for (const experiment of experiments) yield `${toJson(experiment)}\n`;
  }
  await replaceFile(path, await pipeline(generateLines, createGzip({ level: 3 }), buffer, { signal }));
}

export function exportExperiments(
  { runs, experiments }: Store,
  ids: readonly number[],
  path: string,
  options?: TaskOptions<ArchiveProgress>,
): Promise<void> {
  const storedExperiments = [...new Set(ids)].map((id) => experiments.load(id));
  const runIds = new Set(ids.flatMap((id) => experiments.listRunIds(id)));
  return exportRuns(runs, [...runIds], path, options, storedExperiments);
}

/** Unlike readline, throws on a line that exceeds the limit instead of exhausting memory. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let [pieces, length, limit]: [Buffer[], number, number] = [[], 0, MAX_HEADER_BYTES];
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
      [pieces, length, limit] = [[], 0, MAX_LINE_BYTES];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
    if ((length += chunk.length) > limit)
      throw new RangeError(`Archive line of at least ${length} bytes exceeds the limit of ${limit}`);
  }
}

async function readArchive(path: string, { signal, onProgress }: TaskOptions<ArchiveProgress>): Promise<Archive> {
  const { runs, experiments }: Archive = { runs: [], experiments: [] };
  let header: z.infer<typeof headerSchema> | undefined;
  const gunzip = createGunzip();
  const file = createReadStream(path, { signal }).on('error', (error) => gunzip.destroy(error));
  try {
    for await (const line of splitLines(file.pipe(gunzip))) {
      if (runs.length === header?.count) experiments.push(experimentSchema.parse(fromJson(line)));
      else if (header) {
        const { run, listed, ...identity } = entrySchema.parse(fromJson(line));
        runs.push(packRun(run, identity, listed));
        onProgress?.({ done: runs.length, total: header.count });
      } else header = headerSchema.parse(fromJson(line));
      if (header.version > VERSION) throw new UserError('system:archive-newer', { path });
    }
    if (runs.length !== header?.count)
      throw new RangeError(`Expected ${header?.count} runs in the archive, found ${runs.length}`);
    if (experiments.length !== header.experiments)
      throw new RangeError(`Expected ${header.experiments} experiments in the archive, found ${experiments.length}`);
    return { runs, experiments };
  } catch (error) {
    const convertedError = toFileError(error, path);
    if (convertedError instanceof UserError || signal?.aborted) throw convertedError;
    throw new UserError(header ? 'system:archive-damaged' : 'system:archive-foreign', { path });
  } finally {
    file.destroy();
  }
}

/** Reads and validates every file in `paths` before changing the library. */
export async function importRuns(
  library: RunLibrary,
  paths: readonly string[],
  options: TaskOptions<ArchiveProgress> = {},
): Promise<Imported> {
  const archives: Archive[] = [];
  for (const path of paths) archives.push(await readArchive(path, options));
  return library.importPackedRuns(
    archives.map(({ runs }) => runs),
    archives.flatMap(({ experiments }) => experiments),
  );
}
