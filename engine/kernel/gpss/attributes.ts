/** The system numerical attributes of entities. Each reader takes a slot. */
import { clock } from '../clock.ts';
import { getLevelStatistic } from '../statistics/levels.ts';
import { getSampleCount, getSampleStatistic } from '../statistics/samples.ts';
import { entityMaxima, entityValues, isUnavailable, getContent } from './entities.ts';
import { isPreempted, ownerNumbers } from './facilities.ts';
import { divideOrZero } from './state.ts';
import { zeroEntryCounts } from './statistics.ts';
import { getRemainingCapacity, getStorageCapacity } from './storages.ts';

const getArea = (slot: number): number => getLevelStatistic(2 * slot, 'mean') * (clock.now - clock.measuredFrom);
const getAverageContent = (slot: number): number =>
  clock.now > clock.measuredFrom ? getLevelStatistic(2 * slot, 'mean') : 0;
const getAverageTime = (slot: number): number => divideOrZero(getArea(slot), entityValues[slot]);
const getValue = (slot: number): number => entityValues[slot];
const getMaximum = (slot: number): number => entityMaxima[slot];
const getAvailability = (slot: number): number => 1 - isUnavailable[slot];

export const entityAttributes = {
  CA: getAverageContent,
  CC: getValue,
  CH: getContent,
  CM: getMaximum,
  CT: getAverageTime,
  F: (slot: number): number => Number(ownerNumbers[slot] !== 0),
  FC: getValue,
  FI: (slot: number): number => isPreempted[slot],
  FR: (slot: number): number => 1000 * getAverageContent(slot),
  FT: getAverageTime,
  FV: getAvailability,
  GN: getValue,
  GT: getValue,
  LS: getValue,
  Q: getContent,
  QA: getAverageContent,
  QC: getValue,
  QM: getMaximum,
  QT: getAverageTime,
  QX: (slot: number): number => divideOrZero(getArea(slot), entityValues[slot] - zeroEntryCounts[slot]),
  QZ: (slot: number): number => zeroEntryCounts[slot],
  R: getRemainingCapacity,
  S: (slot: number): number => getStorageCapacity(slot) - getRemainingCapacity(slot),
  SA: getAverageContent,
  SC: getValue,
  SE: (slot: number): number => Number(getRemainingCapacity(slot) === getStorageCapacity(slot)),
  SF: (slot: number): number => Number(getRemainingCapacity(slot) <= 0),
  SM: getMaximum,
  SR: (slot: number): number => (1000 * getAverageContent(slot)) / getStorageCapacity(slot),
  ST: getAverageTime,
  SV: getAvailability,
  TB: (slot: number): number => getSampleStatistic(slot, 'mean') || 0,
  TC: getSampleCount,
  TD: (slot: number): number => getSampleStatistic(slot, 'sd') || 0,
  X: getValue,
};
