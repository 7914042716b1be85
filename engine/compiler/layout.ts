/** Assigns indices to a model's cells, and to their levels, samples and dependencies. */
import { FIXED_CHANNELS, RESOURCE_LEVELS } from '../kernel/codes.ts';
import type { KernelConfig, Sections } from '../kernel/config.ts';
import { countArrayCells, formatCellName, isMeasured, countMeasuredUnits } from '../ir/metrics.ts';
import type { CheckedModel, Sized, Tally } from '../ir/model.ts';

/** Each array holds the index of each declaration's first cell, followed by the total cell count. */
export interface Layout {
  readonly levels: KernelConfig['levels'];
  readonly samples: KernelConfig['samples'];
  readonly channels: KernelConfig['channels'];
  readonly variables: readonly number[];
  /** Counts only the cells that are measured as levels. */
  readonly measuredVariables: readonly number[];
  readonly resources: readonly number[];
  readonly lists: readonly number[];
  readonly tallies: readonly number[];
  readonly bins: readonly number[];
  readonly shares: readonly number[];
  /** Indexed by resource cell, not by declaration. */
  readonly units: readonly number[];
}

export function computeOffsets(sizes: readonly number[]): number[] {
  let runningTotal = 0;
  return [0, ...sizes.map((size) => (runningTotal += size))];
}

export function getTotalSize(starts: readonly number[]): number {
  return starts[starts.length - 1];
}

function createSections<Kind extends string>(sizes: Record<Kind, number>, first = 0): Sections<Kind> {
  const starts = computeOffsets(Object.values(sizes));
  return Object.fromEntries(
    [...Object.keys(sizes), 'count'].map((kind, i) => [kind, first + starts[i]]),
  ) as Sections<Kind>;
}

/** Excludes the underflow and overflow bins. */
export function getBinCount({ bins }: Tally): number {
  return bins ? Math.ceil((bins.to - bins.from) / bins.step - 1e-9) : 0;
}

/** Applies `map` to each cell of each declaration in `table`, in cell index order. */
export function mapCells<S extends Sized, T>(
  table: readonly S[],
  map: (declaration: S, index: number, cell: number) => T,
): T[] {
  return table.flatMap((declaration, index) =>
    Array.from({ length: countArrayCells(declaration) }, (_, cell) => map(declaration, index, cell)),
  );
}

export function getCellNames(table: readonly Sized[]): string[] {
  return mapCells(table, (declaration, _, cell) => formatCellName(declaration, cell));
}

export function computeLayout(model: CheckedModel, hasChangingCapacity: boolean): Layout {
  const cells = {
    variables: computeOffsets(model.variables.map(countArrayCells)),
    measuredVariables: computeOffsets(
      model.variables.map((variable) => (isMeasured(variable) ? countArrayCells(variable) : 0)),
    ),
    resources: computeOffsets(model.resources.map(countArrayCells)),
    lists: computeOffsets(model.lists.map(countArrayCells)),
    tallies: computeOffsets(model.tallies.map(countArrayCells)),
    bins: computeOffsets(
      model.tallies.map((tally) => (tally.bins ? countArrayCells(tally) * (getBinCount(tally) + 2) : 0)),
    ),
    shares: computeOffsets(
      model.resources.map((declaration) =>
        declaration.users.length > 1 ? countArrayCells(declaration) * declaration.users.length : 0,
      ),
    ),
    units: computeOffsets(mapCells(model.resources, (_, index, cell) => countMeasuredUnits(model, index, cell))),
  };
  const types = model.processTypes.length;
  const [resource, list, tally, share] = [cells.resources, cells.lists, cells.tallies, cells.shares].map(getTotalSize);
  const net = { place: model.places.length, transition: model.transitions.length };
  return {
    ...cells,
    levels: createSections({
      live: types,
      resource: resource * RESOURCE_LEVELS.count,
      share,
      shareQueue: share,
      unit: getTotalSize(cells.units),
      list,
      ...net,
      cell: getTotalSize(cells.measuredVariables),
      declared: model.levels.length,
      down: model.resources.some(({ failures }) => failures) ? resource : 0,
      capacity: hasChangingCapacity ? resource : 0,
    }),
    samples: createSections({ tally, life: types, resource, share, list, ...net, hold: resource }),
    channels: createSections(
      { cell: getTotalSize(cells.variables), processType: types, resource, list, tally, ...net },
      FIXED_CHANNELS,
    ),
  };
}
