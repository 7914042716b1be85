/** Whether the `else` of a `seize` can run to its end without seizing anything. */
import type { Block, Statement } from '../../../ir/nodes.ts';
import { hasTrait } from '../../../ir/statement-traits.ts';

/** How a block can complete without seizing a resource. */
type CompletionKind = 'end' | 'break' | 'continue' | 'return';

function getLoopCompletionKinds(body: Block, mayBeSkipped: boolean, endsByItself: boolean): CompletionKind[] {
  const completions = getCompletionKinds(body);
  const canIterate = completions.includes('end') || completions.includes('continue');
  const ends = mayBeSkipped || completions.includes('break') || (endsByItself && canIterate);
  return [...(ends ? ['end' as const] : []), ...completions.filter((completion) => completion === 'return')];
}

function getStatementCompletionKinds(statement: Statement): CompletionKind[] {
  if (hasTrait(statement, 'canFail')) {
    const failures = statement.otherwise ? getCompletionKinds(statement.otherwise) : [];
    return hasTrait(statement, 'requestsResource') ? failures : ['end', ...failures];
  }
  switch (statement.kind) {
    case 'exit':
    case 'stop':
      return [];
    case 'break':
    case 'continue':
    case 'return':
      return [statement.kind];
    case 'assert':
      return statement.condition.kind === 'literal' && !statement.condition.value ? [] : ['end'];
    case 'if':
      return [...getCompletionKinds(statement.then), ...getCompletionKinds(statement.otherwise)];
    case 'choose':
      return [...statement.arms.map((arm) => arm.body), ...(statement.otherwise ? [statement.otherwise] : [])].flatMap(
        getCompletionKinds,
      );
    case 'while': {
      const { condition, body } = statement;
      return getLoopCompletionKinds(
        body,
        condition !== null && !(condition.kind === 'literal' && condition.value),
        false,
      );
    }
    case 'repeat':
      return getLoopCompletionKinds(
        statement.body,
        !(statement.count.kind === 'literal' && Number(statement.count.value) >= 1),
        true,
      );
    case 'for':
      return getLoopCompletionKinds(statement.body, true, true);
    case 'batch':
    case 'procedure':
      return getCompletionKinds(statement.body).length > 0 ? ['end'] : [];
    default:
      return ['end'];
  }
}

function getCompletionKinds(block: Block): CompletionKind[] {
  const jumps = new Set<CompletionKind>();
  for (const statement of block) {
    const completions = getStatementCompletionKinds(statement);
    for (const completion of completions) if (completion !== 'end') jumps.add(completion);
    if (!completions.includes('end')) return [...jumps];
  }
  return [...jumps, 'end'];
}

export function canCompleteWithoutSeize(otherwise: Block): boolean {
  return getCompletionKinds(otherwise).includes('end');
}
