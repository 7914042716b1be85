import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names) {
  const directories = process.env.PATH.split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

/** The system's browser, or undefined where Playwright must bring its own. */
export const findChromium = () => process.env.CHROMIUM || findOnPath('chromium', 'google-chrome', 'chromium-browser');
