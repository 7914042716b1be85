/** The state of the Report screen: the draft, combined with what the service knows of its subjects. */
import { UserError } from '../../../engine/base/user-error.ts';
import {
  MAX_SUBJECT_COUNT,
  SECTION_IDS,
  type ReportOutline,
  type ReportSpecification,
  type SectionId,
  type Subject,
} from '../../../engine/report/document/specification.ts';
import { CancellableTask } from '../../controls/cancellable-task.svelte.ts';
import { locale, t } from '../../platform/locale.svelte.ts';
import { showToast } from '../../platform/toasts.svelte.ts';
import { reportApi } from './api.ts';
import { getDraft, updateDraft, updateDraftWithUndo } from './draft.svelte.ts';
import { describeSubject, getSubjectKey, loadSubjects } from './subjects.ts';

type LoadedSubjects = Awaited<ReturnType<typeof loadSubjects>> & {
  /** The draft's subjects at the time of loading. */
  readonly subjects: readonly Subject[];
};

export class ReportEditor {
  /** The section that the preview shows. Each request is a new object, so that a repeated one scrolls again. */
  revealRequest = $state.raw<{ section: SectionId } | null>(null);
  /** Incremented with each new outline: the results behind an equal specification may have changed. */
  revision = $state(0);
  #loaded = $state.raw<LoadedSubjects | null>(null);
  /** The outline of the subjects that are not deleted, or the reason why there is none. */
  #outcome = $state.raw<{ subjects: readonly Subject[]; outline: ReportOutline } | UserError | null>(null);
  /** The draft's subjects that `#outcome` is for. */
  #outlinedSubjects = $state.raw<readonly Subject[]>();
  readonly #refreshTask = new CancellableTask<never>();

  readonly subjects = $derived(getDraft().subjects);
  readonly isLoaded = $derived(this.#loaded !== null);
  readonly isRefreshing = $derived(this.#refreshTask.running);
  /** False from a change of the subjects until their outline arrives. */
  readonly isOutlineCurrent = $derived(this.#outlinedSubjects === this.subjects);
  readonly error = $derived(this.#outcome instanceof UserError ? this.#outcome : null);
  readonly #outlined = $derived(this.#outcome instanceof UserError ? null : this.#outcome);
  readonly outline = $derived(this.#outlined?.outline ?? null);

  /** Omits a subject whose record has not been requested yet, so that it does not appear as deleted. */
  readonly entries = $derived.by(() =>
    this.#describe(this.subjects.filter((subject) => this.#loaded?.subjects.includes(subject))),
  );
  readonly suggestions = $derived.by(() =>
    this.#describe(this.#loaded?.suggestions ?? []).filter(
      ({ key }) => !this.entries.some((entry) => entry.key === key),
    ),
  );
  readonly isLibraryEmpty = $derived.by(
    () => this.#loaded?.suggestions.length === 0 && this.#loaded.runs.length + this.#loaded.experiments.length === 0,
  );

  readonly #storedOrder = $derived(getDraft().sectionOrder);
  readonly #sectionOrder = $derived([
    ...this.#storedOrder,
    ...SECTION_IDS.filter((id) => !this.#storedOrder.includes(id)),
  ]);
  /** The sections that apply to the subjects, in the user's order. */
  readonly sections = $derived(this.#sectionOrder.filter((id) => this.outline?.sections.includes(id)));

  readonly specification: ReportSpecification | null = $derived.by(() => {
    const { titlePage, task, conclusions } = getDraft();
    return (
      this.#outlined && {
        subjects: this.#outlined.subjects,
        language: locale.language,
        sections: this.sections.filter((id) => this.isIncluded(id)),
        titlePage,
        task: task ?? undefined,
        conclusions,
      }
    );
  });

  /** Call it when the subjects, the language or the saved runs change. */
  async refresh(): Promise<void> {
    await this.#refreshTask.run(async ({ signal }) => {
      const { subjects: allSubjects } = this;
      try {
        const records = await loadSubjects(allSubjects);
        if (signal.aborted) return;
        this.#loaded = { ...records, subjects: allSubjects };
        const subjects = this.entries.flatMap(({ subject, deletedIds }) => (deletedIds.length > 0 ? [] : subject));
        const outline = subjects.length > 0 ? await reportApi.outline({ subjects, language: locale.language }) : null;
        if (!signal.aborted) this.#outcome = outline && { subjects, outline };
      } catch (error) {
        if (!signal.aborted) this.#outcome = UserError.from(error);
      }
      if (signal.aborted) return;
      this.#outlinedSubjects = allSubjects;
      this.revision++;
    });
  }

  /** Skips those that the report already covers. */
  addSubjects(added: readonly Subject[]): void {
    const subjects = Object.values(Object.groupBy([...this.subjects, ...added], getSubjectKey)).flatMap(
      (group) => group?.[0] ?? [],
    );
    if (subjects.length > MAX_SUBJECT_COUNT)
      showToast(t('report-editor:subjects.too-many', { most: MAX_SUBJECT_COUNT }), { failed: true });
    else if (subjects.length > this.subjects.length) updateDraft({ subjects });
  }

  removeSubject(removed: Subject): void {
    updateDraft({ subjects: this.subjects.filter((subject) => subject !== removed) });
  }

  /** Clears what belongs to one assignment. The sections and the rest of the title page are kept. */
  startNewReport(subjects: readonly Subject[] = []): void {
    const { titlePage, task, conclusions } = getDraft();
    const change = { subjects, titlePage: { ...titlePage, topic: '' }, task: null, conclusions: '' };
    updateDraftWithUndo(change, t('report-editor:started'), { persistent: Boolean(task || conclusions) });
  }

  isIncluded(section: SectionId): boolean {
    return getDraft().sectionChoices[section] ?? this.outline?.defaultSections.includes(section) ?? false;
  }

  setIncluded(section: SectionId, isIncluded: boolean): void {
    updateDraft({ sectionChoices: { ...getDraft().sectionChoices, [section]: isIncluded } });
    if (isIncluded) this.reveal(section);
  }

  moveSection(section: SectionId, target: SectionId): void {
    updateDraft({ sectionOrder: moveItem(this.#sectionOrder, section, target) });
    this.reveal(section);
  }

  moveSubject(subject: Subject, target: Subject): void {
    updateDraft({ subjects: moveItem(this.subjects, subject, target) });
  }

  reveal(section: SectionId): void {
    this.revealRequest = { section };
  }

  #describe(subjects: readonly Subject[]) {
    const records = this.#loaded;
    return records ? subjects.map((subject) => describeSubject(subject, records)) : [];
  }
}

/** Returns `items` with `item` at the index of `target`. */
function moveItem<Item>(items: readonly Item[], item: Item, target: Item): Item[] {
  return items.toSpliced(items.indexOf(item), 1).toSpliced(items.indexOf(target), 0, item);
}
