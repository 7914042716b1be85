/** The positions of tokens on a scheme, and their motion along its edges between two states. */
import type { Point } from '../../base/point.ts';
import type { Diagram, DiagramEdge, DiagramNode } from '../model/graph.ts';
import type { SchemeState, Token, Transfer } from './state.ts';

const TRAVEL_MS = 450;
const TOKEN_SPACING = 11;
const CHANNEL_SLOT_COUNT = 5;
const BLOCKED_SLOT_COUNT = 4;
/** A token that falls further behind its process skips the oldest points of its path. */
const MAX_PATH_POINTS = 60;

export interface PositionedToken extends Point, Pick<Token, 'name' | 'processType'> {
  readonly isMoving: boolean;
}

interface Motion extends Pick<Token, 'name' | 'processType'> {
  readonly path: readonly Point[];
  /** The length of `path`. */
  readonly length: number;
  readonly startMs: number;
  /** False if the process has terminated, or if its node has no free slot. */
  readonly isVisibleAtRest: boolean;
}

const getCentre = ({ x, y, width, height }: DiagramNode): Point => ({ x: x + width / 2, y: y + height / 2 });
const getDistance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** Returns the positions at which tokens rest, on the lower outline of `node`, or in front of it if `isBlocked`. */
function listSlots(node: DiagramNode, isBlocked: boolean): Point[] {
  const { x, y, width, height, kind } = node;
  const createRow = (length: number, right: number, top: number): Point[] =>
    Array.from({ length }, (_, i) => ({ x: right - i * TOKEN_SPACING, y: top }));
  if (isBlocked) return createRow(BLOCKED_SLOT_COUNT, x - 7, y + height / 2 + TOKEN_SPACING);
  if (kind === 'queue') return createRow(Math.ceil(width / TOKEN_SPACING), x + width - 5, y + height);
  const length = kind === 'channel' ? CHANNEL_SLOT_COUNT : Math.max(1, Math.floor(width / TOKEN_SPACING));
  return Array.from({ length }, (_, i) => {
    const offset = Math.ceil(i / 2) * (i % 2 ? -TOKEN_SPACING : TOKEN_SPACING) * (kind === 'channel' ? 0.9 : 1);
    const drop = kind === 'channel' ? Math.sqrt((width * width) / 4 - offset * offset) : height / 2;
    return { x: x + width / 2 + offset, y: y + height / 2 + drop };
  });
}

const getPathLength = (path: readonly Point[]): number =>
  path.reduce((sum, point, i) => sum + getDistance(path[Math.max(0, i - 1)], point), 0);

/** Returns the token's position at `nowMs`, and the index of the next point of its path, which at rest is past its end. */
function locateToken({ path, length, startMs }: Motion, nowMs: number): Point & { nextIndex: number } {
  let distance = (length * Math.max(0, nowMs - startMs)) / TRAVEL_MS;
  for (let nextIndex = 1; nowMs - startMs < TRAVEL_MS && nextIndex < path.length; nextIndex++) {
    const [from, to] = [path[nextIndex - 1], path[nextIndex]];
    const segmentLength = getDistance(from, to);
    if (distance < segmentLength) {
      const share = distance / segmentLength;
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, nextIndex };
    }
    distance -= segmentLength;
  }
  const { x, y } = path[path.length - 1];
  return { x, y, nextIndex: path.length };
}

/** Returns the part of the path of `motion` that remains at `nowMs`, starting with the token's position. */
function getRemainingPath(motion: Motion, nowMs: number): Point[] {
  const { x, y, nextIndex } = locateToken(motion, nowMs);
  return [{ x, y }, ...motion.path.slice(nextIndex)];
}

/** Returns the transfers that lead from `previous` to `state`, reversed if `state` is the earlier. */
function listTransfersBetween(previous: SchemeState, state: SchemeState): Transfer[] {
  if (previous.move <= state.move) return state.transfers.filter(({ move }) => move > previous.move);
  return previous.transfers
    .filter(({ move }) => move > state.move)
    .map((transfer) => ({ ...transfer, source: transfer.target, target: transfer.source }))
    .reverse();
}

export class TokenAnimator {
  readonly #nodes: ReadonlyMap<string, DiagramNode>;
  readonly #edgesBySource: ReadonlyMap<string, DiagramEdge[]>;
  readonly #routes = new Map<string, Point[]>();
  #motions = new Map<string, Motion>();
  #state: SchemeState | null = null;

  constructor({ nodes, edges }: Diagram) {
    this.#nodes = new Map(nodes.map((node) => [node.id, node]));
    this.#edgesBySource = Map.groupBy(edges, ({ source }) => source);
  }

  /** Returns the points of the shortest route, preferring the edges of `processType`; empty if there is no route. */
  #findRoute(source: string, target: string, processType: number): Point[] {
    return this.#routes.getOrInsertComputed(`${source}\n${target}\n${processType}`, () => {
      const routes = new Map<string, Point[]>([[source, []]]);
      const getRank = (edge: DiagramEdge): number => Number(edge.processType !== processType);
      for (const [node, points] of routes) {
        if (node === target) return points;
        for (const edge of this.#edgesBySource.get(node)?.toSorted((a, b) => getRank(a) - getRank(b)) ?? []) {
          if (!routes.has(edge.target)) routes.set(edge.target, [...points, ...edge.points]);
        }
      }
      return [];
    });
  }

  /** Starts the motion to `state` at `nowMs`. `selectedProcess` stays visible in a node without a free slot. */
  setState(state: SchemeState, nowMs: number, selectedProcess: string | null = null): void {
    const previous = this.#state ?? state;
    const isForward = previous.move <= state.move;
    const transfersByName = Map.groupBy(listTransfersBetween(previous, state), ({ name }) => name);
    const motions = new Map<string, Motion>();
    const addMotion = ({ name, processType }: Token | Transfer, end: Point | null, isVisibleAtRest: boolean): void => {
      const current = this.#motions.get(name);
      const route = (transfersByName.get(name) ?? []).flatMap(({ source, target }) => {
        if (source === null || target === null) return [];
        return isForward
          ? this.#findRoute(source, target, processType)
          : this.#findRoute(target, source, processType).toReversed();
      });
      if (current && route.length === 0 && (!end || getDistance(end, current.path[current.path.length - 1]) === 0)) {
        motions.set(name, current.isVisibleAtRest === isVisibleAtRest ? current : { ...current, isVisibleAtRest });
        return;
      }
      const remainder = current ? getRemainingPath(current, nowMs) : [];
      const start = route.length > 0 && remainder.length > 1 ? remainder.slice(0, -1) : remainder;
      const path = [...start, ...route, ...(end ? [end] : [])].slice(-MAX_PATH_POINTS);
      if (path.length > 0)
        motions.set(name, { name, processType, path, length: getPathLength(path), startMs: nowMs, isVisibleAtRest });
    };

    for (const tokens of Map.groupBy(state.tokens, ({ node, isBlocked }) => `${node} ${isBlocked}`).values()) {
      const node = this.#nodes.get(tokens[0].node);
      if (!node) continue;
      const slots = listSlots(node, tokens[0].isBlocked);
      tokens.forEach((token, i) =>
        addMotion(token, slots.at(i) ?? getCentre(node), i < slots.length || token.name === selectedProcess),
      );
    }
    for (const [name, [transfer]] of transfersByName) if (!motions.has(name)) addMotion(transfer, null, false);
    for (const [name, motion] of this.#motions) {
      if (!motions.has(name) && nowMs - motion.startMs < TRAVEL_MS)
        motions.set(name, { ...motion, isVisibleAtRest: false });
    }
    [this.#state, this.#motions] = [state, motions];
  }

  isMoving(nowMs: number): boolean {
    return this.#motions.values().some(({ startMs }) => nowMs - startMs < TRAVEL_MS);
  }

  listTokens(nowMs: number): PositionedToken[] {
    const tokens: PositionedToken[] = [];
    for (const motion of this.#motions.values()) {
      const { name, processType, path, startMs, isVisibleAtRest } = motion;
      if (!isVisibleAtRest && nowMs - startMs >= TRAVEL_MS) continue;
      const { x, y, nextIndex } = locateToken(motion, nowMs);
      const isMoving = nextIndex < path.length;
      if (isVisibleAtRest || isMoving) tokens.push({ name, processType, x, y, isMoving });
    }
    return tokens;
  }
}
