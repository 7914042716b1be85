/** The cells of an array in flat form, and conversion to and from nested rows. */
import type { Expression } from '../../../ir/nodes.ts';
import type { Sized } from '../../../ir/model.ts';

/** One value, with no dimensions, or the cells of an array, row by row. */
export interface Values extends Pick<Sized, 'labels'> {
  /** For a ragged array, the greatest length at each depth. */
  readonly dimensions: readonly number[];
  readonly cells: readonly Expression[];
  /** Only for a ragged array: at each depth, the length of every row. Depth 0 has one row, the array itself. */
  readonly rowLengths?: readonly (readonly number[])[];
}

export type CellTree = Expression | CellTree[];

export function toCellTree({ dimensions, cells, rowLengths }: Values): CellTree {
  const visitedCounts = new Array<number>(dimensions.length + 1).fill(0);
  const buildNode = (depth: number): CellTree => {
    const index = visitedCounts[depth]++;
    if (depth === dimensions.length) return cells[index];
    return Array.from({ length: rowLengths?.[depth][index] ?? dimensions[depth] }, () => buildNode(depth + 1));
  };
  return buildNode(0);
}

/** Returns undefined if the cells of `tree` are not all at the same depth. */
export function fromCellTree(tree: CellTree): Values | undefined {
  const rowLengths: number[][] = [];
  let nodes: CellTree[] = [tree];
  while (nodes.some((node) => Array.isArray(node))) {
    if (!nodes.every((node) => Array.isArray(node))) return undefined;
    rowLengths.push(nodes.map((row) => row.length));
    nodes = nodes.flatMap((row) => row);
  }
  const dimensions = rowLengths.map((lengths) => lengths.reduce((a, b) => Math.max(a, b)));
  const isRagged = rowLengths.some((lengths, depth) => lengths.some((length) => length !== dimensions[depth]));
  return { dimensions, cells: nodes as Expression[], ...(isRagged && { rowLengths }) };
}
