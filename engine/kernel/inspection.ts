/**
 * The kernel's read-only entry point, for the debugger and the diagnoses. A `KernelView` is the running kernel itself
 * under a narrower type: it exposes no operation that changes the run, and its state cannot be assigned.
 */
import type * as Runtime from './index.ts';
import type { LinkedLists } from './storage/linked-lists.ts';
import type * as GpssRuntime from './gpss/index.ts';

export type { Point } from './single-step.ts';
export type { KernelListener, TraceEventKind } from './trace.ts';

interface ReadonlyColumn extends ArrayLike<number>, Iterable<number> {
  subarray(start: number, end: number): ReadonlyColumn;
  findIndex(predicate: (value: number, index: number) => boolean): number;
}

type DeepReadonly<Value> = Value extends number | string | boolean | ((...args: never) => unknown)
  ? Value
  : Value extends ArrayBufferView
    ? ReadonlyColumn
    : Value extends Map<infer Key, infer Item>
      ? ReadonlyMap<Key, DeepReadonly<Item>>
      : Value extends LinkedLists
        ? DeepReadonly<Pick<LinkedLists, 'first' | 'next' | 'members'>>
        : { readonly [Name in keyof Value]: DeepReadonly<Value[Name]> };

type ControlState = 'clock' | 'position' | 'calendarState' | 'test' | 'traceState' | 'counts' | 'rowCounts' | 'cells';
type ProcessColumn =
  'phase' | 'type' | 'number' | 'step' | 'outcome' | 'remaining' | 'locals' | 'time' | 'rank' | 'sequenceNumber';
type ResourceState = 'capacity' | 'holdings' | 'isClaim' | 'requestTimes' | 'resourceByRow' | 'units';
type ResourceEventState = 'peakCapacity' | 'unitRows' | 'isDown' | 'linkedRow' | 'holder';
type GroupRequestState = 'groupOwner' | 'nextMember' | 'requiresAll';
type QueueState = 'queueFirst' | 'queueNext' | 'queueKey' | 'queueRank' | 'lists' | 'conditionByRow' | 'watcherState';
type GroupState = 'awaitedList' | 'requiredCount' | 'batchLeader' | 'drain' | 'TAKER_QUEUES' | 'DRAINED';
type GroupWaitState = 'firstFollower' | 'nextFollower' | 'insertionTimes' | 'takeStartTimes';
type NetState = 'tokens' | 'transitionRows' | 'delayStartTimes';
type Constant = 'HORIZON' | 'STOPPED' | 'SUBSCRIBED' | 'TO_BE_TESTED' | 'CONDITIONS_TO_TEST' | 'WAITER_QUEUES';

/** Add only functions whose call cannot change the rest of the run. */
type Query =
  | 'findFirstSatisfied'
  | 'getActivationCount'
  | 'getBusyUnits'
  | 'getDownUnits'
  | 'listRequestEntries'
  | 'getLevelStatistic'
  | 'getLevelValue'
  | 'getProcessPriority'
  | 'getRequester'
  | 'getRowName'
  | 'getSampleCount'
  | 'getSnapshotBytes'
  | 'getUnitCount'
  | 'isEventBefore'
  | 'isRunning'
  | 'isScheduled'
  | 'isTransition'
  | 'listScheduledRows'
  | 'peekActivationList'
  | 'queueMembers';

export type KernelView = DeepReadonly<
  Pick<
    typeof Runtime,
    | ControlState
    | ProcessColumn
    | ResourceState
    | ResourceEventState
    | GroupRequestState
    | QueueState
    | GroupState
    | GroupWaitState
    | NetState
    | Constant
    | Query
  >
>;

type GpssState =
  | 'gpssPlan'
  | 'gpssState'
  | 'blockEntryCounts'
  | 'currentBlocks'
  | 'entityKinds'
  | 'waitQueues'
  | 'entityAttributes'
  | 'assemblySets'
  | 'created'
  | 'entityDefinitions'
  | 'entityNumbers'
  | 'gpssMath'
  | 'isNameSet'
  | 'nameValues'
  | 'ownerNumbers'
  | 'readyCauses'
  | 'residualTimes';
type GpssQuery =
  | 'buildGpssReport'
  | 'countBlockContents'
  | 'decodeValue'
  | 'describeTransaction'
  | 'findRecord'
  | 'getDefinition'
  | 'getEntityName'
  | 'getOwnerRow'
  | 'getPendingQueue'
  | 'getQueueSlot'
  | 'listChain'
  | 'listEntities'
  | 'listEventChain'
  | 'listTransactions'
  | 'readElement'
  | 'readParameter';

/** The view of a kernel whose model has `gpss`. The `subject` of a trace event is then an entity's slot. */
export type GpssKernelView = KernelView & DeepReadonly<Pick<typeof GpssRuntime, GpssState | GpssQuery>>;
