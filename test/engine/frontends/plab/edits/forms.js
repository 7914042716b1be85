/** Reading and using forms without a window. */
import { applyEdits } from '../../../../../engine/base/diagnostic.ts';
import { createDeclarationFields } from '../../../../../engine/frontends/plab/edits/declaration-fields.ts';
import {
  createDistributionFields,
  matchDistributionCall,
} from '../../../../../engine/frontends/plab/edits/distributions.ts';
import { createArrivalsField } from '../../../../../engine/frontends/plab/edits/flows.ts';
import { createRowFields, buildOutline } from '../../../../../engine/frontends/plab/edits/outline.ts';
import { createRunFields, createTitleFields } from '../../../../../engine/frontends/plab/edits/settings.ts';
import { createInputEdits } from '../../../../../engine/frontends/plab/edits/slots.ts';
import { parseModelText } from '../../../../../engine/frontends/plab/syntax/parse.ts';

export const listRows = (tree) =>
  tree.declarations.filter(({ kind, body }) => body && kind !== 'segment').flatMap(({ body }) => buildOutline(body));

function flattenField(tree, field) {
  const draw = field.kind === 'value' && matchDistributionCall(field.slot.value);
  const inner = draw
    ? createDistributionFields(tree.text, field.slot.value, draw)
    : (field.entries ?? []).flatMap((it) => it.fields);
  return [field, ...inner.flatMap((it) => flattenField(tree, it))];
}

/** Every field that the forms show for a text. */
export function listAllFields(tree) {
  const [model, run] = ['model', 'run'].map((kind) => tree.declarations.find((it) => it.kind === kind));
  return [
    ...(model?.broken ? [] : createTitleFields(tree, model)),
    ...(run?.broken ? [] : createRunFields(tree, run)),
    ...tree.declarations.flatMap((it) => createDeclarationFields(tree, it)),
    ...tree.declarations.flatMap((it) => (it.kind === 'source' && createArrivalsField(tree, it)) || []),
    ...listRows(tree).flatMap((row) => (row.kind === 'end' ? [] : createRowFields(tree, row))),
  ].flatMap((field) => flattenField(tree, field));
}

/** The text after `act` is done with the `nth` field that has `key`. */
export function editField(text, key, act, nth = 0) {
  const tree = parseModelText(text);
  const field = listAllFields(tree).filter((it) => it.key === key)[nth];
  return applyEdits(text, act(field, tree));
}

export const typeInField = (text, key, input, nth) =>
  editField(text, key, ({ slot }, tree) => createInputEdits(tree, slot, input), nth);
export const selectOption = (text, key, id, nth) => editField(text, key, (field) => field.choose(id), nth);
export const toggleField = (text, key, nth) => editField(text, key, (field) => field.toggle, nth);
