/** Name resolution, and diagnostics for unresolved names. */
import { createReplacementFix, type Code } from '../reporter.ts';
import { findHomoglyphMatch, findClosestName } from '../../../base/suggest.ts';
import { parseExpression } from '../syntax/parse.ts';
import type { Name, Range } from '../syntax/tree.ts';
import type { Entity, EntityOf } from './entities.ts';
import type { CheckContext } from './check-context.ts';
import type { NameScope } from './names.ts';
import { abortCheck, type Checker } from './state.ts';

export type Word = Range & { readonly text: string; readonly draft?: boolean };

/** Reports a form field that is empty or does not parse, with its syntax error if it has one, and aborts. */
export function reportDraftError(checker: Checker, draft: Word): never {
  const [syntaxError] = parseExpression(draft.text).diagnostics;
  if (!syntaxError) checker.fail('unfinished', draft, { text: draft.text });
  checker.reporter.add({ ...syntaxError, span: checker.span(draft), fixes: [] });
  abortCheck();
}

export function findEntity(
  checker: Checker,
  names: NameScope,
  word: Word,
  isCandidate: (entity: Entity) => boolean = () => true,
): Entity | undefined {
  if (word.draft) reportDraftError(checker, word);
  const [entity, secondMatch] = names.find(word.text, isCandidate);
  if (secondMatch) {
    const [first, second] = [entity, secondMatch].map(({ definition }) => definition.name.text);
    const fixes = [createReplacementFix(word, first), createReplacementFix(word, second)];
    checker.fail('ambiguous-name', word, { name: word.text, first, second }, fixes);
  }
  if (entity) checker.symbols.use(word, entity.definition);
  return entity;
}

/** Attributes are declared in advance, but an unqualified name refers to one only after its `let`. */
export function createVisibilityPredicate({ from }: Range): (entity: Entity) => boolean {
  return ({ definition }) => definition.kind !== 'attribute' || (definition.visible?.from ?? 0) <= from;
}

export function reportUnknownName(
  checker: Checker,
  word: Word,
  candidates: () => readonly string[],
  code: Code,
  params = {},
): never {
  if (checker.reporter.shouldSkipError(word) || word.text === '') abortCheck();
  const known = candidates();
  const homoglyphMatch = findHomoglyphMatch(word.text, known);
  const suggestion = homoglyphMatch ?? findClosestName(word.text, known);
  if (!suggestion) checker.fail(code, word, { name: word.text, ...params });
  const fixes = [createReplacementFix(word, suggestion)];
  checker.fail(homoglyphMatch ? 'look-alike' : 'misspelt-name', word, { name: word.text, suggestion }, fixes);
}

const UNKNOWN = { process: 'unknown-process', segment: 'unknown-segment' } as const;

/** Resolves `name` among entities of `kind` only; other kinds do not shadow it. */
export function findEntityOfKind<K extends keyof typeof UNKNOWN>(
  { checker, names }: CheckContext,
  name: Name,
  kind: K,
): EntityOf<K> {
  const isCandidate = (entity: Entity): boolean => entity.kind === kind;
  const entity = findEntity(checker, names, name, isCandidate);
  return (
    (entity as EntityOf<K> | undefined) ??
    reportUnknownName(checker, name, () => names.listNames(isCandidate), UNKNOWN[kind])
  );
}
