/** The interface language. Calls to these functions in markup or in `$derived` react to a language change. */
import { UserError } from '../../engine/base/user-error.ts';
import { LANGUAGES, type Language, type Translate } from '../../engine/base/i18n/message.ts';
import { createTranslator } from '../../engine/base/i18n/translator.ts';
import * as numbers from '../../engine/base/i18n/format-number.ts';

function detectSystemLanguage(): Language {
  const preferred = navigator.languages.map((tag) => LANGUAGES.find((language) => tag.split('-')[0] === language));
  return preferred.find((language) => language !== undefined) ?? 'en';
}

export const locale = $state({ language: detectSystemLanguage() });

/** Caches translations without parameters: a long table requests the same keys in every row. */
function memoizeTranslations(translate: Translate): Translate {
  const cache = Object.create(null) as Record<string, string>;
  return (key, params) => (params ? translate(key, params) : (cache[key] ??= translate(key)));
}

const translate = $derived(memoizeTranslations(createTranslator(locale.language)));
const dateFormat = $derived(new Intl.DateTimeFormat(locale.language, { dateStyle: 'short', timeStyle: 'short' }));

export const t: Translate = (key, params) => translate(key, params);

/** Returns the translated message for any thrown value. */
export function formatErrorMessage(error: unknown): string {
  const { key, params } = UserError.from(error).data;
  return t(key, params);
}

export function formatNumber(value: number | null, digits?: number): string {
  return numbers.formatNumber(value, locale.language, digits);
}

export function formatEstimate(mean: number | null, halfWidth: number | null): string {
  return numbers.formatEstimate(mean, halfWidth, locale.language);
}

export function formatDate(timestamp: number | string): string {
  return dateFormat.format(typeof timestamp === 'string' ? Date.parse(timestamp) : timestamp);
}
