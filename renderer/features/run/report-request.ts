/** Passes subjects to the Report screen. They are not screen arguments, which a reload would apply again. */
import type { Subject } from '../../../engine/report/document/specification.ts';
import { navigateToScreen } from '../../platform/navigation.svelte.ts';

const requestedSubjects: Subject[] = [];

export function openReport(subjects: readonly Subject[]): void {
  for (const subject of subjects) requestedSubjects.push(subject);
  navigateToScreen('report');
}

export const takeRequestedSubjects = (): Subject[] => requestedSubjects.splice(0);
