/** A regression polynomial as an equation. */
import { formatNumber } from '../../../base/i18n/format-number.ts';
import type { Language } from '../../../base/i18n/message.ts';
import { type Monomial, sumBy } from '../../../statistics/polynomial.ts';
import type { Table } from '../../table.ts';
import type { Block } from '../document.ts';
import { type Formula, math, number, power } from '../formula.ts';

/** In characters. LibreOffice does not wrap an equation. */
const MAX_LINE_LENGTH = 58;

const countCharacters = (formula: Formula): number =>
  sumBy(formula, (node) =>
    'text' in node ? node.text.length + Number(node.kind === 'operator') : countCharacters(node.body) + 1,
  );

/** `a*b^2` becomes `a·b²`. */
export const typesetTerms = (text: string): string =>
  text.replaceAll('*', '·').replaceAll('^2', '²').replaceAll('^3', '³');

/** For a table whose text cells are terms. */
export const typesetTermTable = (table: Table): Table => ({
  ...table,
  title: typesetTerms(table.title),
  rows: table.rows.map((row) => row.map((cell) => (typeof cell === 'string' ? typesetTerms(cell) : cell))),
});

/** `1,5e-7` becomes a product with a power of ten. */
function formatCoefficient(value: number, language: Language, digits: number): Formula {
  const [mantissa, exponent] = formatNumber(value, language, digits).split(/e\+?/);
  return exponent ? math`${number(mantissa)}·${power('10', number(exponent))}` : number(mantissa);
}

/** `y = …` over `variables`. A sign at a line break ends one line and starts the next, as the standards require. */
export function createPolynomialEquation(
  polynomial: readonly Monomial[],
  variables: readonly Formula[],
  language: Language,
  digits: number,
): Block {
  const lines = [polynomial.length > 0 ? math`y =` : math`y = 0`];
  for (const [index, { factors, coefficient }] of polynomial.entries()) {
    const sign = coefficient < 0 ? '−' : index > 0 ? '+' : '';
    const product = [...Map.groupBy(factors, Number)].flatMap(
      ([factor, { length }]) => math`·${length > 1 ? power(variables[factor], String(length)) : variables[factor]}`,
    );
    const term = math`${sign}${formatCoefficient(Math.abs(coefficient), language, digits)}${product}`;
    const line = lines.pop() ?? [];
    const isTooLong = index > 0 && countCharacters([...line, ...term]) > MAX_LINE_LENGTH;
    lines.push(...(isTooLong ? [math`${line}${sign}`, term] : [math`${line}${term}`]));
  }
  return { kind: 'equation', lines };
}
