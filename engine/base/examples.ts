/** The example models. Each is a directory of resources/examples with about.json, and model.plab or model.gps. */
import type { Language } from './i18n/message.ts';

/** Plain text throughout. */
export interface ExampleText {
  readonly title: string;
  /** One short sentence, for the list of examples. */
  readonly summary: string;
  /** Paragraphs. */
  readonly task: readonly string[];
  readonly lookAt: readonly string[];
  readonly questions: readonly string[];
  /** The strings and comments of the model, by their English text. */
  readonly phrases?: Readonly<Record<string, string>>;
}

interface ExampleMetadata extends Readonly<Record<Language, ExampleText>> {
  /** Difficulty: 1 introductory, 2 typical lab, 3 course project. */
  readonly grade: 1 | 2 | 3;
  /** Sort position within the grade. */
  readonly order: number;
  /** Parameters whose values the task does not state, so that it holds for any of them. */
  readonly openParameters?: readonly string[];
  /** The task states the value of `until`. */
  readonly statesHorizon?: boolean;
}

export interface Example extends ExampleMetadata {
  /** The directory name. */
  readonly id: string;
  /** In English. */
  readonly model: string;
  /** Absent for `plab`. */
  readonly language?: 'gpss';
}

const metadataByPath = import.meta.glob<ExampleMetadata>('../../resources/examples/*/about.json', {
  eager: true,
  import: 'default',
});
const models = import.meta.glob<string>('../../resources/examples/*/model.{plab,gps}', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const sortedExamples = Object.entries(models)
  .map(([path, model]): Example => ({
    ...metadataByPath[path.replace(/model\.\w+$/, 'about.json')],
    id: path.split('/')[4],
    model,
    ...(path.endsWith('.gps') && { language: 'gpss' }),
  }))
  .sort((a, b) => a.grade - b.grade || a.order - b.order);

/** The `plab` examples. Each list is sorted by ascending difficulty. */
export const examples: readonly Example[] = sortedExamples.filter(({ language }) => !language);
export const gpssExamples: readonly Example[] = sortedExamples.filter(({ language }) => language === 'gpss');
export const allExamples: readonly Example[] = [...examples, ...gpssExamples];

/**
 * Translates strings and comments. Identifiers are unchanged because they key the random streams, so every language
 * gives the same results.
 */
export function localizeExampleModel(example: Example, language: Language): string {
  const { phrases = {} } = example[language];
  const marker = example.language === 'gpss' ? ';' : '//';
  return Object.entries(phrases).reduce(
    (text, [english, translation]) =>
      text.replace(`"${english}"`, `"${translation}"`).replace(`${marker} ${english}`, `${marker} ${translation}`),
    example.model,
  );
}
