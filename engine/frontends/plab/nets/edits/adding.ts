/** Adding places, transitions, segments and copies to a net's text, and joining them. */
import { insertItem } from '../../edits/blocks.ts';
import { formatBlankCall } from '../../edits/calls.ts';
import { insertDeclaration } from '../../edits/declarations.ts';
import { createInsertion, type Edit } from '../../edits/edit.ts';
import { createNameUsageTest } from '../../edits/scope.ts';
import type { Declaration, DeclarationOf } from '../../syntax/tree.ts';
import type { TransitionType } from '../../../../ir/transition-types.ts';
import type { Side } from '../ports.ts';
import { listDeclarationsOfKind, type NetScope, type NetScopes } from '../scopes.ts';
import { getPlaceNameAt, type End } from '../sheet.ts';

/** The order of declarations within a segment. */
const ORDER: readonly Declaration['kind'][] = ['var', 'attach', 'link', 'place', 'transition'];

/** Returns the first of `P1`, `P2`… for `stem` that does not occur in the text, ignoring case. */
function generateNumberedName({ tree }: NetScopes, stem: string): string {
  const isTaken = createNameUsageTest(tree);
  let number = 1;
  while (isTaken(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/** Inserts after the last declaration of `kind`, so that existing node IDs do not change. */
function insertScopedDeclaration(
  { tree }: NetScopes,
  { segment, block }: NetScope,
  kind: Declaration['kind'],
  source: string,
): Edit[] {
  if (!segment) return insertDeclaration(tree, kind, source);
  const lastOfKind = block.items.findLastIndex((item) => item.kind === kind);
  const lastBefore = block.items.findLastIndex((item) => ORDER.indexOf(item.kind) < ORDER.indexOf(kind));
  return insertItem(tree.text, { block, index: (lastOfKind >= 0 ? lastOfKind : lastBefore) + 1 }, source);
}

export function addPlace(scopes: NetScopes, scope: NetScope, queue: boolean): Edit[] {
  const name = generateNumberedName(scopes, queue ? 'Q' : 'P');
  return insertScopedDeclaration(scopes, scope, 'place', queue ? `place ${name} queue` : `place ${name}`);
}

/** The default delay is 1: a generator without a delay would keep the clock from advancing. */
export function addTransition(scopes: NetScopes, scope: NetScope, type: TransitionType, arcs = ''): Edit[] {
  return insertScopedDeclaration(
    scopes,
    scope,
    'transition',
    `transition ${generateNumberedName(scopes, 'T')} type ${type}${arcs} delay 1`,
  );
}

export function addVariable(scopes: NetScopes, scope: NetScope): Edit[] {
  return insertScopedDeclaration(scopes, scope, 'var', `var ${generateNumberedName(scopes, 'v')} = 0`);
}

export function addSegment(scopes: NetScopes): Edit[] {
  return insertScopedDeclaration(
    scopes,
    scopes.top,
    'segment',
    `segment ${generateNumberedName(scopes, 'Segment')} {\n}`,
  );
}

export function addCopy(scopes: NetScopes, scope: NetScope, segment: string): Edit[] {
  const call = formatBlankCall(scopes.tree, 'segment', segment).replace(/\(\)$/, '');
  return insertScopedDeclaration(scopes, scope, 'attach', `attach ${call} as ${generateNumberedName(scopes, 'C')}`);
}

export function addAttribute(scopes: NetScopes): Edit[] {
  const name = generateNumberedName(scopes, 'a');
  const last = listDeclarationsOfKind(scopes.top, 'token').findLast(({ broken }) => !broken);
  if (last) return [{ ...createInsertion(last.to, `, ${name}`), mark: ', '.length }];
  return insertScopedDeclaration(scopes, scopes.top, 'token', `token ${name}`).map((edit) => ({
    ...edit,
    mark: edit.insert.lastIndexOf(name),
  }));
}

export function addLink(scopes: NetScopes, scope: NetScope, one: string, other: string): Edit[] {
  return insertScopedDeclaration(scopes, scope, 'link', `link ${one} to ${other}`);
}

/** The new arc is the last on its side. */
export function addArc(transition: DeclarationOf<'transition'>, side: Side, place: string): Edit[] {
  const { name, type, inputs, outputs } = transition;
  const list = side === 'in' ? inputs : outputs;
  if (transition.broken) return [];
  if (list) return [createInsertion(list.to, `, ${place}`)];
  if (side === 'in') return [createInsertion((type ?? name).to, ` from ${place}`)];
  return [createInsertion((inputs ?? type ?? name).to, ` to ${place}`)];
}

/**
 * Returns the edits for an arc drawn from `source` to `target`. Inserts a place between two transitions and a
 * transition between two places; a place of a copy is linked to the other place instead.
 */
export function connectEnds(scopes: NetScopes, scope: NetScope, source: End, target: End): Edit[] {
  const [from, to] = [source.node.part, target.node.part];
  if (from?.kind === 'transition' && to?.kind === 'transition') {
    if (from.broken || to.broken) return [];
    const place = generateNumberedName(scopes, 'P');
    const arcs = [...addArc(to, 'in', place), ...addArc(from, 'out', place)];
    return [...arcs, ...insertScopedDeclaration(scopes, scope, 'place', `place ${place}`)];
  }
  if (from?.kind === 'transition') return addArc(from, 'out', getPlaceNameAt(target, 'in'));
  if (to?.kind === 'transition') return addArc(to, 'in', getPlaceNameAt(source, 'out'));
  const [one, other] = [getPlaceNameAt(source, 'out'), getPlaceNameAt(target, 'in')];
  if (one === other) return [];
  if (from?.kind === 'attach' || to?.kind === 'attach') return addLink(scopes, scope, one, other);
  return addTransition(scopes, scope, 'T', ` from ${one} to ${other}`);
}
