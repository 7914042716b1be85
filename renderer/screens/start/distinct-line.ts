const splitLines = (text: string): string[] =>
  text.split('\n').flatMap((line) => line.trim().replaceAll(/\s+/g, ' ') || []);

/** Returns the first line of `text` among those that the fewest of `otherTexts` contain, or '' if all contain every line. */
export function findDistinctLine(text: string, otherTexts: readonly string[]): string {
  const lineSets = otherTexts.map((otherText) => new Set(splitLines(otherText)));
  let distinctLine = '';
  let minimumCount = lineSets.length;
  for (const line of splitLines(text)) {
    const count = lineSets.filter((lineSet) => lineSet.has(line)).length;
    if (count < minimumCount) [distinctLine, minimumCount] = [line, count];
  }
  return distinctLine;
}
