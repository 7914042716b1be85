/**
 * Builds a state machine: straight-line code between labels, executed by `for (;;) switch (pc)`. A wait stores a label
 * and returns; the next activation resumes at that label.
 */
import { FIRING_STEP } from '../../kernel/codes.ts';
import type { Span } from '../../ir/model.ts';
import { type Code, emitJump, emitReturn, joinCode, joinLines, js } from '../code.ts';

/** The source location of a resume point. */
export interface ResumePointInfo {
  readonly span: Span;
  /** Whether the resume point is `before` a statement or `within` its wait. */
  readonly place: 'before' | 'within';
  readonly hasElse: boolean;
  /** The statement that runs next, if it is not the one after `span`. */
  readonly next?: Span;
}

/** Marks the end of a statement. No temporary is live across it. */
const STATEMENT_BOUNDARY = null;

type Line = Code | typeof STATEMENT_BOUNDARY | { readonly label: number };

const isLabel = (line: Line): line is { readonly label: number } => line !== STATEMENT_BOUNDARY && 'label' in line;

const hasNoLabel = (lines: Line[]): lines is (Code | typeof STATEMENT_BOUNDARY)[] => !lines.some(isLabel);

export interface Branch {
  readonly when: Code;
  readonly emit: () => void;
}

export class StateMachineBuilder {
  /** Indexed by label. */
  readonly steps: (ResumePointInfo | undefined)[] = [];
  #lines: Line[] = [];
  #nextLabel = FIRING_STEP + 1;

  createLabel(): number {
    return this.#nextLabel++;
  }

  defineLabel(label: number, info?: ResumePointInfo): void {
    this.steps[label] = info;
    this.#lines.push({ label });
  }

  endStatement(): void {
    this.#lines.push(STATEMENT_BOUNDARY);
  }

  write(code: Code): void {
    if (code.length > 0) this.#lines.push(code);
  }

  jump(label: number): void {
    this.write(emitJump(label));
  }

  #captureLines(emit: () => void): Line[] {
    const outer = this.#lines;
    const inner = (this.#lines = []);
    emit();
    this.#lines = outer;
    return inner;
  }

  /**
   * Emits code that runs the first of `branches` whose condition is true. If no branch contains a label, this is a
   * plain `if`.
   */
  emitBranches(branches: readonly Branch[], otherwise: () => void = () => {}): void {
    const bodies = branches.map(({ emit }) => this.#captureLines(emit));
    const elseLines = this.#captureLines(otherwise);
    if (bodies.every(hasNoLabel) && hasNoLabel(elseLines)) {
      const clauses = branches.map(({ when }, i) => js`if (${when}) {\n${joinLines(bodies[i])}\n}`);
      if (elseLines.length > 0) clauses.push(js`{\n${joinLines(elseLines)}\n}`);
      return this.write(joinCode(clauses, ' else '));
    }
    const labels = branches.map(() => this.createLabel());
    const end = this.createLabel();
    branches.forEach(({ when }, i) => this.write(js`if (${when}) ${emitJump(labels[i])}`));
    for (const line of elseLines) this.#lines.push(line);
    bodies.forEach((lines, i) => {
      this.jump(end);
      this.defineLabel(labels[i]);
      for (const line of lines) this.#lines.push(line);
    });
    this.defineLabel(end);
  }

  /** Returns the entire state machine as one statement. */
  buildSwitch(): Code {
    const lines = this.#lines.map((line) => (isLabel(line) ? js`case ${line.label}:` : line));
    return js`for (;;) switch (pc) {\n${joinLines(lines)}\n}`;
  }

  labelStatements(): void {
    this.#lines = this.#lines.map((line) => line ?? { label: this.createLabel() });
  }

  /** Returns, for each label, the code up to the next label, with an explicit jump where control falls through. */
  buildBlocks(): Code[] {
    const blocks = new Array<Code>(this.#nextLabel).fill(emitReturn());
    // The current block's statements, last first. Consecutive labels share them.
    let statements = [emitReturn()];
    let nextLabel: number | null = null;
    for (const line of this.#lines.toReversed()) {
      if (isLabel(line)) {
        blocks[line.label] = joinLines(statements.toReversed());
        nextLabel = line.label;
      } else if (line !== STATEMENT_BOUNDARY) {
        if (line.kind === 'terminator') statements = [];
        else if (nextLabel !== null) statements = [emitJump(nextLabel)];
        statements.push(line);
        nextLabel = null;
      }
    }
    return blocks;
  }
}
