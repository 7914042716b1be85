/** A table of variants, with a row for each student, and the model file that each row stands for. */
import { isBlank, isNumericCell, type RawCell } from '../data/reading/cells.ts';
import { type Row, type UserTable, readCellNumber } from '../data/reading/table.ts';
import { UserError } from '../base/user-error.ts';
import { findParameterCell } from '../ir/parameter-cells.ts';
import { listFactorNames } from '../experiment/sweep/plan.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createNameLookup } from '../ir/names.ts';
import { findHomoglyphMatch, findClosestName } from '../base/suggest.ts';
import { asFileName } from '../report/file-name.ts';
import { isNumberingTitle, formatVariantLabel } from './labels.ts';
import { createSource, type ModelSource } from '../frontends/languages.ts';
import { writeSourceOverrides } from '../frontends/registry.ts';

const MAX_VARIANT_COUNT = 1000;

export interface Variant extends ModelSource {
  /** Also the name of its file. */
  readonly label: string;
  readonly line: number;
  readonly values: readonly (readonly [name: string, value: string])[];
}

/**
 * Without a numbering heading, `cells` must be ascending integers: any other column is more likely a misspelt
 * parameter.
 */
function isVariantNumberColumn(title: string, cells: readonly RawCell[], parameters: readonly string[]): boolean {
  const isAscending = cells.every(
    (cell, i) => Number.isInteger(Number(cell)) && (i === 0 || Number(cell) > Number(cells[i - 1])),
  );
  return (
    isNumberingTitle(title) ||
    (isAscending && !findClosestName(title, parameters) && !findHomoglyphMatch(title, parameters))
  );
}

/** As a parameter's value is written: a number, `true`, `false` or an array. */
const isValue = (cell: RawCell): boolean => isNumericCell(cell) || /^(true|false|\[.*\])$/i.test(String(cell));

/** For each column, the parameter that it sets, or null if it is part of the label. A unit may follow the name. */
function readHeader({ header, rows }: UserTable, model: CheckedModel): (string | null)[] {
  const known = listFactorNames(model);
  const titles = header.map((title) => title.replace(/\s*[,([].*$/s, ''));
  const find = createNameLookup(known, String);
  const findCell = (title: string): string | undefined =>
    findParameterCell(model, title.replace(/(?<=\])\s*[,(].*$/s, ''))?.name;
  const names = titles.map((title, column) => findCell(header[column]) ?? find(title) ?? null);
  const first = names.findIndex(Boolean);
  const unused = known.filter((name) => !names.includes(name));
  const unknownIndex = titles.findIndex((title, column) => {
    const cells = rows.map((row) => row.cells[column] ?? '');
    if (names[column] || !cells.some(isValue)) return false;
    return !(title && isNumberingTitle(title)) && (column > first || !isVariantNumberColumn(title, cells, unused));
  });
  if (first < 0 || unknownIndex >= 0) {
    throw new UserError(`teacher:problem.${first < 0 ? 'no-parameters' : 'unknown-column'}`, {
      column: header[unknownIndex] ?? '',
      known: known.join(', '),
    });
  }
  const duplicate = names.find((name, column) => name && names.indexOf(name) < column);
  if (duplicate) throw new UserError('teacher:problem.column-twice', { column: duplicate });
  return names;
}

function readParameterValue(table: UserTable, row: Row, column: number): string {
  const cell = row.cells[column] ?? '';
  if (isBlank(cell))
    throw new UserError('teacher:problem.empty-cell', { line: row.line, column: table.header[column] });
  const number = readCellNumber(table, row, column);
  return String(Number.isNaN(number) ? cell : number);
}

export function readVariants(table: UserTable, source: ModelSource, model: CheckedModel): Variant[] {
  if (table.rows.length > MAX_VARIANT_COUNT)
    throw new UserError('teacher:problem.too-many', { limit: MAX_VARIANT_COUNT });
  const names = readHeader(table, model);
  const lines = new Map<string, number>();
  return table.rows.map((row, index) => {
    const labelCells = row.cells.filter((cell, column) => !names[column] && !isBlank(cell));
    const label = asFileName(labelCells.map(formatVariantLabel).join(' ')) || String(index + 1);
    const earlier = lines.get(label.toLowerCase());
    if (earlier) throw new UserError('teacher:problem.label-twice', { label, line: row.line, earlier });
    lines.set(label.toLowerCase(), row.line);
    const values = names.flatMap((name, column) =>
      name ? [[name, readParameterValue(table, row, column)] as const] : [],
    );
    const written = writeSourceOverrides(source, { set: values });
    if (written.unwritten.length > 0)
      throw new UserError('teacher:problem.unwritable', { column: written.unwritten[0] });
    return { label, line: row.line, values, ...createSource(written.text, source.language) };
  });
}
