/** The cells of `param` arrays and table columns, by the names that an override or a factor gives them. */
import type { CheckedModel, Overrides, Parameter, ParameterValue } from './model.ts';
import { createNameLookup } from './names.ts';

type NamedValue = Pick<Parameter, 'name' | 'value'>;

/** Cells of one array beyond this count are not listed, though `findParameterCell` finds them. */
const MAX_LISTED_CELL_COUNT = 200;

const isArray = (value: ParameterValue): value is readonly ParameterValue[] => Array.isArray(value);

/** Returns `staff` for `staff[10]`. */
export const removeSubscripts = (name: string): string => name.replace(/\s*\[.*$/s, '');

/** Sorts overrides stably by their subscript count, so that a cell's override is applied after that of its array. */
export function sortOverrides(set: Overrides['set'] = []): NonNullable<Overrides['set']> {
  const countSubscripts = (name: string): number => name.match(/[[,]/g)?.length ?? 0;
  return set.toSorted(([a], [b]) => countSubscripts(a) - countSubscripts(b));
}

function* iterateCells({ name, value }: NamedValue, rowNames?: readonly string[]): Generator<NamedValue, void, void> {
  if (!isArray(value)) return yield { name, value };
  for (const [i, item] of value.entries())
    yield* iterateCells({ name: `${name}[${rowNames?.[i] ?? i + 1}]`, value: item });
}

export function listParameterCells({ parameters }: CheckedModel): NamedValue[] {
  return parameters
    .filter(({ value }) => isArray(value))
    .flatMap((parameter) => iterateCells(parameter, parameter.rowNames).take(MAX_LISTED_CELL_COUNT).toArray());
}

/** Resolves a parameter, a row or a cell to its canonical name: `shop.machines[2]` gives `Shop.machines[Drill]`. */
export function findParameterCell({ parameters }: CheckedModel, typedName: string): NamedValue | undefined {
  const baseName = removeSubscripts(typedName);
  const parameter = createNameLookup(parameters, ({ name }) => name)(baseName);
  const suffix = typedName.slice(baseName.length).replace(/\s/g, '');
  if (!parameter || !/^(\[[^[\],]+(,[^[\],]+)*\])*$/.test(suffix)) return undefined;
  let { name, value } = parameter;
  for (const [depth, subscript] of (suffix.match(/[^[\],]+/g) ?? []).entries()) {
    const rowNames = (depth === 0 && parameter.rowNames) || [];
    const rowName = createNameLookup(rowNames, String)(subscript);
    const index = rowName === undefined ? Number(subscript) - 1 : rowNames.indexOf(rowName);
    if (!isArray(value) || !(index in value)) return undefined;
    [name, value] = [`${name}[${rowNames[index] ?? index + 1}]`, value[index]];
  }
  return { name, value };
}
