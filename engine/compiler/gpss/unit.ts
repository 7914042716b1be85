/** The tables that the GPSS emitters share. Names and strings become indices. */
import { ENTITY_KINDS, type EntityKind, listMeasuredEntities } from '../../ir/gpss/entities.ts';
import type { EntityLabel, GpssModel } from '../../ir/gpss/model.ts';
import type { Span } from '../../ir/model.ts';
import {
  type EntityReference,
  type GpssConfig,
  MAX_COMPUTED_ENTITIES,
  type MatrixDefinition,
  STRING_UNIT,
  type TableDefinition,
} from '../../kernel/gpss/codes.ts';
import { type Code, js } from '../code.ts';
import type { CompilationUnit } from '../emit/compilation-unit.ts';
import { gpssAbi } from './abi.ts';
import { type GpssAnalysis, analyzeGpssModel } from '../analysis/gpss.ts';

export class GpssUnit {
  readonly analysis: GpssAnalysis;
  readonly blockNumbers = new Map<string, number>();
  readonly tables: TableDefinition[] = [];
  readonly matrices: MatrixDefinition[] = [];
  readonly #names = new Map<string, number>();
  readonly #strings = new Map<string, number>();
  readonly #references: EntityReference[] = [];
  readonly #referenceIndices = new Map<string, number>();
  readonly #measuredCount: number;
  #elementCount = 0;
  #hasComputedEntities = false;

  constructor(
    readonly base: CompilationUnit,
    readonly model: GpssModel,
  ) {
    this.analysis = analyzeGpssModel(model);
    for (const { label, span } of model.blocks) {
      const site = base.addSite(span);
      if (label !== null) this.blockNumbers.set(label, site + 1);
    }
    for (const { kind, label } of listMeasuredEntities(model)) this.#addReference(kind, label);
    this.#measuredCount = this.#references.length;
  }

  getNameIndex(name: string): number {
    return this.#names.getOrInsert(name, this.#names.size);
  }

  encodeString(text: string): number {
    return (this.#strings.getOrInsert(text, this.#strings.size) + 1) * STRING_UNIT;
  }

  /** Returns the offset of `count` new elements. */
  allocateElements(count: number): number {
    return (this.#elementCount += count) - count;
  }

  /** Emits the statement that makes `span` the location of later errors. */
  emitCommandSite(span: Span): Code {
    return js`${gpssAbi.gpssState.commandSite} = ${this.base.addSite(span)};`;
  }

  #addReference(kind: EntityKind, label: EntityLabel): number {
    return this.#referenceIndices.getOrInsertComputed(`${kind} ${label}`, () => {
      const name = typeof label === 'string' ? this.getNameIndex(label) : -1;
      const number = typeof label === 'string' ? 0 : label;
      return this.#references.push({ kind, name, number }) - 1;
    });
  }

  /** Emits the slot of an entity that is looked up once. */
  emitCachedEntity(kind: EntityKind, label: EntityLabel): Code {
    const index = this.#addReference(kind, label);
    return js`(${gpssAbi.referenceSlots}[${index}] || ${gpssAbi.resolveReference(index)})`;
  }

  emitComputedEntity(kind: EntityKind, number: Code): Code {
    this.#hasComputedEntities = true;
    return gpssAbi.findEntity(ENTITY_KINDS.indexOf(kind), number);
  }

  /** Call after all code is emitted. */
  buildConfig(): GpssConfig {
    const { blocks, commands } = this.model;
    const { hasRetries, hasBlockReads, hasTraceBlocks, hasStringCalls } = this.analysis;
    // After an EQU, a reference may denote a further entity. Slot 0 and stream 1 add two.
    const slotCount =
      2 + this.#references.length + commands.length + (this.#hasComputedEntities ? MAX_COMPUTED_ENTITIES : 0);
    return {
      blocks: blocks.map(({ type, label, span }) => ({ type, label, line: span.line })),
      names: [...this.#names.keys()],
      strings: [...this.#strings.keys()],
      references: this.#references,
      measuredCount: this.#measuredCount,
      slotCount,
      queueCount: 3 * slotCount + blocks.length + 1,
      siteCount: this.base.sites.length,
      tables: this.tables,
      matrices: this.matrices,
      elementCount: this.#elementCount,
      hasRetries,
      hasBlockReads,
      hasTraceBlocks,
      hasStringCalls,
    };
  }
}
