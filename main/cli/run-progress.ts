import { formatEstimate } from '../../engine/base/i18n/format-number.ts';
import type { RunProgress } from '../runner/batches.ts';
import type { Cli } from './cli.ts';

/** Prints the completed percentage and the current confidence interval of the first metric. */
export function createRunProgressPrinter(cli: Cli): (progress: RunProgress) => void {
  return ({ share: fraction, done, wanted: targetCount, metrics: [first] }) =>
    cli.showProgress(() => {
      const estimate = first?.n ? `${first.name} = ${formatEstimate(first.mean, first.halfWidth, cli.language)}` : '';
      return `${cli.t('cli:run.progress', { percent: Math.floor(fraction * 100), done, wanted: targetCount })}  ${estimate}`;
    });
}

export function createPercentPrinter(cli: Cli): (fraction: number) => void {
  return (fraction) => cli.showProgress(() => `${Math.floor(100 * fraction)} %`);
}
