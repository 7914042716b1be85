/** The shifts and failures of a resource declaration. */
import { countArrayCells } from '../../../ir/metrics.ts';
import type { Failures, Shifts, Sized } from '../../../ir/model.ts';
import type { Expression } from '../../../ir/nodes.ts';
import { createReplacementFix } from '../reporter.ts';
import type { Clause, DeclarationOf } from '../syntax/tree.ts';
import { checkArrayValues, evaluateConstantValues } from './arrays.ts';
import type { CheckContext } from './check-context.ts';
import { evaluateConstant } from './constants.ts';
import { checkNumber, validateCount } from './expressions.ts';
import { checkInitialCells } from './stores.ts';
import { convertToType, getLiteralNumber, NUMBER } from './types.ts';

type ResourceSyntax = DeclarationOf<'resource'>;

/** A vector is the cycle of every cell of `resource`; a matrix has one cycle for each cell. */
export function checkShifts(context: CheckContext, { capacity, per }: ResourceSyntax, resource: Sized): Shifts | null {
  const checker: CheckContext['checker'] = context.checker;
  if (!per) return null;
  if (!capacity) return checker.fail('shifts-expected', per);
  const length = checkNumber(context, per.value);
  const { dimensions, cells } = evaluateConstantValues(context, capacity.value);
  const duration = Number(evaluateConstant(checker, length));
  if (!(duration > 0)) checker.fail('positive-expected', length.span);
  const shiftCount = dimensions.at(-1) ?? checker.fail('shifts-expected', capacity.value);
  const cycleDimensions = dimensions.slice(0, -1);
  if (cycleDimensions.length > 0 && String(cycleDimensions) !== String(resource.dimensions))
    checker.fail('shift-row-count', capacity.value, { name: resource.name, expected: countArrayCells(resource) });
  const capacities = cells.map(
    (cell) => getLiteralNumber(validateCount(context, convertToType(checker, cell, NUMBER), 0)) ?? 0,
  );
  const cycles = Array.from({ length: capacities.length / shiftCount }, (_, i) =>
    capacities.slice(i * shiftCount, (i + 1) * shiftCount),
  );
  return { cycles, duration };
}

export function checkFailures(context: CheckContext, node: ResourceSyntax, resource: Sized): Failures | null {
  const { reporter } = context.checker;
  const { fails, busy, repair } = node;
  if (!fails) {
    if (busy) reporter.error('clause-needs-other', busy, { clause: 'busy', other: 'fails every' });
    if (repair) reporter.error('clause-needs-other', repair, { clause: 'for', other: 'fails every' });
    return null;
  }
  if (!repair) {
    const end = Math.max(fails.to, busy?.to ?? 0);
    reporter.error('fails-without-for', fails, {}, [createReplacementFix({ from: end, to: end }, ' for 1')]);
    return null;
  }
  const checkDurations = ({ value }: Clause): Expression[] =>
    checkInitialCells(context, checkArrayValues(context, value), resource, NUMBER, value);
  const [uptime, repairTime] = [checkDurations(fails), checkDurations(repair)];
  for (const duration of uptime)
    if ((getLiteralNumber(duration) ?? 1) <= 0) reporter.error('positive-expected', duration.span);
  return { uptime, repairTime, byBusyTime: busy !== null };
}
