/** The constants and configuration that the GPSS parts of the kernel and of the compiler share. */
import type { EntityKind } from '../../ir/gpss/entities.ts';

/** A block's resume points are consecutive: the pause of a traced run, the entry attempt, and the wait inside it. */
const LABELS_PER_BLOCK = 3;

export function getBlockLabel(block: number): number {
  return LABELS_PER_BLOCK * block - 1;
}

export function getLabelBlock(label: number): number {
  return ((label + 1) / LABELS_PER_BLOCK) | 0;
}

/** String i of the model is the value (i + 1) · STRING_UNIT. */
export const STRING_UNIT = -1.0715086071862673e301;

/** Selects a transaction's priority where a parameter number is expected. */
export const PRIORITY_ATTRIBUTE = -1;

/** Entities that the text does not name, such as those of `SEIZE P1`. */
export const MAX_COMPUTED_ENTITIES = 10_000;

/** FUNAVAIL operands B, E and G. */
export const DISPOSITIONS = { default: 0, RE: 1, CO: 2 } as const;

/** Why a transaction is on the current events chain. */
export const READY_CAUSES = { due: 0, drawn: 1, admitted: 2, retry: 3, yielded: 4, sent: 5 } as const;

export const RELATIONS = ['E', 'NE', 'G', 'GE', 'L', 'LE', 'MIN', 'MAX'] as const;

/** `name` indexes `names`, or is -1 for the entity `number`. */
export interface EntityReference {
  readonly kind: EntityKind;
  readonly name: number;
  readonly number: number;
}

export interface TableDefinition {
  readonly firstLimit: number;
  readonly width: number;
  readonly classCount: number;
  /** Of its frequencies in `elements`. */
  readonly offset: number;
}

export interface MatrixDefinition {
  readonly dimensions: readonly number[];
  readonly offset: number;
  readonly size: number;
}

export interface GpssConfig {
  /** Block n is `blocks[n - 1]`, and its site is n - 1. */
  readonly blocks: readonly { readonly type: string; readonly label: string | null; readonly line: number }[];
  readonly names: readonly string[];
  readonly strings: readonly string[];
  /** The entity operands that are cached. The first `measuredCount` are the measured entities, in slots from 1. */
  readonly references: readonly EntityReference[];
  readonly measuredCount: number;
  /** An entity's slot indexes its state, level, sample and cell. Slot 0 is unused. */
  readonly slotCount: number;
  readonly queueCount: number;
  readonly siteCount: number;
  readonly tables: readonly TableDefinition[];
  readonly matrices: readonly MatrixDefinition[];
  readonly elementCount: number;
  readonly hasRetries: boolean;
  /** Some operand reads a block's counts or its match chain. */
  readonly hasBlockReads: boolean;
  readonly hasTraceBlocks: boolean;
  readonly hasStringCalls: boolean;
}
