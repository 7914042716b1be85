/** The nodes of resources and lists, which all routes of a scheme share. */
import type { Sized } from '../../ir/model.ts';
import type { Expression, Ref, Statement } from '../../ir/nodes.ts';
import type { DiagramInput } from './control-flow.ts';
import type { GraphBuilder } from './graph-builder.ts';
import type { GraphNode } from './graph.ts';
import { formatExpression } from './source-text.ts';
import { evaluateCell, evaluateStatic, listRange, type Bindings } from './static-values.ts';

/** An array with more cells is drawn as one station. */
const MAX_EXPANDED_CELLS = 64;
/** A subscript that is not static is drawn as a branch to each cell, up to this count. */
const MAX_BRANCH_CELLS = 8;

/** A zero-based cell, or undefined for the whole declaration. */
export type Cell = number | undefined;

const countCells = (dimensions: readonly number[]): number => dimensions.reduce((product, size) => product * size, 1);

/** Returns the cells of `declaration` that `ref` can select. */
export function listCells({ model }: DiagramInput, { dimensions }: Sized, ref: Ref, bindings: Bindings): Cell[] {
  const cellCount = countCells(dimensions);
  if (dimensions.length === 0 || cellCount > MAX_EXPANDED_CELLS) return [undefined];
  const cell = evaluateCell(model, ref, dimensions, bindings);
  if (!Number.isNaN(cell)) return [cell];
  return cellCount > MAX_BRANCH_CELLS ? [undefined] : listRange(0, cellCount - 1);
}

/** Whether the text does not fix which of several separately drawn cells `ref` selects. */
export function isComputed({ model }: DiagramInput, { dimensions }: Sized, ref: Ref, bindings: Bindings): boolean {
  const cellCount = countCells(dimensions);
  return (
    cellCount > 1 && cellCount <= MAX_EXPANDED_CELLS && Number.isNaN(evaluateCell(model, ref, dimensions, bindings))
  );
}

export function formatCellName({ name, dimensions, labels }: Sized, cell: Cell): string {
  if (dimensions.length === 0) return name;
  if (cell === undefined) return name + dimensions.map((size) => `[1..${size}]`).join('');
  const subscripts = dimensions.map((size, axis) => {
    const stride = dimensions.slice(axis + 1).reduce((product, other) => product * other, 1);
    const position = Math.floor(cell / stride) % size;
    return `[${labels?.[axis]?.[position] ?? position + 1}]`;
  });
  return name + subscripts.join('');
}

export function addChannel(input: DiagramInput, builder: GraphBuilder, index: number, cell: Cell): GraphNode {
  const resource = input.model.resources[index];
  const label = formatCellName(resource, cell);
  const expression = resource.capacity.at(cell ?? 0) ?? resource.capacity[0];
  const capacity = evaluateStatic(input.model, expression);
  return builder.addNode({
    id: `channel:${label}`,
    kind: 'channel',
    label,
    details: [
      resource.shifts
        ? input.t('diagram:shifts')
        : capacity !== 1 && input.t('diagram:capacity', { value: formatValue(input, expression) }),
      resource.failures && input.t('diagram:failures'),
    ].filter((line) => typeof line === 'string'),
    capacity: Number.isNaN(capacity) ? undefined : capacity,
    subject: { table: 'resources', index, cell },
    span: resource.span,
  });
}

function formatValue({ model, text }: DiagramInput, expression: Expression): string {
  const value = evaluateStatic(model, expression);
  return Number.isNaN(value) ? formatExpression(text, expression) : String(value);
}

export function addQueue(
  input: DiagramInput,
  builder: GraphBuilder,
  subject: { table: 'resources' | 'lists'; index: number; cell: Cell },
  statement?: Statement,
): GraphNode {
  const { table, index, cell } = subject;
  const declaration = input.model[table][index];
  const name = formatCellName(declaration, cell);
  const limits = table === 'resources' ? input.model.resources[index].queueLimit : null;
  const limit = limits?.at(cell ?? 0) ?? limits?.[0];
  const details = limit ? [input.t('diagram:queueLimit', { value: formatValue(input, limit) })] : [];
  const fields = { id: `queue:${name}`, label: name, details, subject, span: declaration.span };
  return builder.addNode({ ...fields, kind: 'queue' }, statement);
}
