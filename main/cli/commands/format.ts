import { UserError } from '../../../engine/base/user-error.ts';
import { applyEdits } from '../../../engine/base/diagnostic.ts';
import { replaceFile } from '../../files/disk.ts';
import { resolveTextPath } from '../../files/model-file.ts';
import type { Cli, DefineCommand } from '../cli.ts';
import { readModel } from '../model-file.ts';

interface Options {
  readonly write?: boolean;
  readonly check?: boolean;
}

async function formatFile(cli: Cli, file: string): Promise<{ file: string; changed: boolean; text: string }> {
  const { getFrontend } = await import('../../../engine/frontends/registry.ts');
  const { text, language } = await readModel(cli, file);
  const { edits, diagnostics } = getFrontend(language).format(text);
  if (diagnostics.length > 0) throw UserError.fromDiagnostics(diagnostics);
  return { file, changed: edits.length > 0, text: applyEdits(text, edits) };
}

async function formatFiles(cli: Cli, files: readonly string[], { write, check }: Options): Promise<void> {
  if (write && check) throw UserError.usage('editor:command.writeOrCheck');
  const results: Awaited<ReturnType<typeof formatFile>>[] = [];
  for (const file of files) results.push(await formatFile(cli, file));
  const changedFiles = results.filter(({ changed }) => changed);
  for (const result of write ? changedFiles : []) {
    result.file = await resolveTextPath(result.file);
    await replaceFile(result.file, result.text);
  }
  if (check && changedFiles.length > 0) cli.exitStatus = 1;
  const messageKey = write ? 'editor:command.written' : 'editor:command.untidy';
  if (!write && !check && !cli.json) return cli.write(results.map(({ text }) => text).join(''));
  cli.printResult({ files: results }, () =>
    results.map(({ file, changed }) => cli.t(changed ? messageKey : 'editor:command.tidy', { file })).join('\n'),
  );
}

const defineCommand: DefineCommand = (command, cli) => {
  command
    .description(cli.t('editor:command.description'))
    .argument('<file...>', cli.t('cli:argument.file'))
    .option('--write', cli.t('editor:command.write'))
    .option('--check', cli.t('editor:command.check'))
    .action((files: string[], options: Options) => formatFiles(cli, files, options));
};

export default defineCommand;
