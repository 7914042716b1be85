/** A mathematical formula as a tree, which is written as OMML or as MathML. */

export type FormulaNode =
  /** A `name` is upright text, such as a model's parameter. */
  | { readonly kind: 'variable' | 'number' | 'operator' | 'name'; readonly text: string }
  | { readonly kind: 'root' | 'brackets' | 'bar'; readonly body: Formula }
  /** `argument` is the denominator or the script. */
  | { readonly kind: 'fraction' | 'subscript' | 'superscript'; readonly body: Formula; readonly argument: Formula }
  | { readonly kind: 'sum'; readonly from: Formula; readonly to: Formula; readonly body: Formula };

export type Formula = readonly FormulaNode[];

/** A string is parsed like the literal text of `math`, so it must not be the user's. */
type Operand = Formula | string;

function toFormula(operand: Operand): Formula {
  if (typeof operand !== 'string') return operand;
  return (operand.match(/\d+|\S/gu) ?? []).map((text) => ({
    kind: /\d/.test(text) ? 'number' : /\p{L}/u.test(text) ? 'variable' : 'operator',
    text,
  }));
}

/** In the literal text a letter is a variable, digits are a number, and any other character is an operator. */
export const math = (literals: TemplateStringsArray, ...operands: readonly Operand[]): Formula =>
  literals.flatMap((literal, index) => [...toFormula(literal), ...toFormula(operands[index] ?? [])]);

export const name = (text: string): Formula => [{ kind: 'name', text }];
export const number = (text: string): Formula => [{ kind: 'number', text: text.replaceAll('-', '−') }];

const defineUnary =
  (kind: 'root' | 'brackets' | 'bar') =>
  (body: Operand): Formula => [{ kind, body: toFormula(body) }];

const defineBinary =
  (kind: 'fraction' | 'subscript' | 'superscript') =>
  (body: Operand, argument: Operand): Formula => [{ kind, body: toFormula(body), argument: toFormula(argument) }];

export const root = defineUnary('root');
export const brackets = defineUnary('brackets');
export const bar = defineUnary('bar');
export const fraction = defineBinary('fraction');
export const subscript = defineBinary('subscript');
export const power = defineBinary('superscript');

export const sum = (from: Operand, to: Operand, body: Operand): Formula => [
  { kind: 'sum', from: toFormula(from), to: toFormula(to), body: toFormula(body) },
];
