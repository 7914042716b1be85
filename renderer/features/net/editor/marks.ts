/** Shape annotations in the editor: initial tokens, delays and errors. */
import type { Diagnostic } from '../../../../engine/base/diagnostic.ts';
import { getSourceText } from '../../../../engine/frontends/plab/edits/edit.ts';
import type { Clause, Range } from '../../../../engine/frontends/plab/syntax/tree.ts';
import {
  listDeclarationsOfKind,
  type NetScope,
  type NetScopes,
} from '../../../../engine/frontends/plab/nets/scopes.ts';
import type { NetNode, Sheet } from '../../../../engine/frontends/plab/nets/sheet.ts';
import { filterDiagnosticsStartingIn, formatFormDiagnostic } from '../../forms/diagnostics.ts';
import type { Mark, Marker } from '../marks.ts';

/** Returns the ranges of the segment `scope` and of all segments that it instantiates, transitively. */
function collectSegmentRanges(scopes: NetScopes, scope: NetScope | undefined): Range[] {
  const found = new Set(scope && [scope]);
  for (const outer of found)
    for (const copy of listDeclarationsOfKind(outer, 'attach')) found.add(scopes.getSegmentScope(copy) ?? outer);
  return [...found].map(({ block }) => block);
}

/**
 * Returns the ranges whose errors mark `node`. A copy includes its segment's body; an undeclared place includes the
 * arcs that name it.
 */
function getNodeRanges(scopes: NetScopes, { connections }: Sheet, node: NetNode): Range[] {
  const { part } = node;
  if (part)
    return part.kind === 'attach' ? [part, ...collectSegmentRanges(scopes, scopes.getSegmentScope(part))] : [part];
  return connections
    .filter(({ source, target }) => source.node === node || target.node === node)
    .map((it) => it.syntax);
}

export function createEditorMarker(scopes: NetScopes, sheet: Sheet, errors: readonly Diagnostic[]): Marker {
  const { text } = scopes.tree;
  const getInitialTokens = (clause: Clause | null): Mark['tokens'] =>
    clause ? (clause.value.kind === 'number' ? clause.value.value : getSourceText(text, clause.value)) : 0;

  function getErrorMark(node: NetNode): Mark {
    const found =
      errors.length > 0
        ? getNodeRanges(scopes, sheet, node).flatMap((range) => filterDiagnosticsStartingIn(errors, range))
        : [];
    return found.length > 0 ? { state: 'error', note: found.map(formatFormDiagnostic).join('\n') } : {};
  }

  return (node, port) => {
    const { part } = node;
    if (port) return { tokens: getInitialTokens(port.place.tokens) };
    if (part?.kind === 'place') return { tokens: getInitialTokens(part.tokens), ...getErrorMark(node) };
    const detail =
      part?.kind === 'attach' ? { from: part.segment.from, to: (part.args ?? part.segment).to } : part?.delay?.value;
    return { caption: detail ? getSourceText(text, detail) : '', ...getErrorMark(node) };
  };
}
