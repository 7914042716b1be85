import { globSync, readFileSync } from 'node:fs';

const TOPIC_PATTERN = /(?:\bhelp: |\bopenHelp\()'([\w#-]+)'/g;

/** Returns each topic, such as `window#results`, that a screen, a tab or a help button opens. */
export function listHelpTopics() {
  return globSync('renderer/**/*.{ts,svelte}').flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(TOPIC_PATTERN)].map(([, topic]) => topic),
  );
}
