/** Assigns the resources, process types and other subjects that an answer names to those of a submitted model. */
import { listMetrics, type Metric, SAMPLE_STATISTICS } from '../ir/metrics.ts';
import type { CheckedModel } from '../ir/model.ts';
import { createNameLookup } from '../ir/names.ts';

const MISSING_METRIC_COST = 1e9;
const MAX_METRIC_COST = 1e6;

export interface NameMatch {
  /** The name in the answer sheet. */
  readonly expected: string;
  /** The name in the submission; null if nothing there has such metrics. */
  readonly actual: string | null;
  readonly method: 'name' | 'figures' | 'teacher';
  readonly candidates: readonly string[];
}

/** `Lane[2].Car.wait.mean` has the subject `Lane`, the subscripts `[2]`, the user `Car` and the suffix `.wait.mean`. */
interface MetricPath {
  readonly subject: string;
  readonly subscripts: string;
  readonly user: string | null;
  readonly suffix: string;
}

type Assignment = Map<string, string | null>;

function splitSubject(name: string, user: string | null, suffix: string): MetricPath {
  const subject = name.replace(/(\[[^[\]]+\])+$/, '');
  return { subject, subscripts: name.slice(subject.length), user, suffix };
}

function getMetricPath({ name, measure: { subject, part } }: Metric, model: CheckedModel): MetricPath {
  const user = part?.kind === 'user' ? model.processTypes[part.index].name : null;
  return splitSubject(subject, user, name.slice(subject.length + (user ? user.length + 1 : 0)));
}

/** For a metric that no model defines: the trailing segments that are aspects or figures are the suffix. */
function parseMetricPath(name: string, keywords: ReadonlySet<string>): MetricPath {
  const segments = name.split('.');
  const isSuffix = (segment: string): boolean => keywords.has(segment.toLowerCase()) || /^unit\[/i.test(segment);
  const subjectLength = segments.findLastIndex((segment, i) => i === 0 || !isSuffix(segment)) + 1;
  const suffix = ['', ...segments.splice(subjectLength)].join('.');
  const user = segments.length > 1 && /^\.(busy|wait)\./i.test(suffix) ? (segments.pop() ?? null) : null;
  return splitSubject(segments.join('.'), user, suffix);
}

const getSignature = ({ subscripts, user, suffix }: MetricPath): string =>
  `${subscripts}${user === null ? '' : '.*'}${suffix}`.toLowerCase();

/** By subject, the features that break a tie between candidates with equal figures. */
function describeStructure(model: CheckedModel, metrics: readonly Metric[]): Map<string, unknown[]> {
  return new Map(
    metrics.map((metric) => {
      const { subjectKind, index } = metric.measure;
      const resource = subjectKind === 'resource' ? model.resources[index] : null;
      const [capacity] = resource?.capacity ?? [];
      const features = [
        subjectKind,
        capacity?.kind === 'literal' ? capacity.value : null,
        resource?.users.length,
        resource?.queueLimit === null,
        model.resources.filter(({ users }) => subjectKind === 'process' && users.includes(index)).length,
      ];
      return [getMetricPath(metric, model).subject, features];
    }),
  );
}

export class NameMatcher {
  /** The submission's metrics that some assignment could select. */
  readonly candidateIndices: readonly number[];
  readonly #paths: readonly MetricPath[];
  readonly #findIndex: (name: string) => number | undefined;
  readonly #subjects: readonly NameMatch[];
  readonly #countStructuralDifferences: (expected: string, actual: string) => number;
  #assignment: Assignment;

  /** `overrides` maps an answer's name to a submission's; an entry that the submission cannot satisfy is ignored. */
  constructor(
    metricNames: readonly string[],
    submission: CheckedModel,
    key: CheckedModel | null,
    overrides: ReadonlyMap<string, string>,
  ) {
    const [metrics, keyMetrics] = [listMetrics(submission), key ? listMetrics(key) : []];
    const findEntry = createNameLookup([...metrics.entries()], ([, { name }]) => name);
    const findKeyMetric = createNameLookup(keyMetrics, ({ name }) => name);
    const keywords = new Set([...SAMPLE_STATISTICS, ...metrics.map(({ measure }) => measure.aspect.toLowerCase())]);
    this.#findIndex = (name) => findEntry(name)?.[0];
    this.#paths = metricNames.map((name) => {
      const [keyMetric, submissionMetric] = [findKeyMetric(name), findEntry(name)?.[1]];
      if (key && keyMetric) return getMetricPath(keyMetric, key);
      return submissionMetric ? getMetricPath(submissionMetric, submission) : parseMetricPath(name, keywords);
    });

    const entries = metrics.map((metric, index) => ({ index, ...getMetricPath(metric, submission) }));
    const bySignature = Map.groupBy(entries, getSignature);
    const candidateSets = new Map<string, Set<string>>();
    const indices = new Set<number>();
    for (const path of this.#paths) {
      const sameSignature = bySignature.get(getSignature(path)) ?? [];
      for (const { index } of sameSignature) indices.add(index);
      for (const role of ['subject', 'user'] as const) {
        const name = path[role];
        if (name === null) continue;
        const candidates = candidateSets.getOrInsert(name, new Set());
        for (const entry of sameSignature) candidates.add(entry[role] ?? '');
      }
    }
    this.candidateIndices = [...indices];

    const findOverride = createNameLookup([...overrides], ([expected]) => expected);
    const subjects = [...candidateSets].map(([expected, names]) => {
      const findName = createNameLookup([...names], String);
      const overrideName = findName(findOverride(expected)?.[1] ?? '');
      return { expected, candidates: [...names], chosen: overrideName, sameName: findName(expected) };
    });
    const overrideNames = new Set(subjects.map(({ chosen: overrideName }) => overrideName));
    this.#subjects = subjects.map(({ expected, candidates, chosen: overrideName, sameName }): NameMatch => {
      if (overrideName) return { expected, candidates, actual: overrideName, method: 'teacher' };
      if (sameName && !overrideNames.has(sameName)) return { expected, candidates, actual: sameName, method: 'name' };
      return { expected, candidates, actual: null, method: 'figures' };
    });
    this.#assignment = new Map(this.#subjects.map(({ expected, actual }) => [expected, actual]));
    for (const { expected, actual, candidates } of this.#subjects) {
      const used = new Set(this.#assignment.values());
      this.#assignment.set(expected, actual ?? candidates.find((name) => !used.has(name)) ?? null);
    }

    const structure = describeStructure(submission, metrics);
    const keyStructure = key && describeStructure(key, keyMetrics);
    this.#countStructuralDifferences = (expected, actual) =>
      keyStructure?.get(expected)?.filter((feature, i) => feature !== structure.get(actual)?.[i]).length ?? 0;
  }

  get matches(): NameMatch[] {
    return this.#subjects.map((subject) => ({ ...subject, actual: this.#assignment.get(subject.expected) ?? null }));
  }

  /** For each answer's metric, the index of the submission's metric, or undefined if there is none. */
  resolveIndices(assignment = this.#assignment): (number | undefined)[] {
    return this.#paths.map(({ subject, subscripts, user, suffix }) => {
      const [actual, actualUser] = [assignment.get(subject), user === null ? '' : assignment.get(user)];
      if (!actual || typeof actualUser !== 'string') return undefined;
      return this.#findIndex(`${actual}${subscripts}${actualUser && `.${actualUser}`}${suffix}`);
    });
  }

  /**
   * Reassigns and swaps the unmatched names while that lowers the total cost. The assignment stays one to one.
   * `getDistance` takes the index of an answer's metric and that of a submission's.
   */
  optimizeAssignment(getDistance: (answerIndex: number, metricIndex: number) => number): void {
    const free = this.#subjects.filter(({ method }) => method === 'figures');
    if (free.length === 0) return;
    const getCost = (assignment: Assignment): number =>
      this.resolveIndices(assignment).reduce<number>(
        (sum, index, i) => {
          if (index === undefined) return sum + MISSING_METRIC_COST;
          const distance = getDistance(i, index);
          return sum + (distance * distance < MAX_METRIC_COST ? distance * distance : MAX_METRIC_COST);
        },
        free.reduce((sum, { expected }) => {
          return sum + this.#countStructuralDifferences(expected, assignment.get(expected) ?? '');
        }, 0),
      );
    let cost = getCost(this.#assignment);
    for (let previousCost = Infinity; cost < previousCost;) {
      previousCost = cost;
      for (const { expected, candidates } of free) {
        for (const candidate of candidates) {
          const holder = this.#subjects.find((other) => this.#assignment.get(other.expected) === candidate);
          if (holder && holder.method !== 'figures') continue;
          const trial = new Map(this.#assignment).set(expected, candidate);
          if (holder) trial.set(holder.expected, this.#assignment.get(expected) ?? null);
          const trialCost = getCost(trial);
          if (trialCost < cost) [cost, this.#assignment] = [trialCost, trial];
        }
      }
    }
  }
}
