import type { Frontend } from '../frontend.ts';
import { checkGpssText } from './check.ts';
import { writeGpssOverrides } from './checker/overrides.ts';
import { formatGpssText } from './format.ts';

/** Rules and the frames of asterisks around a comment are dropped. */
function readLeadingComment(text: string): string[] {
  const lines = text.trimStart().split(/\r\n?|\n/);
  const end = lines.findIndex((line) => !/^\s*[;*]/.test(line));
  return lines.slice(0, end < 0 ? lines.length : end).map((line) => /[^\s;*](.*[^\s*])?/.exec(line)?.[0] ?? '');
}

export const gpssFrontend: Frontend = {
  check: checkGpssText,
  writeOverrides: writeGpssOverrides,
  format: formatGpssText,
  readTitle: () => '',
  readLeadingComment,
  summarize: () => ({ tables: [], resources: [], processes: [], arrivals: [] }),
};
