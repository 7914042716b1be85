/** Why each transaction last joined the current events chain. Recorded only in a traced run, for its explanations. */
import { traced } from '../config.ts';
import { allocateColumn } from '../storage/memory.ts';

/** Values of READY_CAUSES. */
export const readyCauses = allocateColumn(Uint8Array, traced);
