/** The entities of a GPSS model, as the state columns and tracked variables of a trace. */
import { type MeasuredKind, listMeasuredEntities } from '../../ir/gpss/entities.ts';
import type { EntityLabel, GpssModel } from '../../ir/gpss/model.ts';
import type { VariableCell } from '../tables/variables.ts';

/** The attribute that holds the content of each kind, in column order. */
const CONTENT_ATTRIBUTES = new Map<MeasuredKind, string>([
  ['queue', 'Q'],
  ['facility', 'F'],
  ['storage', 'S'],
  ['chain', 'CH'],
  ['savevalue', 'X'],
]);

/** Returns `Q$LINE` or `Q3`. */
export function formatAttribute(attribute: string, label: EntityLabel): string {
  return /^\d/.test(String(label)) ? `${attribute}${label}` : `${attribute}$${label}`;
}

export function listContentAttributes(model: GpssModel): string[] {
  const entities = Map.groupBy(listMeasuredEntities(model), ({ kind }) => kind);
  return [...CONTENT_ATTRIBUTES].flatMap(([kind, attribute]) =>
    (entities.get(kind) ?? []).map(({ label }) => formatAttribute(attribute, label)),
  );
}

/** The measured entities occupy the slots from 1, and a slot indexes the cells. */
export function listSavevalueCells(model: GpssModel): VariableCell[] {
  return listMeasuredEntities(model).flatMap(({ kind, label }, i): VariableCell[] =>
    kind === 'savevalue' ? [{ name: formatAttribute('X', label), type: { kind: 'number' }, cell: i + 1 }] : [],
  );
}
