/** Moves the transactions that are due from the future events chain to the current one, in random order. */
import { ENTITY_KINDS } from '../../ir/gpss/entities.ts';
import { HOLDING, NONE, READY } from '../codes.ts';
import { traced } from '../config.ts';
import { preventInlining } from '../prevent-inlining.ts';
import { makeReady, phase } from '../process-table.ts';
import { peekActivationList } from '../schedule/activation-list.ts';
import { takeHead } from '../schedule/state-array.ts';
import { READY_CAUSES } from './codes.ts';
import { findEntity } from './entities.ts';
import { drawBelow } from './random.ts';
import { readyCauses } from './ready-causes.ts';

const STREAM = ENTITY_KINDS.indexOf('stream');

function takeNextRow(): number {
  const row = peekActivationList();
  if (row !== NONE) takeHead(row);
  return row;
}

/** Removes the row with `index` among those that remain. `counts` is a Fenwick tree of them, so a tie costs O(k log k). */
function takeRemainingIndex(counts: number[], index: number): number {
  let position = 0;
  for (let width = 1 << (31 - Math.clz32(counts.length)); width > 0; width >>= 1) {
    const node = position + width - 1;
    if (node >= counts.length) continue;
    if (counts[node] > index) counts[node]--;
    else {
      index -= counts[node];
      position += width;
    }
  }
  return position;
}

const shuffleDueRows = preventInlining((first: number): number => {
  const rows = [];
  for (let row = first; row !== NONE; row = takeNextRow()) rows.push(row);
  if (traced) for (const row of rows) readyCauses[row] = READY_CAUSES.drawn;
  const counts = rows.map((_, i) => (i + 1) & -(i + 1));
  const stream = findEntity(STREAM, 1);
  for (let remaining = rows.length; remaining > 0; remaining--) {
    makeReady(rows[takeRemainingIndex(counts, remaining > 1 ? drawBelow(stream, remaining) : 0)]);
  }
  return takeNextRow();
});

export function selectTransaction(row: number): number {
  if (phase[row] !== HOLDING) return row;
  if (peekActivationList() !== NONE) return shuffleDueRows(row);
  phase[row] = READY;
  if (traced) readyCauses[row] = READY_CAUSES.due;
  return row;
}
