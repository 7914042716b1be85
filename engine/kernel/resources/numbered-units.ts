/** Numbers the units of a resource. A request gets the lowest free number. */
import { NONE } from '../codes.ts';
import { counts } from '../statistics/counts.ts';
import { setLevel } from '../statistics/levels.ts';
import { hasNumberedUnits, plan, hasFailures } from '../config.ts';
import { allocateColumn, allocateArray } from '../storage/memory.ts';
import * as queues from '../storage/queues.ts';
import { SPARE_UNIT_QUEUES } from '../storage/queues.ts';
import { freeRow, allocateRow } from '../storage/rows.ts';
import { freeFailingUnit, takeFailingUnit } from './failures.ts';

const { count, firstUnit, failureModes } = plan.resources;

export const unitNumber = allocateColumn(Int32Array, hasNumberedUnits);
const highestIssued = allocateArray(Int32Array, count);

export function setUnitBusy(resource: number, unit: number, busy: number, entries: number): void {
  const measured = firstUnit[resource] + unit - 1;
  if (measured >= firstUnit[resource + 1]) return;
  setLevel(plan.levels.unit + measured, busy);
  counts.unitEntries[measured] += entries;
}

function takeSpareUnit(resource: number): number {
  const freeEntry = queues.first[SPARE_UNIT_QUEUES + resource];
  const unit = freeEntry === NONE ? ++highestIssued[resource] : queues.key[freeEntry];
  if (freeEntry !== NONE) {
    queues.removeRow(SPARE_UNIT_QUEUES + resource, freeEntry);
    freeRow(freeEntry);
  }
  return unit;
}

export function takeUnit(resource: number, grant: number, firstGrant: boolean): void {
  const unit = hasFailures && failureModes[resource] ? takeFailingUnit(resource, grant) : takeSpareUnit(resource);
  unitNumber[grant] = unit;
  setUnitBusy(resource, unit, 1, Number(firstGrant));
}

/** If `isPreempted`, the next request gets the unit of `grant` regardless of the other free units. */
export function freeUnit(resource: number, grant: number, isPreempted: boolean): void {
  const unit = unitNumber[grant];
  setUnitBusy(resource, unit, 0, 0);
  if (hasFailures && failureModes[resource]) return freeFailingUnit(grant, Number(isPreempted));
  const freeEntry = allocateRow();
  queues.setOrder(freeEntry, Number(isPreempted), unit);
  queues.insertRow(SPARE_UNIT_QUEUES + resource, freeEntry);
}
