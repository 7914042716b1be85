/** Emits the functions that the kernel calls to evaluate `wait until` conditions. */
import { abi } from '../abi.ts';
import { joinLines, js } from '../code.ts';
import { defineDispatcher } from './code-deduplication.ts';
import type { CompilationUnit } from './compilation-unit.ts';

export function emitConditions(unit: CompilationUnit): { testFunction: string; pollFunction: string } {
  const tests = unit.conditions.map(({ test }) => js`return ${test};`);
  const polls = unit.conditions.flatMap(({ test, expression }, i) =>
    unit.analysis.polledConditions.has(expression)
      ? [
          js`if ((p = ${abi.queueFirst}[${abi.WAITER_QUEUES} + ${i}]) !== 0 && ${test}) best = ${abi.selectFirstInScan('p', 'best')};`,
        ]
      : [],
  );
  return {
    testFunction: defineDispatcher(unit, ['p'], tests),
    pollFunction: unit.defineFunction([], joinLines(['let p, best = 0;', ...polls, 'return best;'])),
  };
}
