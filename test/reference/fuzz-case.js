import { createTranslator } from '../../engine/base/i18n/translator.ts';
import { checkModelText } from '../../engine/frontends/plab/check.ts';
import { createSimulator } from '../../engine/simulator/simulator.ts';

const t = createTranslator('en');
const RUN_ABANDONED = new Error('Run abandoned at the second progress report');

function assertTranslated(namespace, { code, params }) {
  const text = t(`${namespace}:${code}`, params);
  if (text === code || /\{\{\w+\}\}|\[object/.test(text)) throw new Error(`${namespace}:${code} reads "${text}"`);
}

/**
 * Checks and runs `text`. Returns `rejected`, `failed`, `ended`, or `abandoned` at the second progress report. Throws
 * if the engine throws, or if a message is untranslated or its span is outside `text`.
 */
export function runFuzzCase(text) {
  const { model, diagnostics } = checkModelText(text);
  for (const diagnostic of diagnostics) {
    assertTranslated('diagnostics', diagnostic);
    const { from = 0, to = 0 } = diagnostic.span ?? {};
    if (!(from >= 0 && from <= to && to <= text.length)) throw new Error(`${diagnostic.code} is at ${from}..${to}`);
  }
  if (!model && diagnostics.length === 0) throw new Error('rejected without a diagnostic');
  if (!model) return 'rejected';
  let reports = 0;
  const onProgress = () => {
    if (++reports > 1) throw RUN_ABANDONED;
  };
  try {
    const { failure } = createSimulator(model, {}).run({ first: 1, count: 1, onProgress });
    if (failure) assertTranslated('runtime', failure);
    return failure ? 'failed' : 'ended';
  } catch (error) {
    if (error === RUN_ABANDONED) return 'abandoned';
    throw error;
  }
}
