/** Aligns labels, verbs and operands in columns. */
import type { TextEdit } from '../../base/diagnostic.ts';
import type { Frontend } from '../frontend.ts';
import { Reporter } from '../plab/reporter.ts';
import { parseGpssText } from './syntax/parse.ts';

const MIN_LABEL_WIDTH = 8;
const MAX_LABEL_WIDTH = 20;
const VERB_WIDTH = 10;

export function formatGpssText(text: string): ReturnType<Frontend['format']> {
  const reporter = new Reporter(text);
  const { statements } = parseGpssText(reporter);
  if (reporter.failed)
    return { edits: [], diagnostics: reporter.diagnostics.filter(({ severity }) => severity === 'error') };
  const widestLabel = statements.reduce((width, { label }) => Math.max(width, label ? label.to - label.from : 0), 0);
  const labelWidth = Math.min(MAX_LABEL_WIDTH, Math.max(MIN_LABEL_WIDTH, widestLabel + 1));

  const edits = statements.flatMap((statement): TextEdit[] => {
    const { label, verb, operator, lineNumber, to } = statement;
    const from = statement.from - reporter.span(statement).column + 1;
    // Line numbers are kept as written, and so is the layout that they set.
    if (lineNumber !== null || text.slice(from, statement.from).trim() !== '') return [];
    const labelText = label ? `${text.slice(label.from, label.to)} ` : '';
    const verbText = [verb, operator].flatMap((word) => (word ? text.slice(word.from, word.to) : [])).join(' ');
    const operandText = text.slice((operator ?? verb).to, to).trim();
    const insert =
      labelText.padEnd(labelWidth) + (operandText ? `${verbText} `.padEnd(VERB_WIDTH) + operandText : verbText);
    return insert === text.slice(from, to) ? [] : [{ from, to, insert }];
  });
  return { edits, diagnostics: [] };
}
