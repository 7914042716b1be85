/** The queueing scheme of a GPSS model. A block without a symbol becomes a junction, which the builder removes. */
import { getStaticLabel } from '../../ir/gpss/entities.ts';
import type { BlockType, GpssModel } from '../../ir/gpss/model.ts';
import type { DiagramInput } from './control-flow.ts';
import { describeBlocks, type DescribedBlock } from './gpss-blocks.ts';
import { addDetail, GraphBuilder, type Frontier, type NodeFields, type OpenEdge } from './graph-builder.ts';
import type { Graph, GraphNode } from './graph.ts';
import { distributeFrontier, listArrivals, listStations, type Transition, type Visit } from './observed-routes.ts';
import { assignDesignations } from './scheme.ts';
import { findStatisticsQueues } from './statistics-queues.ts';

const SEIZING_TYPES: readonly BlockType[] = ['SEIZE', 'PREEMPT', 'ENTER'];
const STATION_TYPES: readonly BlockType[] = [...SEIZING_TYPES, 'QUEUE', 'LINK'];
const RELEASING_TYPES: readonly BlockType[] = ['RELEASE', 'RETURN', 'LEAVE'];
const WAITING_TYPES: readonly BlockType[] = ['TEST', 'GATE', 'ASSEMBLE', 'GATHER', 'MATCH'];
const CONTROL_TYPES: readonly BlockType[] = [
  'SPLIT',
  'UNLINK',
  'DISPLACE',
  'FAVAIL',
  'FUNAVAIL',
  'SAVAIL',
  'SUNAVAIL',
  'LOGIC',
];

const getEntityName = ({ operandTexts }: DescribedBlock): string => (operandTexts.at(0) ?? '').toUpperCase();

function formatInterval({ operandTexts: [mean = '', spread = ''], operands }: DescribedBlock): string {
  if (Number(spread) === 0) return `t = ${mean.replace(/^\((.*\))\)$/, '$1') || 0}`;
  const modifier = operands.at(1);
  return `t = ${mean || 0} ${modifier?.kind === 'attribute' && modifier.attribute === 'FN' ? '×' : '±'} ${spread}`;
}

/** Numbers the visits if the transactions of one segment seize a channel in several blocks. */
function formatVisitNumber(blocks: readonly DescribedBlock[], block: DescribedBlock): string | undefined {
  if (!SEIZING_TYPES.includes(block.type)) return undefined;
  const visits = blocks.filter(
    (other) =>
      other.type === block.type && other.segment === block.segment && getEntityName(other) === getEntityName(block),
  );
  return visits.length > 1 ? `(${visits.indexOf(block) + 1})` : undefined;
}

function describeChannel(
  { t }: DiagramInput,
  { commands }: GpssModel,
  block: DescribedBlock,
  label: string,
): NodeFields {
  if (block.type !== 'ENTER') return { id: `channel:${label}`, kind: 'channel', label, capacity: 1 };
  const storage = commands.findLast((command) => command.kind === 'storage' && String(command.label) === label);
  const capacity =
    storage?.kind === 'storage' && storage.capacity.kind === 'number' ? storage.capacity.value : undefined;
  const details = capacity ? [t('diagram:capacity', { value: capacity })] : [];
  return { id: `channel:storage:${label}`, kind: 'channel', label, capacity, details };
}

/** A probability is omitted, since the arcs show it. */
function formatTransferMode({ operandTexts, hasComputedExit }: DescribedBlock): string {
  return hasComputedExit ? operandTexts.filter(Boolean).join(',') : operandTexts[0].replace(/^[\d.]+$/, '');
}

/** `name` is the entity that the block refers to. */
function describeNode(input: DiagramInput, gpss: GpssModel, block: DescribedBlock, name: string): NodeFields {
  const { t } = input;
  const { id, type, heading, operandTexts, exits, segment: processType } = block;
  const createFields = (kind: NodeFields['kind'], label: string): NodeFields => ({ id, kind, label, processType });
  if (type === 'GENERATE') {
    const limit = operandTexts.at(3);
    const label = operandTexts.at(0) ? formatInterval(block) : '';
    return { ...createFields('source', label), details: limit ? [t('diagram:arrivalLimit', { value: limit })] : [] };
  }
  if (type === 'QUEUE' || type === 'LINK') return { id: `queue:${type}:${name}`, kind: 'queue', label: name };
  if (SEIZING_TYPES.includes(type)) return describeChannel(input, gpss, block, name);
  if (RELEASING_TYPES.includes(type)) return createFields('action', t('diagram:release', { name }));
  if (type === 'ADVANCE') return createFields('delay', formatInterval(block));
  if (type === 'TERMINATE') return createFields('exit', block.label ?? t('diagram:exit'));
  if (CONTROL_TYPES.includes(type) || exits.length === 0) return createFields('action', heading);
  if (exits.length > 1) {
    const condition = type === 'TRANSFER' ? formatTransferMode(block) : heading.replace(/,[^,]*$/, '');
    return createFields('branch', condition);
  }
  return createFields(WAITING_TYPES.includes(type) ? 'gate' : 'junction', WAITING_TYPES.includes(type) ? heading : '');
}

/** The node that a transaction leaves when it leaves a block, after `visit` if the block's entity was observed. */
interface BlockNode {
  readonly id: string;
  readonly visit?: Visit;
}

/**
 * Returns the nodes of each block. A block with `arrivals` has one for each observed entity, and so have the blocks
 * without a symbol that follow it.
 */
function addBlockNodes(
  input: DiagramInput,
  gpss: GpssModel,
  builder: GraphBuilder,
  blocks: readonly DescribedBlock[],
  arrivals: readonly (readonly Transition[])[],
): BlockNode[][] {
  const jumpTargets = new Set(
    blocks.flatMap(({ index, exits }) => exits.flatMap(({ target }) => (target === index + 1 ? [] : target))),
  );
  const getKind = (block: DescribedBlock) => describeNode(input, gpss, block, '').kind;
  const drawnQueues = findStatisticsQueues(blocks, (block) => !['junction', 'branch'].includes(getKind(block)));
  /** The block that seized a channel, while only blocks without a symbol have followed it. */
  let service: DescribedBlock | null = null;
  let visits: (Visit | undefined)[] = [undefined];
  /** The latest label, while only blocks without a symbol have followed it. It names an exit. */
  let routeLabel: string | null = null;
  return blocks.map((block) => {
    const { type, id, index, span } = block;
    const { label } = describeNode(input, gpss, block, getEntityName(block));
    const drawnQueue = drawnQueues.get(index);
    const kind = drawnQueue ? 'junction' : getKind(block);
    if (block.label) routeLabel = block.label;
    if (jumpTargets.has(index)) [service, visits] = [null, [undefined]];
    const endsService = !!service && RELEASING_TYPES.includes(type) && getEntityName(service) === getEntityName(block);
    // A refused transaction remains in the last QUEUE block, so the blocks after the drawn queue belong to its node.
    const queue = drawnQueue && drawnQueue.index < index ? drawnQueue : undefined;
    const owner = queue ?? (service && (endsService || type === 'ADVANCE') ? service : block);
    const exitLabel = routeLabel;
    if (kind !== 'junction' || type === 'TRANSFER') routeLabel = null;
    if (arrivals[index].length > 0) visits = listStations(arrivals[index]).map((station) => ({ site: index, station }));
    else if (owner === block && kind !== 'junction') visits = [undefined];
    if (kind === 'channel') service = block;
    else if (endsService || (owner === block && kind !== 'junction') || type === 'TRANSFER') service = null;

    return visits.map((visit) => {
      const junction = { id: visit ? `${id}/${visit.station}` : id, kind: 'junction', label: '' } as const;
      const name = String(visit?.station ?? getEntityName(owner));
      const fields = describeNode(input, gpss, kind === 'exit' ? { ...block, label: exitLabel } : owner, name);
      const node = builder.addNode(owner === block && kind === 'junction' ? { ...fields, ...junction } : fields);
      node.blocks.push(index);
      node.spans.push(span);
      if (visit) node.isObserved = true;
      if (owner !== block && type === 'ADVANCE') addDetail(node, label);
      return { id: owner === block ? node.id : builder.addNode(junction).id, visit };
    });
  });
}

/** Returns the node of the user chain that `block` names, if it is an UNLINK. */
export function findUnlinkedChain(
  nodes: Iterable<GraphNode>,
  { type, operands }: DescribedBlock,
): GraphNode | undefined {
  return type === 'UNLINK'
    ? Iterator.from(nodes).find(({ id }) => id === `queue:LINK:${getStaticLabel(operands[0])}`)
    : undefined;
}

/** Returns the edges that enter each block. An unlinked transaction leaves its chain, to which UNLINK sends a signal. */
function listEntries(builder: GraphBuilder, blocks: readonly DescribedBlock[], nodes: readonly BlockNode[][]) {
  const entries = blocks.map((): { segment: number; edge: OpenEdge }[] => []);
  for (const block of blocks) {
    const { index, exits, segment } = block;
    const chain = findUnlinkedChain(builder.nodes.values(), block);
    for (const exit of exits) {
      const { target, kind } = exit;
      const label = exit.label ?? formatVisitNumber(blocks, block);
      for (const { id: source, visit } of nodes[index]) {
        if (chain && kind === 'signal') {
          builder.connect([{ source, kind }], chain.id, segment);
          entries[target].push({ segment: blocks[chain.blocks[0]].segment, edge: { source: chain.id } });
        } else
          entries[target].push({ segment, edge: { source, label, kind: kind === 'signal' ? kind : 'flow', visit } });
      }
    }
  }
  return entries;
}

export function buildGpssScheme(input: DiagramInput, gpss: GpssModel): Graph {
  const builder = new GraphBuilder();
  const blocks = describeBlocks(input, gpss);
  const arrivals = blocks.map(({ index, type, operands, hasComputedExit }) => {
    const isIndirect = STATION_TYPES.includes(type) && getStaticLabel(operands[0]) === null;
    if (isIndirect || hasComputedExit) builder.computedSites.add(index);
    return isIndirect ? listArrivals(input.routes, index, 0) : [];
  });
  const nodes = addBlockNodes(input, gpss, builder, blocks, arrivals);
  listEntries(builder, blocks, nodes).forEach((entries, index) => {
    const block = blocks[index];
    for (const [segment, group] of Map.groupBy(entries, (entry) => entry.segment)) {
      const frontier = group.map(({ edge }) => edge);
      const addBranch = (entry: Frontier): string => {
        const fields = { id: `${block.id}/entity`, label: getEntityName(block), span: block.span };
        builder.connect(entry, builder.addNode({ ...fields, kind: 'branch', processType: segment }).id, segment);
        return fields.id;
      };
      const edgesByStation = distributeFrontier(arrivals[index], frontier, addBranch);
      for (const { id, visit } of nodes[index]) {
        const edges =
          visit?.site === index
            ? edgesByStation.get(visit.station)
            : frontier.filter((edge) => !visit || edge.visit === visit);
        builder.connect(edges ?? [], id, segment, formatVisitNumber(blocks, block));
      }
    }
  });
  const graph = builder.build();
  assignDesignations(input, graph);
  return graph;
}
