/** The object that `proclab run --json` and `proclab runs show --json` print. Scripts rely on its fields. */
import type { Translate } from '../base/i18n/message.ts';
import type { MetricResult, Notice, RunResult } from './result.ts';

export interface NoticeJson extends Notice {
  readonly message: string;
}

type Copied = 'title' | 'end' | 'activations' | 'seconds' | 'replications' | 'log' | 'headline' | 'engineVersion';

export interface RunJson extends Pick<RunResult, Copied | 'gpss' | 'states' | 'periods' | 'statements'> {
  /** Null for a run that was not saved. */
  readonly id: number | null;
  readonly seed: number;
  readonly parameters: Record<string, unknown>;
  readonly warnings: readonly NoticeJson[];
  readonly advice: readonly NoticeJson[];
  readonly metrics: Record<string, Omit<MetricResult, 'name' | 'measure' | 'figure'>>;
}

export function formatNotice({ code, params, line }: Notice, t: Translate): string {
  return t(`advice:${code}`, line === undefined ? params : { ...params, line });
}

export function toRunJson(id: number | null, result: RunResult, t: Translate): RunJson {
  const { title, end, activations, seconds, replications, log, headline, engineVersion } = result;
  const addMessage = (notice: Notice): NoticeJson => ({ ...notice, message: formatNotice(notice, t) });
  return {
    id,
    title,
    engineVersion,
    seed: result.settings.seed,
    parameters: Object.fromEntries(result.parameters.map(({ name, value }) => [name, value])),
    replications,
    end,
    activations,
    seconds,
    log,
    warnings: result.warnings.map(addMessage),
    advice: result.advice.map(addMessage),
    headline,
    gpss: result.gpss,
    states: result.states,
    periods: result.periods,
    statements: result.statements,
    metrics: Object.fromEntries(
      result.metrics.map(({ name, mean, halfWidth, n, batchHalfWidth, overall, theory }) => [
        name,
        { mean, halfWidth, n, batchHalfWidth, overall, theory },
      ]),
    ),
  };
}
