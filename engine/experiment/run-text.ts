/** The model text that gives a run without any option. */
import type { RunRequest, RunResult } from './result.ts';
import { writeSourceOverrides } from '../frontends/registry.ts';
import type { WrittenOverrides } from '../frontends/frontend.ts';

/** The text cannot ask for a precision, so that is replaced by the replication count that the run reached. */
export function resolvePrecision({ request, random, replications, failure }: RunResult): RunRequest {
  const { precision, ...fixedRequest } = request;
  if (!precision || !random) return fixedRequest;
  return { ...fixedRequest, overrides: { ...request.overrides, replications: failure?.replication ?? replications } };
}

/** The run's model with its parameters, priorities and settings written in. Line numbers do not change. */
export function writeRunText(result: RunResult): WrittenOverrides {
  const request = resolvePrecision(result);
  return writeSourceOverrides(request, request.overrides);
}
