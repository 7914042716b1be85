// Bundled by host-independence.spec.js, and evaluated both in Node and in Chromium.
import { analyseData } from '../../engine/data/analyse.ts';
import { examples } from '../../engine/base/examples.ts';
import { runSynchronously } from '../../engine/experiment/run-synchronously.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';

const EXPRESSIONS = [
  ...['exponential(2)', 'normal(5, 2)', 'lognormal(3, 2)', 'triangular(1, 2, 5)', 'erlang(3, 2)', 'weibull(1.5, 2)'],
  ...['gamma(0.4, 2)', 'gamma(2.5, 2)', 'beta(0.5, 2)', 'beta(2, 3)', 'pareto(2.5, 1)', 'geometric(0.01)'],
  ...['poisson(3)', 'poisson(300)', 'binomial(10, 0.3)', 'binomial(1000, 0.3)'],
  ...['exp(random())', 'ln(1 + random())', 'sin(9 * random())', 'cos(9 * random())', 'random() ^ 1.7'],
  'exp(0.37) + ln(7.3) + 1.1 ^ 2.3',
];

/** Serializes all replication values and the result without its duration. JSON represents a double exactly. */
function serializeRun(text, overrides) {
  const { model, diagnostics } = checkModelText(text, overrides);
  if (!model) throw new Error(JSON.stringify(diagnostics));
  const { result, values } = runSynchronously(model, { text, overrides });
  if (result.failure) throw new Error(JSON.stringify(result.failure));
  return JSON.stringify([{ ...result, seconds: 0 }, [...values]]);
}

/** Serialized results by name: each distribution and function, each example, and the fits to a sample. */
export async function computeResults() {
  const results = {};
  for (const expression of EXPRESSIONS) {
    const text = `tally X\nprocess P { record ${expression} + 0 * random() in X }\nstart P`;
    results[expression] = serializeRun(text, { replications: 500 });
  }
  for (const { id, model } of examples) results[id] = serializeRun(model, { until: 2000, warmup: 0, replications: 4 });
  const sample = Array.from({ length: 300 }, (_, index) => (((index * 37) % 101) + 1) / 103);
  results.fits = JSON.stringify(await analyseData(sample.map((value) => value * value).join('\n')));
  return results;
}
