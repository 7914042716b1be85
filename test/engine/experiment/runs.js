import { runSynchronously } from '../../../engine/experiment/run-synchronously.ts';
import { requireValidModel } from '../../support/simulate.js';

export function runExperiment(text, overrides = {}, precision = undefined) {
  return runSynchronously(requireValidModel(text, overrides), { text, overrides, ...(precision && { precision }) });
}

/** Sets `seconds`, the only non-reproducible field, to 0. */
export const omitElapsedTime = ({ result, values }) => ({ result: { ...result, seconds: 0 }, values });

export const findRunMetric = ({ result }, name) => result.metrics.find((metric) => metric.name === name);
export const listNoticeCodes = (notices) => notices.map(({ code }) => code);

export const buildQueueModel = ({
  every = 'exponential(1 / 0.7)',
  service = 'exponential(1)',
  resource = '',
  run = 'until 500 replications 10',
} = {}) => `
run ${run}
resource R ${resource}
process Job { use R for ${service} ${resource.includes('queue') ? 'else { exit }' : ''} }
source Door every ${every} { start Job }
`;
