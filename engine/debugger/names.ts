import type { CheckedModel } from '../ir/model.ts';
import { normalizeSpelling } from '../ir/names.ts';

const normalizeName = (name: string): string => normalizeSpelling(name).toLowerCase();

/** Returns the names of all process types, sources and transitions, and of the resources with shifts or failures. */
function collectActorNames({ processTypes, sources, transitions, resources }: CheckedModel): string[] {
  const activeResources = resources.filter(({ shifts, failures }) => shifts ?? failures);
  return [...processTypes, ...sources, ...transitions, ...activeResources].map(({ name }) => name);
}

/** Returns `Car` for `Car#3`. A source or a transition is its own type. */
export function extractTypeName(name: string): string {
  return name.split('#', 1)[0];
}

/** Returns a case-insensitive predicate for `patterns`: `Car#3`, any `Car`, or anything in the segment instance `A`. */
export function createNameMatcher(patterns: readonly string[]): (name: string) => boolean {
  const prefixes = patterns.map((name) => normalizeName(name.replaceAll(' ', '')));
  return (name) => {
    const folded = normalizeName(name);
    return prefixes.some((prefix) => folded.startsWith(prefix) && '#.['.includes(folded.charAt(prefix.length)));
  };
}

export interface ActorNames {
  /** Process types, sources and transitions. */
  readonly actors: readonly string[];
  readonly processTypes: readonly string[];
}

export function listActorNames(model: CheckedModel): ActorNames {
  if (model.gpss) return { actors: ['XN'], processTypes: ['XN'] };
  return { actors: collectActorNames(model), processTypes: model.processTypes.map(({ name }) => name) };
}

/** Returns why `createNameMatcher([pattern])` can match nothing in a run of the model, or null if it can match. */
export function validateActorPattern(
  pattern: string,
  { actors, processTypes }: ActorNames,
): 'unknown-name' | 'invalid-number' | 'not-numbered' | null {
  const typeName = extractTypeName(pattern);
  if (!actors.some(createNameMatcher([typeName]))) return 'unknown-name';
  if (typeName === pattern) return null;
  if (!processTypes.some((name) => createNameMatcher([`${typeName}#1`])(`${name}#1`))) return 'not-numbered';
  return /^#[1-9]\d*$/.test(pattern.slice(typeName.length).replaceAll(' ', '')) ? null : 'invalid-number';
}
