/** Formats the settings and parameters of a run. */
import type { RunResult } from '../experiment/result.ts';
import type { Language, Translate } from '../base/i18n/message.ts';
import { removeSubscripts } from '../ir/parameter-cells.ts';
import { formatNumber } from '../base/i18n/format-number.ts';

const TIME_DIGITS = 6;
const MAX_OVERRIDE_LENGTH = 40;

/** `20 replications`, `until 480 min`, `warm-up 60 min`, `seed 1` */
export function formatRunSettings(result: RunResult, t: Translate, language: Language): string[] {
  const { end, settings, replications, random, unit } = result;
  const formatTime = (value: number): string =>
    [formatNumber(value, language, TIME_DIGITS), unit].filter(Boolean).join(' ');
  const first = replications > 1 ? 'First' : '';
  return [
    random && t('figures:facts.replications', { count: replications }),
    end?.reason === 'drained' &&
      settings.until !== null &&
      t('figures:facts.horizon', { time: formatTime(settings.until) }),
    end &&
      t(`figures:facts.${end.reason as string}${end.reason === 'horizon' ? '' : first}`, {
        time: formatTime(end.time),
      }),
    settings.warmup > 0 && t('figures:facts.warmup', { time: formatTime(settings.warmup) }),
    settings.period && t('figures:facts.period', { time: formatTime(settings.period) }),
    random && t('figures:facts.seed', { seed: settings.seed }),
  ].filter((fact) => typeof fact === 'string');
}

/** `tellers = 2`, as it would be written in the model. */
export function formatParameterAssignments({ parameters }: Pick<RunResult, 'parameters'>): string[] {
  return parameters.map(({ name, value }) => `${name} = ${JSON.stringify(value).replaceAll(',', ', ')}`);
}

/** For a one-line heading: the scalar parameters, and of the arrays only what the run overrides, truncated. */
export function formatParameterSummary({ parameters, request }: Pick<RunResult, 'parameters' | 'request'>): string[] {
  const arrayNames = new Set(parameters.flatMap(({ name, value }) => (Array.isArray(value) ? name.toLowerCase() : [])));
  const arrayOverrides = (request.overrides?.set ?? [])
    .filter(([target]) => arrayNames.has(removeSubscripts(target).toLowerCase()))
    .map(
      ([target, value]) =>
        `${target} = ${value.slice(0, MAX_OVERRIDE_LENGTH)}${value.length > MAX_OVERRIDE_LENGTH ? '…' : ''}`,
    );
  const scalars = parameters.filter(({ value }) => !Array.isArray(value));
  return [...arrayOverrides, ...formatParameterAssignments({ parameters: scalars })];
}
