/** Dispatches to the front end of a model's language. */
import { createGlobalDiagnostic } from '../base/diagnostic.ts';
import type { Overrides } from '../ir/model.ts';
import type { CheckResult, Frontend, WrittenOverrides } from './frontend.ts';
import defer * as gpss from './gpss/frontend.ts';
import { DEFAULT_MODEL_LANGUAGE, type ModelLanguage, type ModelSource } from './languages.ts';
import { plabFrontend } from './plab/frontend.ts';

const FRONTEND_LOADERS: Record<ModelLanguage, () => Frontend> = {
  plab: () => plabFrontend,
  gpss: () => gpss.gpssFrontend,
};

export function getFrontend(language = DEFAULT_MODEL_LANGUAGE): Frontend {
  return FRONTEND_LOADERS[language]();
}

export function checkSource(
  { text, language }: ModelSource,
  overrides?: Overrides,
  watchTexts?: readonly string[],
): CheckResult {
  if (overrides?.start !== undefined && language !== 'gpss')
    return { model: null, diagnostics: [createGlobalDiagnostic('gpss-start-option')], watches: [] };
  return getFrontend(language).check(text, overrides, watchTexts);
}

export function writeSourceOverrides({ text, language }: ModelSource, overrides: Overrides): WrittenOverrides {
  return getFrontend(language).writeOverrides(text, overrides);
}
