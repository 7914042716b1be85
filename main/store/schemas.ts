/** Schemas of untrusted run data from the window or an exported file. */
import { z } from 'zod';
import type { Run, RunRequest, RunResult } from '../../engine/experiment/result.ts';
import { listReplicationEnds, createValueReader } from '../../engine/experiment/values.ts';
import type { ParameterValue } from '../../engine/ir/model.ts';
import { MODEL_LANGUAGES } from '../../engine/frontends/languages.ts';
import type { RuntimeErrorCode } from '../../engine/base/error-codes.ts';

const [text, number] = [z.string(), z.number()];
const count = z.int().min(0);
// Loose, so that a field that a later version adds is carried along.
const object = z.looseObject;
const createArraySchema = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).readonly();

const settings = z.object({
  until: number.nullable(),
  warmup: number,
  replications: number,
  seed: number,
  period: number.optional(),
});

export const overridesSchema = settings
  .extend({ set: createArraySchema(z.tuple([text, text]).readonly()), metrics: createArraySchema(text), start: number })
  .partial();

export const sourceSchema = z.object({ text, language: z.enum(MODEL_LANGUAGES).optional() });

export const requestSchema = sourceSchema.extend({
  overrides: overridesSchema.default({}),
  precision: z.object({ metric: text, percent: number.positive() }).optional(),
}) satisfies z.ZodType<RunRequest>;

export const labelsSchema = z.object({ name: text, notes: text, tags: createArraySchema(text) });

const parameterValue: z.ZodType<ParameterValue> = z.lazy(() =>
  z.union([number, z.boolean(), createArraySchema(parameterValue)]),
);
const message = object({ code: text, params: z.record(text, z.union([text, number])) });
const notices = createArraySchema(message.extend({ line: number.optional() }));

const failure = message.extend({
  // Any string, since a later version may add codes.
  code: z.custom<RuntimeErrorCode>((code) => typeof code === 'string'),
  line: number.nullable(),
  column: number.nullable(),
  time: number,
  process: text.nullable(),
  seed: number,
  replication: count,
  activations: number,
  log: createArraySchema(text),
});

const measure = object({
  name: text,
  shape: z.enum(['level', 'sample', 'number']),
  subjectKind: z.enum([
    'process',
    'resource',
    'list',
    'variable',
    'counter',
    'level',
    'tally',
    'place',
    'transition',
    'output',
  ]),
  subject: text,
  aspect: text,
  part: object({ kind: z.enum(['user', 'unit']), name: text }).optional(),
});

const metric = object({
  name: text,
  figure: z.enum(['count', 'sum', 'mean', 'sd', 'min', 'max', 'zeros', 'nonzeroMean']).nullable(),
  measure: count,
  mean: number.nullable(),
  halfWidth: number.nullable(),
  n: count,
  batchHalfWidth: number.optional(),
  overall: number.optional(),
  theory: number.optional(),
});

const stuckGroup = object({ processes: createArraySchema(text), count, line: number, resource: text.nullable() });

const observations = object({
  name: text,
  sketch: object({ values: createArraySchema(number), counts: createArraySchema(number) }),
  bins: object({ from: number, step: number, counts: createArraySchema(number) }).nullable(),
});

const optionalNumbers = createArraySchema(number.nullable());
const curves = createArraySchema(object({ name: text, width: number, means: optionalNumbers }));
const estimateSeries = object({ name: text, means: optionalNumbers, halfWidths: optionalNumbers });

const result = object({
  engineVersion: text,
  request: requestSchema,
  title: text.nullable(),
  unit: text.nullable(),
  settings,
  parameters: createArraySchema(object({ name: text, value: parameterValue })),
  priorities: createArraySchema(object({ name: text, value: z.union([number, text]) })),
  random: z.boolean(),
  replications: count,
  end: object({ time: number, reason: z.enum(['horizon', 'stopped', 'exhausted', 'drained']) }).nullable(),
  log: createArraySchema(text),
  activations: number,
  seconds: number,
  failure: failure.nullable(),
  stuck: createArraySchema(object({ replication: count, time: number, groups: createArraySchema(stuckGroup) })),
  measures: createArraySchema(measure),
  metrics: createArraySchema(metric),
  headline: createArraySchema(text),
  varying: createArraySchema(text),
  observations: createArraySchema(observations),
  curves,
  capacities: curves.optional(),
  states: createArraySchema(estimateSeries.extend({ theory: optionalNumbers.optional() })).optional(),
  periods: object({
    length: number,
    firstIndex: count,
    isTruncated: z.boolean(),
    metrics: createArraySchema(estimateSeries),
  }).optional(),
  statements: createArraySchema(object({ from: count, to: count, line: count, count: number })).optional(),
  flowCounts: createArraySchema(number).optional(),
  warnings: notices,
  advice: notices,
}) satisfies z.ZodType<RunResult>;

function isConsistent(run: Run): boolean {
  const { replications, varying, metrics, measures } = run.result;
  const readColumn = createValueReader(run);
  return (
    run.values.length >= replications &&
    listReplicationEnds(run).every(({ reason, stuck }) => reason !== undefined && stuck !== undefined) &&
    varying.every((name) => readColumn(name).length === replications) &&
    metrics.every(({ measure }) => measure < measures.length)
  );
}

export const runSchema = z
  .object({ result, values: z.custom<Float64Array>((value) => value instanceof Float64Array) })
  .refine(isConsistent) as z.ZodType<Run, Run>;
