/** The differences between the inputs of two runs. */
import { structuredPatch } from 'diff';
import type { ParameterValue } from '../../ir/model.ts';
import type { RunResult } from '../result.ts';

const CONTEXT_LINES = 2;
/** Diff time is quadratic in the edit length; past this limit no diff is computed. */
const MAX_EDIT_LENGTH = 1000;

export interface Change {
  readonly kind: 'parameter' | 'priority' | 'setting';
  readonly name: string;
  /** As model text; null if that run does not define `name`. */
  readonly before: string | null;
  readonly after: string | null;
}

export interface DiffLine {
  readonly sign: ' ' | '-' | '+';
  /** In the first text for a removed line, and in the second for the others. */
  readonly line: number;
  readonly text: string;
}

export interface Changes {
  readonly values: readonly Change[];
  /** Diff hunks with context lines; null if the edit length exceeds `MAX_EDIT_LENGTH`. */
  readonly text: readonly (readonly DiffLine[])[] | null;
}

type NamedValues = readonly { readonly name: string; readonly value: ParameterValue | string | null }[];

function diffNamedValues(kind: Change['kind'], first: NamedValues, second: NamedValues): Change[] {
  const [before, after] = [first, second].map(
    (named) =>
      new Map(named.map(({ name, value }) => [name, Array.isArray(value) ? JSON.stringify(value) : value?.toString()])),
  );
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ kind, name, before: before.get(name) ?? null, after: after.get(name) ?? null }))
    .filter((change) => change.before !== change.after);
}

function listSettings({ settings, replications, unit, engineVersion }: RunResult): NamedValues {
  return Object.entries({ ...settings, replications, unit, engineVersion }).map(([name, value]) => ({ name, value }));
}

const normalizeLines = (text: string): string =>
  `${text
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n')
    .trimEnd()}\n`;

function diffText(first: string, second: string): Changes['text'] {
  const options = { context: CONTEXT_LINES, maxEditLength: MAX_EDIT_LENGTH };
  const patch = structuredPatch('', '', normalizeLines(first), normalizeLines(second), '', '', options);
  if (!patch) return null;
  return patch.hunks.map(({ oldStart, newStart, lines }) =>
    lines.map((signed) => {
      const sign = signed[0] as DiffLine['sign'];
      const line = sign === '-' ? oldStart : newStart;
      if (sign !== '+') oldStart++;
      if (sign !== '-') newStart++;
      return { sign, line, text: signed.slice(1) };
    }),
  );
}

export function diffRunInputs(first: RunResult, second: RunResult): Changes {
  return {
    values: [
      ...diffNamedValues('parameter', first.parameters, second.parameters),
      ...diffNamedValues('priority', first.priorities, second.priorities),
      ...diffNamedValues('setting', listSettings(first), listSettings(second)),
    ],
    text: diffText(first.request.text, second.request.text),
  };
}
