import { WhatIfSampler, type WhatIfRequest, type WhatIfSample } from '../../../engine/experiment/what-if/sampling.ts';
import { checkModelOrThrow } from '../check-model.ts';

const sampler = new WhatIfSampler((request) => checkModelOrThrow(request, request.overrides).model);

/** Runs on a dedicated thread, which keeps the samples and the optimised program from call to call. */
export default function sampleWhatIf(request: WhatIfRequest): WhatIfSample {
  return sampler.sampleSlice(request);
}
