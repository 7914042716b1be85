/** The fields of the `model` and `run` lines, which the text need not have yet. */
import { RUN_CLAUSES } from '../syntax/keywords.ts';
import type { DeclarationOf, SyntaxTree } from '../syntax/tree.ts';
import { insertDeclaration } from './declarations.ts';
import { FieldBuilder, type ExpectedKind, type Field, type ValueField } from './fields.ts';

/** Returns a field whose first input inserts a line that starts with `opening`. */
function createMissingLineField(tree: SyntaxTree, kind: 'model' | 'run', key: string, opening: string): ValueField {
  const [{ from, to, insert }] = insertDeclaration(tree, kind, opening);
  const split = insert.indexOf(opening) + opening.length;
  const [before, after] = [insert.slice(0, split), insert.slice(split)].map((part) => part.replaceAll('\r', ''));
  const expects: ExpectedKind = kind === 'model' ? 'text' : 'constant';
  const notation = kind === 'model' ? 'text' : undefined;
  return {
    kind: 'value',
    key,
    expects,
    slot: { value: null, place: { from, to }, before, after, clear: [], notation },
  };
}

export function createTitleFields(tree: SyntaxTree, model: DeclarationOf<'model'> | undefined): ValueField[] {
  if (!model)
    return [
      createMissingLineField(tree, 'model', 'title', 'model '),
      createMissingLineField(tree, 'model', 'unit', 'model "" unit '),
    ];
  const line = new FieldBuilder(tree, model.from);
  return [
    line.value('title', model.title, 'text', 'text'),
    line.clause('unit', model.unit, 'text', { notation: 'text' }),
  ];
}

export function createRunFields(tree: SyntaxTree, run: DeclarationOf<'run'> | undefined): Field[] {
  if (!run) return RUN_CLAUSES.map((key) => createMissingLineField(tree, 'run', key, `run ${key} `));
  const line = new FieldBuilder(tree, run.from + 'run'.length);
  return RUN_CLAUSES.flatMap((key): Field[] => [
    line.clause(key, run[key], 'constant'),
    ...(key === 'until' && (run.until || run.drain) ? [line.flag('drain', run.drain)] : []),
  ]);
}
