// Usage: node test/support/stamp-translations.js docs/uk/NAME.md…
// Records in each translation that it matches the present English page, and prints its structural differences.
import { readFileSync, writeFileSync } from 'node:fs';
import { listTranslationErrors, readOriginal, stampTranslation } from './translations.js';

for (const path of process.argv.slice(2)) {
  const original = readOriginal(path);
  const translation = stampTranslation(original, readFileSync(path, 'utf8'));
  writeFileSync(path, translation);
  for (const error of listTranslationErrors(original, translation)) {
    console.error(`${path}: ${error}`);
    process.exitCode = 1;
  }
}
