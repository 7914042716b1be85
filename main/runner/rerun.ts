import { checkReproduction, type Reproduction } from '../../engine/experiment/reproduction.ts';
import type { Run } from '../../engine/experiment/result.ts';
import { executeRun, type ExecuteOptions } from './execute.ts';
import type { Workers } from './task.ts';

export interface RerunResult extends Reproduction {
  /** The verdict is `exact` or `rounding`. */
  readonly reproduced: boolean;
  readonly savedEngineVersion: string;
  readonly engineVersion: string;
}

export async function rerunSavedRun(saved: Run, workers: Workers, options: ExecuteOptions): Promise<RerunResult> {
  const repeatedRun = await executeRun(saved.result.request, workers, options);
  const reproduction = checkReproduction(saved, repeatedRun);
  return {
    reproduced: reproduction.verdict === 'exact' || reproduction.verdict === 'rounding',
    ...reproduction,
    savedEngineVersion: saved.result.engineVersion,
    engineVersion: repeatedRun.result.engineVersion,
  };
}
