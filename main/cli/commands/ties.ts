import { currentThread } from '../../runner/task.ts';
import type { DefineCommand } from '../cli.ts';
import { addRunOptions, loadModel, getOverridesFromOptions, type RunOptions } from '../model-file.ts';

const defineCommand: DefineCommand = (command, cli) => {
  addRunOptions(command, cli)
    .description(cli.t('ties:cli.description'))
    .argument('<file>', cli.t('cli:argument.file'))
    .action(async (file: string, options: RunOptions) => {
      const [{ source, model }, { checkTies }, { toTieReportJson, formatTieReport }, { printFailure }] =
        await Promise.all([
          loadModel(cli, file, getOverridesFromOptions(options)),
          import('../../experiments/ties.ts'),
          import('../experiments/ties.ts'),
          import('../run-report.ts'),
        ]);
      const workers = options.threads === 1 ? currentThread : cli.getWorkers(options.threads);
      const report = await checkTies(model, source.text, workers, {
        onProgress: (fraction) => cli.showProgress(() => `${cli.t('ties:progress')} ${Math.round(100 * fraction)} %`),
      });
      if ('failure' in report) printFailure(report.failure, { request: { ...source, overrides: {} } }, null, cli);
      else cli.printResult(toTieReportJson(report), () => formatTieReport(report, cli));
    });
};

export default defineCommand;
