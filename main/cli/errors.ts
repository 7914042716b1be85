import type { CommanderError } from 'commander';
import { UserError } from '../../engine/base/user-error.ts';
import type { ErrorCode } from '../../engine/base/error-codes.ts';
import type { Cli } from './cli.ts';
import { toDiagnosticJson, formatCliDiagnostic } from './source-errors.ts';
import { stripControlCharacters } from './table.ts';

const USAGE_CODES: Readonly<Record<string, ErrorCode<'cli:usage.'>>> = {
  'commander.unknownCommand': 'unknown-command',
  'commander.unknownOption': 'unknown-option',
  'commander.missingArgument': 'missing-argument',
  'commander.optionMissingArgument': 'missing-value',
  'commander.missingMandatoryOptionValue': 'missing-option',
  'commander.excessArguments': 'extra-arguments',
  'commander.invalidArgument': 'bad-value',
  'commander.conflictingOption': 'conflicting-options',
};

/** Commander's messages are English only, so a translatable error is built from the names quoted in `message`. */
export function toUsageError({ code, message }: CommanderError): UserError {
  const [name = '', value = ''] = [...message.matchAll(/'([^']*)'/g)].map((match) => match[1]);
  const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  const usageCode = USAGE_CODES[code] ?? 'bad-usage';
  if (suggestion && (usageCode === 'unknown-command' || usageCode === 'unknown-option'))
    return UserError.usage(`cli:suggest.${usageCode}`, { name, suggestion });
  return UserError.usage(`cli:usage.${usageCode}`, { name, value, detail: message });
}

export function formatErrorLine({ t }: Cli, { data }: UserError): string {
  return `${t('cli:error')}: ${stripControlCharacters(t(data.key, data.params))}`;
}

export function toErrorJson({ t }: Cli, { code, data }: UserError): object {
  return { code, message: t(data.key, data.params) };
}

export function printUserError(cli: Cli, error: UserError): void {
  const { diagnostics } = error.data;
  if (cli.json) {
    const jsonDiagnostics = diagnostics?.map((diagnostic) => toDiagnosticJson(diagnostic, cli));
    cli.printResult({ error: jsonDiagnostics?.[0] ?? toErrorJson(cli, error), diagnostics: jsonDiagnostics }, String);
  } else if (diagnostics)
    cli.printToStderr(diagnostics.map((diagnostic) => formatCliDiagnostic(diagnostic, cli)).join('\n\n'));
  else cli.printToStderr(formatErrorLine(cli, error));
}
