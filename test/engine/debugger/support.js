import { readFileSync } from 'node:fs';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { Session } from '../../../engine/debugger/session.ts';
import { TraceFormatter } from '../../../engine/report/stepping/labels.ts';
import { requireValidModel } from '../../support/simulate.js';

export const formatter = new TraceFormatter(createTranslator('en'), 'en');

export const readCaseText = (name) => readFileSync(`test/cases/${name}.plab`, 'utf8');

export function openSession(text, { spacing, ...subject } = {}) {
  return new Session(requireValidModel(text, subject.overrides), { text, ...subject }, spacing);
}

/** Navigates `session` to `goal` and returns the view. */
export function getViewAt(session, goal, options = {}) {
  session.go(goal);
  return session.view({ rows: 50, ...options });
}

export const getRowNames = ({ rows }) => rows.map(({ name }) => name);

export const createForwardGoal = (by) => ({ kind: 'forward', by });
export const createBackwardGoal = (by) => ({ kind: 'back', by });
export const END = { kind: 'end' };
