/** Turns a figure of the displayed run into an output of the open model. */
import { insertDeclaration } from '../../../engine/frontends/plab/edits/declarations.ts';
import { generateUniqueName } from '../../../engine/frontends/plab/edits/scope.ts';
import { suggestOutputName } from '../../../engine/ir/metric-calls.ts';
import { listMeasures } from '../../../engine/ir/metrics.ts';
import type { DistributionFunction } from '../../../engine/ir/nodes.ts';
import { printNumber } from '../../../engine/base/numbers/print.ts';
import { openModel } from '../../features/document/document.svelte.ts';
import { showModelEditToast } from '../../features/document/undo-toast.ts';
import { t } from '../../platform/locale.svelte.ts';
import { showToast } from '../../platform/toasts.svelte.ts';

export interface OutputCall {
  readonly name: DistributionFunction;
  readonly measure: string;
  readonly argument: number;
}

/** The levels and samples that an output of the open model can name. */
export function listOpenMeasureNames(): Set<string> {
  const { model, language } = openModel;
  return new Set(model && language === 'plab' ? listMeasures(model).map(({ name }) => name) : []);
}

export function formatCall({ name, measure, argument }: OutputCall): string {
  return `${name}(${measure}, ${printNumber(argument)})`;
}

/** Does not repeat an output that the model already has, so a double click adds one. */
export function addOutput(call: OutputCall): void {
  const { syntax, text } = openModel;
  const formula = formatCall(call);
  const existing = syntax.declarations
    .filter((declaration) => declaration.kind === 'output')
    .find(({ value }) => text.slice(value.from, value.to).replaceAll(' ', '') === formula.replaceAll(' ', ''));
  if (existing) {
    showToast(t('results:output.exists', { name: existing.name.text }));
    return;
  }
  const name = generateUniqueName(syntax, suggestOutputName(formula));
  openModel.apply(insertDeclaration(syntax, 'output', `output ${name} = ${formula}`));
  showModelEditToast(t('results:output.added', { name }));
}
