import { createInstance, type ResourceLanguage } from 'i18next';
import defer * as en from './catalogues/en.ts';
import defer * as ru from './catalogues/ru.ts';
import defer * as uk from './catalogues/uk.ts';
import type { Language, MessageParams, Translate } from './message.ts';

const CATALOGUES: Record<Language, typeof en> = { en, uk, ru };

/** A namespace is parsed on first use, since a command needs only a few. */
function loadNamespaces(language: Language): ResourceLanguage {
  const namespaces: ResourceLanguage = {};
  for (const [path, json] of Object.entries(CATALOGUES[language].files)) {
    let messages: unknown;
    Object.defineProperty(namespaces, path.slice(path.lastIndexOf('/') + 1, -'.json'.length), {
      enumerable: true,
      get: () => (messages ??= JSON.parse(json) as unknown),
    });
  }
  return namespaces;
}

/** Translations are plain text: the caller escapes them for markup. */
export function createTranslator(language: Language): Translate {
  const instance = createInstance();
  void instance.init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: loadNamespaces(language) },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  // `replace` keeps a parameter named like an option (`context`, `ns`) from acting as one.
  return (key: string, params: MessageParams = {}) =>
    instance.t(key, { replace: params, count: typeof params.count === 'number' ? params.count : undefined });
}
