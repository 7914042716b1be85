/** Checks a GPSS model's text and returns the checked model or its diagnostics. */
import { createCheckedGpssModel } from '../../ir/gpss/checked-model.ts';
import type { GpssBlock, GpssCommand, GpssModel } from '../../ir/gpss/model.ts';
import type { Overrides } from '../../ir/model.ts';
import type { CheckResult } from '../frontend.ts';
import { Reporter } from '../plab/reporter.ts';
import { checkBlock } from './checker/blocks.ts';
import { checkCommand, MAX_INTEGER } from './checker/commands.ts';
import { GpssContext } from './checker/context.ts';
import { reportFunctionDefect, type FunctionDefect } from './checker/functions.ts';
import { checkSignature } from './checker/operands.ts';
import { indexOverrides } from './checker/overrides.ts';
import { checkProcedures } from './checker/procedures.ts';
import { checkWatch } from './checker/watches.ts';
import { checkCellCount, checkSettings, reportUndefinedNames, reportUnknownOverrides } from './checker/whole-model.ts';
import { parseGpssText } from './syntax/parse.ts';
import { tryStatement } from './syntax/scanner.ts';
import type { StatementNode } from './syntax/tree.ts';

function checkStatements(context: GpssContext, statements: readonly StatementNode[]): GpssModel {
  const blocks: GpssBlock[] = [];
  const commands: GpssCommand[] = [];
  const defects: FunctionDefect[] = [];
  const blockLabels = new Set<string>();
  const checkStatement = (statement: StatementNode): void => {
    const { label, signature } = statement;
    checkSignature(context, statement);
    if (signature.kind === 'block') {
      if (label && blockLabels.has(label.text)) context.fail('gpss-duplicate-label', label);
      if (label) blockLabels.add(label.text);
      blocks.push(checkBlock(context, statement));
      return;
    }
    const command = checkCommand(context, statement);
    if (command && 'kind' in command) commands.push({ ...command, span: context.reporter.span(statement) });
    else if (command) defects.push(command);
  };
  for (const statement of statements) tryStatement(() => checkStatement(statement));
  const procedures = checkProcedures(context);
  for (const defect of defects) reportFunctionDefect(context, defect);
  return { blocks, commands, procedures };
}

/** Returns `model` with the START command of `overrides.start`, if given. */
function appendStart({ reporter }: GpssContext, model: GpssModel, count: number | undefined): GpssModel {
  if (count === undefined) {
    if (!reporter.failed && !model.commands.some(({ kind }) => kind === 'start'))
      reporter.error('gpss-missing-start', null);
    return model;
  }
  if (!Number.isInteger(count) || count < 1 || count > MAX_INTEGER)
    reporter.error('gpss-integer-expected', null, { text: `START ${count}`, min: 1, max: MAX_INTEGER });
  const end = reporter.text.trimEnd().length;
  const span = reporter.span({ from: end, to: end });
  return {
    ...model,
    commands: [...model.commands, { kind: 'start', count, printsReport: true, printsChains: false, span }],
  };
}

/** Never throws. `watchTexts` are further expressions to check against the model's names. */
export function checkGpssText(
  text: string,
  overrides: Overrides = {},
  watchTexts: readonly string[] = [],
): CheckResult {
  const reporter = new Reporter(text);
  const tree = parseGpssText(reporter);
  if (reporter.failed) return { model: null, diagnostics: reporter.diagnostics, watches: [] };

  const context = new GpssContext(reporter, tree, indexOverrides(overrides));
  const written = checkStatements(context, tree.statements);
  const settings = checkSettings(context, overrides);
  reportUndefinedNames(context);
  checkCellCount(context, written);
  if (!reporter.failed) reportUnknownOverrides(context);
  if (!tree.statements.some(({ verb }) => verb.text === 'GENERATE'))
    reporter.error('gpss-missing-generate', { from: 0, to: 0 });
  const gpss = appendStart(context, written, overrides.start);
  const { diagnostics } = reporter;
  if (reporter.failed) return { model: null, diagnostics, watches: [] };
  return {
    model: createCheckedGpssModel(gpss, { title: null, settings, parameters: [...context.parameters.values()] }),
    diagnostics,
    watches: watchTexts.map((watch) => checkWatch(tree, watch)),
  };
}
