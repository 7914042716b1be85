/** Random shifts, failures, resource groups and `requeue`. Their features are on only if they are forced. */
import { generateProcessExpression, generateResource, generateSubscript } from './expressions.js';

export function generateCapacity(g, generateCount) {
  if (!g.has.shifts || g.chance(0.2)) return `${generateCount()}`;
  const cycle = g.some(1, 3, () => (g.chance(0.3) ? 0 : generateCount()));
  return `[${cycle.join(', ')}] per ${g.pick(['1', '1', '2', '0.5', '1 / 3'])}`;
}

export function generateFailures(g) {
  if (!g.has.failures || g.chance(0.2)) return '';
  const uptime = g.pick(['1', '2', '0.5', '3', 'randint(1, 3)', ...(g.has.continuous ? ['exponential(2)'] : [])]);
  return ` fails every ${uptime}${g.maybe(0.5, () => ' busy')} for ${g.pick(['1', '0.5', '2', '0', 'randint(0, 2)'])}`;
}

/** Returns `any(…)` or `all(…)`, or null for a single resource. */
export function generateResourceGroup(g) {
  if (!g.has.resourceGroups || g.chance(0.4)) return null;
  const mode = g.pick(['any', 'all']);
  const arrayForms = ['Lane', 'B, Lane', 'Lane[2], A', `A, Lane[${g.int(1, 2)} - a * 0]`];
  // Two computed subscripts can be equal, which only `any` allows.
  if (mode === 'any' && g.has.arrays) arrayForms.push(`Lane[1 + (a - a)], Lane[${generateSubscript(g, 2)}], B`);
  return `${mode}(${g.pick(['A, B', 'B, A', ...(g.has.arrays ? arrayForms : [])])})`;
}

export function generateRequeue(g) {
  const process = g.chance(0.8) ? `${generateResource(g)}.${g.pick(['first', 'last'])}` : generateProcessExpression(g);
  const destination = g.maybe(g.has.resourceGroups ? 0.05 : 0.6, () => ` to ${generateResource(g)}`);
  const priority = g.maybe(destination ? 0.4 : 1, () => ` priority ${g.int(-1, 2)}`);
  return [`requeue ${process}${destination}${priority}`];
}
