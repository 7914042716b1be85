import { checkGpssText } from '../../engine/frontends/gpss/check.ts';
import { runSynchronously } from '../../engine/experiment/run-synchronously.ts';

/** In `text`, " ¦ " also separates lines. */
export function requireValidGpssModel(text, overrides = {}) {
  const { model, diagnostics } = checkGpssText(text.replaceAll(' ¦ ', '\n'), overrides);
  if (!model) throw new Error(`${JSON.stringify(diagnostics[0])}\n${text}`);
  return model;
}

export function runGpssText(text, overrides = {}) {
  return runSynchronously(requireValidGpssModel(text, overrides), { text, language: 'gpss', overrides }).result;
}

/** Returns the report of the last START. */
export function getGpssReport(text, overrides) {
  const { failure, gpss } = runGpssText(text, overrides);
  if (failure) throw new Error(JSON.stringify(failure));
  return gpss.reports.at(-1);
}
