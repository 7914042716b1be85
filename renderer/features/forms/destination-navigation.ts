import { t } from '../../platform/locale.svelte.ts';
import { navigateToScreen } from '../../platform/navigation.svelte.ts';
import type { Destination } from './destinations.ts';
import { editing } from './editing.svelte.ts';

const getFieldLabel = ({ field }: Destination): string | undefined => field && t(`forms:field.${field}`);

export function describeDestination(destination: Destination): string {
  const label = getFieldLabel(destination);
  return label
    ? t('form-messages:goToField', { label })
    : t('form-messages:goToTab', { label: t(`forms:tab.${destination.tab}`) });
}

export function navigateToDestination(destination: Destination): void {
  navigateToScreen('model');
  editing.pendingDestination = { ...destination, label: getFieldLabel(destination) };
}
