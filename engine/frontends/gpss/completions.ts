/** Lists the words that fit a position in a GPSS model, which may have errors. */
import { Reporter } from '../plab/reporter.ts';
import { findOperandIndex, readLineFields } from './syntax/line-fields.ts';
import { parseGpssText } from './syntax/parse.ts';
import { ENTITY_ATTRIBUTES, LIBRARY_PROCEDURES, ROLES_BY_VERB, SYSTEM_ATTRIBUTES, VERBS } from './vocabulary.ts';

export interface GpssCompletion {
  readonly kind: 'verb' | 'keyword' | 'name' | 'attribute' | 'procedure';
  readonly text: string;
}

const ENTITY_ROLES = new Set(ENTITY_ATTRIBUTES.values());

function normalizeRole(role: string): string {
  if (role === 'destination' || role === 'alternate') return 'block';
  return role.endsWith('Parameter') ? 'parameter' : role;
}

/** Returns the names with `role`, as first written. The name that starts at `excludedOffset` is being typed. */
function listNames(text: string, role: string, excludedOffset: number): GpssCompletion[] {
  const names = new Map<string, string>();
  for (const { label, verb, signature, operands } of parseGpssText(new Reporter(text)).statements) {
    const labelRole = signature.kind === 'block' ? 'block' : ROLES_BY_VERB.get(verb.text);
    const isDefinedByLabel = role === 'block' || ROLES_BY_VERB.values().some((other) => other === role);
    const uses = operands.filter(
      (_, index) => !isDefinedByLabel && normalizeRole(signature.operands.at(index)?.role ?? '') === role,
    );
    for (const name of [labelRole === role ? label : null, ...uses.filter((node) => node?.kind === 'name')]) {
      if (name && name.from !== excludedOffset) names.getOrInsert(name.text, text.slice(name.from, name.to));
    }
  }
  return [...names.values()].map((name) => ({ kind: 'name', text: name }));
}

const createCompletions = (kind: GpssCompletion['kind'], words: Iterable<string>): GpssCompletion[] =>
  Array.from(words, (text) => ({ kind, text }));

/** `offset` is the start of the word being typed in `text`, which has LF line endings. */
export function listGpssCompletions(text: string, offset: number): GpssCompletion[] {
  const prefix = text.slice(offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, offset);
  // The placeholder stands for the word being typed, which tells a label from a verb in `Start SEIZE _`.
  const fields = readLineFields(`${prefix}_`);
  const { signature, operator, operandsFrom, commentFrom } = fields;
  if (commentFrom < prefix.length) return [];
  const attributeRole = ENTITY_ATTRIBUTES.get(/([a-z]+)\$$/i.exec(prefix)?.[1].toUpperCase() ?? '');
  if (attributeRole) return listNames(text, attributeRole, offset);
  if (!signature)
    return /^\s*(\d+\s+)?([\p{L}_][\p{L}\d_]*:?\s+)?$/u.test(prefix) ? createCompletions('verb', VERBS.keys()) : [];

  const operandText = prefix.slice(operandsFrom);
  const operators = createCompletions('keyword', !operator && operandText.trim() === '' ? signature.operators : []);
  const operandIndex = findOperandIndex(prefix, fields, prefix.length);
  // A word after an operand and a blank is a comment.
  const isComment = /[\p{L}\d_)]\s+$/u.test(operandText);
  if (operandIndex < 0 || operandIndex >= signature.operands.length || isComment) return operators;
  const operand = signature.operands[operandIndex];
  const role = normalizeRole(operand.role);
  const keywords = [...operators, ...createCompletions('keyword', operand.keywords)];
  if (role === 'option') return keywords;
  const isInExpression = operandText.split('(').length > operandText.split(')').length;
  if (ENTITY_ROLES.has(role) && !isInExpression) return [...keywords, ...listNames(text, role, offset)];
  return [
    ...keywords,
    ...listNames(text, 'constant', offset),
    ...(role === 'mode'
      ? []
      : createCompletions('attribute', [
          ...SYSTEM_ATTRIBUTES,
          ...ENTITY_ATTRIBUTES.keys().map((code) => (code === 'RN' ? 'RN1' : `${code}$`)),
        ])),
    ...createCompletions('procedure', isInExpression ? LIBRARY_PROCEDURES.keys() : []),
  ];
}
