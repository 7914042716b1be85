/** The view state of the Model screen. It persists across navigation. */
import { openModel } from '../../features/document/document.svelte.ts';
import { editing } from '../../features/forms/editing.svelte.ts';
import { preserveAcrossReload } from '../../platform/reload.ts';
import { findTabAtOffset } from './tabs.ts';

const NET_DECLARATION_KINDS = ['place', 'transition', 'attach'];

interface ViewState {
  tab: string;
  textBeside: boolean;
}

// The tab of a model that the screen has not shown yet is not preserved.
const restoredView = preserveAcrossReload('model.view', (): ViewState | undefined =>
  initializedIdentity === openModel.identity ? view : undefined,
);

export const view: ViewState = $state(restoredView ?? { tab: 'processes', textBeside: false });

let initializedIdentity: symbol | undefined = restoredView && openModel.identity;
let wasGpssModel = openModel.language === 'gpss';

/**
 * Once per `identity`, selects the processes tab, or the net tab if the model has only a net. The text tab stays
 * selected, unless it was selected for a GPSS model.
 */
export function selectInitialTab(identity: symbol): void {
  if (identity === initializedIdentity) return;
  initializedIdentity = identity;
  const keepsTextTab = view.tab === 'text' && !wasGpssModel;
  wasGpssModel = openModel.language === 'gpss';
  if (wasGpssModel) {
    view.tab = 'text';
    return;
  }
  const { declarations } = openModel.syntax;
  const main =
    declarations.find(({ kind }) => kind === 'process') ??
    declarations.find(({ kind }) => NET_DECLARATION_KINDS.includes(kind));
  if (!keepsTextTab) view.tab = main ? findTabAtOffset(openModel.syntax, main.from) : 'processes';
}

let lastRevealRequest: typeof openModel.revealRequest = null;

/** Navigates to the location in `request`, unless it has already been handled. */
export function handleRevealRequest(request: typeof openModel.revealRequest): void {
  if (!request || request === lastRevealRequest) return;
  lastRevealRequest = request;
  if (view.tab === 'text') return;
  if (request.inText) view.textBeside = true;
  else if (openModel.language === 'gpss') view.tab = 'text';
  else view.tab = findTabAtOffset(openModel.syntax, request.from);
  if (!request.inText && view.tab !== 'text') void editing.focusOffset(request.from, 'fields');
}
