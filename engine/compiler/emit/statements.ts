/** Emits statements as the lines and labels of a state machine. */
import { PAUSED } from '../../kernel/codes.ts';
import type { Block, Statement } from '../../ir/nodes.ts';
import type { Span } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { emitReturn, joinLines, js } from '../code.ts';
import { emitAssignment } from './assignments.ts';
import type { StatementContext } from './statement-context.ts';
import { registerSite } from './context.ts';
import {
  emitSnapshotRelease,
  emitChoose,
  emitExit,
  emitForLoop,
  emitProcedure,
  emitRepeat,
  emitWhile,
} from './control-flow.ts';
import { emitExpression } from './expressions.ts';
import { emitPrint, emitRecord, emitTick } from './recording.ts';
import { emitBatch, emitTake } from './groups.ts';
import { emitSimula } from './simula.ts';
import { emitHold, emitWaitUntil } from './waits.ts';
import { emitRelease, emitRequeue, emitSeize } from './requests.ts';

/** Interval between the labels inserted in a long block, at which the state machine can be split. */
const STATEMENTS_PER_LABEL = 16;

export function emitPause(body: StatementContext, span: Span): void {
  if (!body.pauses) return;
  const resumePoint = body.machine.createLabel();
  body.machine.write(emitReturn(js`${abi.step}[p] = ${resumePoint}`, PAUSED));
  body.machine.defineLabel(resumePoint, { span, place: 'before', hasElse: false });
}

function emitStatement(body: StatementContext, node: Statement): void {
  const { machine } = body;
  switch (node.kind) {
    case 'assign':
      return machine.write(emitAssignment(body, node));
    case 'evaluate':
      return machine.write(js`${emitExpression(body, node.value)};`);
    case 'record':
      return machine.write(emitRecord(body, node));
    case 'tick':
      return machine.write(emitTick(body, node));
    case 'print':
      return machine.write(emitPrint(body, node));
    case 'assert':
      return machine.write(js`${abi.assertCondition(emitExpression(body, node.condition), registerSite(body, node))};`);
    case 'exit':
      return machine.write(
        joinLines([emitSnapshotRelease(body, 0), body.leave(node.countsAs ? node.countsAs === 'lost' : body.inElse)]),
      );
    case 'stop':
      return machine.write(emitReturn(abi.stopRun()));
    case 'if':
      return machine.emitBranches(
        [{ when: emitExpression(body, node.condition), emit: () => emitBlock(body, node.then) }],
        () => emitBlock(body, node.otherwise),
      );
    case 'while':
      return emitWhile(body, node);
    case 'repeat':
      return emitRepeat(body, node);
    case 'for':
      return emitForLoop(body, node);
    case 'choose':
      return emitChoose(body, node);
    case 'procedure':
      return emitProcedure(body, node);
    case 'break':
    case 'continue':
    case 'return':
      return emitExit(body, node.kind);
    case 'hold':
      return emitHold(body, node);
    case 'batch':
      return emitBatch(body, node);
    case 'take':
      return emitTake(body, node);
    case 'waitUntil':
      return emitWaitUntil(body, node);
    case 'seize':
    case 'use':
      return emitSeize(body, node);
    case 'requeue':
      return machine.write(emitRequeue(body, node));
    case 'release':
      return machine.write(emitRelease(body, node));
    default:
      return emitSimula(body, node);
  }
}

function emitCounter({ unit, machine }: StatementContext, node: Statement | Block): void {
  const counter = unit.statementCounters.get(node);
  if (counter !== undefined) machine.write(js`${abi.countStatement(counter)};`);
}

export function emitBlock(body: StatementContext, block: Block): void {
  block.forEach((node, i) => {
    if (i % STATEMENTS_PER_LABEL === STATEMENTS_PER_LABEL - 1) body.machine.defineLabel(body.machine.createLabel());
    emitPause(body, node.span);
    emitCounter(body, node);
    emitStatement({ ...body, temporaries: { count: 0 } }, node);
    body.machine.endStatement();
  });
  emitCounter(body, block);
}
