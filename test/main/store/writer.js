// node writer.js DATABASE RUN.json COUNT: saves that run so many times, printing each id once it is saved.
import { readFileSync, writeSync } from 'node:fs';
import { fromJson } from '../../../engine/base/json.ts';
import { openStore } from '../../../main/store/store.ts';

const [database, file, count] = process.argv.slice(2);
const run = fromJson(readFileSync(file, 'utf8'));
const { runs } = openStore(database);
for (let i = 0; i < Number(count); i++) writeSync(1, `${runs.save(run).id}\n`);
