/** Emits loops, `choose` and inlined procedures. */
import type { Block, StatementOf } from '../../ir/nodes.ts';
import { listIrNodes } from '../../ir/traversal.ts';
import { abi } from '../abi.ts';
import { type Code, emitColumn, emitJump, emitNumber, joinLines, js } from '../code.ts';
import { type StatementContext, reserveColumns } from './statement-context.ts';
import { registerSite, allocateTemporary, emitToStored } from './context.ts';
import { emitBatchedDraw } from './draws.ts';
import { emitExpression, emitFinite } from './expressions.ts';
import { emitCell } from './reads.ts';
import { emitBlock, emitPause } from './statements.ts';
import { hasTrait } from '../../ir/statement-traits.ts';

export function emitSnapshotRelease(body: StatementContext, retainedCount: number): Code {
  return joinLines(
    body.snapshots.slice(retainedCount).map((snapshot) => js`${abi.freeIteratorSnapshot(js`${snapshot} | 0`)};`),
  );
}

export function emitExit(body: StatementContext, kind: keyof StatementContext['exits']): void {
  const exit = body.exits[kind];
  body.machine.write(
    exit ? joinLines([emitSnapshotRelease(body, exit.snapshotCount), emitJump(exit.label)]) : body.leave(false),
  );
}

interface Loop {
  readonly node: StatementOf<'while' | 'repeat' | 'for'>;
  /** Tested before each iteration; null for an infinite loop. */
  readonly exitCondition: Code | null;
  /** Executed at the start of each iteration. */
  readonly advance?: Code;
  readonly snapshot?: Code;
}

/** Whether every iteration that stays in the loop ends an activation, so that it need not consume the step budget. */
function isAlwaysSuspending(block: Block): boolean {
  const waits = block.some((node) => node.kind === 'waitUntil' || (node.kind === 'hold' && !node.otherwise));
  return waits && listIrNodes(block).every(({ kind }) => kind !== 'continue');
}

function emitLoop(body: StatementContext, { node, exitCondition, advance, snapshot }: Loop): void {
  const { machine } = body;
  const [startLabel, endLabel] = [machine.createLabel(), machine.createLabel()];
  // A traced run has already paused before the statement, and pauses again before each subsequent test of the
  // condition.
  const continueLabel = body.pauses && exitCondition ? machine.createLabel() : startLabel;
  const openSnapshots = snapshot ? [...body.snapshots, snapshot] : body.snapshots;
  const exits = {
    ...body.exits,
    break: { label: endLabel, snapshotCount: body.snapshots.length },
    continue: { label: continueLabel, snapshotCount: openSnapshots.length },
  };
  machine.defineLabel(startLabel);
  if (exitCondition) machine.write(js`if (${exitCondition}) ${emitJump(endLabel)}`);
  if (!isAlwaysSuspending(node.body))
    machine.write(js`${abi.consumeStepBudget(1 + (node.body.length >> 2), registerSite(body, node))};`);
  if (advance) machine.write(advance);
  emitBlock({ ...body, exits, snapshots: openSnapshots }, node.body);
  if (continueLabel !== startLabel) {
    machine.defineLabel(continueLabel);
    emitPause(body, node.span);
  }
  machine.jump(startLabel);
  machine.defineLabel(endLabel);
}

export function emitWhile(body: StatementContext, node: StatementOf<'while'>): void {
  emitLoop(body, { node, exitCondition: node.condition && js`!${emitExpression(body, node.condition)}` });
}

export function emitRepeat(outer: StatementContext, node: StatementOf<'repeat'>): void {
  const [body, remainingCount] = reserveColumns(outer, 1);
  body.machine.write(
    js`${remainingCount} = ${abi.requireInteger(js`Math.max(0, ${emitExpression(body, node.count)})`, 0, registerSite(body, node.count))};`,
  );
  emitLoop(body, { node, exitCondition: js`${remainingCount} === 0`, advance: js`${remainingCount}--;` });
}

/** Whether no list can change during `block`: it neither waits nor modifies a list. */
function isListPreserving(block: Block): boolean {
  return listIrNodes(block).every((node) => 'type' in node || hasTrait(node, 'preservesLists'));
}

export function emitForLoop(outer: StatementContext, node: StatementOf<'for'>): void {
  const { over } = node;
  const item = emitColumn(node.local);
  if (over.kind === 'range') {
    const [body, next, last] = reserveColumns(outer, 2);
    body.machine.write(js`${next} = ${emitFinite(body, over.from)};\n${last} = ${emitFinite(body, over.to)};`);
    return emitLoop(body, { node, exitCondition: js`${next} > ${last}`, advance: js`${item} = ${next}++;` });
  }
  const [body, cursor] = reserveColumns(outer, 1);
  const list = emitCell(body, 'lists', over.list);
  const exitCondition = js`${cursor} === 0`;
  if (isListPreserving(node.body)) {
    body.machine.write(js`${cursor} = ${abi.lists.first}[${list}];`);
    return emitLoop(body, {
      node,
      exitCondition,
      advance: js`${item} = ${cursor};\n${cursor} = ${abi.lists.next}[${cursor} | 0];`,
    });
  }
  body.machine.write(js`${cursor} = ${abi.createIteratorSnapshot(list, registerSite(body, node))};`);
  const advance = js`${item} = ${abi.iteratorMembers}[${cursor} | 0];\n${cursor} = ${abi.freeIteratorEntry(js`${cursor} | 0`)};`;
  emitLoop(body, { node, exitCondition, advance, snapshot: cursor });
}

export function emitChoose(body: StatementContext, node: StatementOf<'choose'>): void {
  const { machine } = body;
  let total = emitNumber(0);
  const arms = node.arms.map(({ probability, body: block }) => {
    const previousTotal = total;
    total = allocateTemporary(body);
    machine.write(
      js`${total} = ${previousTotal} + ${abi.requireProbability(emitExpression(body, probability), registerSite(body, probability))};`,
    );
    return { upTo: total, block };
  });
  const draw = allocateTemporary(body);
  machine.write(js`${abi.checkProbabilitySum(total, node.otherwise !== null, registerSite(body, node))};`);
  machine.write(js`${draw} = ${emitBatchedDraw(body, node.stream, 'random')};`);
  const last = node.otherwise ?? arms.pop()?.block ?? [];
  machine.emitBranches(
    arms.map(({ upTo: cumulativeProbability, block }) => ({
      when: js`${draw} < ${cumulativeProbability}`,
      emit: () => emitBlock(body, block),
    })),
    () => emitBlock(body, last),
  );
}

export function emitProcedure(body: StatementContext, node: StatementOf<'procedure'>): void {
  const { machine } = body;
  for (const { local, value } of node.bindings)
    machine.write(js`${emitColumn(local)} = ${emitToStored(emitFinite(body, value), value.type)};`);
  const endLabel = machine.createLabel();
  emitBlock({ ...body, exits: { return: { label: endLabel, snapshotCount: body.snapshots.length } } }, node.body);
  if (listIrNodes(node.body).some(({ kind }) => kind === 'return')) machine.defineLabel(endLabel);
}
