/** The checks that need the whole model. */
import { LIMITS } from '../../../ir/limits.ts';
import { countArrayCells, isMeasured, countMeasuredUnits } from '../../../ir/metrics.ts';
import type { CheckedModel, SetupStep } from '../../../ir/model.ts';
import { createReplacementFix } from '../reporter.ts';
import type { Declaration } from '../syntax/tree.ts';
import { findUnboundedGenerator } from './nets/structure.ts';
import type { Checker } from './state.ts';

export function checkEnding({ model, hasStop, reporter }: Checker, declarations: readonly Declaration[]): void {
  if (model.settings.until !== null || hasStop || model.stopConditions.length > 0) return;
  const source = model.sources.find(
    ({ limit, arrivals }) =>
      !limit && arrivals.kind !== 'times' && (arrivals.kind !== 'rate' || arrivals.rates.some(Boolean)),
  );
  const endless = source ?? findUnboundedGenerator(model);
  if (!endless) return;
  const run = declarations.find((node) => node.kind === 'run');
  const at = run?.to ?? declarations.find((node) => node.kind !== 'model')?.from ?? 0;
  const fixes = run?.until
    ? []
    : [createReplacementFix({ from: at, to: at }, run ? ' until 1000' : 'run until 1000\n')];
  reporter.error(source ? 'never-ends' : 'net-never-ends', endless.span, { name: endless.name }, fixes);
}

/** Counts what `listMeasures` would list, without listing it. */
export function checkMeasuredCount(checker: Checker): void {
  const { model } = checker;
  const variables = model.variables.filter((entity) => entity.role === 'counter' || isMeasured(entity));
  const measuredEntities = [
    ...[...variables, ...model.tallies, ...model.lists].map((entity) => ({
      span: entity.span,
      count: countArrayCells(entity),
    })),
    ...[...model.places, ...model.transitions, ...model.levels, ...model.processTypes].map(({ span }) => ({
      span,
      count: 1,
    })),
    ...model.resources.map((entity, index) => {
      const units = entity.capacity.reduce(
        (maximum, _, cell) => Math.max(maximum, countMeasuredUnits(model, index, cell)),
        0,
      );
      return { span: entity.span, count: countArrayCells(entity) * (Math.max(1, entity.users.length) + units) };
    }),
  ];
  if (measuredEntities.reduce((sum, { count }) => sum + count, 0) <= LIMITS.measured) return;
  const largest = measuredEntities.reduce((a, b) => (b.count > a.count ? b : a));
  checker.reporter.error('too-many-metrics', largest.span, { limit: LIMITS.measured });
}

export function sortSetupSteps({ variables, setup }: CheckedModel): SetupStep[] {
  const constants = variables.flatMap(({ role }, index): SetupStep[] =>
    role === 'constant' ? [{ kind: 'variable', index }] : [],
  );
  const isSchedulingStep = ({ kind }: SetupStep): boolean => kind === 'start' || kind === 'source';
  return [...constants, ...setup.filter((step) => !isSchedulingStep(step)), ...setup.filter(isSchedulingStep)];
}
