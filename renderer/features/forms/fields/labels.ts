import type { Field, Option } from '../../../../engine/frontends/plab/edits/fields.ts';
import { t } from '../../../platform/locale.svelte.ts';

export function getFieldLabel({ key, label }: Field): string {
  return label ?? t(key.startsWith('law.') ? `forms:${key}` : `forms:field.${key}`);
}

export function getOptionLabel({ id, isName, label }: Option): string {
  return label ?? (isName ? id : t(`forms:option.${id}`));
}

/** Keys of the fields that have a placeholder: a default value or an input hint. */
const PLACEHOLDER_KEYS = new Set(
  `priority ownPriority units releasedUnits by capacity queue size initial startAt times first limit timetable rates values
  shiftLength uptime requestPriority destination newPriority
  binsFrom binsTo binWidth until warmup replications seed period unit condition stopWhen resource inTally`.split(/\s+/),
);

export const getFieldPlaceholder = ({ key }: Field): string =>
  PLACEHOLDER_KEYS.has(key) ? t(`forms:empty.${key}`) : '';
