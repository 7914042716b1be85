import Footprints from '@lucide/svelte/icons/footprints';
import type { Overrides } from '../../../engine/ir/model.ts';
import type { ModelSource } from '../../../engine/frontends/languages.ts';
import type { Screen } from '../definition.ts';

declare module '../../platform/navigation.svelte.ts' {
  interface ScreenArguments {
    step: {
      /** The request of a saved run, used instead of the open model. */
      request?: ModelSource & { readonly overrides?: Overrides };
      replication?: number;
      /** The initial position: an activation number, or where the run ends or fails. */
      activations?: number | 'end';
      /** Seeks to the deadlock that forms at this model time. */
      deadlockTime?: number;
    };
  }
}

export default {
  title: 'step:name',
  icon: Footprints,
  order: 3,
  help: 'stepping',
  load: () => import('./Step.svelte'),
} satisfies Screen;
