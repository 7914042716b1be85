/** Builds the sizes and tables that configure a model's kernel instance. */
import { MAX_CHARTED_MEASURES } from '../kernel/limits.ts';
import type { KernelConfig, ResourceConfig, Table } from '../kernel/config.ts';
import type { CheckedModel, Variable } from '../ir/model.ts';
import { isEndlessBody } from '../ir/drain.ts';
import { listStartedTypes } from '../ir/started-types.ts';
import { DRAIN_ROLES, FAILURE_MODES } from '../kernel/codes.ts';
import { buildDistributionConfig, buildPeriodConfig } from './distribution-config.ts';
import type { CompilationUnit } from './emit/compilation-unit.ts';
import { mapCells, getTotalSize, getCellNames } from './layout.ts';
import { createFlagTable, createConstantTable } from './tables.ts';

function buildResourceConfig({ model, layout, analysis }: CompilationUnit): ResourceConfig {
  const buildFlags = (predicate: (index: number) => boolean): Table =>
    createFlagTable(mapCells(model.resources, (_, index) => predicate(index)));
  const shareIndices = model.resources.map(({ users }) => {
    const shares = new Int32Array(users.length > 1 ? model.processTypes.length : 0);
    users.forEach((user, share) => (shares[user] = share));
    return createConstantTable(shares);
  });
  return {
    count: getTotalSize(layout.resources),
    keepsGrants: buildFlags((index) => analysis.grantTrackedResources.has(index)),
    preemptible: buildFlags((index) => analysis.preemptible.has(index)),
    numbered: buildFlags((index) => model.resources[index].numbered || Boolean(model.resources[index].failures)),
    failureModes: createConstantTable(
      mapCells(
        model.resources,
        ({ failures }) => FAILURE_MODES[failures ? (failures.byBusyTime ? 'busy' : 'clock') : 'none'],
      ),
    ),
    observedBy: analysis.resources.observedBy,
    firstShare: createConstantTable(
      mapCells(model.resources, ({ users }, index, cell) =>
        users.length > 1 ? layout.shares[index] + cell * users.length : -1,
      ),
    ),
    shareOf: mapCells(model.resources, (_, index) => shareIndices[index]),
    firstUnit: createConstantTable(layout.units),
  };
}

function buildDrainRoles({ model }: CompilationUnit): Table {
  const arrivalTypes = listStartedTypes(model, model.sources);
  return createConstantTable(
    model.processTypes.map(({ body }, index) =>
      isEndlessBody(body) ? DRAIN_ROLES.endless : arrivalTypes.has(index) ? DRAIN_ROLES.arrival : DRAIN_ROLES.other,
    ),
  );
}

const getNames = (table: CheckedModel['processTypes' | 'sources' | 'transitions']): string[] =>
  table.map(({ name }) => name);

export function buildKernelConfig(
  unit: CompilationUnit,
  ties: KernelConfig['ties'],
  chartedLevels: readonly number[],
  hasElse: Table,
): KernelConfig {
  const { model, layout, analysis } = unit;
  const chartedSamples = Math.min(layout.samples.count, MAX_CHARTED_MEASURES);
  const getCellRanges = (predicate: (variable: Variable) => boolean): [number, number][] =>
    model.variables.flatMap((variable, i) =>
      predicate(variable) ? [[layout.variables[i], layout.variables[i + 1]]] : [],
    );
  return {
    ties,
    chartedLevels,
    hasElse,
    features: analysis.features,
    names: {
      processTypes: getNames(model.processTypes),
      sources: getNames(model.sources),
      resources: analysis.features.resourceEvents ? getCellNames(model.resources) : [],
      transitions: getNames(model.transitions),
    },
    processTypes: model.processTypes.length,
    lists: getTotalSize(layout.lists),
    localColumns: unit.columnCount,
    cells: getTotalSize(layout.variables),
    streams: model.streams.length,
    levels: layout.levels,
    samples: layout.samples,
    channels: layout.channels,
    bins: getTotalSize(layout.bins),
    chartedSamples,
    distributions: buildDistributionConfig(model, layout, unit.measureIds, chartedSamples),
    periods: buildPeriodConfig(model, unit.metricIndex.size),
    statementCounters: unit.statementCounterCount,
    resources: buildResourceConfig(unit),
    net: unit.net,
    conditions: unit.conditions.map(({ kind }) => kind),
    polled: createFlagTable(unit.conditions.map(({ expression }) => analysis.polledConditions.has(expression))),
    counters: getCellRanges(({ role }) => role === 'counter'),
    processCells: getCellRanges(({ type }) => type.kind === 'process'),
    processLocals: model.processTypes.map(({ locals }) =>
      locals.flatMap(({ type }, i) => (type.kind === 'process' ? [i] : [])),
    ),
    reachable: createFlagTable(analysis.reachable),
    canStop: analysis.canStop,
    drainRoles: model.drain ? buildDrainRoles(unit) : null,
  };
}
