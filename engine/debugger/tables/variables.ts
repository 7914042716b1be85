import type { CompiledModel } from '../../compiler/compile.ts';
import { countArrayCells, formatCellName } from '../../ir/metrics.ts';
import type { ValueType } from '../../ir/model.ts';
import type { Page } from '../view.ts';
import { type PageRequest, getPageOffset } from './pagination.ts';

export interface VariableCell {
  readonly name: string;
  readonly type: ValueType;
  /** The index into `kernel.cells`. */
  readonly cell: number;
}

/** Returns a page of the mutable cells. Scalars come first, so that a long array does not hide them. */
export function listVariableCells({ model, layout }: CompiledModel, page: PageRequest): Page<VariableCell> {
  const mutableVariables = [...model.variables.entries()]
    .filter(([, { role }]) => role === 'var' || role === 'counter')
    .sort(([, a], [, b]) => Math.sign(a.dimensions.length) - Math.sign(b.dimensions.length));
  const total = mutableVariables.reduce((sum, [, variable]) => sum + countArrayCells(variable), 0);
  const first = getPageOffset(page, total);
  const rows: VariableCell[] = [];
  let skipped = first;
  for (const [index, variable] of mutableVariables) {
    for (let i = skipped; i < countArrayCells(variable) && rows.length < page.size; i++) {
      rows.push({ name: formatCellName(variable, i), type: variable.type, cell: layout.variables[index] + i });
    }
    skipped = Math.max(0, skipped - countArrayCells(variable));
  }
  return { rows, first, total };
}
