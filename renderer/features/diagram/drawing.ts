/** Draws diagrams in the window. ELK runs in a web worker, so that a layout never delays typing. */
import Elk from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import { drawDiagram, needsObservation } from '../../../engine/diagram/model/draw.ts';
import type { Diagram, DiagramKind } from '../../../engine/diagram/model/graph.ts';
import type { LayoutEngine } from '../../../engine/diagram/model/layout.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import type { CheckedModel, Overrides } from '../../../engine/ir/model.ts';
import type diagramRoutes from '../../../main/service/routes/diagram.ts';
import { createApiClient } from '../../platform/api/client.ts';
import { t } from '../../platform/locale.svelte.ts';

let engine: LayoutEngine | undefined;

export const getLayoutEngine = (): LayoutEngine => (engine ??= new Elk({ workerUrl, algorithms: ['layered'] }));

export type DrawnSource = ModelSource & { readonly overrides?: Overrides };

const diagramApi = createApiClient<typeof diagramRoutes>('diagram');

/** `model` is the result of checking `source`. Its computed routes come from the service, if that responds. */
export async function drawWithObservedRoutes(
  model: CheckedModel,
  source: DrawnSource,
  kind: DiagramKind,
): Promise<Diagram> {
  const { text, language, overrides } = source;
  const routes = needsObservation(model, text, kind)
    ? await diagramApi.observeRoutes({ text, language, overrides }).catch(() => null)
    : null;
  return drawDiagram({ model, text, t, routes: routes ?? undefined }, kind, getLayoutEngine());
}
