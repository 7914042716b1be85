/** Emits `batch` and `take`. */
import type { StatementOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, emitReturn, js } from '../code.ts';
import { allocateTemporary, registerSite } from './context.ts';
import { emitExpression, emitInteger, emitTime } from './expressions.ts';
import { emitCell } from './reads.ts';
import { type StatementContext, emitSuspension, reserveColumns } from './statement-context.ts';
import { emitBlock } from './statements.ts';
import { emitElse } from './waits.ts';

function emitListCell(body: StatementContext, node: StatementOf<'batch' | 'take'>): Code {
  const cell = emitCell(body, 'lists', node.list);
  if (cell.literalValue !== null) return cell;
  const temporary = allocateTemporary(body);
  body.machine.write(js`${temporary} = ${cell};`);
  return temporary;
}

/** Only the leader evaluates the size and the timeout. A follower resumes after the block. */
export function emitBatch(outer: StatementContext, node: StatementOf<'batch'>): void {
  const { machine } = outer;
  const list = emitListCell(outer, node);
  const endLabel = machine.createLabel();
  machine.write(
    js`if (${abi.lists.first}[${list}] !== 0) { ${abi.step}[p] = ${endLabel}; ${abi.joinBatch('p', list)}; return 0; }`,
  );
  const opening = abi.openBatch('p', list, emitInteger(outer, node.count, 1));
  const timeout = node.timeout
    ? js`${abi.time}[p] = ${emitTime(outer, node.timeout, 'delay')}; ${abi.scheduleBatchTimeout('p')}; `
    : '';
  const blockLabel = machine.createLabel();
  machine.write(js`${abi.step}[p] = ${blockLabel};\nif (${opening}) { ${timeout}return 0; }`);
  machine.defineLabel(blockLabel, { span: node.span, place: 'within', hasElse: false, next: node.body.at(0)?.span });
  const [body, followerCount] = reserveColumns(outer, 1);
  machine.write(js`${followerCount} = ${abi.beginBatchBlock('p')};`);
  emitBlock({ ...body, leave: (lost) => emitReturn(abi.terminateBatch('p', lost)) }, node.body);
  machine.write(js`${abi.releaseFollowers('p', followerCount)};`);
  machine.defineLabel(endLabel, { span: node.span, place: 'within', hasElse: false });
}

export function emitTake(body: StatementContext, node: StatementOf<'take'>): void {
  const list = emitListCell(body, node);
  const count = allocateTemporary(body);
  body.machine.write(js`${count} = ${emitInteger(body, node.count, 1)};`);
  let timeoutCode: Code | '' = '';
  if (node.timeout) {
    const timeout = allocateTemporary(body);
    body.machine.write(js`${timeout} = ${emitExpression(body, node.timeout)};`);
    timeoutCode = js`${abi.time}[p] = ${abi.computeTimeAfter(timeout, registerSite(body, node.timeout))}; ${abi.scheduleTimeout('p')}; `;
  }
  const request = js`if (!${abi.requestMembers('p', list, count)}) { ${timeoutCode}return 0; }`;
  emitSuspension(body, node.span, request, node.otherwise !== null);
  emitElse(body, node.otherwise);
}
