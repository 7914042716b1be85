/** Evaluates outputs for one period. An output qualifies if it is arithmetic on metrics that are known by period. */
import type { CompiledModel } from '../compiler/compile.ts';
import type { Kernel } from '../compiler/link.ts';
import { formatCellName } from '../ir/metrics.ts';
import type { Sized } from '../ir/model.ts';
import type { BinaryOperator, Expression, Ref } from '../ir/nodes.ts';

const OPERATORS: Partial<Record<BinaryOperator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** Returns an empty string unless every subscript of `ref` is a literal. */
function getCellName(table: readonly Sized[], { index, subscripts }: Ref): string {
  const cell = subscripts.reduce(
    (row, subscript, i) =>
      row * table[index].dimensions[i] + (subscript.kind === 'literal' ? Number(subscript.value) - 1 : NaN),
    0,
  );
  return Number.isNaN(cell) ? '' : formatCellName(table[index], cell);
}

/** Sets the outputs in `values`, which holds the other metrics of `period`. One that does not qualify is NaN. */
export function evaluatePeriodOutputs(
  { model, metricIndices, measureIds }: CompiledModel,
  kernel: Kernel,
  period: number,
  values: Float64Array,
): void {
  const readMetric = (name: string): number => values[metricIndices.get(name) ?? -1] ?? NaN;
  const evaluateNode = (node: Expression): number => {
    switch (node.kind) {
      case 'literal':
        return Number(node.value);
      case 'negate':
        return -evaluateNode(node.operand);
      case 'binary':
        return OPERATORS[node.operator]?.(evaluateNode(node.left), evaluateNode(node.right)) ?? NaN;
      case 'output':
        return values[node.index];
      case 'processCount':
        return readMetric(`${model.processTypes[node.processType].name}.${node.count}`);
      case 'resourceCount':
        return readMetric(`${getCellName(model.resources, node.ref)}.${node.count}`);
      case 'tallyFigure':
        return readMetric(`${getCellName(model.tallies, node.ref)}.${node.figure}`);
      case 'variable':
        // A `var` is often a running total, which must not be combined with the counts of one period.
        return model.variables[node.ref.index].role === 'counter'
          ? readMetric(getCellName(model.variables, node.ref))
          : NaN;
      case 'metric': {
        if (node.cell) return NaN;
        if (!node.query) return readMetric(node.names[0]);
        const [id, argument] = [measureIds.get(node.names[0]) ?? -1, evaluateNode(node.query.argument)];
        if (node.query.name === 'quantile') return kernel.computePeriodQuantile(period, id, argument);
        if (node.query.name === 'probability') return kernel.computePeriodStateProbability(period, id, argument);
        return kernel.getPeriodShareWithin(period, id, kernel.findThresholdIndex(id, argument));
      }
      default:
        return NaN;
    }
  };
  model.outputs.forEach(({ value }, i) => {
    const result = evaluateNode(value);
    values[i] = Number.isFinite(result) ? result : NaN;
  });
}
