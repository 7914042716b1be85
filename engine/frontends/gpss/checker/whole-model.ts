/** Checks that concern more than one statement. */
import { printNumber } from '../../../base/numbers/print.ts';
import { findClosestName, findHomoglyphMatch } from '../../../base/suggest.ts';
import type { GpssModel } from '../../../ir/gpss/model.ts';
import { LIMITS } from '../../../ir/limits.ts';
import type { Overrides, RunSettings } from '../../../ir/model.ts';
import { createReplacementFix } from '../../plab/reporter.ts';
import type { GpssContext } from './context.ts';

/** The verb that defines an entity of each role. Other entities are created on first use. */
const DEFINING_VERBS = new Map(
  Object.entries({
    booleanVariable: 'BVARIABLE',
    function: 'FUNCTION',
    matrix: 'MATRIX',
    storage: 'STORAGE',
    table: 'TABLE',
    variable: 'VARIABLE',
  }),
);

/** These are warnings: GPSS World runs such a model, and stops only if a transaction evaluates the operand. */
export function reportUndefinedNames(context: GpssContext): void {
  const { reporter, references, plusVariables } = context;
  let warningCount = 0;
  for (const { role, name } of references) {
    const verb = DEFINING_VERBS.get(role);
    const defined = context.getDefinitions(role);
    const hasValue = context.getDefinitions('constant').has(name.text) || plusVariables.has(name.text);
    if ((!verb && role !== 'block') || defined.has(name.text) || hasValue) continue;
    if (++warningCount > LIMITS.diagnostics) return;
    const candidates = [...defined.values().take(LIMITS.bins)];
    const suggestion = findHomoglyphMatch(name.text, candidates) ?? findClosestName(name.text, candidates);
    const text = reporter.excerpt(name);
    if (suggestion)
      reporter.warning('gpss-misspelt-name', name, { text, suggestion }, [createReplacementFix(name, suggestion)]);
    else reporter.warning(verb ? 'gpss-undefined-entity' : 'gpss-undefined-block', name, { text, verb: verb ?? '' });
  }
}

export function reportUnknownOverrides({ reporter, overrides, parameters }: GpssContext): void {
  for (const name of overrides.keys()) {
    if (parameters.has(name)) continue;
    const names = [...parameters.values()].map((parameter) => parameter.name);
    const suggestion = parameters.get(`${name}.CAPACITY`)?.name ?? findClosestName(name, names);
    if (suggestion) reporter.error('misspelt-override', null, { name, suggestion });
    else reporter.error('gpss-unknown-override', null, { name });
  }
}

export function checkCellCount({ reporter }: GpssContext, { commands, procedures }: GpssModel): void {
  const matrices = procedures.flatMap(({ matrices, span }) => matrices.map((matrix) => ({ ...matrix, span })));
  let cellCount = 0;
  for (const definition of [...commands, ...matrices]) {
    if ('dimensions' in definition) cellCount += definition.dimensions.reduce((product, size) => product * size, 1);
    else if ('classCount' in definition) cellCount += definition.classCount;
    if (cellCount > LIMITS.cells) return reporter.error('too-many-cells', definition.span, { limit: LIMITS.cells });
  }
}

export function checkSettings({ reporter }: GpssContext, overrides: Overrides): RunSettings {
  const { until = null, warmup = 0, replications = 1, seed = 1 } = overrides;
  const limit = LIMITS.replications;
  if (until !== null || warmup !== 0) reporter.error('gpss-run-length', null);
  if (!Number.isInteger(replications) || replications < 1 || replications > limit)
    reporter.error('bad-replications', null, { name: 'replications', value: printNumber(replications), limit });
  if (!Number.isSafeInteger(seed) || seed < 0)
    reporter.error('bad-seed', null, { name: 'seed', value: printNumber(seed) });
  return { until: null, warmup: 0, replications, seed };
}
