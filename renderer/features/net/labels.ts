import type { NetNode } from '../../../engine/frontends/plab/nets/sheet.ts';
import { t } from '../../platform/locale.svelte.ts';

function formatNodeKind({ part }: NetNode): string {
  if (part?.kind === 'place') return t(part.queue ? 'nets:kind.queue' : 'nets:kind.place');
  return t(`nets:kind.${part?.kind ?? 'outside'}`);
}

/** For example, `Transition Work`. */
export const formatNodeTitle = (node: NetNode): string => `${formatNodeKind(node)} ${node.name}`;
