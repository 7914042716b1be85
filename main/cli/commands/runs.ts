import type { DefineCommand } from '../cli.ts';
import { defineList } from '../runs/list.ts';
import { defineDelete, defineExport, defineImport, defineUndelete } from '../runs/multiple.ts';
import { defineLabel, defineRerun, defineRestore, defineShow } from '../runs/single.ts';

const SUBCOMMANDS: Readonly<Record<string, DefineCommand>> = {
  list: defineList,
  show: defineShow,
  label: defineLabel,
  restore: defineRestore,
  rerun: defineRerun,
  export: defineExport,
  import: defineImport,
  delete: defineDelete,
  undelete: defineUndelete,
};

const defineCommand: DefineCommand = (command, cli) => {
  command.description(cli.t('cli:runs.description'));
  for (const [name, defineSubcommand] of Object.entries(SUBCOMMANDS)) {
    const subcommand = command.command(name, { isDefault: name === 'list' });
    defineSubcommand(subcommand.description(cli.t(`cli:runs.command.${name}`)), cli);
  }
};

export default defineCommand;
