/**
 * Messages in the terms of the forms. `form-messages.json` rewords each diagnostic, runtime error and piece of advice
 * whose own text mentions syntax, and refers to fields, tabs and steps by the keys of their labels.
 */
import { describeFix, formatDiagnosticMessage, type Diagnostic, type Fix } from '../../../engine/base/diagnostic.ts';
import type { MessageParams, Translate } from '../../../engine/base/i18n/message.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import { findLineAt } from '../../../engine/frontends/plab/edits/lines.ts';
import { getStatementType } from '../../../engine/frontends/plab/edits/statement-templates.ts';
import { parseModelText } from '../../../engine/frontends/plab/syntax/parse.ts';
import catalogue from '../../../resources/locales/en/form-messages.json';
import { findDestination } from './destinations.ts';

/** The codes whose parameters are clause keywords. */
const CLAUSE_CODES = ['clause-needs-other', 'conflicting-clauses', 'bad-run-time'];

/** The syntax errors whose text explains how a statement is written, which does not apply to a field's input. */
const STATEMENT_SYNTAX_CODES = [
  'unexpected-in-form',
  'unknown-statement',
  'needless-equals',
  'stray-else',
  'missing-block',
  'missing-brace',
  'stray-brace',
];

/** The key in `forms.json` of each clause's label. */
const CLAUSE_LABELS = new Map([
  ['until', 'field.until'],
  ['warmup', 'field.warmup'],
  ['drain', 'field.drain'],
  ['prior', 'field.prior'],
  ['at / delay', 'field.when'],
  ['at', 'option.at'],
  ['delay', 'option.delay'],
  ['before', 'option.before'],
  ['after', 'option.after'],
  ['first', 'field.first'],
  ['rate', 'field.rates'],
  ['per', 'field.per'],
  ['as', 'field.memberIndex'],
  ['preempt', 'field.preempt'],
  ['fails every', 'field.uptime'],
  ['busy', 'field.busyTime'],
  ['for', 'field.repairTime'],
]);

/** `translate` without the static check of its key. */
type UncheckedTranslate = (key: string, params?: MessageParams) => string;

function hasFormWording(namespace: string, code: string): boolean {
  const group = (catalogue as Record<string, unknown>)[namespace];
  return typeof group === 'object' && group !== null && Object.hasOwn(group, code);
}

function translateClauses(params: MessageParams, t: UncheckedTranslate): MessageParams {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => {
      const label = CLAUSE_LABELS.get(String(value));
      return [name, label ? t(`forms:${label}`) : value];
    }),
  );
}

/** Returns the declaration and the step on `line` of `text`, or null unless exactly one named declaration is there. */
function formatLocation(text: string, line: number, t: Translate): string | null {
  const tree = parseModelText(text.replaceAll('\r\n', '\n'));
  const lines = tree.text.split('\n', line);
  const to = lines.join('\n').length;
  const from = to - (lines.at(-1) ?? '').trimStart().length;
  const [declaration, other] = tree.declarations.filter((node) => node.from <= to && from < node.to);
  if (!declaration || other || !('name' in declaration) || !declaration.name) return null;
  const { text: name } = declaration.name;
  const step = findLineAt(tree, from)?.row?.step;
  // A line with several steps does not identify one.
  if (!step || /[;{].*\w/.test(tree.text.slice(from, to).replace(/\/\/.*|else\s*\{.*/, ''))) return name;
  return t('form-messages:stepLocation', { name, step: t(`forms:step.${getStatementType(step)}`) });
}

/** Returns `translate` with the forms' wording of the messages about `source`. A GPSS model has no forms. */
export function createFormTranslator(translate: Translate, source: ModelSource): Translate {
  if (source.language === 'gpss') return translate;
  const t = translate as UncheckedTranslate;
  return (key: string, params?: MessageParams) => {
    const [namespace, code] = key.split(':');
    if (!hasFormWording(namespace, code)) return t(key, params);
    const formKey = `form-messages:${namespace}.${code}`;
    if (CLAUSE_CODES.includes(code)) return t(formKey, translateClauses(params ?? {}, t));
    // A list or a place can be overloaded too, but it has no capacity field.
    if (code === 'overload' && !findDestination(key, params ?? {}, source.text)) return t(key, params);
    if (namespace !== 'advice' || params?.line === undefined) return t(formKey, params);
    const { line } = params;
    const location = formatLocation(source.text, Number(line), translate) ?? t('form-messages:line', { line });
    return t(formKey, { ...params, location });
  };
}

export function formatDiagnosticInForm(diagnostic: Diagnostic, source: ModelSource, t: Translate): string {
  const { code, span } = diagnostic;
  // A field's unparsable input is stored between backticks.
  const isFieldInput = span !== null && source.text[span.from] === '`';
  if (isFieldInput && STATEMENT_SYNTAX_CODES.includes(code)) return t('form-messages:notAnExpression');
  return formatDiagnosticMessage(diagnostic, createFormTranslator(t, source));
}

export function describeFormFix({ code }: Diagnostic, fix: Fix, t: Translate): string {
  return hasFormWording('fix', code) ? t(`form-messages:fix.${code}`) : describeFix(fix, t);
}
