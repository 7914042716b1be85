import { resolve } from 'node:path';
import type { DefineCommand } from '../cli.ts';
import { readModel } from '../model-file.ts';
import { serveUntilStopped } from '../serving.ts';

const defineCommand: DefineCommand = (command, cli) => {
  command
    .description(cli.t('cli:open.description'))
    .argument('[file]', cli.t('cli:argument.file'))
    .action(async (file?: string) => {
      if (file) await readModel(cli, file);
      const { hasDisplay, runDesktop } = await import('../launch-desktop.ts');
      const args = [...(cli.db ? [`--db=${resolve(cli.db)}`] : []), ...(file ? [resolve(file)] : [])];
      const launchError = await runDesktop(args, () => cli.printToStderr(cli.t('cli:open.fetching')));
      if (!launchError) return;
      cli.printToStderr(`${cli.t(`cli:open.${launchError.code}`, launchError.params)} ${cli.t('cli:open.browser')}`);
      await serveUntilStopped(cli, undefined, async ({ url, context }) => {
        if (file) context.files.setPendingFile(file);
        // If no browser opens, the address has been printed.
        if (hasDisplay()) await (await import('open')).default(url).catch(() => {});
      });
    });
};

export default defineCommand;
