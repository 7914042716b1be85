/**
 * Requests: `{ process, resources, mode, units, priority, key, age, since }`. A waiting request is the same object in
 * the queue of each of its resources. `mode` is `any` or `all`, and is undefined for a single resource.
 */
import { assertCondition } from './arithmetic.js';

export const compareRequests = (a, b) =>
  b.priority - a.priority || (a.key === b.key ? a.age - b.age : a.key < b.key ? -1 : 1);

/** Returns the resources that `request` would get now, which may be none. */
function selectResources(request, canServe) {
  if (request.mode === 'all') return request.resources.every(canServe) ? request.resources : [];
  return request.resources.filter(canServe).slice(0, 1);
}

function grantRequest(request, resources) {
  request.granted = resources;
  for (const resource of resources) resource.grant(request);
}

function leaveQueues(request) {
  for (const resource of request.resources) resource.queue = resource.queue.filter((other) => other !== request);
}

/** Scans every queue after each grant. */
export function serveQueues(simulation) {
  const selectWaiting = (request) =>
    selectResources(request, (resource) => resource.queue[0] === request && request.units <= resource.free);
  while (!simulation.isServiceDeferred) {
    const heads = simulation.resources.flat().flatMap(({ queue }) => queue.slice(0, 1));
    const [request] = heads.filter((head) => selectWaiting(head).length > 0).sort(compareRequests);
    if (!request) return;
    grantRequest(request, selectWaiting(request));
    leaveQueues(request);
    if (request.isClaim) {
      request.process.resumeHold();
    } else {
      request.process.wait = null;
      request.process.schedule(simulation.now);
    }
  }
}

/** Returns `served`, `queued` or `refused`. */
export function submitRequest(request) {
  const selected = selectResources(request, (resource) => resource.canServeAtOnce(request));
  if (selected.length > 0) {
    grantRequest(request, selected);
    return 'served';
  }
  if (request.preempt && request.resources[0].preempt(request)) return 'served';
  const { full = [], open = [] } = Object.groupBy(new Set(request.resources), ({ isFull }) =>
    isFull ? 'full' : 'open',
  );
  if (open.length === 0 || (request.mode === 'all' && full.length > 0)) {
    for (const resource of full) resource.incrementCounter('refused');
    return 'refused';
  }
  for (const resource of open) resource.enqueue(request);
  return 'queued';
}

export function renegeRequest(request) {
  for (const resource of new Set(request.resources))
    if (resource.queue.includes(request)) resource.incrementCounter('reneged');
  leaveQueues(request);
  serveQueues(request.process.simulation);
}

/** `destination` and `priority` are null where they stay. */
export function requeueRequest(process, destination, priority) {
  const request = process?.wait?.request;
  if (!request) return;
  assertCondition(!request.mode || !destination, 'a request for several resources was moved');
  const changed = { ...request, priority: priority ?? request.priority };
  if (destination && destination !== request.resources[0] && destination.isFull && !destination.canServeAtOnce(changed))
    return;
  const queued = [...new Set(request.resources)].filter(({ queue }) => queue.includes(request));
  leaveQueues(request);
  request.priority = changed.priority;
  if (destination) request.resources = [destination];
  for (const resource of destination ? [destination] : queued) resource.enqueue(request);
  serveQueues(process.simulation);
}

/** `mode` is as in a request. `units` is undefined to release everything. */
export function releaseResources(process, resources, mode, units) {
  const { simulation } = process;
  const owned = resources.flatMap((resource) => [...resource.getClaims(process), ...resource.getHeldUnits(process)]);
  const newest = owned.sort((a, b) => a.order - b.order).at(-1);
  simulation.isServiceDeferred = true;
  for (const resource of mode === 'any' ? [newest?.resource ?? resources[0]] : resources)
    resource.release(process, units);
  simulation.isServiceDeferred = false;
  serveQueues(simulation);
}
