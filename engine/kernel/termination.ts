import { clock } from './clock.ts';
import { TERMINATED } from './codes.ts';
import { countTerminatedRow } from './garbage-collector.ts';
import { notifyWatchers, notifyRowWatchers } from './conditions/watches.ts';
import { untrackProcess } from './drain.ts';
import { emitTraceEvent } from './trace.ts';
import { removeFromList } from './lists.ts';
import { counts } from './statistics/counts.ts';
import { addToLevel } from './statistics/levels.ts';
import { recordObservation } from './statistics/samples.ts';
import { hasCollection, hasDrain, hasGrants, hasLists, plan, traced } from './config.ts';
import { created, discardRow, phase } from './process-table.ts';
import { releaseAllResources } from './resources/releasing.ts';

export function terminateProcess(process: number, processType: number, lost: boolean): void {
  if (hasGrants) releaseAllResources(process);
  if (hasLists) removeFromList(process);
  if (hasDrain) untrackProcess(process);
  if (lost) counts.lost[processType]++;
  else recordObservation(plan.samples.life + processType, clock.now - created[process]);
  addToLevel(plan.levels.live + processType, -1);
  notifyWatchers(plan.channels.processType + processType);
  if (traced) emitTraceEvent('ended', process, 0, Number(lost));
  if (hasCollection && plan.reachable[processType]) {
    phase[process] = TERMINATED;
    notifyRowWatchers(process);
    countTerminatedRow();
  } else discardRow(process);
}
