/** Emits GPSS expressions, and the functions, variables and procedures that they call. Every value is a number. */
import { type EntityKind, KIND_BY_ATTRIBUTE, getStaticLabel } from '../../ir/gpss/entities.ts';
import {
  type AtomicAttribute,
  DISTRIBUTION_ARITY,
  type EntityAttribute,
  type GpssDistribution,
  type GpssExpression,
  type GpssOperator,
  type MathProcedure,
  type PlusProcedure,
  type PlusStatement,
  QUERY_PROCEDURE_ARITY,
  type QueryProcedure,
  STRING_PROCEDURE_ARITY,
  type StringProcedure,
} from '../../ir/gpss/expressions.ts';
import type { GpssCommand } from '../../ir/gpss/model.ts';
import { MAX_KERNEL_ROWS } from '../../kernel/limits.ts';
import { type Code, emitIdentifier, emitJump, emitNumber, joinLines, js } from '../code.ts';
import { StateMachineBuilder } from '../emit/state-machine.ts';
import { gpssAbi as abi } from './abi.ts';
import { emitFunctionBody } from './functions.ts';
import type { GpssUnit } from './unit.ts';

/** In generated code, `p` is the transaction; it is the null row in a command. */
export interface Scope {
  readonly unit: GpssUnit;
  readonly procedure?: PlusProcedure;
}

type Definition = Extract<GpssCommand, { kind: 'function' | 'variable' | 'bvariable' }>;
type Element = Extract<GpssExpression, { kind: 'element' }>;

const ATOMIC_READERS: Record<AtomicAttribute, () => Code> = {
  A1: () => js`${abi.assemblySets}[p]`,
  AC1: () => js`${abi.clock.now}`,
  C1: () => js`(${abi.clock.now} - ${abi.clock.measuredFrom})`,
  M1: () => js`(${abi.clock.now} - ${abi.created}[p])`,
  PR: () => abi.getProcessPriority('p'),
  TG1: () => js`${abi.gpssState.terminationCount}`,
  XN1: () => js`${abi.number}[p]`,
  Z1: () => js`(${MAX_KERNEL_ROWS} - ${abi.rowCounts.used})`,
};

function listLocals(procedure?: PlusProcedure): readonly string[] {
  return procedure ? [...procedure.parameters, ...procedure.temporaries] : [];
}

function findLocal({ procedure }: Scope, name: string): Code | null {
  const index = listLocals(procedure).indexOf(name);
  return index < 0 ? null : emitIdentifier(`v${index}`);
}

/** Emits the slot of the entity of `kind` that `operand` denotes. */
export function emitEntity(scope: Scope, kind: EntityKind, operand: GpssExpression): Code {
  const { unit } = scope;
  const label = getStaticLabel(operand);
  const isComputed =
    label === null ||
    (typeof label === 'string' && (findLocal(scope, label) || unit.analysis.assignedNames.has(label)));
  return isComputed
    ? unit.emitComputedEntity(kind, emitExpression(scope, operand))
    : unit.emitCachedEntity(kind, label);
}

function emitDefinitionCall({ unit }: Scope, kind: Definition['kind'], slot: Code): Code {
  const name = unit.base.defineSharedFunction(kind, ['p', 'index'], () => {
    const definitions = unit.model.commands.filter((command): command is Definition => command.kind === kind);
    const names = definitions.map((definition) =>
      unit.base.defineFunction(
        ['p'],
        definition.kind === 'function'
          ? emitFunctionBody(
              unit,
              definition,
              (expression) => emitExpression({ unit }, expression),
              (stream) => emitEntity({ unit }, 'stream', stream),
            )
          : js`${abi.consumeStepBudget(1, -1)};\nreturn ${kind === 'variable' ? emitExpression({ unit }, definition.value) : js`+${emitCondition({ unit }, definition.value)}`};`,
      ),
    );
    return unit.base.emitDispatch('index', names, ['p']);
  });
  return js`${name}(p, ${abi.getDefinition(slot)})`;
}

/** `entity` is an operand, or the code of an entity number. */
export function emitAttribute(scope: Scope, attribute: EntityAttribute, entity: GpssExpression | Code): Code {
  const isCode = 'strings' in entity;
  const kind = KIND_BY_ATTRIBUTE[attribute];
  if (kind) {
    const slot = isCode ? scope.unit.emitComputedEntity(kind, entity) : emitEntity(scope, kind, entity);
    if (kind === 'function' || kind === 'variable' || kind === 'bvariable')
      return emitDefinitionCall(scope, kind, slot);
    if (kind === 'stream') return js`(${abi.noteInexactDraw()}, ${abi.drawBelow(slot, 1000)})`;
    return abi.entityAttributes[attribute as 'X'](abi.examineEntity(slot));
  }
  const number = isCode ? entity : emitExpression(scope, entity);
  if (attribute === 'P') return abi.readParameter('p', number);
  if (attribute === 'MP') return js`(${abi.clock.now} - ${abi.readParameter('p', number)})`;
  if (attribute === 'MB') return js`(+${abi.hasWaitingMatch('p', abi.requireBlock(number))})`;
  return js`${attribute === 'N' ? abi.blockEntryCounts : abi.blockContents}[${abi.examineBlock(abi.requireBlock(number))}]`;
}

function emitBinary(operator: GpssOperator, left: Code, right: Code): Code {
  switch (operator) {
    case '^':
      return abi.requireFiniteValue(abi.pow(left, right));
    case '*':
      return abi.requireFiniteValue(js`${left} * ${right}`);
    case '/':
      return js`(${left} / ${abi.requireDivisor(right)})`;
    case 'div':
      return js`Math.trunc(${left} / ${abi.requireDivisor(right)})`;
    case 'mod':
      return js`(${left} % ${abi.requireDivisor(right)})`;
    case '+':
    case '-':
      return js`(${left} ${operator} ${right})`;
    // Both operands are evaluated, so that a test examines all its entities.
    case 'and':
      return js`((${left} !== 0) & (${right} !== 0))`;
    case 'or':
      return js`((${left} !== 0) | (${right} !== 0))`;
    default:
      return js`(+(${left} ${operator} ${right}))`;
  }
}

function emitCall(scope: Scope, name: string, args: readonly GpssExpression[]): Code {
  const { unit } = scope;
  const emitAll = (expressions: readonly GpssExpression[]): Code[] =>
    expressions.map((argument) => emitExpression(scope, argument));
  const procedure = unit.model.procedures.findLast((candidate) => candidate.name === name);
  if (procedure) {
    const parameters = ['p', ...procedure.parameters.map((_, i) => `v${i}`)];
    const callee = unit.base.defineSharedFunction(`procedure ${name}`, parameters, () =>
      emitProcedure(unit, procedure),
    );
    return js`${callee}(${['p', ...emitAll(args)]})`;
  }
  if (Object.hasOwn(STRING_PROCEDURE_ARITY, name))
    return js`${abi.gpssStrings[name as StringProcedure]}(${emitAll(args)})`;
  if (Object.hasOwn(QUERY_PROCEDURE_ARITY, name))
    return js`${abi.gpssQueries[name as QueryProcedure]}(${emitAll(args)})`;
  if (!Object.hasOwn(DISTRIBUTION_ARITY, name))
    return abi.requireFiniteValue(abi.gpssMath[name as MathProcedure](emitExpression(scope, args[0])));
  return js`${abi.gpssDistributions[name as GpssDistribution]}(${[emitEntity(scope, 'stream', args[0]), ...emitAll(args.slice(1))]})`;
}

/** Emits the lvalue of an element of a TEMPORARY MATRIX, or returns null for any other matrix. */
function findLocalElement(scope: Scope, { matrix, indices }: Element): Code | null {
  const matrices = scope.procedure?.matrices ?? [];
  const index = matrices.findIndex(({ name }) => name === getStaticLabel(matrix));
  if (index < 0) return null;
  return js`${`m${index}`}[${abi.getElementIndex(js`[${matrices[index].dimensions}]`, emitIndices(scope, indices))}]`;
}

function emitIndices(scope: Scope, indices: readonly GpssExpression[]): Code {
  return js`[${indices.map((index) => emitExpression(scope, index))}]`;
}

export function emitElementWrite(
  scope: Scope,
  { matrix, indices }: Omit<Element, 'kind'>,
  sign: number,
  value: Code,
): Code {
  return js`${abi.writeElement(emitEntity(scope, 'matrix', matrix), emitIndices(scope, indices), sign, value)};`;
}

export function emitExpression(scope: Scope, node: GpssExpression): Code {
  const { unit } = scope;
  switch (node.kind) {
    case 'number':
      return unit.base.emitLiteral(node.value);
    case 'string':
      return emitNumber(unit.encodeString(node.value));
    case 'name': {
      const block = unit.blockNumbers.get(node.name);
      return findLocal(scope, node.name) ?? (block ? emitNumber(block) : abi.readName(unit.getNameIndex(node.name)));
    }
    case 'atomic':
      return ATOMIC_READERS[node.attribute]();
    case 'attribute':
      return emitAttribute(scope, node.attribute, node.entity);
    case 'element':
      return (
        findLocalElement(scope, node) ??
        abi.readElement(emitEntity(scope, 'matrix', node.matrix), emitIndices(scope, node.indices))
      );
    case 'unary':
      return node.operator === '-'
        ? js`(0 - ${emitExpression(scope, node.operand)})`
        : js`(+!${emitCondition(scope, node.operand)})`;
    case 'binary':
      return emitBinary(node.operator, emitExpression(scope, node.left), emitExpression(scope, node.right));
    case 'call':
      return emitCall(scope, node.name, node.args);
  }
}

function emitCondition(scope: Scope, node: GpssExpression): Code {
  return js`(${emitExpression(scope, node)} !== 0)`;
}

function emitAssignment(scope: Scope, { target, value }: Extract<PlusStatement, { kind: 'assign' }>): Code {
  const code = emitExpression(scope, value);
  const local = target.kind === 'name' ? findLocal(scope, target.name) : findLocalElement(scope, target);
  if (local) return js`${local} = ${code};`;
  return target.kind === 'name'
    ? js`${abi.writeName(scope.unit.getNameIndex(target.name), code)};`
    : emitElementWrite(scope, target, 0, code);
}

/** A procedure is a state machine of its own, because GOTO can enter any statement. */
function emitProcedure(unit: GpssUnit, procedure: PlusProcedure): Code {
  const scope = { unit, procedure };
  const machine = new StateMachineBuilder();
  const labels = new Map<string, number>();
  const getLabel = (name: string): number => labels.getOrInsertComputed(name, () => machine.createLabel());

  function emitStatement(node: PlusStatement): void {
    const emitLoopJump = (label: number): void =>
      machine.write(js`${abi.consumeStepBudget(1, unit.base.addSite(node.span))}; ${emitJump(label)}`);
    switch (node.kind) {
      case 'assign':
        return machine.write(emitAssignment(scope, node));
      case 'evaluate':
        return machine.write(js`${emitExpression(scope, node.value)};`);
      case 'return':
        return machine.write(js`return ${node.value ? emitExpression(scope, node.value) : 0};`);
      case 'label':
        return machine.defineLabel(getLabel(node.label));
      case 'goto':
        return emitLoopJump(getLabel(node.label));
      case 'if':
        return machine.emitBranches(
          [{ when: emitCondition(scope, node.condition), emit: () => node.body.forEach(emitStatement) }],
          () => node.otherwise.forEach(emitStatement),
        );
      case 'while': {
        const [start, end] = [machine.createLabel(), machine.createLabel()];
        machine.defineLabel(start);
        machine.write(js`if (!${emitCondition(scope, node.condition)}) ${emitJump(end)}`);
        node.body.forEach(emitStatement);
        emitLoopJump(start);
        return machine.defineLabel(end);
      }
    }
  }

  const entry = machine.createLabel();
  machine.defineLabel(entry);
  procedure.body.forEach(emitStatement);
  machine.write(js`return 0;`);
  const sizes = procedure.matrices.map(({ dimensions }) => dimensions.reduce((product, size) => product * size, 1));
  return joinLines([
    js`${abi.consumeStepBudget(1 + sizes.reduce((sum, size) => sum + size, 0), unit.base.addSite(procedure.span))};`,
    ...procedure.temporaries.map((_, i) => `let v${procedure.parameters.length + i} = 0;`),
    ...sizes.map((size, i) => js`const ${`m${i}`} = new Float64Array(${size});`),
    js`let pc = ${entry};`,
    machine.buildSwitch(),
  ]);
}
