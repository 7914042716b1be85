import type { Frontend } from '../frontend.ts';
import { checkModelText } from './check.ts';
import { writeOverrides } from './edits/overrides.ts';
import { formatModelText } from './format.ts';
import { readLeadingComment, readTitle, summarizeModel } from './summary.ts';

export const plabFrontend: Frontend = {
  check: checkModelText,
  writeOverrides,
  format: formatModelText,
  readTitle,
  readLeadingComment,
  summarize: summarizeModel,
};
