import { resolveCopyRoute, ROOT_ROUTE, type Route } from '../../../engine/frontends/plab/nets/copies.ts';
import { drawSheet, isDrawable, planSheetLayout } from '../../../engine/diagram/net/drawing.ts';
import {
  assembleLayout,
  carryOverLayout,
  layOutBands,
  type BandLayout,
  type Layout,
} from '../../../engine/diagram/net/layout.ts';
import type { Port } from '../../../engine/frontends/plab/nets/ports.ts';
import { NetScopes, listDeclarationsOfKind } from '../../../engine/frontends/plab/nets/scopes.ts';
import { readSheet, type NetNode } from '../../../engine/frontends/plab/nets/sheet.ts';
import type { SyntaxTree } from '../../../engine/frontends/plab/syntax/tree.ts';
import { getLayoutEngine } from '../diagram/drawing.ts';

const MAX_CACHED_BAND_COUNT = 500;

/** Shared by the editor, the stepper and the results. `NetPage` tracks its changes through `#layoutVersion`. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity
const bandLayouts = new Map<string, BandLayout>();

/** The sheet of a net that is open, and what is selected on it. */
export class NetPage {
  route = $state.raw(ROOT_ROUTE);
  /** The id of a shape or of a connection. */
  selected = $state<string | null>(null);
  readonly #tree: () => SyntaxTree;
  #layoutVersion = $state(0);
  #latestLayout: { sheetKey: string; layout: Layout } | null = null;

  readonly scopes = $derived.by(() => new NetScopes(this.#tree()));
  readonly copy = $derived(resolveCopyRoute(this.scopes, this.route));
  readonly sheet = $derived(readSheet(this.scopes, this.copy.scope));
  readonly sheetKey = $derived(JSON.stringify(this.copy.route));
  readonly isDrawable = $derived(isDrawable(this.sheet));
  readonly #plan = $derived(this.isDrawable ? planSheetLayout(this.scopes.tree.text, this.sheet) : null);
  readonly #layout = $derived.by(() => {
    void this.#layoutVersion;
    return this.#plan && assembleLayout(this.#plan, bandLayouts);
  });
  /** True while the worker lays out the sheet. */
  readonly isLayoutPending = $derived(this.#plan !== null && this.#layout === null);
  /** Null if the sheet is too large, or if its first layout is pending. */
  readonly drawing = $derived.by(() => {
    const { sheet, sheetKey } = this;
    if (this.#layout) this.#latestLayout = { sheetKey, layout: this.#layout };
    if (!this.isDrawable || this.#latestLayout?.sheetKey !== sheetKey) return null;
    return drawSheet(this.scopes.tree.text, sheet, this.#layout ?? carryOverLayout(this.#latestLayout.layout, sheet));
  });
  readonly node = $derived(this.findNodeById(this.selected));
  readonly connection = $derived(this.sheet.connections.find(({ id }) => id === this.selected));

  constructor(tree: () => SyntaxTree) {
    this.#tree = tree;
  }

  /** Call it in an effect: it starts a pending layout, which the returned function cancels. */
  requestLayout(): (() => void) | undefined {
    if (!this.#plan || this.#layout) return undefined;
    if (bandLayouts.size > MAX_CACHED_BAND_COUNT) bandLayouts.clear();
    const controller = new AbortController();
    void layOutBands(this.#plan, bandLayouts, getLayoutEngine(), controller.signal).then(() => {
      if (!controller.signal.aborted) this.#layoutVersion++;
    });
    return () => controller.abort();
  }

  findNodeById(id?: string | null): NetNode | undefined {
    return this.sheet.nodes.find((node) => node.id === id);
  }

  open(route: Route, selected: string | null = null): void {
    this.route = route;
    this.selected = selected;
  }

  /** Shows the inside of a copy; does nothing for any other shape. */
  enter({ part }: NetNode): void {
    if (part?.kind !== 'attach') return;
    const { route, scope } = this.copy;
    this.open({ ...route, copies: [...route.copies, listDeclarationsOfKind(scope, 'attach').indexOf(part)] });
  }

  /** Returns the name used in results and traces. */
  getQualifiedName({ name, part }: NetNode, port?: Port): string {
    return part ? [...this.copy.path, name, ...(port ? [port.path] : [])].join('.') : name;
  }
}
