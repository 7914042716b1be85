/** The entities that a GPSS model names in its text, and their measures. */
import type { EntityAttribute, GpssExpression } from './expressions.ts';
import type { BlockOperator, BlockType, EntityLabel, GpssCommand, GpssModel, GpssOperand } from './model.ts';

// prettier-ignore
export const ENTITY_KINDS = [
  'facility', 'storage', 'queue', 'table', 'chain', 'savevalue', 'switch', 'matrix', 'group', 'numericGroup',
  'function', 'variable', 'bvariable', 'stream',
] as const;

export type EntityKind = (typeof ENTITY_KINDS)[number];

function invertGroups<Key extends string>(
  groups: Partial<Record<EntityKind, readonly Key[]>>,
): Partial<Record<Key, EntityKind>> {
  const entries = Object.entries(groups).flatMap(([kind, keys]) => keys.map((key) => [key, kind]));
  return Object.fromEntries(entries) as Partial<Record<Key, EntityKind>>;
}

export const KIND_BY_ATTRIBUTE = invertGroups<EntityAttribute>({
  facility: ['F', 'FC', 'FI', 'FR', 'FT', 'FV'],
  storage: ['R', 'S', 'SA', 'SC', 'SE', 'SF', 'SM', 'SR', 'ST', 'SV'],
  queue: ['Q', 'QA', 'QC', 'QM', 'QT', 'QX', 'QZ'],
  table: ['TB', 'TC', 'TD'],
  chain: ['CA', 'CC', 'CH', 'CM', 'CT'],
  savevalue: ['X'],
  switch: ['LS'],
  group: ['GT'],
  numericGroup: ['GN'],
  function: ['FN'],
  variable: ['V'],
  bvariable: ['BV'],
  stream: ['RN'],
});

/** The kind of the entity in operand A. */
export const KIND_BY_BLOCK = invertGroups<BlockType>({
  facility: ['SEIZE', 'RELEASE', 'PREEMPT', 'RETURN', 'FAVAIL', 'FUNAVAIL'],
  storage: ['ENTER', 'LEAVE', 'SAVAIL', 'SUNAVAIL'],
  queue: ['QUEUE', 'DEPART'],
  table: ['TABULATE'],
  chain: ['LINK', 'UNLINK'],
  savevalue: ['SAVEVALUE'],
  switch: ['LOGIC'],
  matrix: ['MSAVEVALUE'],
});

/** The attribute that each state operator tests, and whether it must be non-zero. */
export const STATE_TESTS: Partial<Record<BlockOperator, readonly [EntityAttribute, boolean]>> = {
  U: ['F', true],
  NU: ['F', false],
  I: ['FI', true],
  NI: ['FI', false],
  FV: ['FV', true],
  FNV: ['FV', false],
  LS: ['LS', true],
  LR: ['LS', false],
  M: ['MB', true],
  NM: ['MB', false],
  SE: ['SE', true],
  SNE: ['SE', false],
  SF: ['SF', true],
  SNF: ['SF', false],
  SV: ['SV', true],
  SNV: ['SV', false],
};

/** In the order in which results show them. */
const MEASURED_KINDS = ['facility', 'storage', 'queue', 'table', 'chain', 'savevalue'] as const;
export type MeasuredKind = (typeof MEASURED_KINDS)[number];

/** A longer SELECT range adds no measured entities. */
const MAX_MEASURED_RANGE = 100;

export interface MeasuredEntity {
  readonly kind: MeasuredKind;
  readonly label: EntityLabel;
}

/** Returns the name or number that `operand` consists of, or null if it is computed. */
export function getStaticLabel(operand: GpssOperand | null | undefined): EntityLabel | null {
  return operand?.kind === 'name' ? operand.name : operand?.kind === 'number' ? operand.value : null;
}

export function convertLabel(label: EntityLabel): GpssExpression {
  return typeof label === 'string' ? { kind: 'name', name: label } : { kind: 'number', value: label };
}

function listDefinedLabels(command: GpssCommand, kind: MeasuredKind): (EntityLabel | null)[] {
  if (command.kind === 'storage' || command.kind === 'table') return command.kind === kind ? [command.label] : [];
  if (command.kind === 'qtable')
    return kind === 'table' ? [command.label] : kind === 'queue' ? [getStaticLabel(command.argument)] : [];
  if (command.kind !== 'initial' || command.target.kind !== 'attribute') return [];
  return KIND_BY_ATTRIBUTE[command.target.attribute] === kind ? [getStaticLabel(command.target.entity)] : [];
}

/** Returns the entities that have metrics: those that the text names, and those in a constant SELECT range. */
export function listMeasuredEntities({ blocks, commands }: GpssModel): MeasuredEntity[] {
  const constants = new Map<EntityLabel | null, number>();
  for (const command of commands) {
    if (command.kind === 'equ' && command.value.kind === 'number') constants.set(command.name, command.value.value);
  }
  const resolveLabel = (label: EntityLabel | null): EntityLabel | null => constants.get(label) ?? label;
  const selectable = blocks.flatMap(({ type, operands }) => {
    const [from, to] = [operands[1], operands[2]].map((operand) => resolveLabel(getStaticLabel(operand)));
    if (type !== 'SELECT' || typeof from !== 'number' || typeof to !== 'number') return [];
    return to - from < MAX_MEASURED_RANGE ? Array.from({ length: to - from + 1 }, (_, i) => from + i) : [];
  });
  return MEASURED_KINDS.flatMap((kind) => {
    const labels = [
      ...commands.flatMap((command) => listDefinedLabels(command, kind)),
      ...blocks.flatMap(({ type, operands }) => (KIND_BY_BLOCK[type] === kind ? [getStaticLabel(operands[0])] : [])),
    ];
    const isSelected = labels.includes(null) && (kind === 'facility' || kind === 'queue' || kind === 'chain');
    const synonyms = Map.groupBy(
      [...labels.filter((label) => label !== null), ...(isSelected ? selectable : [])],
      resolveLabel,
    );
    return [...synonyms.values()].map((group) => ({
      kind,
      label: group.find((label) => typeof label === 'string') ?? group[0],
    }));
  });
}
