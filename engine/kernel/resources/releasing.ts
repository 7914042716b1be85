import { NONE } from '../codes.ts';
import { throwRuntimeError } from '../errors.ts';
import { emitTraceEvent } from '../trace.ts';
import { hasPreemption, traced } from '../config.ts';
import { claimCount, holdings, isClaim, reduceGrant } from './grants.ts';
import { recordHoldingTime } from './holding-times.ts';
import { dropClaims } from './preemption.ts';
import { serveQueue } from './seizing.ts';
import { changeBusy, resourceByRow, getUnitCount } from './state.ts';

export function releaseUnits(process: number, resource: number, count: number): void {
  changeBusy(resource, process, -count);
  if (traced) emitTraceEvent('released', process, resource, count);
}

/** Ends a `use` of a resource that records no grants. */
export function endUse(process: number, resource: number, count: number): void {
  recordHoldingTime(resource, process, count);
  releaseUnits(process, resource, count);
  serveQueue(resource);
}

/** Releases claims first, then the newest units. A `count` of Infinity releases all. The caller serves the queue. */
export function releaseGrants(process: number, resource: number, count: number, site: number): void {
  let released = hasPreemption ? dropClaims(process, resource, count) : 0;
  for (let holding = holdings.last[process]; holding !== NONE && released < count;) {
    const older = holdings.previous[holding];
    if (resourceByRow[holding] === resource) {
      const unitCount = Math.min(getUnitCount(holding), count - released);
      reduceGrant(holding, unitCount);
      releaseUnits(process, resource, unitCount);
      released += unitCount;
    }
    holding = older;
  }
  if (released === 0) throwRuntimeError('release-not-held', site, { resource });
  if (released < count && count < Infinity)
    throwRuntimeError('release-too-many', site, { resource, wanted: count, held: released });
}

export function releaseResource(process: number, resource: number, count: number, site: number): void {
  releaseGrants(process, resource, count, site);
  serveQueue(resource);
}

export function releaseAllResources(process: number): void {
  if (hasPreemption) cancelAllClaims(process);
  for (let grant = holdings.first[process]; grant !== NONE; grant = holdings.first[process]) {
    const resource = resourceByRow[grant];
    const count = getUnitCount(grant);
    reduceGrant(grant, count);
    releaseUnits(process, resource, count);
    serveQueue(resource);
  }
}

/** Removes all claims of `process` and serves the affected queues. */
export function cancelAllClaims(process: number): void {
  for (let holding = holdings.first[process]; claimCount[process] > 0;) {
    if (!isClaim[holding]) {
      holding = holdings.next[holding];
      continue;
    }
    const resource = resourceByRow[holding];
    dropClaims(process, resource, Infinity);
    serveQueue(resource);
    holding = holdings.first[process];
  }
}
