/** The editor extensions that are specific to GPSS. */
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { listGpssCompletions, type GpssCompletion } from '../../../../engine/frontends/gpss/completions.ts';
import { VERBS } from '../../../../engine/frontends/gpss/vocabulary.ts';
import { t } from '../../../platform/locale.svelte.ts';
import { createStatementHelp, helpTooltip, statementHelpPanel } from './help.ts';

function toEditorCompletion({ kind, text: label }: GpssCompletion): Completion {
  const signature = kind === 'verb' && VERBS.get(label);
  if (signature) return { label, info: () => createStatementHelp(label, signature) };
  if (kind !== 'attribute') return { label, boost: kind === 'procedure' ? -1 : 1 };
  return { label, detail: t(`gpss:attribute.${label === 'RN1' ? 'RN' : label.replace('$', '')}`) };
}

function completeWord(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}_][\p{L}\d_]*$/u);
  if (!word && !context.explicit && !context.matchBefore(/\$$/)) return null;
  const from = word?.from ?? context.pos;
  const options = listGpssCompletions(context.state.doc.toString(), from).map(toEditorCompletion);
  return { from, options, validFor: /^[\p{L}\d_]*$/u };
}

/** The panel's height is fixed, so that the text does not move as the cursor does. */
const theme = EditorView.theme({
  '.cm-statement-help': { height: '104px', overflowY: 'auto', fontSize: 'var(--text-s)', outlineOffset: '-2px' },
  '.cm-operands': {
    display: 'flex',
    flexWrap: 'wrap',
    gap: '2px var(--space-2)',
    margin: '0',
    padding: '0',
    listStyle: 'none',
  },
  '.cm-operands li': { padding: '1px var(--space-1)', borderRadius: 'var(--radius)' },
  '.cm-active-operand': { background: 'var(--accent-soft)' },
});

export function createGpssExtensions(): Extension {
  return [
    // Most operands are new names, so no completion is preselected: Enter must not replace `Line` with `Line2`.
    autocompletion({
      override: [completeWord],
      icons: false,
      selectOnOpen: false,
      activateOnCompletion: ({ label }) => label.endsWith('$'),
    }),
    statementHelpPanel,
    helpTooltip,
    indentUnit.of(' '.repeat(8)),
    theme,
  ];
}
