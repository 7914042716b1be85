/** The resolutions that the screen offers for each table parsing error. */
import type { DataOptions } from '../../../engine/data/analyse.ts';
import type { UserErrorData } from '../../../engine/base/user-error.ts';

export type Choices = DataOptions & { readonly column?: number };

export interface Answer {
  readonly labelKey: string;
  readonly changes: Choices;
}

/** Returns the changes to the choices that include `line` in the sample if `isUsed`, or exclude it otherwise. */
export function setLineUsed({ omit = [], keep = [] }: Choices, line: number, isUsed: boolean): Choices {
  const updateLines = (lines: readonly number[], isListed: boolean): number[] => [
    ...lines.filter((other) => other !== line),
    ...(isListed ? [line] : []),
  ];
  return { keep: updateLines(keep, isUsed), omit: updateLines(omit, !isUsed) };
}

export function listAnswers({ key, params }: UserErrorData, choices: Choices): Answer[] {
  const decimalMarks: Record<string, Choices> = { comma: { decimal: ',' }, point: { decimal: '.' } };
  const omit = setLineUsed(choices, Number(params.line), false);
  const changesByProblem: Partial<Record<string, Record<string, Choices>>> = {
    'comma-unclear': decimalMarks,
    'mark-unclear': decimalMarks,
    'space-unclear': { separator: { spaces: 'separator' }, thousands: { spaces: 'thousands' } },
    'clock-unclear': { minutes: { notation: 'm:ss' }, hours: { notation: 'h:mm' } },
    'colon-unclear': { hours: { notation: 'h:mm' }, number: { notation: 'number' } },
    'frequencies-unclear': { frequencies: { frequencies: true }, measurements: { frequencies: false } },
    grouped: { measurements: { frequencies: false } },
    'row-unclear': { omit, keep: setLineUsed(choices, Number(params.line), true) },
    'not-a-number': { omit },
    'not-a-time': { omit },
  };
  return Object.entries(changesByProblem[key.replace('data:problem.', '')] ?? {}).map(([name, changes]) => ({
    labelKey: `data:answer.${name}`,
    changes,
  }));
}
