/** The parameters of a GPSS model: constant EQU values, and storage capacities as `NAME.capacity`. */
import { applyEdits, type TextEdit } from '../../../base/diagnostic.ts';
import { readTypedNumber } from '../../../base/i18n/typed-number.ts';
import type { Overrides } from '../../../ir/model.ts';
import type { WrittenOverrides } from '../../frontend.ts';
import { Reporter } from '../../plab/reporter.ts';
import { evaluateConstant } from './expressions.ts';
import { parseGpssExpression, parseGpssText } from '../syntax/parse.ts';
import type { StatementNode } from '../syntax/tree.ts';

/** Returns the upper-case name under which operand A of `statement` can be overridden, if any. */
export function getParameterName({ label, verb }: StatementNode): string | undefined {
  if (label && verb.text === 'STORAGE') return `${label.text}.capacity`;
  return verb.text === 'EQU' ? label?.text : undefined;
}

/** Maps upper-case names to value texts. The last override of a name takes effect. */
export function indexOverrides({ set = [] }: Overrides): Map<string, string> {
  return new Map(set.map(([name, value]) => [name.trim().toUpperCase(), value]));
}

/** Returns NaN unless `text` is a number or arithmetic on the names in `constants`. */
export function evaluateOverride(text: string, constants: ReadonlyMap<string, number>): number {
  const typed = readTypedNumber(text);
  if (!Number.isNaN(typed)) return typed;
  const node = parseGpssExpression(new Reporter(text), new Set(constants.keys()));
  return node ? evaluateConstant(node, constants) : NaN;
}

export function writeGpssOverrides(text: string, overrides: Overrides): WrittenOverrides {
  const values = indexOverrides(overrides);
  const constants = new Map<string, number>();
  const edits: TextEdit[] = [];
  for (const statement of parseGpssText(new Reporter(text)).statements) {
    const key = getParameterName(statement)?.toUpperCase();
    const [node] = statement.operands;
    if (!key || !node) continue;
    let value = evaluateConstant(node, constants);
    const override = values.get(key);
    if (override !== undefined && Number.isFinite(value)) {
      value = evaluateOverride(override, constants);
      edits.push({ from: node.from, to: node.to, insert: Number.isFinite(value) ? String(value) : override });
      values.delete(key);
    }
    constants.set(key, value);
  }
  if (overrides.start !== undefined) {
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const insert = `${text.endsWith('\n') ? '' : lineEnd}        START     ${overrides.start}${lineEnd}`;
    edits.push({ from: text.length, to: text.length, insert });
  }
  const unwritten = (overrides.set ?? []).flatMap(([name]) => (values.has(name.trim().toUpperCase()) ? name : []));
  return { text: applyEdits(text, edits), unwritten };
}
