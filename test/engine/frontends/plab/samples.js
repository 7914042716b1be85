import { readFileSync } from 'node:fs';

/** Returns the models of samples.txt, each of which has one diagnostic. */
export function readSamples() {
  const sections = readFileSync('test/engine/frontends/plab/samples.txt', 'utf8').split(/^# /m).slice(1);
  return sections.flatMap((section) => {
    const [topic, ...lines] = section.trim().split('\n');
    return lines.map((line) => {
      const [, code, marked, fixed] = /^(\S+) {2}(.*?)(?: {2}→ {2}(.*))?$/s.exec(line.replaceAll('⏎', '\n'));
      return { topic, code, marked, fixed, text: marked.replace(/[⟦⟧]/g, '') };
    });
  });
}
