/** User expressions evaluated against a run: watches, breakpoint conditions and trace table columns. */
import { collectTransitiveNodes } from '../compiler/analysis/scopes.ts';
import type { Probe } from '../compiler/emit/observers.ts';
import type { ModelSource } from '../frontends/languages.ts';
import { checkSource } from '../frontends/registry.ts';
import type { Overrides } from '../ir/model.ts';
import type { MessageParams } from '../base/i18n/message.ts';
import type { GpssExpression } from '../ir/gpss/expressions.ts';
import { WatchEvaluator, isGpssCondition, validateGpssWatch } from './gpss/watches.ts';
import type { Inspector } from './inspector.ts';
import type { Value } from './view.ts';

export interface ExpressionError {
  /** `namespace:code` */
  readonly key: string;
  readonly params: MessageParams;
}

const createExpressionError = (code: string): ExpressionError => ({ key: `stepping:mistake.${code}`, params: {} });

/** The expressions become probes of the running model, so they must not add variables to it. */
function checkExpressions(
  run: Inspector,
  source: ModelSource,
  overrides: Overrides | undefined,
  texts: string[],
): (Probe | GpssExpression | ExpressionError)[] {
  const { model, watches } = checkSource(source, overrides, texts);
  return watches.map(({ expression, gpssExpression, diagnostics }) => {
    if (gpssExpression && run.model.gpss) {
      const error = validateGpssWatch(gpssExpression, run.model.gpss, run.execution.compiled.plan.gpss?.names ?? []);
      return error ? { ...createExpressionError(error.code), params: { name: error.name } } : gpssExpression;
    }
    if (!expression || !model) return { key: `diagnostics:${diagnostics[0].code}`, params: diagnostics[0].params };
    const nodes = collectTransitiveNodes(model, [expression]);
    if (nodes.some((node) => node.kind === 'variable' && node.ref.index >= run.model.variables.length)) {
      return createExpressionError('own-array');
    }
    const needsProcess = nodes.some((node) => node.kind === 'self' || ('property' in node && node.property === 'unit'));
    return needsProcess ? createExpressionError('no-process') : { value: expression, locals: model.locals };
  });
}

export class Expressions {
  readonly #probes: Probe[] = [];
  /** A numeric value is an index into `#probes`. */
  readonly #cache = new Map<string, number | GpssExpression | ExpressionError>();

  constructor(
    readonly run: Inspector,
    readonly source: ModelSource,
    readonly overrides?: Overrides,
  ) {}

  /** Compiles the uncached `expressions`, which resets the run to its start. */
  prepare(expressions: readonly string[]): void {
    const texts = [...new Set(expressions)].filter((expression) => !this.#cache.has(expression));
    if (texts.length === 0) return;
    const compiled = this.#probes.length;
    checkExpressions(this.run, this.source, this.overrides, texts).forEach((checked, i) => {
      this.#cache.set(texts[i], 'key' in checked || 'kind' in checked ? checked : this.#probes.push(checked) - 1);
    });
    if (this.#probes.length > compiled) this.run.execution.setProbes(this.#probes);
  }

  getError(expression: string, expectedType?: 'bool'): ExpressionError | null {
    const known = this.#cache.get(expression);
    if (typeof known === 'object' && 'kind' in known)
      return expectedType && !isGpssCondition(known) ? createExpressionError('gpss-not-a-condition') : null;
    if (typeof known !== 'number') return known ?? null;
    return expectedType && this.#probes[known].value.type.kind !== expectedType
      ? createExpressionError('not-a-condition')
      : null;
  }

  #readGpssExpression(node: GpssExpression): Value {
    const { model, gpssKernel } = this.run;
    if (!model.gpss || !gpssKernel) return null;
    const { evaluate } = new WatchEvaluator(model.gpss, gpssKernel);
    const value = evaluate(node);
    if (!Number.isFinite(value)) return null;
    return isGpssCondition(node) ? value !== 0 : gpssKernel.decodeValue(value);
  }

  read(expression: string): Value {
    return this.readAll([expression])[0];
  }

  /** An expression whose evaluation fails has the value null. */
  readAll(expressions: readonly string[]): Value[] {
    // One `peek` for all, since it costs more than a typical expression.
    const values = this.run.execution.peek(({ probes }) =>
      expressions.map((expression) => {
        const index = this.#cache.get(expression);
        if (typeof index === 'number') return this.run.decodeValue(probes[index](), this.#probes[index].value.type);
        return index && 'kind' in index ? this.#readGpssExpression(index) : null;
      }),
    );
    return values ?? (expressions.length > 1 ? expressions.map((expression) => this.read(expression)) : [null]);
  }
}
