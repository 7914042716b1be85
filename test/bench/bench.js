/** `npm run bench`. A benchmark, not a test: it needs a build and an idle machine, and does not run in CI. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { worstCases, labs, scaling } from './standalone.js';
import { constructs } from './constructs.js';
import { gpss } from './gpss.js';
import { getSimpyVersion } from './programs.js';
import { sideBySide } from './side-by-side.js';
import { sizes } from './sizes.js';
import { workloads } from './workloads.js';

const SECTIONS = { simpy: sideBySide, 'worst-case': worstCases, labs, scaling, gpss, sizes, workloads, constructs };

const USAGE = `npm run bench -- [SECTION or MODEL …] [--rounds 3] [--scale 1]

With no name, the section simpy runs; "all" is every section, and "hold" every size of that model.
--rounds is the number of runs behind each median, and --scale 0.2 makes each run a fifth as long.

${Object.entries(SECTIONS)
  .map(([section, { names }]) => `${section}: ${names.join(' ')}`)
  .join('\n')}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '3' },
    scale: { type: 'string', default: '1' },
    help: { type: 'boolean' },
  },
});
const options = { rounds: Number(values.rounds), scale: Number(values.scale) };
const selectors = positionals.length ? positionals : ['simpy'];
const matchesSelector = (selector, section, name) =>
  ['all', section, name, name.replace(/-\d+$/, '')].includes(selector);
const isKnown = (selector) =>
  Object.entries(SECTIONS).some(([section, { names }]) =>
    names.some((name) => matchesSelector(selector, section, name)),
  );

if (values.help || !selectors.every(isKnown) || !(options.rounds >= 1 && options.scale > 0)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}; medians of ${options.rounds}`);
for (const [section, { names, run }] of Object.entries(SECTIONS)) {
  const selectedNames = names.filter((name) => selectors.some((selector) => matchesSelector(selector, section, name)));
  if (selectedNames.length && section === 'simpy') console.log(getSimpyVersion());
  if (selectedNames.length) run(selectedNames, options);
}
