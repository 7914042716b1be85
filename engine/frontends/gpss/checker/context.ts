/** The state shared by the parts of the GPSS checker. */
import type { MessageParams } from '../../../base/i18n/message.ts';
import type { Parameter } from '../../../ir/model.ts';
import type { Code, Reporter } from '../../plab/reporter.ts';
import { failStatement } from '../syntax/scanner.ts';
import type { Name, ProcedureNode, Range, SyntaxTree } from '../syntax/tree.ts';
import { ROLES_BY_VERB } from '../vocabulary.ts';

export class GpssContext {
  readonly reporter: Reporter;
  readonly procedures: ReadonlyMap<string, ProcedureNode>;
  /** The defined names, by the role of their entity. Block labels have the role `block`. */
  readonly definitions = new Map<string, Set<string>>();
  /** The value of each constant EQU that precedes the command being checked. */
  readonly constants = new Map<string, number>();
  /** Keyed by upper-case name. */
  readonly parameters = new Map<string, Parameter>();
  /** The texts of the overrides, keyed by upper-case name. */
  readonly overrides: ReadonlyMap<string, string>;
  /** The functions that the model refers to by name; null stands for a reference by number. */
  readonly usedFunctions = new Set<string | null>();
  /** The procedures that are called from a block, from a command, or from another such procedure. */
  readonly usedProcedures = new Set<string>();
  /** The names that a PLUS procedure assigns or declares. */
  readonly plusVariables = new Set<string>();
  /** The uses of names whose entity needs a definition. */
  readonly references: { readonly role: string; readonly name: Name }[] = [];

  constructor(
    reporter: Reporter,
    { statements, procedures }: SyntaxTree,
    overrides: ReadonlyMap<string, string> = new Map(),
  ) {
    this.overrides = overrides;
    this.reporter = reporter;
    this.procedures = new Map(procedures.map((procedure) => [procedure.name.text, procedure]));
    for (const { label, verb } of statements)
      if (label) this.getDefinitions(ROLES_BY_VERB.get(verb.text) ?? 'block').add(label.text);
  }

  getDefinitions(role: string): Set<string> {
    const names = this.definitions.get(role) ?? new Set();
    this.definitions.set(role, names);
    return names;
  }

  /** Adds the excerpt of `range` to `params`, as `text`. */
  fail(code: Code, range: Range, params?: MessageParams): never {
    return failStatement(this.reporter, code, range, { text: this.reporter.excerpt(range), ...params });
  }
}
