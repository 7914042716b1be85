/** Infers a column's properties from its heading. A unit or clock format is decisive; other words only break ties. */
import { parseTimeUnit, type TimeUnit } from '../../base/numbers/time-units.ts';

/** What the two parts of `2:30` are. */
export type ClockFormat = 'h:mm' | 'm:ss';

const FORMAT_LETTERS: Partial<Record<string, TimeUnit>> = {
  ...{ hh: 'h', г: 'h', гг: 'h', чч: 'h' },
  ...{ m: 'min', mm: 'min', м: 'min', мм: 'min', хх: 'min' },
  ...{ ss: 's', сс: 's', cc: 's' },
};

/** Finds a pattern such as `(хв:сс)`, `mm.ss` or `hh:mm:ss`. */
export function findClockFormat(heading: string): ClockFormat | null {
  const words = heading.toLowerCase().matchAll(/(\p{L}+)(?=\.? ?[:.] ?(\p{L}+))/gu);
  for (const [, ...parts] of words) {
    const units = parts.map((part) => FORMAT_LETTERS[part] ?? parseTimeUnit(part)).join(':');
    // `Час: хв` is "Time: min".
    if (units === 'h:min' && parts[0] !== 'час') return 'h:mm';
    if (units === 'min:s') return 'm:ss';
  }
  return null;
}

/** A rate, as in `Arrivals per hour` or `заявок/год`, is not a time. */
const RATE_SUFFIX = /(?:\/ ?|(?<!\p{L})(?:per|an?|each|за|на|протягом) (?:\d+ )?)\p{L}+\.?[)\]]?$/iu;

/** Finds the unit in `Service, min`, `Час (с)`, `wait_sec`, `Время в минутах`, `Час,хвилин на клієнта` or `Minutes`. */
export function findTimeUnit(heading: string): TimeUnit | null {
  const afterPunctuation = heading.matchAll(/[,([] ?(?:(?:in|[ув]) )?(\p{L}+)(?=\.?(?: ?[)\]]|$)|(\.? ))/gu);
  for (const [, word, continues] of afterPunctuation) {
    // A single letter before further words is a preposition, as in `(с перерывом)`.
    const unit = continues && word.length === 1 ? null : parseTimeUnit(word);
    if (unit) return unit;
  }
  if (RATE_SUFFIX.test(heading) || hasCountWord(heading)) return null;
  const words = heading.match(/\p{Lu}?\p{Ll}+|\p{L}+/gu) ?? [];
  const lastWord = words.at(-1) ?? '';
  // `Каса C` has a letter for a name, and `Time of day` and `Загальний час` name no unit.
  const isLetter = lastWord.length === 1 && (words.length === 1 || !/^[shсч]$/.test(lastWord));
  if (isLetter || /^(час[уіа]?|day|день|дня|доб[аи]|week|hour|година)$/iu.test(lastWord)) return null;
  return parseTimeUnit(lastWord);
}

export const isNumberingHeading = (heading: string): boolean =>
  /^[№#]|^(n|no|nr|id|i|n°)\.?$|^(номер|[зп]\/п)|[ _](id|no\.?|[№#])$/iu.test(heading);

/** `Частота, Гц` is a measurement like any other. */
export const isFrequencyHeading = (heading: string): boolean =>
  /частот|frequenc|^freq|(^|[ ,(])[nmf]_?[iіᵢ]\)?$/iu.test(heading) && !/гц|hz|об\/|rpm|\/ ?\p{L}/iu.test(heading);

export const hasCountWord = (heading: string): boolean =>
  /кільк|к-с?ть|кол(ич|-во)|числ[оа]|скільки|сколько|раз(ів|а)?$|випадк|случа|count|number of|times$|cases|occur|observ|^[nmf]$/iu.test(
    heading,
  );

export const hasTimeWord = (heading: string): boolean =>
  /(?<!\p{L})час(?!т)|врем|трива|длит|продолж|[іи]нтервал|обслу|очік|ожид|time(?!s)|durat|interval|servic|wait/iu.test(
    heading,
  );
