/** The control flow between GPSS blocks, and the block diagram. */
import type { GpssBlock, GpssModel } from '../../ir/gpss/model.ts';
import { listComponents } from './components.ts';
import type { DiagramInput } from './control-flow.ts';
import { hasFlag } from './gpss-symbols.ts';
import { GraphBuilder, type NodeFields, type OpenEdge } from './graph-builder.ts';
import type { Graph, NodeKind } from './graph.ts';
import { formatNumber } from './source-text.ts';

export interface BlockExit extends Omit<OpenEdge, 'source'> {
  /** A zero-based block index, or NaN if the destination is computed during the run. */
  readonly target: number;
}

export interface DescribedBlock extends GpssBlock {
  /** The nearest preceding label or the GENERATE ordinal, and the offset from that block. */
  readonly id: string;
  readonly index: number;
  /** The ordinal, from 0, of the GENERATE whose transactions reach the block: the nearest preceding one if it does. */
  readonly segment: number;
  readonly operandTexts: readonly string[];
  /** The statement without its label and comment. */
  readonly heading: string;
  readonly exits: readonly BlockExit[];
  /** Whether the text does not fix a destination. `exits` then has the observed ones. */
  readonly hasComputedExit: boolean;
}

/** The operand that names the destination if a test fails or a signal is sent. */
const ALTERNATE_OPERANDS: Partial<Record<GpssBlock['type'], number>> = {
  TEST: 2,
  GATE: 1,
  EXAMINE: 2,
  SCAN: 5,
  SELECT: 5,
  ALTER: 6,
  REMOVE: 5,
};
const SIGNAL_OPERANDS: Partial<Record<GpssBlock['type'], number>> = { SPLIT: 1, UNLINK: 1, PREEMPT: 2, DISPLACE: 1 };

function splitOperandTexts(line: string, { type, operator, operands }: GpssBlock): string[] {
  const verb = new RegExp(String.raw`^(?:.*?\s)??${type}\s+${operator ? String.raw`\S+\s+` : ''}`, 'i');
  const operandCount = operands.findLastIndex(Boolean) + 1;
  const texts = [''];
  let depth = 0;
  // Spaces also separate operands.
  for (const character of line.replace(verb, '').replace(/\s*,\s*/g, ',')) {
    if (depth === 0 && character === ';') break;
    depth += Number(character === '(') - Number(character === ')');
    const isSpace = /\s/.test(character);
    if (depth > 0 || !(isSpace || character === ',')) texts[texts.length - 1] += character;
    else if (!isSpace || texts.at(-1) !== '') texts.push('');
  }
  return texts.slice(0, operandCount).map((text) => text.trim());
}

function listExits(
  { t, routes }: DiagramInput,
  block: GpssBlock,
  index: number,
  texts: readonly string[],
  labels: ReadonlyMap<string | null, number>,
): BlockExit[] {
  const { type, operands } = block;
  const next = index + 1;
  const findTarget = (position: number): number => {
    const operand = operands.at(position);
    if (!operand) return next;
    if (operand.kind === 'number') return operand.value - 1;
    return operand.kind === 'name' ? (labels.get(operand.name) ?? NaN) : NaN;
  };
  const createAlternative = (position: number, label: string): BlockExit => ({
    target: findTarget(position),
    kind: 'alternative',
    label,
  });
  if (type === 'TERMINATE') return [];
  if (type === 'LOOP') return [{ target: next, label: t('diagram:done') }, createAlternative(1, t('diagram:repeat'))];
  if (type === 'LINK') return operands.at(2) ? [{ target: findTarget(2) }] : [];
  if (type === 'TRANSFER') {
    const mode = operands.at(0);
    if (!mode) return [{ target: findTarget(1) }];
    if (mode.kind !== 'keyword') {
      const value = mode.kind === 'number' ? mode.value : NaN;
      const share = value > 1 ? value / 1000 : value;
      const [rest, label] = Number.isNaN(share) ? [t('diagram:else'), texts[0]] : [1 - share, share].map(formatNumber);
      return [{ target: findTarget(1), label: rest }, createAlternative(2, label)];
    }
    if (mode.keyword === 'FN' || mode.keyword === 'P') return [{ target: NaN }];
    if (mode.keyword === 'SBR') {
      const isReturnObserved = routes?.jumps.some(([, to]) => to === next);
      return isReturnObserved
        ? [{ target: findTarget(1) }]
        : [{ target: next }, { target: findTarget(1), kind: 'alternative' }];
    }
    if (mode.keyword === 'BOTH' || mode.keyword === 'SIM')
      return [{ target: findTarget(1) }, createAlternative(2, t('diagram:else'))];
    const increment = operands.at(3);
    const step = increment?.kind === 'number' ? Math.max(1, increment.value) : 1;
    const count = operands.at(2) ? Math.floor((findTarget(2) - findTarget(1)) / step) + 1 : 1;
    if (Number.isNaN(count)) return [{ target: NaN }];
    return Array.from({ length: Math.min(count, 64) }, (_, offset) => ({ target: findTarget(1) + offset * step }));
  }
  const [alternate, signal] = [ALTERNATE_OPERANDS[type], SIGNAL_OPERANDS[type]];
  if (alternate !== undefined && operands.at(alternate)) {
    return [{ target: next, label: t('diagram:yes') }, createAlternative(alternate, t('diagram:no'))];
  }
  const signals: BlockExit[] =
    signal !== undefined && operands.at(signal) ? [{ target: findTarget(signal), kind: 'signal' }] : [];
  const overflow = type === 'UNLINK' && operands.at(5) ? [createAlternative(5, t('diagram:else'))] : [];
  return [{ target: next }, ...signals, ...overflow];
}

/** `TRANSFER FN,F` and `TRANSFER ,FN$F` go to the labels that the function F lists. */
function listFunctionExits(
  { commands }: GpssModel,
  { operands }: GpssBlock,
  labels: ReadonlyMap<string | null, number>,
): BlockExit[] {
  const operand = operands.at(1);
  const entity = operand?.kind === 'attribute' && operand.attribute === 'FN' ? operand.entity : operand;
  const mode = operands.at(0);
  if (entity === operand && (mode?.kind !== 'keyword' || mode.keyword !== 'FN')) return [];
  const label = entity?.kind === 'name' ? entity.name : entity?.kind === 'number' ? entity.value : null;
  return commands
    .flatMap((command) => (command.kind === 'function' && command.label === label ? command.points : []))
    .flatMap(({ y }) => (y.kind === 'name' ? [{ target: labels.get(y.name) ?? NaN }] : []));
}

/** Replaces the computed destinations of block `index` with those that the run reached. */
function resolveExits({ routes }: DiagramInput, index: number, exits: readonly BlockExit[]): BlockExit[] {
  const observedTargets = (routes?.jumps ?? [])
    .flatMap(([from, to]) => (from === index && !exits.some(({ target }) => target === to) ? to : []))
    .sort((a, b) => a - b);
  return exits.flatMap((exit) =>
    Number.isNaN(exit.target) ? observedTargets.map((target) => ({ ...exit, target })) : exit,
  );
}

/** Gives each block that its own GENERATE does not reach to the first one that does, by the jumps in the text. */
function assignSegments(blocks: readonly DescribedBlock[]): DescribedBlock[] {
  const reachableSets = blocks
    .filter(({ type }) => type === 'GENERATE')
    .map(({ index }) => {
      const reached = new Set([index]);
      for (const each of reached)
        for (const { target } of blocks[each].hasComputedExit ? [] : blocks[each].exits) reached.add(target);
      return reached;
    });
  return blocks.map((block) => {
    const segment = reachableSets.findIndex((reached) => reached.has(block.index));
    return segment < 0 || reachableSets[block.segment].has(block.index) ? block : { ...block, segment };
  });
}

export function describeBlocks(input: DiagramInput, gpss: GpssModel): DescribedBlock[] {
  const labels = new Map(gpss.blocks.map(({ label }, index) => [label, index]));
  let [segment, anchor, anchorIndex] = [-1, 'block', 0];
  const blocks = gpss.blocks.map((block, index) => {
    const { type, label, operator, span } = block;
    if (type === 'GENERATE') segment++;
    if (label ?? type === 'GENERATE') [anchor, anchorIndex] = [label ?? `GENERATE#${segment + 1}`, index];
    const operandTexts = splitOperandTexts(input.text.slice(span.from, span.to), block);
    const tableExits = type === 'TRANSFER' ? listFunctionExits(gpss, block, labels) : [];
    const exits = tableExits.length > 0 ? tableExits : listExits(input, block, index, operandTexts, labels);
    return {
      ...block,
      id: `${anchor}+${index - anchorIndex}`,
      index,
      segment: Math.max(0, segment),
      operandTexts,
      heading: [type, operator, operandTexts.join(',')].filter(Boolean).join(' '),
      // No transaction can enter GENERATE.
      exits: resolveExits(input, index, exits).filter(
        ({ target }) => target in gpss.blocks && gpss.blocks[target].type !== 'GENERATE',
      ),
      hasComputedExit: exits.some(({ target }) => Number.isNaN(target)),
    };
  });
  return assignSegments(blocks);
}

function getSymbolKind({ type, exits }: DescribedBlock): NodeKind {
  if (type === 'GENERATE' || type === 'TERMINATE') return 'terminator';
  if (type === 'TEST' || type === 'GATE' || exits.filter(({ kind }) => kind !== 'signal').length > 1) return 'decision';
  return 'process';
}

/** In characters. A rhombus is twice as wide as its text. */
const MAX_DECISION_LINE_LENGTH = 22;

/** Joins `texts` with commas, and starts a new line after a comma where a line would exceed `maxLength`. */
function wrapOperands(texts: readonly string[], maxLength: number): string[] {
  const lines = [''];
  for (const [index, text] of texts.entries()) {
    const line = lines[lines.length - 1];
    if (line.length > 1 && line.length + text.length > maxLength) lines.push('');
    lines[lines.length - 1] += index < texts.length - 1 ? `${text},` : text;
  }
  return lines;
}

function describeSymbol(block: DescribedBlock): Omit<NodeFields, 'id'> {
  const { type, label, operator, operandTexts, heading } = block;
  const designation = hasFlag(type) ? operandTexts.at(0) : undefined;
  const kind = getSymbolKind(block);
  const maxLength = kind === 'decision' ? MAX_DECISION_LINE_LENGTH : Infinity;
  const operands = wrapOperands(operandTexts.slice(designation ? 1 : 0), maxLength);
  return {
    kind,
    blockType: type,
    label: label ? `${label}: ${heading}` : heading,
    details: [[label && `(${label})`, type, operator].filter(Boolean).join(' '), ...operands].filter(Boolean),
    designation,
  };
}

/** Returns one chart for each connected set of blocks. */
export function buildGpssBlockDiagrams(input: DiagramInput, gpss: GpssModel): Graph[] {
  const blocks = describeBlocks(input, gpss);
  const builder = new GraphBuilder();
  for (const block of blocks) {
    const { id, index, span, segment } = block;
    builder.addNode({ id, ...describeSymbol(block), processType: segment, span, blocks: [index] });
    for (const { target, ...edge } of block.exits)
      builder.connect([{ ...edge, source: id }], blocks[target].id, segment);
  }
  return listComponents(builder.build()).map((chart, index) => ({ ...chart, title: String(index + 1) }));
}
