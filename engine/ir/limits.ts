/** Limits enforced by the checker, so that no model can exhaust the stack or the memory before it runs. */
export const LIMITS = {
  /** Bytes. */
  fileSize: 4_000_000,
  /** Blocks, brackets, procedure calls and segments, one inside another. A third of the stack must stay free. */
  nesting: 200,
  /** Consecutive operators or `else if`s. They also nest, but use less stack. */
  chain: 400,
  /** Total over all arrays. */
  cells: 10_000_000,
  /** Entities with metrics, counting each array cell and each numbered unit. */
  measured: 100_000,
  /** Statements, expressions and declarations once procedures are inlined and segments are copied. */
  expandedSize: 1_500_000,
  periods: 1000,
  replications: 1_000_000,
  /** Of one `pick` whose weights are not all constant. */
  variableWeights: 1000,
  /** Of one tally's histogram. */
  bins: 10_000,
  /** Diagnostics reported by one check. */
  diagnostics: 100,
} as const;

/** The nesting depth that each additional link of a chain adds. */
export const LINK_DEPTH = LIMITS.nesting / LIMITS.chain;
