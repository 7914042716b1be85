/** The entities that a name can refer to. Declarations may appear in any order, so dependent fields are lazy. */
import type { Expression, Nodes } from '../../../ir/nodes.ts';
import type { Local, Sized, ValueType } from '../../../ir/model.ts';
import type { Definition } from '../symbols.ts';
import type { DeclarationOf } from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import type { NameScope } from './names.ts';
import type { RowBounds } from './ragged-arrays.ts';

/** Aborts without a new diagnostic if the declaration has an error, which is already reported. */
export type Lazy<T> = () => T;

export type Table = 'variables' | 'tallies' | 'resources' | 'lists';

export interface Shape extends Pick<Sized, 'labels'> {
  readonly dimensions: readonly number[];
  /** Of a variable's cells, or of a list's members. */
  readonly type: ValueType;
}

/** An array with some or all subscripts applied. With all of them, or for a scalar, it is one cell. */
export interface Cells {
  readonly kind: 'cells';
  readonly of: Stored;
  readonly subscripts: readonly Expression[];
}

/** An entry of one of the model's tables; it may be an array. */
export interface Stored {
  readonly kind: 'stored';
  readonly table: Table;
  readonly index: number;
  /** Qualified with the path of its segment instance. */
  readonly name: string;
  readonly role: 'constant' | 'var' | 'counter' | 'handle' | 'tally' | 'resource' | 'list';
  readonly shape: Lazy<Shape>;
  /** Only for a ragged array: one entry for each dimension after the first. */
  readonly rowBounds?: readonly RowBounds[];
  /** Its position among the declarations that have an initial value. */
  readonly initializationOrder: number;
}

type BindingFields = {
  stored: Omit<Stored, 'kind'>;
  /** A `param`, a table's row or column, or a segment's parameter. */
  constant: { value: Lazy<Expression | Stored> };
  table: { rowNames: readonly string[]; columns: NameScope };
  local: { index: number; type: Lazy<ValueType> };
  /** The loop variable that aliases the current element of an array. */
  element: { cells: Cells };
  level: { index: number; name: string; type: Lazy<ValueType>; effects: Effects };
  output: { read: Lazy<{ index: number; type: ValueType }> };
  function: {
    index: number;
    parameters: Lazy<readonly Local[]>;
    type: Lazy<ValueType>;
    /** Infers the type from the syntax of the body, without following calls of the functions in `seen`. */
    guess: (seen: Set<number>) => ValueType | undefined;
    effects: Effects;
  };
  procedure: { syntax: DeclarationOf<'procedure'> };
  process: { index: number; parameters: Lazy<readonly Local[]>; attributes: NameScope };
  source: object;
  tokenAttribute: { index: number };
  place: { declared: number };
  transition: { index: number; name: string };
  segment: { syntax: DeclarationOf<'segment'> };
  copy: { parts: NameScope };
};

export type Binding = Nodes<object, BindingFields>;
export type Entity = Binding & { readonly definition: Definition };
export type EntityOf<K extends Entity['kind']> = Extract<Entity, { kind: K }>;
