import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTranslator } from '../../../../../engine/base/i18n/translator.ts';
import {
  createDistributionFields,
  matchDistributionCall,
  DISTRIBUTION_NAMES,
} from '../../../../../engine/frontends/plab/edits/distributions.ts';
import { convertDistribution } from '../../../../../engine/frontends/plab/edits/means.ts';
import {
  listStatementGroups,
  getStatementType,
} from '../../../../../engine/frontends/plab/edits/statement-templates.ts';
import { suggestCompletions } from '../../../../../engine/frontends/plab/edits/suggestions.ts';
import { parseModelText, parseExpression } from '../../../../../engine/frontends/plab/syntax/parse.ts';
import { listAllFields, listRows } from './forms.js';

const tree = parseModelText(readFileSync(new URL('every-form.plab', import.meta.url), 'utf8'));
const rows = listRows(tree);
const types = new Set(
  rows.flatMap(({ position }) => (position ? listStatementGroups(tree, position) : [])).flatMap((group) => group.types),
);

function listDistributionFields(distribution) {
  const { expression } = parseExpression(convertDistribution(tree, null, distribution));
  return createDistributionFields('', expression, matchDistributionCall(expression)).flatMap(
    (field) => field.entries?.[0].fields ?? field,
  );
}

test('every statement of the sample can be added from the menu', () => {
  const used = new Set(rows.flatMap(({ step }) => (step ? getStatementType(step) : [])));
  expect([...used, 'increase'].sort()).toEqual([...types].sort());
});

test('every step, field, option and suggestion has a text', () => {
  const fields = [...listAllFields(tree), ...DISTRIBUTION_NAMES.flatMap(listDistributionFields)];
  const keys = [
    ...[...types].flatMap((type) => [`forms:menu.${type}`, `forms:help.${type}`]),
    ...rows.flatMap(({ step, part }) =>
      step ? `forms:step.${getStatementType(step)}` : part ? `forms:part.${part.key}` : [],
    ),
    ...DISTRIBUTION_NAMES.map((distribution) => `forms:shape.${distribution}`),
    ...fields.flatMap(({ key, label, options, additions = [], expects, slot }) => [
      ...(label ? [] : [key.startsWith('law.') ? `forms:${key}` : `forms:field.${key}`]),
      ...(options?.() ?? []).filter(({ isName }) => !isName).map(({ id }) => `forms:option.${id}`),
      ...additions.map((addition) => `forms:add.${addition.key}`),
      ...(slot ? suggestCompletions(tree, slot.place.from, expects, '').map(({ about }) => about) : []),
    ]),
  ];
  const t = createTranslator('en');
  expect([...new Set(keys)].filter((key) => key.endsWith(`:${t(key)}`))).toEqual([]);
});
