import { expect, test } from 'vitest';
import { convertTime, parseTimeUnit, TIME_UNITS } from '../../../../engine/base/numbers/time-units.ts';

test.each([
  ['us', 'µs|us|мкс|microseconds'],
  ['ms', 'ms|msec|мс|мілісекунди|миллисекунд'],
  ['s', 's|SEC|seconds|с|c|сек.|(с)|секунда|у секундах'],
  ['min', 'min| Minutes |mins|хв|хв.|[хв]|хвилин|хвилини|мин|минуты|в минутах|in minutes'],
  ['h', 'h|hr|Hours|год|год.|година|годин|ч|час|часов|в часах'],
  ['day', 'd|day|days|дн.|день|днів|дней|доба|діб|сутки|сут.'],
  ['week', 'week|тиждень|тижні|неделя|недель'],
])('recognises the spellings of %s', (unit, spellings) => {
  for (const spelling of spellings.split('|')) expect(parseTimeUnit(spelling), spelling).toBe(unit);
});

test.each([null, '', 'm', 'шт', 'tick', 'такт', 'month', 'года', 'лет', 'minimum', '10 min', 'Час, хв', 'часть'])(
  'recognises no unit in %j',
  (text) => expect(parseTimeUnit(text)).toBeNull(),
);

test('converts in both directions with one rounding', () => {
  expect(convertTime(90, 's', 'min')).toBe(1.5);
  expect(convertTime(1.5, 'day', 'h')).toBe(36);
  expect(convertTime(2, 'week', 'min')).toBe(20160);
  expect(convertTime(9, 'ms', 's')).toBe(0.009);
  for (const unit of TIME_UNITS) expect(convertTime(0.1, unit, unit)).toBe(0.1);
});
