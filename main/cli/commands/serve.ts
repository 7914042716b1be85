import type { DefineCommand } from '../cli.ts';
import { createIntegerParser } from '../numbers.ts';
import { serveUntilStopped } from '../serving.ts';

const defineCommand: DefineCommand = (command, cli) => {
  command
    .description(cli.t('cli:serve.description'))
    .option('--port <n>', cli.t('cli:serve.port'), createIntegerParser(0, 65535))
    .action(({ port }: { port?: number }) => serveUntilStopped(cli, port));
};

export default defineCommand;
