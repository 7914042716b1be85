/** The selection on the scheme of the open model, and the commands that edit the model through it. */
import { MapMode, type ChangeDesc } from '@codemirror/state';
import type { Point } from '../../../../engine/base/point.ts';
import { deleteLines, listDeletedLines } from '../../../../engine/diagram/editing/deletion.ts';
import { insertElement, insertSource, type PaletteElement } from '../../../../engine/diagram/editing/insertion.ts';
import { writeDisplacement } from '../../../../engine/diagram/model/displacements.ts';
import type { Diagram, DiagramEdge, DiagramNode, NodeKind } from '../../../../engine/diagram/model/graph.ts';
import { getMarkedOffset, type Edit } from '../../../../engine/frontends/plab/edits/edit.ts';
import { findLineAt } from '../../../../engine/frontends/plab/edits/lines.ts';
import { t } from '../../../platform/locale.svelte.ts';
import { showToast } from '../../../platform/toasts.svelte.ts';
import { openModel } from '../../document/document.svelte.ts';
import { showModelEditToast } from '../../document/undo-toast.ts';

const NODE_KINDS: Record<PaletteElement, NodeKind> = {
  source: 'source',
  station: 'channel',
  lossStation: 'channel',
  delay: 'delay',
  branch: 'branch',
};

/** A diagram, with the text changes made since it was drawn. */
interface Drawing {
  readonly diagram: Diagram;
  readonly processNames: readonly string[];
  readonly changes: readonly ChangeDesc[];
}

/** Returns null if the character at `offset` was deleted. */
function mapOffset(offset: number, changes: readonly ChangeDesc[]): number | null {
  return changes.reduce<number | null>(
    (current, change) => (current === null ? null : change.mapPos(current, 1, MapMode.TrackAfter)),
    offset,
  );
}

export class SchemeEditor {
  /** `offsets` are the starts of the symbol's lines. Unlike a node id, they survive renames and errors. */
  #selection = $state.raw<{ kind: NodeKind; id?: string; offsets: readonly number[] } | null>(null);
  #drawing = $state.raw<Drawing | null>(null);
  /** The palette element that is being dragged. */
  draggedElement = $state<PaletteElement | null>(null);

  /** Changes when another symbol is selected, so that its fields do not inherit pending input. */
  selectionKey = $state(0);

  readonly lines = $derived(
    (this.#selection?.offsets ?? []).flatMap((offset) => findLineAt(openModel.syntax, offset) ?? []),
  );
  readonly selectedNode = $derived.by(() => {
    const selection = this.#selection;
    if (!selection) return undefined;
    const candidates = (this.#drawing?.diagram.nodes ?? []).filter(
      (node) =>
        node.kind === selection.kind && this.#listOffsets(node).some((offset) => selection.offsets.includes(offset)),
    );
    return candidates.find(({ id }) => id === selection.id) ?? candidates.at(0);
  });
  /** Deleting one cell of an array would delete the requests for the others. */
  readonly deletedLines = $derived(
    this.#selection && this.selectedNode?.subject?.cell === undefined
      ? listDeletedLines(openModel.syntax, this.#selection.offsets)
      : [],
  );

  /** Maps the selection and the drawing through text changes, until the returned function is called. */
  trackChanges(): () => void {
    return openModel.subscribe(({ changes }) => {
      if (changes.empty) return;
      this.#drawing &&= { ...this.#drawing, changes: [...this.#drawing.changes, changes.desc] };
      if (!this.#selection) return;
      const offsets = this.#selection.offsets.flatMap((offset) => mapOffset(offset, [changes]) ?? []);
      this.#selection = offsets.length > 0 ? { ...this.#selection, offsets } : null;
    });
  }

  /** `diagram` must be drawn from the present text. */
  setDiagram(diagram: Diagram): void {
    const processNames = openModel.model?.processTypes.map(({ name }) => name) ?? [];
    this.#drawing = { diagram, processNames, changes: [] };
  }

  selectNode(node: DiagramNode | null): void {
    this.selectionKey++;
    const offsets = node ? this.#listOffsets(node) : [];
    this.#selection = node && offsets.length > 0 ? { kind: node.kind, id: node.id, offsets } : null;
  }

  /** Adds `element` after the selected symbol, or else before the end of the first route. A source gets a new type. */
  appendElement(element: PaletteElement): void {
    const edges = this.#drawing?.diagram.edges.filter(isEditableEdge) ?? [];
    const { selectedNode } = this;
    const sourceId = selectedNode?.id.replace(/^queue:/, 'channel:');
    const edge =
      edges.find(
        ({ source }) => source === sourceId || (source === selectedNode?.id && selectedNode.subject?.table === 'lists'),
      ) ??
      edges.find(({ target }) => target === selectedNode?.id) ??
      edges.find(({ target }) => target.endsWith('/end')) ??
      edges.at(-1);
    this.insertElement(element, element === 'source' ? undefined : edge);
  }

  /** A source that is dropped on `edge` starts the process type of that edge. */
  insertElement(element: PaletteElement, edge: DiagramEdge | undefined): void {
    const edits = this.#createInsertionEdits(element, edge);
    if (!edits) {
      showToast(t(edge ? 'diagram:edit.notEditable' : 'diagram:edit.needsEdge'));
      return;
    }
    const offsets = edits.flatMap(
      (edit) => getMarkedOffset(edits.map((other) => (other === edit ? edit : { ...other, mark: undefined }))) ?? [],
    );
    openModel.apply(edits);
    this.selectionKey++;
    this.#selection = { kind: NODE_KINDS[element], offsets: element === 'source' ? offsets.slice(-1) : offsets };
  }

  deleteSelection(): void {
    if (!this.#selection) return;
    if (this.deletedLines.length === 0) {
      showToast(t('diagram:edit.notEditable'));
      return;
    }
    const edit = deleteLines(openModel.syntax, this.deletedLines);
    this.#selection = null;
    openModel.apply([edit]);
    showModelEditToast(t('diagram:edit.deleted'));
  }

  /** A null `delta` returns `node` to its automatic position. */
  moveNode(node: DiagramNode, delta: Point | null): void {
    const offset = this.#listOffsets(node).at(0);
    if (offset !== undefined) openModel.apply(writeDisplacement(openModel.syntax, offset, delta));
  }

  #createInsertionEdits(element: PaletteElement, edge: DiagramEdge | undefined): Edit[] | null {
    const tree = openModel.syntax;
    if (tree.diagnostics.length > 0) return null;
    const names = {
      process: t('forms:kind.process.name'),
      source: t('forms:kind.source.name'),
      resource: t('forms:kind.resource.name'),
    };
    if (element === 'source') return insertSource(tree, names, this.#drawing?.processNames[edge?.processType ?? -1]);
    const point = edge?.insertionPoint;
    const offset = point ? mapOffset(point.offset, this.#drawing?.changes ?? []) : null;
    return point && offset !== null ? insertElement(tree, element, { ...point, offset }, names) : null;
  }

  #listOffsets({ spans }: DiagramNode): number[] {
    const starts = spans.flatMap(({ from }) => {
      const offset = mapOffset(from, this.#drawing?.changes ?? []);
      return offset === null ? [] : (findLineAt(openModel.syntax, offset)?.node.from ?? []);
    });
    return starts.filter((start, index) => starts.indexOf(start) === index);
  }
}

export const isEditableEdge = ({ kind, insertionPoint }: DiagramEdge): boolean =>
  kind !== 'signal' && insertionPoint !== undefined;
