import { VOCABULARIES, type Vocabulary, TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import type { ModelLanguage } from '../../../engine/frontends/languages.ts';
import { stateApi } from '../../platform/api/services.ts';
import { locale, t } from '../../platform/locale.svelte.ts';

const KEYS = { plab: 'vocabulary', gpss: 'gpssVocabulary' } as const;

/** The terminology of the table titles for each model language, shared by all screens. */
const vocabularies = $state<Record<ModelLanguage, Vocabulary>>({ plab: 'process', gpss: 'gpss' });
let modelLanguage = $state<ModelLanguage>('plab');

const current = $derived(new TraceFormatter(t, locale.language, vocabularies[modelLanguage]));

export const getStepFormatter = (): TraceFormatter => current;

export function setSteppedLanguage(language: ModelLanguage = 'plab'): void {
  modelLanguage = language;
}

export function listVocabularies(): Vocabulary[] {
  return modelLanguage === 'gpss' ? ['gpss', 'process'] : VOCABULARIES.filter((id) => id !== 'gpss');
}

export async function selectVocabulary(selected: Vocabulary): Promise<void> {
  vocabularies[modelLanguage] = selected;
  await stateApi.set({ key: KEYS[modelLanguage], value: selected });
}

// A database read error is reported at startup; here the default is used.
for (const language of ['plab', 'gpss'] as const) {
  stateApi.get({ key: KEYS[language] }).then(
    (stored) =>
      (vocabularies[language] = VOCABULARIES.find((candidate) => candidate === stored) ?? vocabularies[language]),
    () => {},
  );
}
