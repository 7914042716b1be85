/** Definitions and uses of names. Also available, possibly incomplete, for a model with errors. */
import type { Name, Range } from './syntax/tree.ts';

export type SymbolKind =
  | 'param'
  | 'table'
  | 'row'
  | 'column'
  | 'var'
  | 'counter'
  | 'level'
  | 'tally'
  | 'resource'
  | 'list'
  | 'function'
  | 'procedure'
  | 'process'
  | 'source'
  | 'handle'
  | 'output'
  | 'place'
  | 'transition'
  | 'segment'
  | 'copy'
  | 'tokenAttribute'
  | 'attribute'
  | 'local';

export interface Definition {
  readonly name: Name;
  readonly kind: SymbolKind;
  /** Where the bare name can be used; null is everywhere. */
  readonly visible: Range | null;
}

/** A name in the text, where it is defined or used. */
export interface Occurrence extends Range {
  readonly definition: Definition;
}

/** Each table is keyed by the offset of a name, so a procedure or a segment counts once however often it is copied. */
export class Symbols {
  readonly definitions = new Map<number, Definition>();
  readonly occurrences = new Map<number, Occurrence>();
  /** Completion candidates for each member name, including an empty one. */
  readonly members = new Map<number, () => readonly string[]>();

  define(name: Name, kind: SymbolKind, visible: Range | null): Definition {
    const definition = this.definitions.get(name.from) ?? { name, kind, visible };
    this.definitions.set(name.from, definition);
    this.use(name, definition);
    return definition;
  }

  use({ from, to }: Range, definition: Definition): void {
    this.occurrences.set(from, { from, to, definition });
  }

  /** The name that an offset is in, or at the end of. */
  at(offset: number): Occurrence | undefined {
    return [...this.occurrences.values()].find(({ from, to }) => from <= offset && offset <= to);
  }

  listOccurrences(definition: Definition): Occurrence[] {
    return [...this.occurrences.values()].filter((found) => found.definition === definition);
  }

  listVisibleDefinitions(offset: number): Definition[] {
    return [...this.definitions.values()].filter(
      ({ visible }) => !visible || (visible.from <= offset && offset <= visible.to),
    );
  }
}
