/** START, RESET, CLEAR and SHOW, and the end of a START. */
import { printNumber } from '../../base/numbers/print.ts';
import { budget } from '../budget.ts';
import { endWarmup } from '../calendar-step.ts';
import { clock } from '../clock.ts';
import { NONE } from '../codes.ts';
import { NO_SITE } from '../errors.ts';
import { position } from '../single-step.ts';
import { restartLevels, setLevel } from '../statistics/levels.ts';
import { series, startSeries } from '../statistics/series.ts';
import { resetState } from '../storage/memory.ts';
import { isLogEnabled, printLine, traceState } from '../trace.ts';
import { listEntities } from './chains.ts';
import * as entities from './entities.ts';
import { destroyTransaction } from './lifecycle.ts';
import { inexactSites, spareNormals, streamFields } from './random.ts';
import { buildGpssReport } from './report.ts';
import { gpssPlan, gpssState } from './state.ts';
import { nextQueueTables, zeroEntryCounts } from './statistics.ts';
import { defineStorage, getStorageCapacity, storageMinima } from './storages.ts';
import { decodeValue, stringBuckets, stringPool, stringPoolState } from './strings.ts';
import { blockEntryCounts, countBlockContents, initialBlockContents } from './transactions.ts';

const { elements, entityValues, entityMaxima, entityDefinitions } = entities;

/** The arrays and scalars that CLEAR preserves. */
const PERSISTENT_ARRAYS = [
  entities.nameValues,
  entities.isNameSet,
  entities.slotBuckets,
  entities.entityKinds,
  entities.entityNumbers,
  entityDefinitions,
  nextQueueTables,
  streamFields,
  spareNormals,
  inexactSites,
  stringPool,
  stringBuckets,
];
const PERSISTENT_SCALARS = [gpssState, stringPoolState, budget, position];

/** A measured facility has the capacity 1. A storage's definition sets its own. */
function restoreUnitCapacities(): void {
  for (let slot = 1; slot <= gpssPlan.measuredCount; slot++) setLevel(2 * slot + 1, 1);
}

export function initializeGpssRun(seed: number, replication: number): void {
  gpssState.seed = seed;
  gpssState.replication = replication;
  restoreUnitCapacities();
}

export function startSimulation(
  count: number,
  printsReport: boolean,
  printsChains: boolean,
  nextCommand: number,
): void {
  gpssState.terminationCount = count;
  gpssState.printsReport = Number(printsReport);
  gpssState.printsChains = Number(printsChains);
  gpssState.nextCommand = nextCommand;
  gpssState.commandSite = NO_SITE;
}

/** Returns whether the current START has ended. The caller then runs the next commands. */
export function terminateTransaction(row: number, decrement: number): boolean {
  destroyTransaction(row);
  if (decrement === 0) return false;
  budget.nearingEnd = 1;
  return (gpssState.terminationCount -= decrement) <= 0;
}

export function finishSimulation(): void {
  clock.active = NONE;
  if (gpssState.replication === 1) traceState.gpssReports = [...traceState.gpssReports, buildGpssReport()];
}

function clearFrequencies(): void {
  for (const { offset, classCount } of gpssPlan.tables) elements.fill(0, offset, offset + classCount);
}

/** Entry counts and extremes restart from the current contents. */
export function restartGpssStatistics(): void {
  initialBlockContents.set(countBlockContents());
  blockEntryCounts.set(initialBlockContents);
  for (const slot of (['facility', 'storage', 'queue', 'chain'] as const).flatMap(listEntities)) {
    entityValues[slot] = entityMaxima[slot] = storageMinima[slot] = entities.getContent(slot);
    zeroEntryCounts[slot] = 0;
  }
  clearFrequencies();
}

export function resetSimulation(): void {
  const { warmupEnd } = clock;
  endWarmup();
  clock.warmupEnd = warmupEnd;
}

/** `keepsValues` preserves savevalues, logic switches and matrices. */
export function clearSimulation(keepsValues: boolean): void {
  const arrays = keepsValues ? [...PERSISTENT_ARRAYS, elements] : PERSISTENT_ARRAYS;
  const savedArrays = arrays.map((array) => array.slice());
  const savedScalars = PERSISTENT_SCALARS.map((scalars) => ({ ...scalars }));
  const valueSlots = keepsValues ? [...listEntities('savevalue'), ...listEntities('switch')] : [];
  const values = valueSlots.map((slot) => entityValues[slot]);
  const { until, warmupEnd } = clock;
  const hasSeries = series.edge !== Infinity;
  resetState();
  arrays.forEach((array, i) => array.set(savedArrays[i]));
  PERSISTENT_SCALARS.forEach((scalars, i) => Object.assign(scalars, savedScalars[i]));
  valueSlots.forEach((slot, i) => (entityValues[slot] = values[i]));
  Object.assign(clock, { until, warmupEnd });
  if (hasSeries) startSeries();
  restartLevels();
  restoreUnitCapacities();
  clearFrequencies();
  for (const slot of listEntities('storage'))
    if (entityDefinitions[slot]) defineStorage(slot, getStorageCapacity(slot));
}

export function showValue(value: number): void {
  const decoded = decodeValue(value);
  if (isLogEnabled(gpssState.commandSite)) printLine([typeof decoded === 'string' ? decoded : printNumber(decoded)]);
}
