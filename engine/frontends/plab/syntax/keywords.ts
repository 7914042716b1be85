/** How each declaration and statement is written, by its first word. Messages, completion and help all show these. */

export const DECLARATION_FORMS: ReadonlyMap<string, string> = new Map([
  ['model', 'model "Title" [unit "min"]'],
  ['run', 'run [until t] [drain] [warmup t] [replications n] [seed n] [period d]'],
  ['stop', 'stop when c'],
  ['param', 'param x = e'],
  ['table', 'table T(x, y) { A: e, e; … }'],
  ['var', 'var x [: type] [= e]'],
  ['counter', 'counter x'],
  ['level', 'level x = e'],
  ['tally', 'tally T [from a to b step s]'],
  ['resource', 'resource R [capacity n [per d]] [queue n] [numbered] [fails every d [busy] for d]'],
  ['list', 'list L of P'],
  ['function', 'function f(x, y) = e'],
  ['procedure', 'procedure Name(x, y) { … }'],
  ['process', 'process P(x, y) [priority e] { … }'],
  ['source', 'source S (every d | at times | rate r [per d]) [first t] [limit n] { … }'],
  ['start', 'start P(…) [priority e] [at t] [times n] [as name]'],
  ['output', 'output x = e'],
  ['token', 'token a, b'],
  ['place', 'place P [queue] [tokens n]'],
  ['transition', 'transition N type K [from P, …] [to P, …] [delay d] [priority n] [{ … }]'],
  ['segment', 'segment S(x, y) { … }'],
  ['attach', 'attach S(…) as A'],
  ['link', 'link A.P to B.Q'],
]);

export const STATEMENT_FORMS: ReadonlyMap<string, string> = new Map([
  ['let', 'let x [: type] = e'],
  ['hold', 'hold [until] t [else { … }]'],
  ['wait', 'wait until c [timeout d] [else { … }] | wait in L'],
  ['seize', 'seize R [as k] [units n] [by key] [priority e] [preempt] [timeout d] [else { … }]'],
  ['use', 'use R [as k] [units n] [by key] [priority e] [preempt] [timeout d] for d [else { … }]'],
  ['release', 'release R [units n]'],
  ['requeue', 'requeue p [to R] [priority e]'],
  ['interrupt', 'interrupt p'],
  ['start', 'start P(…) [priority e] [at t | delay d]'],
  ['new', 'new P(…) [priority e]'],
  ['activate', 'activate p [at t | delay d | before q | after q] [prior]'],
  ['reactivate', 'reactivate p [at t | delay d | before q | after q] [prior]'],
  ['passivate', 'passivate'],
  ['cancel', 'cancel p'],
  ['put', 'put p into L [before q | after q]'],
  ['remove', 'remove p'],
  ['clear', 'clear L'],
  ['batch', 'batch n in L [timeout d] [{ … }]'],
  ['take', 'take n from L [timeout d] [else { … }]'],
  ['record', 'record e in T'],
  ['tick', 'tick T'],
  ['print', 'print a, b'],
  ['assert', 'assert c'],
  ['if', 'if c { … } [else { … }]'],
  ['while', 'while c { … }'],
  ['loop', 'loop { … }'],
  ['repeat', 'repeat n { … }'],
  ['for', 'for x in (a..b | L) { … }'],
  ['choose', 'choose { 0.3: …; else: … }'],
  ['break', 'break'],
  ['continue', 'continue'],
  ['return', 'return'],
  ['exit', 'exit [lost | finished]'],
  ['stop', 'stop'],
]);

export const RUN_CLAUSES = ['until', 'warmup', 'replications', 'seed', 'period'] as const;

const PLACEHOLDER = /^(.|type|times|key|name|min)$/;

/** The keywords of a form after its first word. A placeholder that is also a keyword counts where it leads a clause. */
export function listClauseKeywords(form: string): string[] {
  const words = [...form.matchAll(/(?<![A-Za-z])([a-z]+)\b( [A-Za-z])?/g)].slice(1);
  const keywords = words.filter(([, word, value]) => word.length > 1 && (value || !PLACEHOLDER.test(word)));
  return [...new Set(keywords.map(([, word]) => word))];
}
