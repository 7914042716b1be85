/** Two-level factorial designs and their fractions. A word is a product of factors, as a bit mask. */
import { UserError } from '../../base/user-error.ts';
import { createNameLookup } from '../../ir/names.ts';
import { compareTerms, evaluateTerm, type Term } from '../../statistics/polynomial.ts';

export interface SignedTerm {
  readonly factors: Term;
  readonly sign: number;
}

/** The column of `factor` is `sign` times the product of the columns of `factors`. */
export interface Generator extends SignedTerm {
  readonly factor: number;
}

export interface AliasedTerm {
  readonly factors: Term;
  /** The terms with the same column, up to sign, in ascending order. Those of the constant are the defining relation. */
  readonly aliases: readonly SignedTerm[];
}

const toWord = (term: Term): number => term.reduce((word, factor) => word ^ (1 << factor), 0);

/** Returns every product of distinct factors, in ascending order. */
function listProducts(factorCount: number): Term[] {
  const factors = [...Array(factorCount).keys()];
  return Array.from({ length: 1 << factorCount }, (_, word) => factors.filter((i) => word & (1 << i))).sort(
    compareTerms,
  );
}

/** A half fraction for up to 5 factors; beyond that, 16 or 32 points of resolution IV. */
export function chooseGenerators(factorCount: number): Generator[] {
  const baseCount = factorCount <= 5 ? factorCount - 1 : factorCount <= 8 ? 4 : 5;
  const products = listProducts(baseCount);
  // Generators of odd length give defining words of even length, so none has length 3.
  const candidates =
    factorCount <= 5 ? products.slice(-1) : products.filter(({ length }) => length > 1 && length % 2 === 1);
  return candidates
    .slice(0, factorCount - baseCount)
    .map((factors, i) => ({ factor: baseCount + i, factors, sign: 1 }));
}

/** Parses `c = a*b` or `c = -a*b`. Throws unless every factor gets a distinct column. */
export function parseGenerators(texts: readonly string[], names: readonly string[]): Generator[] {
  const findIndex = createNameLookup([...names.keys()], (index) => names[index]);
  const generators = texts.map((text) => {
    const [, left = '', sign, right = ''] = /^([^=]*)=\s*([-−+]?)(.*)$/s.exec(text) ?? [];
    const [factor, ...factors] = [left, ...right.split(/[*·×]/)].map((name) => findIndex(name.trim()) ?? -1);
    return { factor, factors: factors.sort((a, b) => a - b), sign: sign && sign !== '+' ? -1 : 1 };
  });
  const invalidIndex = generators.findIndex(
    ({ factor, factors }, index) =>
      [factor, ...factors].includes(-1) ||
      factors.length < 2 ||
      new Set(factors).size < factors.length ||
      generators.some(
        (other, otherIndex) =>
          factors.includes(other.factor) ||
          (otherIndex < index && (other.factor === factor || toWord(other.factors) === toWord(factors))),
      ),
  );
  if (invalidIndex >= 0) throw UserError.usage('design:bad-generator', { text: texts[invalidIndex] });
  return generators;
}

/** Returns the coded points in standard order: the first factor alternates fastest. */
export function listCornerPoints(factorCount: number, generators: readonly Generator[]): number[][] {
  const baseFactors = [...Array(factorCount).keys()].filter((i) => generators.every(({ factor }) => factor !== i));
  return Array.from({ length: 1 << baseFactors.length }, (_, row) => {
    const point = Array<number>(factorCount);
    for (const [bit, factor] of baseFactors.entries()) point[factor] = row & (1 << bit) ? 1 : -1;
    for (const { factor, factors, sign } of generators) point[factor] = sign * evaluateTerm(factors, point);
    return point;
  });
}

/** Returns the lowest term of each alias class. */
export function listEstimableTerms(factorCount: number, generators: readonly Generator[]): AliasedTerm[] {
  const columns = listProducts(factorCount).map((factors) => {
    const applied = generators.filter(({ factor }) => factors.includes(factor));
    const word = toWord([...factors, ...applied.flatMap((generator) => [generator.factor, ...generator.factors])]);
    return { factors, word, sign: applied.reduce((product, { sign }) => product * sign, 1) };
  });
  return [...Map.groupBy(columns, ({ word }) => word).values()].map(([lowest, ...others]) => ({
    factors: lowest.factors,
    aliases: others.map(({ factors, sign }) => ({ factors, sign: sign * lowest.sign })),
  }));
}
