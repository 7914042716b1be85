/** The translation keys, derived from the English catalogues. A new namespace needs an entry in `Catalogues`. */
import type advice from '../../../resources/locales/en/advice.json';
import type builtins from '../../../resources/locales/en/builtins.json';
import type cli from '../../../resources/locales/en/cli.json';
import type compare from '../../../resources/locales/en/compare.json';
import type data from '../../../resources/locales/en/data.json';
import type design from '../../../resources/locales/en/design.json';
import type desktop from '../../../resources/locales/en/desktop.json';
import type diagnostics from '../../../resources/locales/en/diagnostics.json';
import type diagram from '../../../resources/locales/en/diagram.json';
import type editor from '../../../resources/locales/en/editor.json';
import type experiments from '../../../resources/locales/en/experiments.json';
import type figures from '../../../resources/locales/en/figures.json';
import type files from '../../../resources/locales/en/files.json';
import type fixes from '../../../resources/locales/en/fixes.json';
import type formMessages from '../../../resources/locales/en/form-messages.json';
import type forms from '../../../resources/locales/en/forms.json';
import type gpss from '../../../resources/locales/en/gpss.json';
import type help from '../../../resources/locales/en/help.json';
import type nets from '../../../resources/locales/en/nets.json';
import type optimize from '../../../resources/locales/en/optimize.json';
import type practice from '../../../resources/locales/en/practice.json';
import type random from '../../../resources/locales/en/random.json';
import type replications from '../../../resources/locales/en/replications.json';
import type report from '../../../resources/locales/en/report.json';
import type reportEditor from '../../../resources/locales/en/report-editor.json';
import type results from '../../../resources/locales/en/results.json';
import type runs from '../../../resources/locales/en/runs.json';
import type runtime from '../../../resources/locales/en/runtime.json';
import type shell from '../../../resources/locales/en/shell.json';
import type start from '../../../resources/locales/en/start.json';
import type step from '../../../resources/locales/en/step.json';
import type stepping from '../../../resources/locales/en/stepping.json';
import type sweep from '../../../resources/locales/en/sweep.json';
import type system from '../../../resources/locales/en/system.json';
import type teacher from '../../../resources/locales/en/teacher.json';
import type ties from '../../../resources/locales/en/ties.json';
import type whatIf from '../../../resources/locales/en/what-if.json';

interface Catalogues {
  advice: typeof advice;
  builtins: typeof builtins;
  cli: typeof cli;
  compare: typeof compare;
  data: typeof data;
  design: typeof design;
  desktop: typeof desktop;
  diagnostics: typeof diagnostics;
  diagram: typeof diagram;
  editor: typeof editor;
  experiments: typeof experiments;
  figures: typeof figures;
  files: typeof files;
  fixes: typeof fixes;
  'form-messages': typeof formMessages;
  forms: typeof forms;
  gpss: typeof gpss;
  help: typeof help;
  nets: typeof nets;
  optimize: typeof optimize;
  practice: typeof practice;
  random: typeof random;
  replications: typeof replications;
  report: typeof report;
  'report-editor': typeof reportEditor;
  results: typeof results;
  runs: typeof runs;
  runtime: typeof runtime;
  shell: typeof shell;
  start: typeof start;
  step: typeof step;
  stepping: typeof stepping;
  sweep: typeof sweep;
  system: typeof system;
  teacher: typeof teacher;
  ties: typeof ties;
  'what-if': typeof whatIf;
}

type WithoutPluralSuffix<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type LeafPath<Node> = {
  [Key in keyof Node & string]: Node[Key] extends string ? WithoutPluralSuffix<Key> : `${Key}.${LeafPath<Node[Key]>}`;
}[keyof Node & string];

/** `namespace:path`; a namespace is a file in each directory of resources/locales. */
export type TranslationKey = { [Name in keyof Catalogues]: `${Name}:${LeafPath<Catalogues[Name]>}` }[keyof Catalogues];

/**
 * Accepts a literal `Key` that exists, or a pattern such as `runtime:${string}` that matches at least one key. Where
 * only some members of a union can occur in a key, widen it with `as string`.
 */
export type CheckedKey<Key extends string> = Key extends TranslationKey
  ? Key
  : [Extract<TranslationKey, Key>] extends [never]
    ? TranslationKey
    : Key;
