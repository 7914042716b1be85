import { examples, localizeExampleModel, type Example } from '../../base/examples.ts';
import { LANGUAGES, type Language } from '../../base/i18n/message.ts';
import { applyEdits } from '../../base/diagnostic.ts';
import { parseModelText } from '../../frontends/plab/syntax/parse.ts';
import type { Range } from '../../frontends/plab/syntax/tree.ts';
import type { ModelSource } from '../../frontends/languages.ts';
import { getFrontend } from '../../frontends/registry.ts';

/** An empty line, or the end of a heading: a short line without final punctuation, before a capital or a numbered item. */
const PARAGRAPH_BREAK = /\n\n|(?<=^.{0,59}[^\s.,;!?])\n(?=\p{Lu}|\d+[.)] )/mu;

const getFirstLine = (text: string): string => text.trimStart().split(/\r?\n/, 1)[0];

/** The declarations that the example's task describes, without comments, spaces and what the task leaves open. */
function extractStatedText(text: string, { openParameters = [], statesHorizon }: Example): string {
  const { comments, declarations } = parseModelText(text);
  const blankedText = applyEdits(
    text,
    comments.map(({ from, to }) => ({ from, to, insert: ' '.repeat(to - from) })),
  );
  const statedRanges = declarations.flatMap((declaration): Range | Range[] => {
    if (declaration.kind === 'run') return (statesHorizon && declaration.until) || [];
    const isOpen = declaration.kind === 'param' && openParameters.includes(declaration.name.text);
    return isOpen || declaration.kind === 'output' ? [] : declaration;
  });
  return statedRanges.map(({ from, to }) => blankedText.slice(from, to).replace(/\s/g, '')).join('\n');
}

/** The example whose task is still true of `text`. A changed time, capacity or step makes it another task. */
function findMatchingExample(text: string): Example | undefined {
  const heading = getFirstLine(text);
  return examples.find((example) =>
    LANGUAGES.map((language) => localizeExampleModel(example, language)).some(
      (original) =>
        getFirstLine(original) === heading && extractStatedText(original, example) === extractStatedText(text, example),
    ),
  );
}

/** Returns the model's leading comment, or else the task of the example that `text` matches. */
export function getTaskParagraphs(source: ModelSource, language: Language): readonly string[] {
  const lines = getFrontend(source.language).readLeadingComment(source.text);
  if (lines.length === 0) return findMatchingExample(source.text)?.[language].task ?? [];
  return lines
    .join('\n')
    .split(PARAGRAPH_BREAK)
    .map((paragraph) => paragraph.replaceAll('\n', ' ').trim());
}
