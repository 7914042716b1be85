/** The destination of a statement that is moved up, down, into an adjacent block or out of its block. */
import type { StatementSyntax } from '../syntax/tree.ts';
import type { Position } from './blocks.ts';
import { listChildBlocks, type StepRow, type StatementBlock } from './outline.ts';

export type Direction = 'up' | 'down' | 'in' | 'out';

const getBlockStart = (block: StatementBlock): Position<StatementSyntax> => ({ block, index: 0 });
const getBlockEnd = (block: StatementBlock): Position<StatementSyntax> => ({ block, index: block.items.length });
const shiftPosition = ({ block, index }: Position<StatementSyntax>, by: number): Position<StatementSyntax> => ({
  block,
  index: index + by,
});

/** The parent's block before or after the row's own, as the `else` is after the `if`. */
function findSiblingBlock({ position, parent }: StepRow, side: -1 | 1): StatementBlock | undefined {
  const blocks = parent ? listChildBlocks(parent.step) : [];
  return blocks[blocks.findIndex(({ from }) => from === position.block.from) + side];
}

function findPositionAbove(row: StepRow): Position<StatementSyntax> | null {
  if (row.position.index > 0) return shiftPosition(row.position, -1);
  const above = findSiblingBlock(row, -1);
  return above ? getBlockEnd(above) : (row.parent?.position ?? null);
}

function findPositionBelow(row: StepRow): Position<StatementSyntax> | null {
  if (row.position.index < row.position.block.items.length - 1) return shiftPosition(row.position, 2);
  const below = findSiblingBlock(row, 1);
  return below ? getBlockStart(below) : findOuterPosition(row);
}

function findInnerPosition({ position: { block, index } }: StepRow): Position<StatementSyntax> | null {
  const [previous, next] = [block.items[index - 1], block.items[index + 1]];
  const above = previous && listChildBlocks(previous).at(-1);
  const below = next && listChildBlocks(next).at(0);
  return above ? getBlockEnd(above) : below ? getBlockStart(below) : null;
}

function findOuterPosition({ parent }: StepRow): Position<StatementSyntax> | null {
  return parent && shiftPosition(parent.position, 1);
}

/** Returns null if `row` cannot move in `direction`. */
export function findMoveDestination(row: StepRow, direction: Direction): Position<StatementSyntax> | null {
  return { up: findPositionAbove, down: findPositionBelow, in: findInnerPosition, out: findOuterPosition }[direction](
    row,
  );
}
