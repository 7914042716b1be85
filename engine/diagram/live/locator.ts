import type { NodeState } from './state.ts';

/** Maps the kernel's state to the nodes of a scheme. There is one implementation for each model language. */
export interface Locator {
  /** Returns a reader of the state of each queue, channel and place that has a counter in the kernel, by node id. */
  createStationReaders(): Map<string, () => NodeState>;
  /** Returns the rows of the processes in the model, those of one queue in queue order. */
  listProcesses(): number[];
  /** Returns the id of the node of `row`. `previousNode` is where it was last seen. */
  findNode(row: number, previousNode?: string): string | undefined;
  /** Returns the id of the node at which the running `row` leaves the model if its next move terminates it. */
  findExit(row: number): string | undefined;
}
