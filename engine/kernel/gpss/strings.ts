/**
 * String values and the PLUS string procedures. Strings are interned, so that equal strings have one value. The model's
 * literals come first; computed strings follow, in run state, so that snapshots include them.
 */
import { printNumber } from '../../base/numbers/print.ts';
import type { StringProcedure } from '../../ir/gpss/expressions.ts';
import type { GpssValue } from '../../ir/gpss/report.ts';
import { consumeStepBudget } from '../budget.ts';
import { allocateArray, allocateScalars } from '../storage/memory.ts';
import { STRING_UNIT } from './codes.ts';
import { getCurrentSite, gpssPlan, requireFiniteValue, throwGpssError, truncateOperand } from './state.ts';

const MAX_STRING_LENGTH = 10_000;
/** The total length of a replication's distinct computed strings, with one more for each. */
const MAX_POOL_LENGTH = 1_000_000;
const BUCKET_COUNT = 2 ** 20;
const LEADING_NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/i;

const { strings: literals, hasStringCalls } = gpssPlan;
const literalIndices = new Map(literals.map((text, index) => [text, index]));
export const stringPoolState = allocateScalars({ length: 0 });
/** Each computed string is its length followed by its UTF-16 units. */
export const stringPool = allocateArray(Int32Array, hasStringCalls ? MAX_POOL_LENGTH : 0, () => stringPoolState.length);
/** An open-addressing hash table; a bucket holds a pool offset plus 1. */
export const stringBuckets = allocateArray(Int32Array, hasStringCalls ? BUCKET_COUNT : 0, () =>
  stringPoolState.length > 0 ? BUCKET_COUNT : 0,
);

function readPooledString(offset: number): string {
  return String.fromCharCode(...stringPool.subarray(offset + 1, offset + 1 + stringPool[offset]));
}

export function decodeValue(value: number): GpssValue {
  if (!(value <= STRING_UNIT)) return value + 0;
  const index = value / STRING_UNIT - 1;
  const offset = index - literals.length;
  return (
    literals[index] ?? (Number.isInteger(offset) && offset < stringPoolState.length ? readPooledString(offset) : value)
  );
}

function throwStringLimit(): never {
  return throwGpssError('gpss-string-limit', { length: MAX_STRING_LENGTH, total: MAX_POOL_LENGTH });
}

function requireLength(length: number): number {
  return length <= MAX_STRING_LENGTH ? length : throwStringLimit();
}

/** Returns the pool offset of `text`, adding it if necessary. */
function internString(text: string): number {
  const units = Array.from({ length: requireLength(text.length) }, (_, i) => text.charCodeAt(i));
  let bucket = units.reduce((hash, unit) => Math.imul(hash ^ unit, 0x9e3779b1), 1) >>> Math.clz32(BUCKET_COUNT - 1);
  for (; stringBuckets[bucket] !== 0; bucket = (bucket + 1) % BUCKET_COUNT) {
    if (readPooledString(stringBuckets[bucket] - 1) === text) return stringBuckets[bucket] - 1;
  }
  const offset = stringPoolState.length;
  if (offset + 1 + units.length > MAX_POOL_LENGTH) throwStringLimit();
  stringPool.set([units.length, ...units], offset);
  stringPoolState.length += 1 + units.length;
  stringBuckets[bucket] = offset + 1;
  return offset;
}

function encodeValue(value: GpssValue): number {
  if (typeof value === 'number') return requireFiniteValue(value);
  return ((literalIndices.get(value) ?? literals.length + internString(value)) + 1) * STRING_UNIT;
}

function toText(value: GpssValue): string {
  return typeof value === 'string' ? value : printNumber(value);
}

/** A string that does not start with a number has the value 0. */
function toNumber(value: GpssValue): number {
  return typeof value === 'number' ? value : Number(LEADING_NUMBER.exec(value)?.[0] ?? 0);
}

const toCount = (value: GpssValue): number => truncateOperand(toNumber(value), 0);
const toPosition = (value: GpssValue): number => truncateOperand(toNumber(value), 1);

/** Overwrites `target` from the index `start`, padding it with blanks if it is shorter. */
function overwriteText(target: string, start: number, text: string): string {
  return target.slice(0, start).padEnd(requireLength(start)) + text + target.slice(start + text.length);
}

/** Positions count from 1. */
const PROCEDURES: Record<StringProcedure, (...args: GpssValue[]) => GpssValue> = {
  ALIGN(inserted, target, end) {
    const text = toText(inserted).slice(-toPosition(end));
    return overwriteText(toText(target), toPosition(end) - text.length, text);
  },
  CATENATE: (left, right) => toText(left) + toText(right),
  COPIES: (text, count) => ''.padEnd(requireLength(toText(text).length * toCount(count)), toText(text)),
  FIND: (pattern, text) => toText(text).indexOf(toText(pattern)) + 1,
  LEFT: (text, count) => toText(text).slice(0, toCount(count)),
  LENGTH: (text) => toText(text).length,
  LOWERCASE: (text) => toText(text).toLowerCase(),
  PLACE: (inserted, target, start) => overwriteText(toText(target), toPosition(start) - 1, toText(inserted)),
  POLYCATENATE: (...parts) => parts.map(toText).join(''),
  RIGHT: (text, count) => toText(text).slice(Math.max(0, toText(text).length - toCount(count))),
  STRING: toText,
  STRINGCOMPARE: (left, right) => Number(toText(left) > toText(right)) - Number(toText(left) < toText(right)),
  SUBSTRING: (text, start, count) => toText(text).slice(toPosition(start) - 1, toPosition(start) - 1 + toCount(count)),
  TRIM: (text) => toText(text).trim(),
  UPPERCASE: (text) => toText(text).toUpperCase(),
  VALUE: toNumber,
  WORD: (text, position) => toText(text).trim().split(/\s+/)[toPosition(position) - 1] ?? '',
};

export const gpssStrings = Object.fromEntries(
  Object.entries(PROCEDURES).map(([name, procedure]) => [
    name,
    (...values: number[]): number => {
      const args = values.map(decodeValue);
      const result = procedure(...args);
      // The time of a call grows with the length of its strings.
      consumeStepBudget([...args, result].map(toText).join('').length, getCurrentSite());
      return encodeValue(result);
    },
  ]),
) as Record<StringProcedure, (...values: number[]) => number>;
