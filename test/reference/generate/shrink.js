/** Makes a failing model small: drops lines and blocks, and unwraps blocks, for as long as it `stillFails`. */

function findClosingLine(lines, opening) {
  let depth = 0;
  return lines.findIndex((line, i) => i >= opening && (depth += line.split('{').length - line.split('}').length) === 0);
}

function listSimplifications(lines, i) {
  const end = findClosingLine(lines, i);
  if (end < i) return [];
  const without = lines.toSpliced(i, end - i + 1);
  if (end > i) return [without, lines.toSpliced(end, 1).toSpliced(i, 1)];
  const fewer = lines[i].replace(/(times|limit|until) (\d+)/, (_, word, n) => `${word} ${Math.floor(n * 0.7) || 1}`);
  return fewer === lines[i] ? [without] : [without, lines.with(i, fewer)];
}

export function shrinkModel(text, stillFails) {
  let lines = text.trimEnd().split('\n');
  for (let progress = true; progress;) {
    progress = false;
    for (let i = 0; i < lines.length;) {
      const simpler = listSimplifications(lines, i).find((candidate) => stillFails(candidate.join('\n')));
      if (simpler) [lines, progress] = [simpler, true];
      else i++;
    }
  }
  return lines.join('\n');
}
