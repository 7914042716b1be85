/** The fields of the forms for a net's parts. */
import type { Translate } from '../../../../base/i18n/message.ts';
import { createCallFields, createParameterFields } from '../../edits/calls.ts';
import { createInsertion, createReplacement, getSourceText, type Edit } from '../../edits/edit.ts';
import { FieldBuilder, type ChoiceField, type Field } from '../../edits/fields.ts';
import type { ArcSyntax, DeclarationOf, Expr, SyntaxTree } from '../../syntax/tree.ts';
import { TRANSITION_TYPES } from '../../../../ir/transition-types.ts';
import type { Side } from '../ports.ts';
import type { Part } from '../scopes.ts';
import { isSelectingSide } from '../sheet.ts';
import { resolveTransitionType } from '../transition-type.ts';

type Transition = DeclarationOf<'transition'>;

const withNetLabel = <F extends Field>(field: F, t: Translate): F => ({
  ...field,
  label: t(`nets:field.${field.key}`),
});

function createTypeField(text: string, transition: Transition, t: Translate): ChoiceField {
  const { name, type } = transition;
  return {
    kind: 'choice',
    key: 'type',
    range: type?.value ?? null,
    selected: { id: resolveTransitionType(transition) ?? type?.value.text ?? '', isName: true },
    options: () => TRANSITION_TYPES.map((id) => ({ id, label: `${id}: ${t(`nets:type.${id}.name`)}` })),
    choose: (id) => [type ? createReplacement(text, type.value, id) : createInsertion(name.to, ` type ${id}`)],
  };
}

function createTransitionFields(line: FieldBuilder, transition: Transition, t: Translate): Field[] {
  const name = line.name(transition.name);
  for (const clause of [transition.type, transition.inputs, transition.outputs]) line.advancePast(clause);
  const delay = withNetLabel(line.clause('delay', transition.delay, 'duration'), t);
  const priority = line.clause('priority', transition.priority, 'constant');
  return [name, createTypeField(line.tree.text, transition, t), priority, delay];
}

function createCopyFields(line: FieldBuilder, attach: DeclarationOf<'attach'>, t: Translate): Field[] {
  const [segment, ...args] = createCallFields(line, 'segment', attach.segment, attach.args);
  return [...(attach.as ? [line.name(attach.as.value)] : []), withNetLabel(segment, t), ...args];
}

export function createPartFields(tree: SyntaxTree, part: Part, t: Translate): Field[] {
  const line = new FieldBuilder(tree, part.from);
  if (part.kind === 'transition') return createTransitionFields(line, part, t);
  if (part.kind === 'attach') return createCopyFields(line, part, t);
  const name = line.name(part.name);
  const placeFields = [line.flag('queue', part.queue), line.clause('tokens', part.tokens, 'constant')];
  return [name, ...placeFields.map((field) => withNetLabel(field, t))];
}

export function createSegmentFields(tree: SyntaxTree, segment: DeclarationOf<'segment'>): Field[] {
  const line = new FieldBuilder(tree, segment.from);
  return [line.name(segment.name), createParameterFields(line, segment)];
}

/** `listPlaces` returns the valid place names. */
export function createPlaceField(text: string, place: Expr, listPlaces: () => string[], label: string): ChoiceField {
  return {
    kind: 'choice',
    key: 'place',
    label,
    range: place,
    selected: { id: getSourceText(text, place), isName: true },
    options: () => listPlaces().map((id) => ({ id, isName: true })),
    choose: (id) => [createReplacement(text, place, id)],
  };
}

/** Returns null unless the transition type selects a place on `side` or `arc` already has a control. */
export function createControlField(tree: SyntaxTree, transition: Transition, side: Side, arc: ArcSyntax): Field | null {
  if (!arc.control && !isSelectingSide(transition, side)) return null;
  return new FieldBuilder(tree, arc.to).clause('control', arc.control, 'condition', { keyword: 'if' });
}

export function swapArcs(text: string, one: ArcSyntax, other: ArcSyntax): Edit[] {
  return [
    createReplacement(text, one, getSourceText(text, other)),
    createReplacement(text, other, getSourceText(text, one)),
  ];
}
