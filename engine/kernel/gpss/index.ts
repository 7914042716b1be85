/**
 * The kernel with its GPSS part. A GPSS model links this bundle instead of ../index.ts, so a process model neither
 * loads nor allocates any of it.
 */
import { gpssHooks } from '../hooks.ts';
import { restartGpssStatistics } from './commands.ts';
import { selectTransaction } from './ties.ts';

export * from '../index.ts';
export { getBlockLabel } from './codes.ts';
export * from './attributes.ts';
export * from './chains.ts';
export * from './commands.ts';
export * from './entities.ts';
export * from './facilities.ts';
export * from './groups.ts';
export * from './library.ts';
export * from './lifecycle.ts';
export * from './queries.ts';
export * from './random.ts';
export * from './ready-causes.ts';
export * from './records.ts';
export * from './report.ts';
export * from './retry-chains.ts';
export * from './state.ts';
export * from './statistics.ts';
export * from './storages.ts';
export * from './strings.ts';
export * from './transactions.ts';
export * from './user-chains.ts';
export * from './values.ts';

gpssHooks.selectTransaction = selectTransaction;
gpssHooks.restartStatistics = restartGpssStatistics;
