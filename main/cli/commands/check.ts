import type { DefineCommand } from '../cli.ts';
import { addSetOption, getOverridesFromOptions, readModel, type RunOptions } from '../model-file.ts';
import { toDiagnosticJson, formatCliDiagnostic } from '../source-errors.ts';

const defineCommand: DefineCommand = (command, cli) => {
  addSetOption(command, cli)
    .description(cli.t('cli:check.description'))
    .argument('<file>', cli.t('cli:argument.file'))
    .action(async (file: string, options: RunOptions) => {
      const { checkModelOrThrow } = await import('../../runner/check-model.ts');
      const { warnings } = checkModelOrThrow(await readModel(cli, file), getOverridesFromOptions(options));
      cli.printResult({ diagnostics: warnings.map((warning) => toDiagnosticJson(warning, cli)) }, () =>
        [...warnings.map((warning) => formatCliDiagnostic(warning, cli)), cli.t('cli:check.clean', { file })].join(
          '\n\n',
        ),
      );
    });
};

export default defineCommand;
