import type { Command } from 'commander';
import type { Labels } from '../store/record.ts';
import type { Cli } from './cli.ts';

export interface LabelOptions {
  readonly name?: string;
  readonly notes?: string;
  readonly tag?: readonly string[];
}

export const collectOptionValues = (text: string, previous: readonly string[] = []): string[] => [...previous, text];

export function addLabelOptions(command: Command, { t }: Cli): Command {
  return command
    .option('--name <text>', t('cli:option.name'))
    .option('--notes <text>', t('cli:option.notes'))
    .option('--tag <tag>', t('cli:option.tag'), collectOptionValues);
}

export function getLabelsFromOptions({ name, notes, tag }: LabelOptions): Partial<Labels> {
  return { name, notes, tags: tag };
}
