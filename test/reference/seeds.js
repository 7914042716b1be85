/** The seeds of a property test. For a longer search, `SEEDS=50000-90000 npx vitest run test/reference`. */
export function listSeeds(first, count) {
  const [from, to] = process.env.SEEDS?.split('-').map(Number) ?? [0, count];
  return Array.from({ length: to - from }, (_, i) => first + from + i);
}
