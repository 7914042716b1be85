/** Converts stepping units and breakpoints to predicates on the current execution position. */
import { subtractExact } from '../../base/numbers/exact.ts';
import type { Execution } from '../../simulator/execution.ts';
import { isConflict } from '../ready-candidates.ts';
import type { Expressions } from '../expressions.ts';
import { createNameMatcher } from '../names.ts';
import type { Breakpoint, Unit } from './goals.ts';
import type { StopPredicate } from './stepper.ts';

export function createUnitStop(execution: Execution, unit: Unit): StopPredicate {
  if (unit === 'statement') return () => true;
  if (unit === 'conflict') return () => isConflict(execution);
  const point = unit === 'activation' ? 'chosen' : 'instant';
  return () => execution.point === point;
}

function detectIncrease(read: () => number): StopPredicate {
  let previous = read();
  return () => previous < (previous = read());
}

/** Reads the statistics, so the count resets after the warm-up, as `N.firings` does. */
function countFirings({ kernel, compiled: { model, layout } }: Execution): number {
  return model.transitions.reduce((sum, _, i) => sum + kernel.getSampleCount(layout.samples.transition + i), 0);
}

export function createBreakpointStop(
  execution: Execution,
  expressions: Expressions,
  breakpoint: Breakpoint,
): StopPredicate {
  switch (breakpoint.kind) {
    case 'step':
      return () => {
        const { kernel, compiled, point } = execution;
        return point === 'statement' && compiled.steps[kernel.step[kernel.clock.active]]?.span.from === breakpoint.from;
      };
    case 'process': {
      const matches = createNameMatcher([breakpoint.name]);
      return () => execution.point === 'chosen' && matches(execution.kernel.getRowName(execution.kernel.clock.active));
    }
    case 'condition':
      return detectIncrease(() => Number(expressions.read(breakpoint.expression) === true));
    case 'time':
      // Three times 0.1 must count as reached at 0.3.
      return detectIncrease(() => {
        const nearest = Math.round(execution.kernel.clock.now / breakpoint.every);
        return subtractExact(execution.kernel.clock.now, nearest * breakpoint.every) < 0 ? nearest - 1 : nearest;
      });
    case 'firings': {
      const passed = detectIncrease(() => Math.floor(countFirings(execution) / breakpoint.every));
      return () => execution.point === 'done' && passed();
    }
  }
}
