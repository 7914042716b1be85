/** Wraps a GPSS model in the checked model that the compiler takes. */
import type { CheckedModel } from '../model.ts';
import { createEmptyModel } from '../model-draft.ts';
import type { GpssModel } from './model.ts';

export function createCheckedGpssModel(
  gpss: GpssModel,
  header: Pick<CheckedModel, 'title' | 'settings' | 'parameters'>,
): CheckedModel {
  return { ...createEmptyModel(), ...header, gpss };
}
