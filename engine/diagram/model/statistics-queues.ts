/** A GPSS transaction can join several queues at once. It waits in one of them, and the others only collect statistics. */
import { getStaticLabel } from '../../ir/gpss/entities.ts';
import type { DescribedBlock } from './gpss-blocks.ts';

const getQueueLabel = ({ operands }: DescribedBlock) => getStaticLabel(operands[0]);

/** Returns the groups of QUEUE blocks that a transaction enters in sequence, with no block between that `isBoundary`. */
function groupQueueBlocks(
  blocks: readonly DescribedBlock[],
  isBoundary: (block: DescribedBlock) => boolean,
): DescribedBlock[][] {
  const groups: DescribedBlock[][] = [[]];
  for (const block of blocks) {
    if (block.type === 'QUEUE') groups[groups.length - 1].push(block);
    else if (block.type === 'DEPART' || block.type === 'TRANSFER' || isBoundary(block)) groups.push([]);
  }
  return groups.filter(({ length }) => length > 1);
}

/**
 * Selects the queue of `group` that is drawn: one that every route through the group enters. The order of preference is
 * an indirect address, a DEPART before the service, the number of QUEUE blocks with its name, and the later block.
 */
function selectDrawnQueue(blocks: readonly DescribedBlock[], group: readonly DescribedBlock[]): DescribedBlock {
  const last = group[group.length - 1].index;
  const jumpEnds = blocks.flatMap(({ index, exits }) =>
    exits.flatMap(({ target }) => (target === index + 1 ? [] : [index, target])),
  );
  const first = Math.max(...jumpEnds.filter((index) => index <= last));
  const serviceIndex = blocks.findIndex(({ type, index }) => index > last && type === 'ADVANCE');
  const departures = blocks.slice(last, serviceIndex).filter(({ type }) => type === 'DEPART');
  const computeRank = (block: DescribedBlock): number => {
    const label = getQueueLabel(block);
    if (label === null) return 2 * blocks.length;
    const entryCount = blocks.filter((other) => other.type === 'QUEUE' && getQueueLabel(other) === label).length;
    return entryCount + (departures.some((other) => getQueueLabel(other) === label) ? blocks.length : 0);
  };
  return group
    .filter(({ index }) => index >= first)
    .reduce((best, block) => (computeRank(block) >= computeRank(best) ? block : best));
}

/** Maps the index of each QUEUE block that has no symbol to the QUEUE block that is drawn for its group. */
export function findStatisticsQueues(
  blocks: readonly DescribedBlock[],
  isBoundary: (block: DescribedBlock) => boolean,
): Map<number, DescribedBlock> {
  return new Map(
    groupQueueBlocks(blocks, isBoundary).flatMap((group) => {
      const drawn = selectDrawnQueue(blocks, group);
      return group
        .filter((block) => block !== drawn && getQueueLabel(block) !== null)
        .map(({ index }) => [index, drawn] as const);
    }),
  );
}
