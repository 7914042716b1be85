/**
 * Evaluates GPSS watches. They are interpreted because compiled operands change the run: they number the names and
 * create the entities that they read.
 */
import { pow } from '../../base/numbers/elementary.ts';
import { ENTITY_KINDS, type EntityKind, KIND_BY_ATTRIBUTE } from '../../ir/gpss/entities.ts';
import type { GpssExpression, GpssOperator, MathProcedure } from '../../ir/gpss/expressions.ts';
import type { GpssCommand, GpssModel } from '../../ir/gpss/model.ts';
import { NONE } from '../../kernel/codes.ts';
import { STRING_UNIT } from '../../kernel/gpss/codes.ts';
import type { GpssKernelView } from '../../kernel/inspection.ts';

type Node<Kind> = Extract<GpssExpression, { kind: Kind }>;

type VariableDefinition = Extract<GpssCommand, { kind: 'variable' | 'bvariable' }>;

const UNSUPPORTED_ATTRIBUTES: ReadonlySet<string> = new Set(['FN', 'MB', 'RN', 'Z1']);

const ARITHMETIC: Partial<Record<GpssOperator, (a: number, b: number) => number>> = {
  '^': pow,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  div: (a, b) => Math.trunc(a / b),
  mod: (a, b) => a % b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
};

const PREDICATES: Partial<Record<GpssOperator, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
};

function listVariables({ commands }: GpssModel): VariableDefinition[] {
  return commands.filter(
    (command): command is VariableDefinition => command.kind === 'variable' || command.kind === 'bvariable',
  );
}

export function isGpssCondition(node: GpssExpression): boolean {
  if (node.kind === 'binary') return node.operator in PREDICATES;
  return node.kind === 'unary' ? node.operator === 'not' : node.kind === 'attribute' && node.attribute === 'BV';
}

function listOperands(node: GpssExpression): readonly GpssExpression[] {
  if (node.kind === 'attribute') return [node.entity];
  if (node.kind === 'element') return [node.matrix, ...node.indices];
  if (node.kind === 'binary') return [node.left, node.right];
  return node.kind === 'unary' ? [node.operand] : node.kind === 'call' ? node.args : [];
}

/** Returns the first attribute that a watch cannot read or name that the model lacks, or null if there is none. */
export function validateGpssWatch(
  root: GpssExpression,
  model: GpssModel,
  names: readonly string[],
): { readonly code: 'gpss-unsupported' | 'gpss-unknown-name'; readonly name: string } | null {
  // The set grows during the iteration, and visits each variable's definition once.
  const nodes = new Set([root]);
  for (const node of nodes) {
    if ('attribute' in node && UNSUPPORTED_ATTRIBUTES.has(node.attribute))
      return { code: 'gpss-unsupported', name: node.attribute };
    for (const operand of listOperands(node)) nodes.add(operand);
    if (node.kind !== 'name') continue;
    if (!names.includes(node.name)) return { code: 'gpss-unknown-name', name: node.name };
    for (const { label, value } of listVariables(model)) if (label === node.name) nodes.add(value);
  }
  return null;
}

/** NaN is an undefined value. `evaluate` can also throw the kernel's runtime errors. */
export class WatchEvaluator {
  constructor(
    readonly model: GpssModel,
    readonly kernel: GpssKernelView,
  ) {}

  /** An entity that the run has not used yet reads as slot 0, which stays in the initial state. */
  #findSlot(kind: EntityKind, entity: GpssExpression): number {
    const { entityKinds, entityNumbers, gpssState } = this.kernel;
    const number = Math.floor(this.evaluate(entity));
    for (let slot = 1; slot < gpssState.usedSlotCount; slot++) {
      if (entityNumbers[slot] === number && ENTITY_KINDS[entityKinds[slot]] === kind) return slot;
    }
    return 0;
  }

  #readAtomic({ attribute }: Node<'atomic'>): number {
    const { clock, gpssState, number, created, assemblySets, getProcessPriority } = this.kernel;
    if (attribute === 'AC1') return clock.now;
    if (attribute === 'C1') return clock.now - clock.measuredFrom;
    if (attribute === 'TG1') return gpssState.terminationCount;
    if (clock.active === NONE) return NaN;
    if (attribute === 'M1') return clock.now - created[clock.active];
    return attribute === 'PR'
      ? getProcessPriority(clock.active)
      : (attribute === 'A1' ? assemblySets : number)[clock.active];
  }

  #readAttribute({ attribute, entity }: Node<'attribute'>): number {
    const { kernel } = this;
    const kind = KIND_BY_ATTRIBUTE[attribute];
    if (kind === 'variable' || kind === 'bvariable') {
      const definitions = listVariables(this.model).filter((command) => command.kind === kind);
      const index = kernel.getDefinition(this.#findSlot(kind, entity));
      const value = this.evaluate(definitions[index].value);
      return kind === 'variable' ? value : Math.abs(Math.sign(value));
    }
    if (kind) {
      // Indirect addressing is undefined without its parameter; a name that has no number yet is an unused entity.
      if (entity.kind !== 'name' && Number.isNaN(this.evaluate(entity))) return NaN;
      return kernel.entityAttributes[attribute as 'X'](this.#findSlot(kind, entity));
    }
    const number = Math.floor(this.evaluate(entity));
    if (attribute === 'N' || attribute === 'W') {
      const counts = attribute === 'N' ? kernel.blockEntryCounts : kernel.countBlockContents();
      return number >= 1 ? (counts[number] ?? NaN) : NaN;
    }
    if (kernel.clock.active === NONE) return NaN;
    const value = kernel.readParameter(kernel.clock.active, number);
    return attribute === 'MP' ? kernel.clock.now - value : value;
  }

  #applyOperator({ operator, left, right }: Node<'binary'>): number {
    const [a, b] = [this.evaluate(left), this.evaluate(right)];
    const value = Number((ARITHMETIC[operator] ?? PREDICATES[operator])?.(a, b));
    return Number.isNaN(a) || Number.isNaN(b) || !Number.isFinite(value) ? NaN : value;
  }

  readonly evaluate = (node: GpssExpression): number => {
    const { kernel } = this;
    switch (node.kind) {
      case 'number':
        return node.value;
      case 'string':
        return STRING_UNIT * (kernel.gpssPlan.strings.indexOf(node.value) + 1 || NaN);
      case 'name': {
        const index = kernel.gpssPlan.names.indexOf(node.name);
        return kernel.isNameSet[index] ? kernel.nameValues[index] : NaN;
      }
      case 'atomic':
        return this.#readAtomic(node);
      case 'attribute':
        return this.#readAttribute(node);
      case 'element':
        return kernel.readElement(this.#findSlot('matrix', node.matrix), node.indices.map(this.evaluate));
      case 'unary': {
        const value = this.evaluate(node.operand);
        return node.operator === '-' ? 0 - value : 1 - Math.abs(Math.sign(value));
      }
      case 'binary':
        return this.#applyOperator(node);
      case 'call':
        return kernel.gpssMath[node.name as MathProcedure](this.evaluate(node.args[0]));
    }
  };
}
