/** GPSS World's alias table for a FUNCTION of a random number. */

const THRESHOLD_SCALE = 1_000_000;

/**
 * Returns the threshold and the alias of each cell. Repeatedly, the lowest cell of weight below 1 without an alias takes
 * the lowest cell of weight at least 1, whose weight falls by the shortfall.
 */
export function buildAliasTable(probabilities: readonly number[]): number[] {
  const weights = probabilities.map((probability) => probability * probabilities.length);
  const aliases = weights.map((_, cell) => cell);
  let donor = 0;
  for (let next = 0; next < weights.length; next++) {
    // A donor that falls below 1 behind `next` becomes the lowest cell without an alias.
    for (let cell = next; cell <= next && weights[cell] < 1 && aliases[cell] === cell; cell = donor) {
      while (donor < weights.length && weights[donor] < 1) donor++;
      if (donor === weights.length) break;
      aliases[cell] = donor;
      weights[donor] -= 1 - weights[cell];
    }
  }
  return weights.flatMap((weight, cell) => [weight * THRESHOLD_SCALE, aliases[cell]]);
}
