/** The properties of each statement kind that analyses query, so that none keeps its own list of kinds. */
import type { Expression, Statement, StatementOf } from './nodes.ts';

/** A trait describes the statement itself, not the blocks nested in it. */
export type StatementTrait =
  /** Can suspend the process until a later event or another process resumes it. */
  | 'waits'
  /** A wait that can end without completing, and so can have an `else` block. */
  | 'canFail'
  /** Joins the queue of a resource. */
  | 'requestsResource'
  /** Can remove a pending event from the state array, other than by ending a wait that can fail. */
  | 'cancelsEvents'
  /** Repeats its `body`; the target of `break` and `continue`. */
  | 'loops'
  /** Only records, prints or checks the values of its expressions. */
  | 'observesOnly'
  /** Modifies no list, and lets no other process run. */
  | 'preservesLists';

const STATEMENT_TRAITS = {
  assign: ['preservesLists'],
  evaluate: ['preservesLists'],
  record: ['observesOnly', 'preservesLists'],
  tick: ['observesOnly', 'preservesLists'],
  assert: ['observesOnly', 'preservesLists'],
  print: ['observesOnly', 'preservesLists'],
  exit: ['preservesLists'],
  stop: ['preservesLists'],
  if: ['preservesLists'],
  while: ['loops', 'preservesLists'],
  repeat: ['loops', 'preservesLists'],
  for: ['loops', 'preservesLists'],
  break: ['preservesLists'],
  continue: ['preservesLists'],
  choose: ['preservesLists'],
  procedure: ['preservesLists'],
  return: ['preservesLists'],
  hold: ['waits', 'canFail'],
  waitUntil: ['waits', 'canFail'],
  seize: ['waits', 'canFail', 'requestsResource'],
  use: ['waits', 'canFail', 'requestsResource'],
  release: ['preservesLists'],
  requeue: ['preservesLists'],
  interrupt: ['preservesLists'],
  activate: ['cancelsEvents'],
  passivate: ['waits'],
  cancel: ['cancelsEvents'],
  put: [],
  remove: [],
  waitIn: ['waits'],
  batch: ['waits'],
  take: ['waits', 'canFail'],
  clear: [],
} as const satisfies Record<Statement['kind'], readonly StatementTrait[]>;

type KindWithTrait<Trait extends StatementTrait> = {
  [Kind in Statement['kind']]: Trait extends (typeof STATEMENT_TRAITS)[Kind][number] ? Kind : never;
}[Statement['kind']];

const traitsByKind: Partial<Record<string, readonly StatementTrait[]>> = STATEMENT_TRAITS;

/** Whether `node` is a statement with `trait`. An expression has no traits. */
export function hasTrait<Trait extends StatementTrait>(
  node: Expression | Statement,
  trait: Trait,
): node is StatementOf<KindWithTrait<Trait>> {
  return traitsByKind[node.kind]?.includes(trait) ?? false;
}
