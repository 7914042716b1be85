import { NONE, SOURCE, TRANSITION, RESOURCE_EVENT } from './codes.ts';
import { plan } from './config.ts';
import { number, phase, type } from './process-table.ts';
import { unitRows } from './resources/failures.ts';
import { peakCapacity } from './resources/resource-events.ts';

/** The name of the resource for its shifts and for its only unit; otherwise `Lathe.unit[2]`. */
function getResourceRowName(row: number): string {
  const resource = type[row];
  const isUnambiguous = number[row] === 0 || (number[unitRows.last[resource]] === 1 && peakCapacity[resource] === 0);
  return plan.names.resources[resource] + (isUnambiguous ? '' : `.unit[${number[row]}]`);
}

/** `Car#3`, `none`, or the name of a source, a transition or a resource. */
export function getRowName(row: number): string {
  if (row === NONE) return 'none';
  if (phase[row] === SOURCE) return plan.names.sources[type[row]];
  if (phase[row] === RESOURCE_EVENT) return getResourceRowName(row);
  if (phase[row] === TRANSITION) return plan.names.transitions[type[row]];
  return `${plan.names.processTypes[type[row]]}#${number[row]}`;
}

export function isTransition(row: number): boolean {
  return phase[row] === TRANSITION;
}
