import type { ObservedRoutes } from '../../../engine/diagram/model/observed-routes.ts';
import { observeRoutes } from '../../../engine/diagram/model/route-observation.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import type { Overrides } from '../../../engine/ir/model.ts';
import { checkDrawnModel } from '../drawn-model.ts';

export default function observeSourceRoutes(source: ModelSource & { overrides?: Overrides }): ObservedRoutes | null {
  return observeRoutes(checkDrawnModel(source, source.overrides), source.text) ?? null;
}
