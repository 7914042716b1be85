import type { CheckedWatch } from '../../frontend.ts';
import { Reporter } from '../reporter.ts';
import { parseExpression } from '../syntax/parse.ts';
import { reportIndirectUses } from './effects.ts';
import { checkExpression } from './expressions.ts';
import { createRootContext } from './check-context.ts';
import type { Checker } from './state.ts';

/**
 * A watch may read the clock and anything that a level may read. Draws are forbidden, because they would change the
 * run.
 */
export function checkWatch(checker: Checker, text: string): CheckedWatch {
  const syntax = parseExpression(text);
  if (syntax.diagnostics.length > 0) return { expression: null, diagnostics: syntax.diagnostics };
  const reporter = new Reporter(text);
  const context = createRootContext(checker, checker.globals, '');
  const value = checker.withReporter(reporter, () => {
    const found = checkExpression(
      { ...context, forbiddenEffects: { ...context.forbiddenEffects, draw: 'draw-in-result' } },
      syntax.expression,
    );
    reportIndirectUses(checker);
    return found;
  });
  return { expression: value && !reporter.failed ? value : null, diagnostics: reporter.diagnostics };
}
