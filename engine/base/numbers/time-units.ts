/** Time units as people write them in English, Ukrainian and Russian, and conversion between them. */

/** Months and years are absent: they have no fixed length. */
const MICROSECONDS_PER_UNIT = {
  us: 1,
  ms: 1e3,
  s: 1e6,
  min: 60e6,
  h: 3600e6,
  day: 86_400e6,
  week: 604_800e6,
} as const;

export type TimeUnit = keyof typeof MICROSECONDS_PER_UNIT;

/** In ascending order of length. */
export const TIME_UNITS = Object.keys(MICROSECONDS_PER_UNIT) as readonly TimeUnit[];

/** Case endings of the feminine nouns, such as `секунда`, `хвилина` and `година`. */
const ENDING = '(?:[аиыуіе]|ах|ами)?';

/** Each pattern matches a whole lower-case word. `год` is the Ukrainian hour, not the Russian year. */
const SPELLINGS: Readonly<Record<TimeUnit, string>> = {
  us: `[uμ]s|[uμ]secs?|microsec(?:ond)?s?|мкс(?:ек)?|м[иі]кросекунд${ENDING}`,
  ms: `ms|msecs?|millisec(?:ond)?s?|мс(?:ек)?|(?:мілі|милли)секунд${ENDING}`,
  // The second letter is the Latin `c`, which shares its key and its shape with the Cyrillic one.
  s: `s|c|sec(?:ond)?s?|с|сек|секунд${ENDING}`,
  min: `min(?:ute)?s?|хв|хвил|м[иі]н|(?:хвилин|минут)${ENDING}`,
  h: `h|hrs?|hours?|ч|час(?:а|ы|ов|ах)?|год|годин${ENDING}`,
  day: 'd|days?|д|дн|день|дн(?:я|і|ів|и|ей|ях)|доб[аиу]|діб|добах|сут|сут(?:ки|ок|ках)',
  week: 'wks?|weeks?|тиж|тижд|тиждень|тижн(?:я|і|ів|ях)|нед|недел(?:я|и|ь|ю|ях)',
};

const UNIT_PATTERNS = TIME_UNITS.map(
  (unit) => [unit, new RegExp(`^[([]?\\s*(?:(?:in|[ув])\\s+)?(?:${SPELLINGS[unit]})\\.?\\s*[)\\]]?$`, 'u')] as const,
);

/**
 * Returns the unit that the whole of `text` names, as in `Minutes`, `хв.`, `(с)` or `в часах`; otherwise null.
 * `час` is the Russian hour but also Ukrainian for "time", so pass only text that stands in a unit's position.
 */
export function parseTimeUnit(text: string | null | undefined): TimeUnit | null {
  const normalized = (text ?? '').normalize('NFKC').trim().toLowerCase();
  return UNIT_PATTERNS.find(([, pattern]) => pattern.test(normalized))?.[0] ?? null;
}

/** Converts a duration with one rounding: the longer unit is always an integer multiple of the shorter. */
export function convertTime(value: number, from: TimeUnit, to: TimeUnit): number {
  const [fromLength, toLength] = [MICROSECONDS_PER_UNIT[from], MICROSECONDS_PER_UNIT[to]];
  return fromLength >= toLength ? value * (fromLength / toLength) : value / (toLength / fromLength);
}

export type TimeConverter = (time: number) => number;

/** Returns the conversion of times between two models' unit labels, or null if either is not a known unit. */
export function createTimeConverter(fromLabel: string | null, toLabel: string | null): TimeConverter | null {
  const [from, to] = [fromLabel, toLabel].map(parseTimeUnit);
  return from && to && ((time) => convertTime(time, from, to));
}
