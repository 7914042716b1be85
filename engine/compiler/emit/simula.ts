/** Emits Simula's scheduling and set operations, and `interrupt`. */
import type { StatementOf } from '../../ir/nodes.ts';
import { abi } from '../abi.ts';
import { type Code, emitReturn, js } from '../code.ts';
import { type StatementContext, emitSuspension } from './statement-context.ts';
import { registerSite } from './context.ts';
import { emitExpression, emitTime } from './expressions.ts';
import { emitCell } from './reads.ts';

function emitActivation(body: StatementContext, node: StatementOf<'activate'>): Code {
  const { placement } = node;
  const process = emitExpression(body, node.process);
  const site = registerSite(body, node);
  if (placement.kind === 'direct') return abi.activateDirectly(process, node.reactivate, site);
  if ('other' in placement)
    return abi.activateBeside(
      process,
      node.reactivate,
      emitExpression(body, placement.other),
      placement.kind === 'before',
      site,
    );
  return abi.activateAtTime(
    process,
    node.reactivate,
    emitTime(body, placement.value, placement.kind),
    placement.prior,
    site,
  );
}

function emitMovedProcess(body: StatementContext, node: StatementOf<'put' | 'remove'>): Code {
  const process = emitExpression(body, node.process);
  return body.unit.analysis.features.batches ? abi.requireMovable(process, registerSite(body, node)) : process;
}

function emitPut(body: StatementContext, node: StatementOf<'put'>): Code {
  const [process, list] = [emitMovedProcess(body, node), emitCell(body, 'lists', node.list)];
  if (!node.beside) return js`${abi.appendToList(process, list)};`;
  return js`${abi.insertBesideMember(process, list, emitExpression(body, node.beside.other), node.beside.side === 'before', registerSite(body, node))};`;
}

/** Only a process can yield control; a source or transition continues after `call`. */
function emitYieldingCall(body: StatementContext, node: StatementOf<'activate' | 'cancel'>, call: Code): void {
  if (body.canWait) emitSuspension(body, node.span, js`if (${call}) return 0;`);
  else body.machine.write(js`${call};`);
}

export function emitSimula(
  body: StatementContext,
  node: StatementOf<'activate' | 'cancel' | 'passivate' | 'waitIn' | 'put' | 'remove' | 'clear' | 'interrupt'>,
): void {
  const { machine } = body;
  switch (node.kind) {
    case 'activate':
      return emitYieldingCall(body, node, emitActivation(body, node));
    case 'cancel':
      return emitYieldingCall(
        body,
        node,
        abi.cancelProcess(emitExpression(body, node.process), registerSite(body, node)),
      );
    case 'waitIn':
    case 'passivate':
      if (node.kind === 'waitIn') machine.write(js`${abi.appendToList('p', emitCell(body, 'lists', node.list))};`);
      return emitSuspension(body, node.span, emitReturn(abi.passivateProcess('p')));
    case 'put':
      return machine.write(emitPut(body, node));
    case 'remove':
      if (body.unit.analysis.features.lists) machine.write(js`${abi.removeFromList(emitMovedProcess(body, node))};`);
      return;
    case 'clear':
      return machine.write(js`${abi.clearList(emitCell(body, 'lists', node.list))};`);
    case 'interrupt':
      return machine.write(js`${abi.interruptProcess(emitExpression(body, node.process), registerSite(body, node))};`);
  }
}
