/** One-line help for keywords, built-ins and names. Most translation keys are shared with the forms. */
import { isBuiltin, formatBuiltinSignature } from '../../../engine/frontends/plab/builtins.ts';
import type { Definition } from '../../../engine/frontends/plab/symbols.ts';
import { DECLARATION_FORMS, STATEMENT_FORMS } from '../../../engine/frontends/plab/syntax/keywords.ts';

export interface Explanation {
  /** The syntax or signature. */
  readonly form: string;
  /** Translation key of the help text. */
  readonly about: string;
}

const NOT_IN_FORMS = new Set(['model', 'run', 'token', 'place', 'transition', 'segment', 'attach', 'link']);

export function explainKeyword(word: string, inBlock: boolean): Explanation | undefined {
  const form = (inBlock ? STATEMENT_FORMS : DECLARATION_FORMS).get(word);
  if (!form) return undefined;
  if (inBlock) return { form, about: `forms:help.${word === 'wait' ? 'waitUntil' : word}` };
  if (NOT_IN_FORMS.has(word)) return { form, about: `editor:declaration.${word}` };
  return { form, about: `forms:kind.${word === 'stop' ? 'stopWhen' : word}.help` };
}

export function explainBuiltin(word: string): Explanation | undefined {
  return isBuiltin(word) ? { form: formatBuiltinSignature(word), about: `builtins:${word}` } : undefined;
}

/** Uses the definition's source line, up to its block. */
export function explainName(text: string, { name, kind }: Definition): Explanation {
  const before = /[^\n{;]*$/.exec(text.slice(Math.max(0, name.from - 60), name.from))?.[0] ?? '';
  const rest = /^[^\n{};]*/.exec(text.slice(name.from, name.from + 120))?.[0] ?? '';
  return { form: (before + rest).trim(), about: `editor:kind.${kind}` };
}
