/** Text measurement without a font engine. Estimates are slightly above the widths in Inter and Arial. */
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 15;
const MAX_LINE_COUNT = 8;

/** In em. */
function estimateCharacterWidth(character: string): number {
  if (/[ .,:;'!|iljії]/.test(character)) return 0.3;
  if (/[()[\]/Iftr]/.test(character)) return 0.41;
  if (/[MWmw%@…ЖШЩЮМФЫжшщюмфы]/.test(character) || character > '\u2e7f') return 1;
  return /[\p{Lu}=<>+±×]/u.test(character) ? 0.73 : 0.62;
}

/** The width is even, so that centres are on whole pixels, to which ELK rounds positions. */
export function estimateTextWidth(text: string): number {
  const width = Array.from(text, estimateCharacterWidth).reduce((sum, each) => sum + each, 0) * FONT_SIZE;
  return 2 * Math.ceil(width / 2);
}

/** Breaks `text` at spaces. A word wider than `maxWidth` stays whole; lines past `MAX_LINE_COUNT` become an ellipsis. */
export function wrapText(text: string, maxWidth: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/(?<!^t|^t =|±) (?!±)/).filter(Boolean)) {
    const extended = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && estimateTextWidth(extended) <= maxWidth) lines[lines.length - 1] = extended;
    else lines.push(word);
  }
  return lines.length > MAX_LINE_COUNT ? [...lines.slice(0, MAX_LINE_COUNT - 1), '…'] : lines;
}

export interface MeasuredText {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

export function measureText(paragraphs: readonly string[], maxWidth: number): MeasuredText {
  const lines = paragraphs.flatMap((paragraph) => wrapText(paragraph, maxWidth));
  return { lines, width: Math.max(0, ...lines.map(estimateTextWidth)), height: lines.length * LINE_HEIGHT };
}
