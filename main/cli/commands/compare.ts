import type { Cli, DefineCommand } from '../cli.ts';
import type { FormattedDivergence } from '../experiments/divergence.ts';
import { parseRunId, collectRunIds } from '../runs/ids.ts';

interface CompareOptions {
  readonly all?: boolean;
  readonly parting?: boolean;
}

async function runCompareCommand(
  cli: Cli,
  ids: readonly number[],
  { all = false, parting }: CompareOptions,
): Promise<void> {
  const [store, { compareRuns }, { loadNamedRuns }, { toComparisonJson, formatComparisonReport }] = await Promise.all([
    cli.getStore(),
    import('../../../engine/experiment/compare/compare.ts'),
    import('../../experiments/compare.ts'),
    import('../experiments/comparison.ts'),
  ]);
  const runs = loadNamedRuns(store.runs, ids);
  const report = compareRuns(runs);
  const divergences: FormattedDivergence[] = [];
  if (parting) {
    const { findAndFormatDivergence } = await import('../experiments/divergence.ts');
    for (const other of runs.slice(1)) divergences.push(await findAndFormatDivergence(runs[0], other, cli));
  }
  cli.printResult(cli.json && toComparisonJson(report, divergences, cli), () =>
    formatComparisonReport(report, divergences, all, cli),
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  command
    .description(cli.t('compare:cli.description'))
    .argument('<first>', cli.t('compare:cli.first'), parseRunId)
    .argument('<others...>', cli.t('compare:cli.others'), collectRunIds)
    .option('--all', cli.t('compare:cli.all'))
    .option('--parting', cli.t('compare:cli.parting'))
    .action((first: number, others: number[], options: CompareOptions) =>
      runCompareCommand(cli, [first, ...others], options),
    );
};

export default defineCommand;
