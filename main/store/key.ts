import { createHash } from 'node:crypto';
import type { RunRequest } from '../../engine/experiment/result.ts';
import { ENGINE_VERSION } from '../../engine/simulator/replication.ts';
import { DEFAULT_MODEL_LANGUAGE } from '../../engine/frontends/languages.ts';

/** Equal for requests that must give the same run, whatever the line ends and the order of the overridden names. */
export function computeRunKey(
  { text, language, overrides, precision }: RunRequest,
  engineVersion = ENGINE_VERSION,
): string {
  const { until, warmup, replications, seed, start, period, metrics = [], set = [] } = overrides;
  const values = [...new Map(set)].sort(([a], [b]) => (a < b ? -1 : 1));
  const settings = [until, warmup, replications, seed, precision?.metric, precision?.percent].map(String);
  if (period !== undefined || metrics.length > 0) settings.push(String(period), ...metrics);
  // The default language adds nothing, so the keys of released runs stay valid.
  const languageSuffix = language && language !== DEFAULT_MODEL_LANGUAGE ? [language, String(start)] : [];
  const content = JSON.stringify([engineVersion, text.replaceAll('\r\n', '\n'), settings, values, ...languageSuffix]);
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}
