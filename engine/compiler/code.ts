/**
 * The code tree that emitters build with the `js` tag. Literals, temporaries, ABI symbols and terminators are nodes, so
 * that no pass searches generated text for them. printer.ts converts a tree to text.
 */

/** `symbol` is a kernel or host binding; a `terminator` is a statement sequence that never falls through. */
type CodeKind = 'fragment' | 'terminator' | 'literal' | 'identifier' | 'temporary' | 'symbol';

/** The key under which an `abi` reference holds its code. */
export const REFERENCE_CODE = Symbol('reference code');

export interface Reference {
  readonly [REFERENCE_CODE]: Code;
}

/**
 * A value that `js` interpolates. A number is a literal slot, which merged blocks can read from a table; a string is
 * fixed text; an array is a comma-separated list.
 */
export type Operand = Code | Reference | number | string | boolean | readonly Operand[];

export type Slot = Code | number | string;

function getPrintedLength(value: number): number {
  if (!Number.isInteger(value) || value < 0 || value >= 10_000) return String(value).length;
  return value < 10 ? 1 : value < 100 ? 2 : value < 1000 ? 3 : 4;
}

export class Code {
  /** The printed length in characters. */
  readonly length: number;

  /** Prints as `strings[0]`, `slots[0]`, `strings[1]` and so on; `strings` has one element more than `slots`. */
  constructor(
    readonly kind: CodeKind,
    readonly strings: readonly string[],
    readonly slots: readonly Slot[] = [],
  ) {
    let length = strings[0].length;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      length += (typeof slot === 'number' ? getPrintedLength(slot) : slot.length) + strings[i + 1].length;
    }
    this.length = length;
  }

  /** The value of a numeric literal, or null for any other code. */
  get literalValue(): number | null {
    return this.kind === 'literal' ? Number(this.slots[0]) : null;
  }

  /** Whether the code is a literal or a variable name, and so can be evaluated more than once. */
  get isAtomic(): boolean {
    return this.kind === 'literal' || this.kind === 'identifier' || this.kind === 'temporary';
  }

  [Symbol.toPrimitive](): never {
    throw new TypeError('Cannot convert Code to a string: use the js tag, joinCode or joinLines');
  }
}

function convertToSlot(operand: Operand): Slot {
  if (operand instanceof Code || typeof operand === 'number' || typeof operand === 'string') return operand;
  if (typeof operand === 'boolean') return String(operand);
  return Array.isArray(operand) ? joinCode(operand, ', ') : (operand as Reference)[REFERENCE_CODE];
}

const IDENTIFIER_END = /[\w$]$/;

/** Builds a code fragment. Throws if a number continues an identifier, since a literal slot can become a table read. */
export function js(strings: TemplateStringsArray, ...operands: Operand[]): Code {
  const slots = operands.map((operand, i) => {
    if (typeof operand === 'number' && IDENTIFIER_END.test(strings[i]))
      throw new TypeError(`Literal ${operand} continues the identifier in "${strings[i]}": interpolate a string`);
    return convertToSlot(operand);
  });
  return new Code('fragment', strings, slots);
}

export function joinCode(operands: readonly Operand[], separator: string, kind: CodeKind = 'fragment'): Code {
  return new Code(kind, createListStrings('', separator, '', operands.length), operands.map(convertToSlot));
}

function createListStrings(prefix: string, separator: string, suffix: string, slotCount: number): string[] {
  if (slotCount === 0) return [prefix + suffix];
  const strings = new Array<string>(slotCount + 1).fill(separator);
  strings[0] = prefix;
  strings[slotCount] = suffix;
  return strings;
}

/** Returns a function that emits a call to `callee`. Calls of equal arity share their text. */
export function createCallEmitter(callee: Code): (...args: Operand[]) => Code {
  const stringsByArity: string[][] = [];
  return (...args) => {
    const strings = (stringsByArity[args.length] ??= ['', ...createListStrings('(', ', ', ')', args.length)]);
    const slots: Slot[] = [callee];
    for (const arg of args) slots.push(convertToSlot(arg));
    return new Code('fragment', strings, slots);
  };
}

/** Joins statements, omitting empty, false and null ones. The result is a terminator if the last statement is. */
export function joinLines(lines: readonly (Code | string | false | null)[]): Code {
  const statements = lines.filter((line): line is Code | string => !!line && line.length > 0);
  if (statements.length === 1 && statements[0] instanceof Code) return statements[0];
  const last = statements.at(-1);
  return joinCode(statements, '\n', last instanceof Code && last.kind === 'terminator' ? 'terminator' : 'fragment');
}

/** Emits a numeric literal, parenthesised if negative so that it can follow any operator. */
export function emitNumber(value: number): Code {
  return value < 0 || Object.is(value, -0) ? js`(-${-value})` : new Code('literal', ['', ''], [value]);
}

export function emitIdentifier(name: string): Code {
  return new Code('identifier', [name]);
}

/** The current row. */
export const CURRENT_ROW = emitIdentifier('p');

/** Emits the lvalue of `row` in the column of locals at `columnIndex`. */
export function emitColumn(columnIndex: number, row: Operand = CURRENT_ROW): Code {
  return js`${`a${columnIndex}`}[${row}]`;
}

/** Emits a terminator that runs `statement`, if any, and returns `status`; 0 ends the activation. */
export function emitReturn(statement?: Code, status = 0): Code {
  return statement
    ? new Code('terminator', ['', '; return ', ';'], [statement, status])
    : new Code('terminator', ['return ', ';'], [status]);
}

/** Emits a terminator that continues at a state machine's `label`. */
export function emitJump(label: number): Code {
  return new Code('terminator', ['{ pc = ', '; continue; }'], [label]);
}

/** Returns a copy of `code` in which each literal slot, in printing order, is the result of `replace`. */
export function replaceLiterals(code: Code, replace: (value: number) => Slot): Code {
  const slots = code.slots.map((slot) =>
    typeof slot === 'number' ? replace(slot) : typeof slot === 'string' ? slot : replaceLiterals(slot, replace),
  );
  return new Code(code.kind === 'literal' ? 'fragment' : code.kind, code.strings, slots);
}
