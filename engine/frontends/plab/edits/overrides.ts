/** Writes a run's overrides into the model text, so that the text alone reproduces the run. */
import { applyEdits } from '../../../base/diagnostic.ts';
import { suggestOutputName } from '../../../ir/metric-calls.ts';
import type { Overrides } from '../../../ir/model.ts';
import { createNameLookup, normalizeSpelling } from '../../../ir/names.ts';
import { sortOverrides } from '../../../ir/parameter-cells.ts';
import { RUN_CLAUSES } from '../syntax/keywords.ts';
import { parseModelText } from '../syntax/parse.ts';
import type { Clause, Name, SyntaxTree } from '../syntax/tree.ts';
import type { Edit } from './edit.ts';
import { createParameterEdits } from './parameter-values.ts';
import { generateUniqueName } from './scope.ts';

function setClause(clause: Clause | null, at: number, keyword: string, value: string): Edit {
  const insert = `${keyword} ${value}`;
  return clause ? { from: clause.from, to: clause.to, insert } : { from: at, to: at, insert: ` ${insert}` };
}

/** Adds `line` at the end, so that line numbers and the comment at the top keep their meaning. */
function createAppendEdit(text: string, line: string): Edit {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const separator = text === '' || text.endsWith('\n') ? '' : lineEnd;
  return { from: text.length, to: text.length, insert: separator + line + lineEnd };
}

function createSettingEdits({ text, declarations }: SyntaxTree, overrides: Overrides): Edit[] {
  const run = declarations.find((declaration) => declaration.kind === 'run');
  const edits = RUN_CLAUSES.flatMap((keyword) => {
    const [value, clause] = [overrides[keyword], run?.[keyword] ?? null];
    if (value === undefined) return [];
    if (value === null)
      return clause ? { from: text.slice(0, clause.from).trimEnd().length, to: clause.to, insert: '' } : [];
    return setClause(clause, run?.to ?? 0, keyword, String(value));
  });
  if (run || edits.length === 0) return edits;
  return [createAppendEdit(text, `run${edits.map((edit) => edit.insert).join('')}`)];
}

const getDeclarationName = ({ name }: { name: Name }): string => name.text;

function createValueEdits(tree: SyntaxTree, name: string, value: string): Edit[] | undefined {
  const { text, declarations } = tree;
  const parameterEdits = createParameterEdits(tree, name, value);
  const owner = /^(.*)\.priority$/i.exec(name)?.[1];
  if (parameterEdits || owner === undefined) return parameterEdits;
  const owners = declarations.filter((other) => other.kind === 'process' || other.kind === 'transition');
  const found = createNameLookup(owners, getDeclarationName)(owner);
  if (!found) return undefined;
  const headEnd = found.body ? text.slice(0, found.body.from).trimEnd().length : found.to;
  return [setClause(found.priority, headEnd, 'priority', value)];
}

/** `unwritten` lists overrides that have no source location, such as a priority in one segment instance. */
export function writeOverrides(text: string, overrides: Overrides): { text: string; unwritten: string[] } {
  const unwritten: string[] = [];
  let current = text;
  // In order, as in the checker: a later override may replace an earlier one, or change one of its cells.
  for (const [name, value] of sortOverrides(overrides.set)) {
    const edits = createValueEdits(parseModelText(current), normalizeSpelling(name.trim()), value);
    if (edits) current = applyEdits(current, edits);
    else unwritten.push(name);
  }
  for (const call of overrides.metrics ?? []) {
    const name = generateUniqueName(parseModelText(current), suggestOutputName(call));
    current = applyEdits(current, [createAppendEdit(current, `output ${name} = ${call.trim()}`)]);
  }
  return { text: applyEdits(current, createSettingEdits(parseModelText(current), overrides)), unwritten };
}
