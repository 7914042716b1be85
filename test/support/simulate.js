import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { listMetrics } from '../../engine/ir/metrics.ts';
import { createSimulator } from '../../engine/simulator/simulator.ts';

export function requireValidModel(text, overrides) {
  const { model, diagnostics } = checkModelText(text, overrides);
  if (!model) throw new Error(`${JSON.stringify(diagnostics[0])}\n${text}`);
  return model;
}

/** Runs a model's replications. Gives the batch, with the first replication's fields and its `metrics` and `observed` samples by name. */
export function simulateModelText(text, options) {
  const model = requireValidModel(text);
  const batch = createSimulator(model, options).run({ first: 1, count: model.settings.replications });
  const [first] = batch.replications;
  const metrics = first && Object.fromEntries(listMetrics(model).map(({ name }, i) => [name, first.values[i]]));
  const observed = Object.fromEntries(batch.observations.map((sample) => [sample.name, sample]));
  return { ...batch, ...first, metrics, observed };
}
