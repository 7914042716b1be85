/**
 * Static analysis of resource loads. Applies where unlimited sources start processes that hold one resource at a time
 * and branch only with constant probabilities.
 */
import type { Block, Request, Statement, StatementOf } from '../../ir/nodes.ts';
import { evaluateConstantNumber } from '../../ir/constant-value.ts';
import type { CheckedModel, Expression, Resource, Source } from '../../ir/model.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import { analyzeDuration, analyzeInterarrivalTime } from './durations.ts';
import { isBookkeeping, roundLoad } from './single-queue.ts';

/** The processes that follow one control-flow path. */
interface Flow {
  /** Processes per time unit. */
  readonly rate: number;
  readonly random: boolean;
  /** The resource that they hold. */
  readonly held: number | null;
  /** The resources requested so far on the path. */
  readonly passed: readonly number[];
  /** The process types that led to this one, itself included. */
  readonly lineage: readonly number[];
}

/** The load of a flow on the resource that it holds, in busy units. */
type Demand = Flow & { readonly work: number };

/** The path count grows exponentially with branches; past this limit, overload is detected from the run instead. */
const MAX_VISITED_STATEMENTS = 10_000;
/** The rounding error of probabilities that sum to 1. */
const PROBABILITY_EPSILON = 1e-12;

class FlowAnalyzer {
  readonly demands: Demand[] = [];
  isAnalyzable = true;
  #visitCount = 0;

  constructor(readonly model: CheckedModel) {}

  /** Returns the flows that reach the end of `block`. */
  visitBlock(block: Block, flow: Flow): Flow[] {
    return block.reduce((flows, statement) => flows.flatMap((one) => this.#visitStatement(statement, one)), [flow]);
  }

  #abortAnalysis(): Flow[] {
    this.isAnalyzable = false;
    return [];
  }

  #visitStatement(statement: Statement, flow: Flow): Flow[] {
    if (++this.#visitCount > MAX_VISITED_STATEMENTS) return this.#abortAnalysis();
    if (isBookkeeping(statement)) return [flow];
    switch (statement.kind) {
      case 'evaluate':
        return this.#visitStart(statement, flow);
      case 'seize':
        return this.#visitSeize(statement, flow);
      case 'hold':
        return statement.until || statement.otherwise ? this.#abortAnalysis() : this.#visitHold(statement.value, flow);
      case 'use':
        return this.#visitSeize(statement, flow)
          .flatMap((served) => this.#visitHold(statement.duration, served))
          .map((done) => ({ ...done, held: null }));
      case 'release':
        return [{ ...flow, held: null }];
      case 'if':
      case 'choose':
        return listBranches(statement).flatMap(([probability, body]) => this.#visitBranch(probability, body, flow));
      case 'batch':
        return this.#visitBatch(statement, flow);
      case 'procedure':
        return this.visitBlock(statement.body, flow);
      case 'exit':
        return [];
      default:
        return this.#abortAnalysis();
    }
  }

  #visitBranch(probability: number, body: Block, flow: Flow): Flow[] {
    if (Number.isNaN(probability)) return this.#abortAnalysis();
    if (probability < PROBABILITY_EPSILON) return [];
    return this.visitBlock(body, { ...flow, rate: flow.rate * probability, random: flow.random || probability < 1 });
  }

  /** The block runs once per batch. With a timeout, or several statements on one list, its rate is unknown. */
  #visitBatch({ count, list, timeout, body }: StatementOf<'batch'>, flow: Flow): Flow[] {
    const size = evaluateConstantNumber(count);
    const batches = listIrNodes(this.model.processTypes).filter(
      (node) => node.kind === 'batch' && node.list.index === list.index,
    );
    if (timeout || flow.held !== null || Number.isNaN(size) || batches.length > 1) return this.#abortAnalysis();
    const flows = this.visitBlock(body, { ...flow, rate: flow.rate / size });
    if (flows.some(({ held }) => held !== null)) return this.#abortAnalysis();
    return flows.map((leaders) => ({ ...leaders, rate: leaders.rate * size }));
  }

  #visitStart({ value }: StatementOf<'evaluate'>, flow: Flow): Flow[] {
    if (value.kind !== 'start' || flow.lineage.includes(value.processType)) return this.#abortAnalysis();
    const started = { ...flow, held: null, lineage: [...flow.lineage, value.processType] };
    this.visitBlock(this.model.processTypes[value.processType].body, started);
    return [flow];
  }

  #visitSeize({ resource, group, units, otherwise }: Request, flow: Flow): Flow[] {
    if (flow.held !== null || group || units || otherwise || resource.subscripts.length > 0)
      return this.#abortAnalysis();
    return [{ ...flow, held: resource.index, passed: [...flow.passed, resource.index] }];
  }

  #visitHold(time: StatementOf<'hold'>['value'], flow: Flow): Flow[] {
    if (flow.held === null) return [flow];
    const duration = analyzeDuration(time);
    if (!duration) return this.#abortAnalysis();
    this.demands.push({ ...flow, work: flow.rate * duration.mean, random: flow.random || duration.variance > 0 });
    return [flow];
  }
}

/** Returns each branch with its probability, which is NaN unless it is constant. */
function listBranches(statement: StatementOf<'if' | 'choose'>): [share: number, body: Block][] {
  if (statement.kind === 'if') {
    const { condition, then, otherwise } = statement;
    const isChance = condition.kind === 'draw' && condition.distribution === 'chance';
    const probability = isChance ? evaluateConstantNumber(condition.args[0]) : NaN;
    return [
      [probability, then],
      [1 - probability, otherwise],
    ];
  }
  const arms = statement.arms.map(({ probability, body }): [number, Block] => [
    evaluateConstantNumber(probability),
    body,
  ]);
  const rest = 1 - arms.reduce((sum, [probability]) => sum + probability, 0);
  return [...arms, [rest, statement.otherwise ?? []]];
}

/** A list of rates counts with its mean over the whole cycle. */
function getMeanInflow(source: Source): Pick<Flow, 'rate' | 'random'> | null {
  const { arrivals } = source;
  if (arrivals.kind === 'rate') {
    return { rate: arrivals.rates.reduce((sum, rate) => sum + rate, 0) / arrivals.rates.length, random: true };
  }
  const interval = analyzeInterarrivalTime(source);
  return interval && { rate: 1 / interval.mean, random: interval.variance > 0 };
}

function computeDemands(model: CheckedModel): Demand[] {
  if (model.starts.length > 0 || model.transitions.length > 0) return [];
  const analyzer = new FlowAnalyzer(model);
  for (const source of model.sources) {
    const inflow = getMeanInflow(source);
    if (!inflow || source.limit) return [];
    analyzer.visitBlock(source.body, { ...inflow, held: null, passed: [], lineage: [] });
  }
  return analyzer.isAnalyzable ? analyzer.demands : [];
}

/**
 * Bounds of the mean number of working units; NaN if unknown. With shifts it can exceed their mean, since a holder keeps
 * its unit past the end of a shift.
 */
function getCapacityBounds({ capacity, shifts, failures }: Resource): { min: number; max: number } {
  const capacities = shifts?.cycles[0] ?? [evaluateConstantNumber(capacity[0])];
  const getMean = ([duration]: readonly Expression[]): number => analyzeDuration(duration)?.mean ?? NaN;
  const availability = failures ? 1 / (1 + getMean(failures.repairTime) / getMean(failures.uptime)) : 1;
  // A failure that recurs with the shifts can miss or hit all of them.
  if (shifts && failures) return { min: NaN, max: capacities.reduce((a, b) => Math.max(a, b)) };
  return {
    min: (availability * capacities.reduce((a, b) => a + b)) / capacities.length,
    max: availability * capacities.reduce((a, b) => Math.max(a, b)),
  };
}

/** At a load of exactly 1, only a deterministic queue is stable. */
function findOverloadedResources(model: CheckedModel, demands: readonly Demand[], bound: 'min' | 'max'): number[] {
  const byResource = Map.groupBy(demands, ({ held }) => held);
  return [...model.resources.keys()].filter((index) => {
    const resourceDemands = byResource.get(index) ?? [];
    const work = resourceDemands.reduce((sum, demand) => sum + demand.work, 0);
    const load = roundLoad(work / getCapacityBounds(model.resources[index])[bound]);
    return load > 1 || (load === 1 && resourceDemands.some(({ random }) => random));
  });
}

/**
 * Returns the names of the resources that are provably overloaded, and of those provably within capacity. A flow
 * downstream of an overloaded resource is thinned, so it proves no other overload.
 */
export function classifyLoads(model: CheckedModel): { overloaded: string[]; withinCapacity: string[] } {
  const demands = computeDemands(model);
  const candidates = findOverloadedResources(model, demands, 'min');
  const isWithinCapacity = (index: number): boolean =>
    !candidates.includes(index) && getCapacityBounds(model.resources[index]).min > 0;
  const unthinnedDemands = demands.filter(({ held, passed }) =>
    passed.every((one) => one === held || isWithinCapacity(one)),
  );
  const loaded = new Set(demands.map(({ held }) => held));
  return {
    overloaded: findOverloadedResources(model, unthinnedDemands, 'max').map((index) => model.resources[index].name),
    withinCapacity: model.resources
      .filter((_, index) => loaded.has(index) && isWithinCapacity(index))
      .map(({ name }) => name),
  };
}
