/** A form is a list of fields: plain data that describes each field's value and edits. */
import type { Clause, Expr, Name, Range, SyntaxTree, TypeSyntax } from '../syntax/tree.ts';
import {
  createInsertion,
  createEmptyRange,
  createRemoval,
  createReplacement,
  getSourceText,
  type Edit,
} from './edit.ts';
import type { Notation } from './input-candidates.ts';
import { BLANK, createSlot, type Slot } from './slots.ts';

/** The kind of value that a field expects, which determines its picker. `duration` and `random` offer distributions. */
export type ExpectedKind =
  | 'duration'
  | 'random'
  | 'number'
  | 'constant'
  | 'condition'
  | 'any'
  | 'text'
  | 'target'
  | 'process'
  | 'resource'
  | 'list'
  | 'tally'
  | 'metric';

/** A keyword, labelled by `forms:option.<id>`, or a user-defined name. */
export interface Option {
  readonly id: string;
  readonly isName?: boolean;
  /** Overrides the default label. */
  readonly label?: string;
}

interface Labelled {
  /** The label is `forms:field.<key>`, unless `label` is set. */
  readonly key: string;
  readonly label?: string;
}

export interface ValueField extends Labelled {
  readonly kind: 'value';
  readonly slot: Slot;
  readonly expects: ExpectedKind;
}

/** Changing it renames every use. */
export interface NameField extends Labelled {
  readonly kind: 'name';
  readonly name: Name;
}

export interface FlagField extends Labelled {
  readonly kind: 'flag';
  readonly on: boolean;
  readonly toggle: readonly Edit[];
}

export interface ChoiceField extends Labelled {
  readonly kind: 'choice';
  /** Null if the source omits the clause. */
  readonly range: Range | null;
  readonly selected: Option;
  readonly options: () => readonly Option[];
  readonly choose: (id: string) => Edit[];
}

export interface Entry {
  readonly fields: readonly Field[];
  /** Null if the entry cannot be removed. */
  readonly remove: (() => Edit[]) | null;
}

/** A variable-length list of entries, such as parameters. Each addition is labelled by `forms:add.<key>`. */
export interface EntriesField extends Labelled {
  readonly kind: 'entries';
  readonly entries: readonly Entry[];
  readonly additions: readonly { readonly key: string; readonly add: (name: string) => Edit[] }[];
}

/** 1 minus the sum of the other probabilities; null if they are not constants. */
export interface RemainderField extends Labelled {
  readonly kind: 'remainder';
  readonly value: number | null;
}

export type Field = ValueField | NameField | FlagField | ChoiceField | EntriesField | RemainderField;

export const createKeywordOptions = (...ids: string[]): Option[] => ids.map((id) => ({ id }));

/** Returns the source ranges whose diagnostics `field` displays. */
export function getFieldRanges(field: Field): Range[] {
  if (field.kind === 'entries') return field.entries.flatMap(({ fields }) => fields.flatMap(getFieldRanges));
  if (field.kind === 'value') return field.slot.value ? [field.slot.value] : [];
  if (field.kind === 'choice') return field.range ? [field.range] : [];
  return field.kind === 'name' ? [field.name] : [];
}

export function listProcessTypeOptions({ declarations }: SyntaxTree): Option[] {
  return declarations.flatMap((it) => (it.kind === 'process' ? [{ id: it.name.text, isName: true }] : []));
}

export interface ClauseOptions {
  /** Defaults to the field's key. */
  readonly keyword?: string;
  readonly notation?: Notation | 'text';
  readonly along?: readonly Edit[];
  /** If true, clearing the field writes a placeholder instead of removing the clause. */
  readonly required?: boolean;
}

/**
 * Builds the fields of one line from left to right. An omitted clause is inserted at `end`, the end of the last range
 * visited.
 */
export class FieldBuilder {
  readonly tree: SyntaxTree;
  end: number;

  constructor(tree: SyntaxTree, start: number) {
    this.tree = tree;
    this.end = start;
  }

  advancePast(range: Range | null): void {
    this.end = Math.max(this.end, range?.to ?? 0);
  }

  name(name: Name, key = 'name'): NameField {
    this.advancePast(name);
    return { kind: 'name', key, name };
  }

  value(key: string, value: Expr, expects: ExpectedKind, notation?: Notation | 'text'): ValueField {
    this.advancePast(value);
    return { kind: 'value', key, expects, slot: { ...createSlot(value), notation } };
  }

  clause(key: string, clause: Clause | null, expects: ExpectedKind, options: ClauseOptions = {}): ValueField {
    const { keyword = key, notation, along, required } = options;
    this.advancePast(clause);
    const slot: Slot = clause
      ? { ...createSlot(clause.value), clear: required ? undefined : [createRemoval(this.tree.text, clause)] }
      : {
          value: null,
          place: createEmptyRange(this.end),
          before: ` ${keyword} `,
          along,
          clear: required ? undefined : [],
        };
    return { kind: 'value', key, expects, slot: { ...slot, notation } };
  }

  /** The `[3]` after a name. */
  size(size: Clause | null): ValueField {
    const field = this.clause('size', size, 'constant');
    return size ? field : { ...field, slot: { ...field.slot, before: '[', after: ']' } };
  }

  flag(key: string, flag: Range | null, source = key): FlagField {
    this.advancePast(flag);
    const toggle = flag ? createRemoval(this.tree.text, flag) : createInsertion(this.end, ` ${source}`);
    return { kind: 'flag', key, on: flag !== null, toggle: [toggle] };
  }

  /**
   * Returns a selector of mutually exclusive `clauses`, and the selected clause's value. The option `none` means no
   * clause; `dependent` is a range that is valid only with the first kind of clause.
   */
  createExclusiveFields(
    none: string,
    clauses: Record<string, [Clause | null, ExpectedKind]>,
    dependent: Range | null = null,
  ): Field[] {
    const { text } = this.tree;
    const [selectedId, [clause, expects]] = Object.entries(clauses).find(([, [it]]) => it) ?? [none, [null, 'any']];
    const isProcess = (id: string): boolean => clauses[id]?.[1] === 'process';
    const end = this.end;
    const selectClause = (id: string): Edit[] => {
      const valueSource = clause && isProcess(id) === isProcess(selectedId) ? getSourceText(text, clause.value) : BLANK;
      if (!clause) return id === none ? [] : [createInsertion(end, ` ${id} ${valueSource}`)];
      const dropped = dependent && (id === none || isProcess(id)) ? [createRemoval(text, dependent)] : [];
      return [
        id === none ? createRemoval(text, clause) : createReplacement(text, clause, `${id} ${valueSource}`),
        ...dropped,
      ];
    };
    const listOptions = (): Option[] => createKeywordOptions(none, ...Object.keys(clauses));
    const choice: ChoiceField = {
      kind: 'choice',
      key: 'when',
      range: null,
      selected: { id: selectedId },
      options: listOptions,
      choose: selectClause,
    };
    return clause ? [choice, this.value(`${selectedId}Value`, clause.value, expects)] : [choice];
  }

  /** The `: type` annotation of a name. The option `implied` omits the annotation. */
  type(clause: Clause<TypeSyntax> | null, implied: 'number' | 'inferred'): ChoiceField {
    const { text } = this.tree;
    const end = this.end;
    this.advancePast(clause);
    const builtIn = [...new Set([implied, 'number', 'bool', 'process'])];
    const written = clause?.value.name.text ?? implied;
    const isName =
      !builtIn.includes(written.toLowerCase()) || listProcessTypeOptions(this.tree).some(({ id }) => id === written);
    return {
      kind: 'choice',
      key: 'type',
      range: clause?.value.name ?? null,
      selected: { id: isName ? written : written.toLowerCase(), isName },
      options: () => [...createKeywordOptions(...builtIn), ...listProcessTypeOptions(this.tree)],
      choose: (id) => {
        if (id === implied) return clause ? [createRemoval(text, clause)] : [];
        return [clause ? createReplacement(text, clause.value.name, id) : createInsertion(end, `: ${id}`)];
      },
    };
  }
}
