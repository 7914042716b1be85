/** The what-if scenario of the open model. It survives navigation and a reload, but not a restart. */
import { listScalarParameters, type ScalarValue } from '../../../../engine/experiment/what-if/sliders.ts';
import { checkSource, writeSourceOverrides } from '../../../../engine/frontends/registry.ts';
import type { Overrides } from '../../../../engine/ir/model.ts';
import { openModel } from '../../../features/document/document.svelte.ts';
import { showModelEditToast } from '../../../features/document/undo-toast.ts';
import { workspace } from '../../../features/files/workspace.svelte.ts';
import { startRun } from '../../../features/run/running.svelte.ts';
import { t } from '../../../platform/locale.svelte.ts';
import { preserveAcrossReload } from '../../../platform/reload.ts';
import { showToast } from '../../../platform/toasts.svelte.ts';
import type { ScenarioPair } from './sampling-loop.ts';

const MIN_DEFAULT_REPLICATION_COUNT = 100;

type Assignments = NonNullable<Overrides['set']>;

const NO_ASSIGNMENTS: Assignments = [];

class WhatIfState {
  /** Applies only to the model and text that it was made for, so undoing an edit restores it. */
  #edited = $state.raw<{ identity: symbol; text: string; assignments: Assignments } | null>(null);
  /** Null for `defaultReplicationCount`. */
  replicationCount = $state<number | null>(null);

  readonly assignments = $derived(
    this.#edited?.identity === openModel.identity && this.#edited.text === openModel.text
      ? this.#edited.assignments
      : NO_ASSIGNMENTS,
  );
  readonly baselineModel = $derived(openModel.needsStartCount ? null : openModel.model);
  /** Has a null `model` if the checker rejects `assignments`. */
  readonly checkResult = $derived(checkSource(openModel.source, { set: this.assignments }));
  readonly defaultReplicationCount = $derived(
    Math.max(MIN_DEFAULT_REPLICATION_COUNT, this.baselineModel?.settings.replications ?? 0),
  );
  readonly targetCount = $derived(this.replicationCount ?? this.defaultReplicationCount);

  /** Includes the new values of parameters that are computed from assigned ones. */
  readonly values = $derived.by(() => {
    const model = this.checkResult.model ?? this.baselineModel;
    const values = model ? listScalarParameters(model) : null;
    for (const [name, text] of this.assignments) values?.set(name, JSON.parse(text) as ScalarValue);
    return values;
  });

  readonly pair: ScenarioPair | null = $derived.by(() => {
    if (!this.baselineModel || !this.checkResult.model) return null;
    const createRequest = (set: Assignments): ScenarioPair['scenario'] => ({
      ...openModel.source,
      overrides: { set, replications: this.targetCount },
    });
    return { baseline: createRequest(NO_ASSIGNMENTS), scenario: createRequest(this.assignments) };
  });

  constructor() {
    const previous = preserveAcrossReload('what-if', () => ({
      text: openModel.text,
      assignments: this.assignments,
      replicationCount: this.replicationCount,
    }));
    if (previous?.text !== openModel.text) return;
    this.#setAssignments(previous.assignments);
    this.replicationCount = previous.replicationCount;
  }

  setValue(name: string, value: ScalarValue, baselineValue: ScalarValue): void {
    const others = this.assignments.filter(([otherName]) => otherName !== name);
    // A parameter that is computed from the others needs an assignment even to keep `baselineValue`.
    const model = value === baselineValue ? checkSource(openModel.source, { set: others }).model : null;
    const isRedundant = model !== null && listScalarParameters(model).get(name) === value;
    this.#setAssignments(isRedundant ? others : [...others, [name, String(value)]]);
  }

  reset(): void {
    this.#setAssignments(NO_ASSIGNMENTS);
  }

  /** Runs and saves the scenario. With the displayed `replications`, the run has the displayed figures. */
  saveAsRun(replications: number): Promise<void> {
    const overrides = { set: this.assignments, replications };
    return startRun({ ...openModel.source, overrides }, workspace.runFile);
  }

  /** Writes the values into the model's text, as one undo step. */
  applyToModel(): void {
    const { text, unwritten } = writeSourceOverrides(openModel.source, { set: this.assignments });
    if (unwritten.length > 0) {
      showToast(t('what-if:unwritten', { names: unwritten.join(', ') }), { failed: true });
      return;
    }
    openModel.replace(text);
    showModelEditToast(t('what-if:applied'));
  }

  #setAssignments(assignments: Assignments): void {
    this.#edited = { identity: openModel.identity, text: openModel.text, assignments };
  }
}

export const whatIf = new WhatIfState();
