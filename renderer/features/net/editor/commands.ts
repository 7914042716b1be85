/** The open model's net, and the commands that change it. */
import { Transaction } from '@codemirror/state';
import { containsRange, getMarkedOffset, type Edit } from '../../../../engine/frontends/plab/edits/edit.ts';
import type { Range } from '../../../../engine/frontends/plab/syntax/tree.ts';
import { findRouteTo, ROOT_ROUTE } from '../../../../engine/frontends/plab/nets/copies.ts';
import { addSegment, connectEnds } from '../../../../engine/frontends/plab/nets/edits/adding.ts';
import { writeShapePosition } from '../../../../engine/frontends/plab/nets/edits/positions.ts';
import { removeConnection, removeFromNet } from '../../../../engine/frontends/plab/nets/edits/removing.ts';
import type { End, NetNode } from '../../../../engine/frontends/plab/nets/sheet.ts';
import { openModel } from '../../document/document.svelte.ts';
import { editing } from '../../forms/editing.svelte.ts';
import { NetPage } from '../page.svelte.ts';
import type { Point } from '../../../../engine/base/point.ts';

/** Module state, so that it persists when the tab is unmounted. */
export const page = new NetPage(() => openModel.syntax);

// Only the opening of another model changes the text outside the undo history.
openModel.subscribe(
  (change) => change.docChanged && change.annotation(Transaction.addToHistory) === false && page.open(ROOT_ROUTE),
);

let lastRevealed: Range | null = null;

function selectItemAtOffset(offset: number): void {
  const containsOffset = (range: Range | null): boolean =>
    range !== null && containsRange(range, { from: offset, to: offset });
  const { nodes, connections } = page.sheet;
  page.selected =
    (nodes.find(({ part }) => containsOffset(part)) ?? connections.find(({ syntax }) => containsOffset(syntax)))?.id ??
    null;
}

/** Opens the sheet that contains the `revealed` range, and selects the item there. */
export function revealInNet(revealed: Range | null): void {
  if (!revealed || revealed === lastRevealed) return;
  lastRevealed = revealed;
  const { segments, top } = page.scopes;
  const scope = segments.find(({ segment }) => segment && containsRange(segment, revealed)) ?? top;
  if (scope !== page.copy.scope) page.open(findRouteTo(page.scopes, scope));
  selectItemAtOffset(revealed.from);
}

/** Applies `edits`, selects the added item and focuses its name. */
export function addNetItem(edits: readonly Edit[]): void {
  editing.apply(edits);
  selectItemAtOffset(getMarkedOffset(edits) ?? -1);
}

export function addAndOpenSegment(): void {
  const segment = page.scopes.segments.length;
  editing.apply(addSegment(page.scopes));
  page.open({ segment, copies: [] });
}

export function connectNodes(source: End, target: End): void {
  openModel.apply(connectEnds(page.scopes, page.copy.scope, source, target));
}

/** Arrow key presses pass `typing`, so that consecutive moves merge into one undo step. */
export function moveNode({ part }: NetNode, centre: Point, typing = false): void {
  if (part && !part.broken) openModel.apply(writeShapePosition(openModel.text, part, centre), { typing });
}

export function removeSelected(): void {
  const { scopes, node, connection } = page;
  page.selected = null;
  if (connection) openModel.apply(removeConnection(scopes, connection));
  else if (node?.part) openModel.apply(removeFromNet(scopes, node.part));
}
