/**
 * Compiles the scenarios of one model to one source where possible. The first scenario has all its literals inlined. A
 * literal that differs in a later scenario is read from a table from then on. The analyses still see each scenario's
 * own values, so a value that changes their outcome gives a different source, never a different result.
 */
import { LruCache } from '../base/lru-cache.ts';
import type { CheckedModel } from '../ir/model.ts';
import { type CompileOptions, type CompiledModel, compileModel } from './compile.ts';
import { type VaryingLiterals, getLiteralType } from './literal-pool.ts';

const MAX_MODEL_COUNT = 16;

interface LiteralHistory {
  /** The literals of the model's first scenario. */
  readonly first: readonly number[];
  readonly varying: VaryingLiterals;
}

const histories = new LruCache<string, LiteralHistory>(MAX_MODEL_COUNT);

/** Equal for all scenarios of a model. A collision between models only moves more literals into tables. */
function getModelKey({ parameters, processTypes, sources, transitions }: CheckedModel): string {
  return [parameters, processTypes, sources, transitions]
    .map((declarations) => declarations.map(({ name, span }) => `${name}:${span.line}`).join())
    .join(';');
}

/** Returns `varying` itself if it covers `literals`. A type only widens, so the source settles after a few scenarios. */
function extendVaryingLiterals({ first, varying }: LiteralHistory, literals: readonly number[]): VaryingLiterals {
  const additions = literals.flatMap((value, index) => {
    if (Object.is(value, first[index]) || varying.get(index) === 'float64') return [];
    const type = getLiteralType(first[index]) === 'int32' ? getLiteralType(value) : 'float64';
    return type === varying.get(index) ? [] : [[index, type] as const];
  });
  return additions.length > 0 ? new Map([...varying, ...additions]) : varying;
}

export function compileScenario(model: CheckedModel, options: Pick<CompileOptions, 'ties'>): CompiledModel {
  const key = getModelKey(model);
  const history = histories.get(key);
  const compiled = compileModel(model, { ...options, varyingLiterals: history?.varying });
  if (history?.first.length !== compiled.literals.length) {
    histories.set(key, { first: compiled.literals, varying: new Map() });
    return history?.varying.size ? compileModel(model, options) : compiled;
  }
  const varying = extendVaryingLiterals(history, compiled.literals);
  histories.set(key, { first: history.first, varying });
  return varying === history.varying ? compiled : compileModel(model, { ...options, varyingLiterals: varying });
}
