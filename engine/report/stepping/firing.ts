import type { Language, Translate } from '../../base/i18n/message.ts';
import type { Firing, Marking } from '../../debugger/net/firing.ts';
import { formatNumber } from '../../base/i18n/format-number.ts';

export function formatFiring({ delay, inputs, outputs }: Firing, t: Translate, language: Language): string {
  const formatMarkings = (markings: readonly Marking[]): string =>
    markings.map(({ place, tokens }) => `${place} (${tokens})`).join(', ');
  const arcs = [formatMarkings(inputs), '→', formatMarkings(outputs)].join(' ').trim();
  return t('nets:firing', { delay: formatNumber(delay, language, 6), arcs });
}
