/** A formula as Office Math (OMML), which Word and LibreOffice edit as an equation. */
import {
  Math as WordMath,
  type MathComponent,
  MathFraction,
  MathRadical,
  MathRoundBrackets,
  MathRun,
  MathSubScript,
  MathSum,
  MathSuperScript,
} from 'docx';
import { MathAccent, MathParagraph } from 'docx/math';
import type { Formula } from '../formula.ts';

/** A summation sign with its limits, in lines of text. */
const SUM_HEIGHT = 2.5;

function convertFormula(formula: Formula): MathComponent[] {
  return formula.map((node) => {
    // As math, a decimal comma would be spaced like punctuation.
    if ('text' in node)
      return new MathRun({ text: node.text, normalText: node.kind === 'name' || node.text.includes(',') });
    const children = convertFormula(node.body);
    switch (node.kind) {
      case 'root':
        return new MathRadical({ children });
      case 'brackets':
        return new MathRoundBrackets({ children });
      case 'bar':
        return new MathAccent({ children, accent: 'bar' });
      case 'fraction':
        return new MathFraction({ numerator: children, denominator: convertFormula(node.argument) });
      case 'subscript':
        return new MathSubScript({ children, subScript: convertFormula(node.argument) });
      case 'superscript':
        return new MathSuperScript({ children, superScript: convertFormula(node.argument) });
      case 'sum':
        return new MathSum({ children, subScript: convertFormula(node.from), superScript: convertFormula(node.to) });
    }
  });
}

/** Estimates the height of `formula`, in lines of text. */
export function measureFormulaHeight(formula: Formula): number {
  const heights = formula.map((node) => {
    if ('text' in node) return 1;
    const bodyHeight = measureFormulaHeight(node.body);
    if (node.kind === 'fraction') return bodyHeight + measureFormulaHeight(node.argument);
    return node.kind === 'sum' ? Math.max(SUM_HEIGHT, bodyHeight) : bodyHeight;
  });
  return Math.max(1, ...heights);
}

export function createDisplayMath(formula: Formula): MathParagraph {
  // LibreOffice marks an operator without an operand as an error, so one at a line break gets an empty operand.
  const padding: Formula = /^[+−]$/.test(formula.map((node) => ('text' in node ? node.text : '')).at(-1) ?? '')
    ? [{ kind: 'name', text: ' ' }]
    : [];
  return new MathParagraph({ children: [new WordMath({ children: convertFormula([...formula, ...padding]) })] });
}
