/** A checked model that a front end is still filling. */
import type { CheckedModel } from './model.ts';

type Mutable<Value> = Value extends readonly (infer Item)[] ? Item[] : Value;
export type ModelDraft = { -readonly [K in keyof CheckedModel]: Mutable<CheckedModel[K]> };

export function createEmptyModel(): ModelDraft {
  return {
    title: null,
    unit: null,
    settings: { until: null, warmup: 0, replications: 1, seed: 1 },
    locals: [],
    parameters: [],
    variables: [],
    levels: [],
    tallies: [],
    resources: [],
    lists: [],
    functions: [],
    processTypes: [],
    sources: [],
    starts: [],
    stopConditions: [],
    outputs: [],
    tokenAttributes: [],
    places: [],
    transitions: [],
    setup: [],
    streams: [],
  };
}
