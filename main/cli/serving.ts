import type { Service } from '../service/service.ts';
import type { Cli } from './cli.ts';

/** Prints the service URL and serves until SIGINT or SIGTERM. */
export async function serveUntilStopped(
  cli: Cli,
  port?: number,
  onReady?: (service: Service) => Promise<void>,
): Promise<void> {
  const { startService } = await import('../service/service.ts');
  const stopped = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const service = await startService({ port, db: cli.db });
  cli.printResult({ url: service.url }, () => service.url);
  if (process.stderr.isTTY) cli.printToStderr(cli.t('cli:serve.hint'));
  await onReady?.(service);
  await stopped;
  await service.close();
}
