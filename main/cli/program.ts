import { parseArgs } from 'node:util';
import { Command, CommanderError, Option } from 'commander';
import { UserError } from '../../engine/base/user-error.ts';
import { LANGUAGES } from '../../engine/base/i18n/message.ts';
import { hasModelExtension } from '../../engine/frontends/languages.ts';
import { version } from '../../package.json';
import { Cli, type CommonOptions, type DefineCommand, type Streams } from './cli.ts';
import { printUserError, toUsageError } from './errors.ts';

const files = import.meta.glob<DefineCommand>('./commands/*.ts', { import: 'default' });
const commands = new Map(Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.ts$/g, ''), load]));

/** Parsed first, since command descriptions and usage errors need the language. */
function parseGlobalOptions(args: string[]): { options: CommonOptions; name: string | undefined } {
  const options = { json: { type: 'boolean' }, lang: { type: 'string' }, db: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return {
    options: { json: values.json === true, lang: asString(values.lang), db: asString(values.db) },
    name: positionals[0],
  };
}

/** `proclab` and `proclab bank.plab` stand for `proclab open`. */
function withDefaultCommand(args: string[]): string[] {
  const { name } = parseGlobalOptions(args);
  const isHelpOrVersion = args.some((arg) => ['-h', '--help', '-V', '--version'].includes(arg));
  return !isHelpOrVersion && (name === undefined || hasModelExtension(name)) ? ['open', ...args] : args;
}

function createProgram(cli: Cli, { stdout, stderr }: Streams): Command {
  const { t } = cli;
  return new Command('proclab')
    .description(t('cli:description'))
    .option('--json', t('cli:option.json'))
    .addOption(new Option('--lang <language>', t('cli:option.lang')).choices(LANGUAGES))
    .option('--db <file>', t('cli:option.db'))
    .version(version, '-V, --version', t('cli:option.version'))
    .helpOption('-h, --help', t('cli:option.help'))
    .helpCommand('help [command]', t('cli:option.help'))
    .configureHelp({
      showGlobalOptions: true,
      optionDescription: ({ description, argChoices }) =>
        [description, argChoices?.join(', ')].filter(Boolean).join(': '),
      styleTitle: (title) => t(`cli:title.${title.toLowerCase().replace(/\W/g, '')}`),
    })
    .configureOutput({
      writeOut: (asString) => stdout.write(asString),
      writeErr: (asString) => stderr.write(asString),
      outputError() {},
    })
    .exitOverride();
}

/** Returns the exit status: 0 for success, 1 for a model error or a failed operation, 2 for a usage error. */
export async function runProgram(rawArgs: string[], streams: Streams): Promise<number> {
  const args = withDefaultCommand(rawArgs);
  const { options, name } = parseGlobalOptions(args);
  const cli = new Cli(options, streams);
  const program = createProgram(cli, streams);
  try {
    // Only help and a mistyped name need every command.
    const requiredCommands = [...commands].filter(([commandName]) => commandName === name || !commands.has(name ?? ''));
    for (const [commandName, load] of requiredCommands) (await load())(program.command(commandName), cli);
    await program.parseAsync(args, { from: 'user' });
    return cli.exitStatus;
  } catch (error) {
    if (error instanceof CommanderError && /help|version/.test(error.code)) return error.exitCode && 2;
    const userError = error instanceof CommanderError ? toUsageError(error) : UserError.from(error);
    printUserError(cli, userError);
    return userError.data.usage ? 2 : 1;
  } finally {
    await cli.close();
  }
}
