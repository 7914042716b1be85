/** Emits sources. A source is a row that runs one iteration of its body per activation. */
import { SOURCE } from '../../kernel/codes.ts';
import { countArrayCells } from '../../ir/metrics.ts';
import type { Source } from '../../ir/model.ts';
import { abi } from '../abi.ts';
import { type Code, emitJump, emitReturn, js } from '../code.ts';
import { type StatementContext, createStatementContext, reserveColumns } from './statement-context.ts';
import { createExpressionContext, registerSite } from './context.ts';
import { emitBatchedDraw } from './draws.ts';
import { emitTime, emitInteger } from './expressions.ts';
import { emitBlock } from './statements.ts';
import type { CompilationUnit } from './compilation-unit.ts';

/** Emits the time of the next iteration, after `iterationCount` completed ones. Returns null if all rates are zero. */
function emitNextTime(body: StatementContext, source: Source, iterationCount: Code): Code | null {
  const { unit } = body;
  const { arrivals } = source;
  const site = registerSite(body, source);
  if (arrivals.kind === 'every') return emitTime(body, arrivals.interval, 'delay');
  if (arrivals.kind === 'times')
    return abi.computeTimeAt(
      js`${abi.cells}[${unit.layout.variables[arrivals.variable]} + (${iterationCount} | 0)]`,
      site,
    );
  const { rates, per: periodLength, stream } = arrivals;
  const sum = rates.reduce((a, b) => a + b, 0);
  if (sum === 0) return null;
  if (periodLength === null)
    return abi.computeTimeAfter(emitBatchedDraw(body, stream, 'exponential', [js`1 / ${unit.emitLiteral(sum)}`]), site);
  const table = unit.addConstant(Float64Array.from(rates));
  return abi.computeTimeAt(
    abi.computeNextArrival(
      table,
      unit.emitLiteral(periodLength),
      unit.emitLiteral(sum * periodLength),
      emitBatchedDraw(body, stream, 'exponential', [1]),
    ),
    site,
  );
}

function emitLimit(body: StatementContext, { limit, arrivals }: Source): Code | null {
  const declaredLimit = limit && emitInteger(body, limit, 0);
  if (arrivals.kind !== 'times') return declaredLimit;
  return js`Math.min(${declaredLimit ?? 'Infinity'}, ${countArrayCells(body.unit.model.variables[arrivals.variable])})`;
}

function emitScheduling({ model }: CompilationUnit, time: Code | null): Code {
  const guard = model.drain ? js`if (${abi.time}[p] <= ${abi.drain.closingTime}) ` : '';
  return time ? js`{ ${abi.time}[p] = ${time}; ${guard}${abi.scheduleEvent('p', abi.RANK_SOURCE)}; }` : js`{}`;
}

/** Emits the source's body into the state machine, and returns the code that schedules its first iteration. */
export function emitSource(unit: CompilationUnit, index: number): Code {
  const { machine, model, analysis } = unit;
  const source = model.sources[index];
  const [startLabel, endLabel] = [machine.createLabel(), machine.createLabel()];
  const emitExitJump = (): Code => emitJump(endLabel);
  const options = { machine, canWait: false, pauses: analysis.features.traced, leave: emitExitJump };
  const [body, iterationCount, maxIterationCount] = reserveColumns(
    createStatementContext(createExpressionContext(unit, source), options),
    2,
  );
  const limit = emitLimit(body, source);

  machine.defineLabel(startLabel, { span: source.span, place: 'before', hasElse: false });
  emitBlock(body, source.body);
  machine.defineLabel(endLabel);
  if (body.pauses) machine.write(js`${abi.step}[p] = ${startLabel};`);
  const next = emitScheduling(unit, emitNextTime(body, source, iterationCount));
  machine.write(
    limit ? js`${abi.budget.nearingEnd} = 1;\nif (++${iterationCount} < ${maxIterationCount}) ${next}` : next,
  );
  machine.write(emitReturn());

  const first = source.arrivals.kind === 'times' ? null : source.arrivals.first;
  return js`p = ${abi.createRow(SOURCE, index, startLabel)};
${iterationCount} = 0;
if ((${maxIterationCount} = ${limit ?? 'Infinity'}) > 0) ${emitScheduling(unit, first ? emitTime(body, first, 'at') : emitNextTime(body, source, iterationCount))}`;
}
