/** The columns that `batch` and `take` share. A process waits in at most one of them at a time. */
import { hasBatches, hasTakers } from '../config.ts';
import { allocateColumn } from '../storage/memory.ts';

/** The list cell of the `batch` or `take` in which the process waits. */
export const awaitedList = allocateColumn(Int32Array, hasBatches || hasTakers);
/** The `n` of a taker, or of the oldest member of a batch. */
export const requiredCount = allocateColumn(Float64Array, hasBatches || hasTakers);
