/**
 * Mark-and-sweep collector. A terminated process keeps its row while it is reachable; the other rows are freed,
 * including cycles.
 */
import { ITERATOR_ENTRY, TERMINATED } from './codes.ts';
import { iteratorMembers } from './lists.ts';
import { plan } from './config.ts';
import { cells, discardRow, locals, phase, type } from './process-table.ts';
import { allocateScalars, rowCounts } from './storage/memory.ts';

const terminatedCounts = allocateScalars({ sinceCollection: 0 });
const rootCellCount = plan.processCells.reduce((sum, [from, to]) => sum + to - from, 0);

export function countTerminatedRow(): void {
  terminatedCounts.sinceCollection++;
}

function findReachableRows(): Uint8Array {
  const reached = new Uint8Array(rowCounts.used);
  const worklist: number[] = [];
  const markRow = (row: number): void => {
    if (phase[row] !== TERMINATED || reached[row]) return;
    reached[row] = 1;
    worklist.push(row);
  };
  const markReferences = (process: number): void => {
    for (const local of plan.processLocals[type[process]]) markRow(locals[local][process]);
  };
  for (const [from, to] of plan.processCells) for (let cell = from; cell < to; cell++) markRow(cells[cell]);
  for (let row = 1; row < rowCounts.used; row++) {
    if (phase[row] > TERMINATED) markReferences(row);
    else if (phase[row] === ITERATOR_ENTRY) markRow(iteratorMembers[row]);
  }
  for (let row = worklist.pop(); row !== undefined; row = worklist.pop()) markReferences(row);
  return reached;
}

/** Call only between activations. Does nothing until enough processes have terminated to amortize the traversal. */
export function collectGarbage(): void {
  if (4 * terminatedCounts.sinceCollection < rowCounts.used + rootCellCount / 4) return;
  terminatedCounts.sinceCollection = 0;
  const reached = findReachableRows();
  for (let row = rowCounts.used - 1; row > 0; row--) if (phase[row] === TERMINATED && !reached[row]) discardRow(row);
}
