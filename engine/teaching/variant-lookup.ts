/** Finds a submission's variant in its path: by label, by a student's name, or by number. */
import type { Answer } from './answers.ts';
import { MODEL_EXTENSIONS } from '../frontends/languages.ts';

const VARIANT_WORD = /^(v|var|vari[ae]nt|varyant|в|вар|вар[іиi]ант[ау]?)$/;
/** The number after one of these is not a variant's. */
const OTHER_NUMBER_WORD =
  /^(l|lab\p{L}*|lr|lb|pr|pz|hw|task|work|ex|exercise|assignment|group|gr|part|ver|version|try|attempt|copy|week|л|лаб\p{L}*|лр|лб|пр|пз|дз|практи\p{L}*|р[оа]бота|завдання|задание|задача|гр|груп+а|курс|част\p{L}*|верс[іи]я|спроба|попытка|коп[іи]я)$/u;
const MODEL_WORD = /^(model|модель|final)$/;
/** Extensions, a download's `(1)`, Moodle's participant id, and dates. */
const IGNORED_TEXT =
  /\.(plab|gps|txt)\b|\(\d+\)|_\d+_assignsubmission_\w*|\d{4}-\d\d-\d\d|\d\d?\.\d\d\.\d{2,4}(?!\d)/gi;

interface Token {
  /** In lower case; a number has no leading zeros. */
  readonly text: string;
  readonly original: string;
  /** The characters between the previous token and this one. */
  readonly separator: string;
  readonly isNumber: boolean;
}

type NumberRole = 'variant' | 'unmarked' | 'other';

function tokenizeText(text: string): Token[] {
  const normalized = text.normalize('NFC').replace(/['’ʼ`]/g, '');
  return [...normalized.matchAll(/([^\p{L}\d]*)(\p{L}+|\d+)/gu)].map(([, separator, original]) => ({
    text: original
      .toLowerCase()
      .replaceAll('ё', 'е')
      .replace(/^0+(?=\d)/, ''),
    original,
    separator,
    isNumber: /^\d/.test(original),
  }));
}

const isSameSegment = (token?: Token): token is Token => token !== undefined && !/[/\\]/.test(token.separator);

function classifyNumber(tokens: readonly Token[], index: number): NumberRole {
  const [token, next, afterNext] = tokens.slice(index, index + 3) as (Token | undefined)[];
  const previous = isSameSegment(token) ? (tokens[index - 1] as Token | undefined) : undefined;
  // A word between two numbers describes the second, as in `ЛР1 варіант 3`.
  const following = isSameSegment(next) && !(isSameSegment(afterNext) && afterNext.isNumber) ? next : undefined;
  if (following && following.text.length > 1 && VARIANT_WORD.test(following.text)) return 'variant';
  if (token && previous && !previous.isNumber) {
    // In `Бондар І.В. 2`, the `В` is an initial.
    const isInitial = previous.text.length === 1 && previous.separator.includes('.');
    if (isInitial) return 'unmarked';
    if (VARIANT_WORD.test(previous.text)) return 'variant';
    if (OTHER_NUMBER_WORD.test(previous.text)) return 'other';
    const isGroupCode =
      /^\p{Lu}{2,4}$/u.test(previous.original) || (previous.text.length <= 3 && /^-?$/.test(token.separator));
    if (isGroupCode) return 'other';
  }
  return following && /^(lab|лаб|курс|груп|group)/.test(following.text) && !following.separator.includes('_')
    ? 'other'
    : 'unmarked';
}

function listNumbers(tokens: readonly Token[], role: NumberRole): string[] {
  return tokens.filter(({ isNumber }, i) => isNumber && classifyNumber(tokens, i) === role).map(({ text }) => text);
}

function listLabelNumbers(label: readonly Token[]): string[] {
  const roles = ['variant', 'unmarked', 'other'] as const;
  return roles.map((role) => listNumbers(label, role)).find((numbers) => numbers.length > 0) ?? [];
}

const isNameWord = ({ text, isNumber }: Token): boolean =>
  !isNumber && ![VARIANT_WORD, OTHER_NUMBER_WORD, MODEL_WORD].some((pattern) => pattern.test(text));

/** The length of `label` if it has several tokens and they are consecutive in `path`; otherwise 0. */
function computePhraseScore(label: readonly Token[], path: readonly Token[]): number {
  const matchesAtIndex = (start: number): boolean =>
    label.every(({ text }, i) => path[start + i]?.text === text) &&
    (!label[0].isNumber || label.every(({ isNumber }) => isNumber) || classifyNumber(path, start) !== 'other');
  return label.length > 1 && path.some((_, start) => matchesAtIndex(start)) ? label.length : 0;
}

/** How many words of `name` are in `path`. One word beside another capitalised word is a different person's name. */
function computeNameScore(name: readonly Token[], path: readonly Token[]): number {
  const words = name.filter(isNameWord);
  const indices = words.map((word) => path.findIndex(({ text }) => text === word.text)).filter((index) => index >= 0);
  if (words.length === 1) return indices.length;
  if (indices.every((index) => path[index].text.length === 1)) return 0;
  const [index] = indices;
  const neighbours = [isSameSegment(path[index]) && path[index - 1], isSameSegment(path[index + 1]) && path[index + 1]];
  const isOtherName = (token: Token): boolean =>
    isNameWord(token) &&
    /^\p{Lu}\p{Ll}{2}/u.test(token.original) &&
    !words.some(({ text }) => token.text.startsWith(text));
  return indices.length === 1 && neighbours.some((token) => token && isOtherName(token)) ? 0 : indices.length;
}

function selectBest<Item>(items: readonly Item[], getScore: (item: Item) => number): Item[] {
  const scores = items.map(getScore);
  const best = Math.max(1, ...scores);
  return items.filter((_, i) => scores[i] === best);
}

/** The answers that `filePath` may mean: one, none, or several if it is ambiguous. A sheet of one row is for every file. */
export function findAnswers<Item extends Answer>(filePath: string, answers: readonly Item[]): Item[] {
  if (answers.length === 1) return [...answers];
  const exact = answers.filter(({ label }) =>
    MODEL_EXTENSIONS.some((extension) => `${label}.${extension}` === filePath),
  );
  if (exact.length > 0) return exact;

  const path = tokenizeText(filePath.replace(IGNORED_TEXT, ' '));
  const entries = answers.map((answer) => {
    const label = tokenizeText(answer.label);
    const names = [label, ...(answer.students ?? []).map(tokenizeText)];
    return { answer, label, names, numbers: listLabelNumbers(label) };
  });
  const marked = listNumbers(path, 'variant');
  const numbers = marked.length > 0 ? marked : listNumbers(path, 'unmarked');
  const byNumber = selectBest(entries, (entry) => entry.numbers.filter((number) => numbers.includes(number)).length);
  const byPhrase = selectBest(entries, (entry) =>
    marked.length === 0 || byNumber.includes(entry) ? computePhraseScore(entry.label, path) : 0,
  );
  const byName = selectBest(entries, ({ names }) => Math.max(...names.map((name) => computeNameScore(name, path))));
  const byBoth = byName.filter((entry) => byNumber.includes(entry));
  // A marked number that contradicts a name is ambiguous; an unmarked one is more likely an attempt's.
  const byEither = marked.length > 0 ? [...byName, ...byNumber] : [];
  const isNameSpecific = byName.length < entries.length;
  const matches = [byPhrase, byBoth, ...(isNameSpecific ? [byEither, byName] : []), byNumber];
  return (matches.find(({ length }) => length > 0) ?? []).map(({ answer }) => answer);
}
