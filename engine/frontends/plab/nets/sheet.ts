/** A sheet is one level of a net as a graph: the model's top level, or the inside of a segment. */
import { getSourceText } from '../edits/edit.ts';
import type { ArcSyntax, DeclarationOf, Expr, Range } from '../syntax/tree.ts';
import { SELECTING_SIDES } from '../../../ir/transition-types.ts';
import { createPortFinder, type Port, type Side } from './ports.ts';
import {
  getPartName,
  listDeclarationsOfKind,
  formatPartPath,
  type NetScope,
  type NetScopes,
  type Part,
} from './scopes.ts';
import { resolveTransitionType } from './transition-type.ts';

export interface NetNode {
  /** The node's kind and its index within that kind, so that it is stable under a rename. */
  readonly id: string;
  readonly name: string;
  /** Null for a place that is used here but declared at the top level, or nowhere. */
  readonly part: Part | null;
  /** Empty unless the node is a copy. */
  readonly ports: Port[];
}

export interface End {
  readonly node: NetNode;
  /** The index of the transition's arc, or of the copy's port, on that side. */
  readonly slot: number;
}

export interface Connection {
  readonly id: string;
  readonly source: End;
  readonly target: End;
  readonly syntax: ArcSyntax | DeclarationOf<'link'>;
}

export interface Sheet {
  readonly scope: NetScope;
  readonly nodes: readonly NetNode[];
  readonly connections: readonly Connection[];
}

const formatNodeId = (kind: Part['kind'] | 'outside', ordinal: number): string => `${kind}-${ordinal}`;

export const getPortsOnSide = ({ ports }: NetNode, side: Side): Port[] => ports.filter((port) => port.side === side);

export function getArcsOnSide(transition: DeclarationOf<'transition'>, side: Side): readonly ArcSyntax[] {
  return (side === 'in' ? transition.inputs : transition.outputs)?.value ?? [];
}

/** Whether `transition` selects one of the places on `side` instead of using all of them. */
export function isSelectingSide(transition: DeclarationOf<'transition'>, side: Side): boolean {
  return SELECTING_SIDES[resolveTransitionType(transition) ?? 'T'].includes(side === 'in' ? 'inputs' : 'outputs');
}

/** The place at an end, as the sheet's text would name it. */
export function getPlaceNameAt({ node, slot }: End, side: Side): string {
  return node.part?.kind === 'attach' ? `${node.name}.${getPortsOnSide(node, side)[slot].path}` : node.name;
}

class SheetReader {
  readonly scopes: NetScopes;
  readonly scope: NetScope;
  /** By declaration, or by name for a place from outside. */
  readonly nodes = new Map<Range | string, NetNode>();
  #externalCount = 0;

  constructor(scopes: NetScopes, scope: NetScope) {
    this.scopes = scopes;
    this.scope = scope;
    const findOpenPorts = createPortFinder(scopes);
    for (const kind of ['transition', 'place', 'attach'] as const) {
      listDeclarationsOfKind(scope, kind).forEach((part: Part, ordinal) => {
        const ports = part.kind === 'attach' ? [...findOpenPorts(part)] : [];
        this.nodes.set(part, { id: formatNodeId(kind, ordinal), name: getPartName(part), part, ports });
      });
    }
  }

  ensureExternalNode(name: string): NetNode {
    const node = this.nodes.get(name) ?? {
      id: formatNodeId('outside', this.#externalCount++),
      name,
      part: null,
      ports: [],
    };
    this.nodes.set(name, node);
    return node;
  }

  resolveEnd(expression: Expr, side: Side): End {
    const chain = this.scopes.resolve(this.scope, expression);
    const node = this.nodes.get(chain[0]);
    const place = chain.at(-1);
    if (!node || place?.kind !== 'place') {
      return {
        node: this.ensureExternalNode(formatPartPath(chain) || getSourceText(this.scopes.tree.text, expression)),
        slot: 0,
      };
    }
    if (chain.length === 1) return { node, slot: 0 };
    const path = formatPartPath(chain.slice(1));
    const slot = getPortsOnSide(node, side).findIndex((port) => port.path === path);
    if (slot >= 0) return { node, slot };
    node.ports.push({ path, side, place });
    return { node, slot: getPortsOnSide(node, side).length - 1 };
  }

  readArcs(node: NetNode): Connection[] {
    if (node.part?.kind !== 'transition') return [];
    const inputs = getArcsOnSide(node.part, 'in').map((syntax, slot) => ({
      id: `${node.id}-in-${slot}`,
      source: this.resolveEnd(syntax.place, 'out'),
      target: { node, slot },
      syntax,
    }));
    const outputs = getArcsOnSide(node.part, 'out').map((syntax, slot) => ({
      id: `${node.id}-out-${slot}`,
      source: { node, slot },
      target: this.resolveEnd(syntax.place, 'in'),
      syntax,
    }));
    return [...inputs, ...outputs];
  }

  isPortOn(side: Side, expression: Expr): boolean {
    const [first, ...rest] = this.scopes.resolve(this.scope, expression);
    return (
      this.nodes.get(first)?.ports.some((port) => port.side === side && port.path === formatPartPath(rest)) ?? false
    );
  }

  /** A link is undirected, so it is drawn in the direction of token flow. */
  readLink(syntax: DeclarationOf<'link'>, ordinal: number): Connection {
    const scoreDirection = (from: Expr, to: Expr): number =>
      Number(this.isPortOn('out', from)) + Number(this.isPortOn('in', to));
    const { left, right } = syntax;
    const [from, to] = scoreDirection(right, left) > scoreDirection(left, right) ? [right, left] : [left, right];
    return { id: `link-${ordinal}`, source: this.resolveEnd(from, 'out'), target: this.resolveEnd(to, 'in'), syntax };
  }
}

export function readSheet(scopes: NetScopes, scope: NetScope): Sheet {
  const reader = new SheetReader(scopes, scope);
  const links = listDeclarationsOfKind(scope, 'link').map((link, ordinal) => reader.readLink(link, ordinal));
  const arcs = [...reader.nodes.values()].flatMap((node) => reader.readArcs(node));
  return { scope, nodes: [...reader.nodes.values()], connections: [...arcs, ...links] };
}

/** The limit on the places offered for one copy, besides its ports. */
const MAX_REACHABLE_PLACES = 40;

/** The places that an arc or link on the sheet may name: its own, then those of its copies, the outermost first. */
export function listReachablePlaces(scopes: NetScopes, { scope, nodes }: Sheet): string[] {
  const ofCopies = nodes.flatMap(({ name, part, ports }) => {
    const names = ports.map(({ path }) => `${name}.${path}`);
    const copies = part?.kind === 'attach' ? [{ path: name, inner: scopes.getSegmentScope(part) }] : [];
    for (const { path, inner } of copies) {
      if (!inner || Math.max(names.length, copies.length) > MAX_REACHABLE_PLACES) continue;
      names.push(...listDeclarationsOfKind(inner, 'place').map((place) => `${path}.${getPartName(place)}`));
      copies.push(
        ...listDeclarationsOfKind(inner, 'attach').map((it) => ({
          path: `${path}.${getPartName(it)}`,
          inner: scopes.getSegmentScope(it),
        })),
      );
    }
    return names;
  });
  return [...new Set([...listDeclarationsOfKind(scope, 'place').map(getPartName), ...ofCopies])];
}
