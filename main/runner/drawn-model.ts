import type { ModelSource } from '../../engine/frontends/languages.ts';
import { checkSource } from '../../engine/frontends/registry.ts';
import type { CheckedModel, Overrides } from '../../engine/ir/model.ts';
import { checkModelOrThrow } from './check-model.ts';

/** Returns the checked model, or throws a `UserError`. A GPSS model need not have a START to be drawn. */
export function checkDrawnModel(source: ModelSource, overrides?: Overrides): CheckedModel {
  const lacksStart = source.language === 'gpss' && !checkSource(source, overrides).model;
  return checkModelOrThrow(source, lacksStart ? { ...overrides, start: 1 } : overrides).model;
}
