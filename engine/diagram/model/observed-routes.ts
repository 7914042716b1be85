/** The routes that a short run took where the text does not fix them, and their use in a scheme. */
import type { Frontier, OpenEdge } from './graph-builder.ts';

/** A zero-based cell of an array, or the name of a GPSS entity. */
export type Station = number | string;

export interface Visit {
  /** The text offset of a statement, or the index of a GPSS block, that computes its station. */
  readonly site: number;
  readonly station: Station;
}

/** Two consecutive visits of one process. */
export interface Transition {
  /** 0 in a GPSS model. */
  readonly processType: number;
  /** Null for a first visit, and after a failed request. */
  readonly from: Visit | null;
  /** Null if the process left the loop around `from`. */
  readonly to: Visit | null;
}

export interface ObservedRoutes {
  readonly transitions: readonly Transition[];
  /** The destinations of the GPSS blocks that compute one, as zero-based block indices. */
  readonly jumps: readonly (readonly [from: number, to: number])[];
}

/** A site that selects more stations is drawn as one station. */
const MAX_STATION_COUNT = 12;
/** Denser transitions are clearer through one branch symbol. */
const MAX_ARCS_PER_STATION = 2;

const { compare } = new Intl.Collator('en', { numeric: true });

const formatVisit = (visit: Visit | null | undefined): string => (visit ? `${visit.site} ${visit.station}` : '');

export const isSameVisit = (a: Visit | null | undefined, b: Visit | null | undefined): boolean =>
  formatVisit(a) === formatVisit(b);

/** Returns the stations that `transitions` lead to, in ascending order. */
export function listStations(transitions: readonly Transition[]): Station[] {
  return [...new Set(transitions.flatMap(({ to }) => to?.station ?? []))].sort((a, b) => compare(`${a}`, `${b}`));
}

/** Returns the transitions into `site`, or none if it was not reached or selected too many stations. */
export function listArrivals(
  routes: ObservedRoutes | undefined,
  site: number,
  processType: number | null,
): Transition[] {
  const arrivals =
    routes?.transitions.filter((each) => each.to?.site === site && each.processType === processType) ?? [];
  return listStations(arrivals).length <= MAX_STATION_COUNT ? arrivals : [];
}

/** Whether `transitions` are few enough for an arc each, and the station reached depends on the station left. */
export function areSparse(transitions: readonly Transition[]): boolean {
  const originCount = new Set(transitions.map(({ from }) => formatVisit(from))).size;
  const stationCount = listStations(transitions).length;
  return (
    transitions.length < originCount * stationCount &&
    transitions.length <= MAX_ARCS_PER_STATION * Math.max(originCount, stationCount)
  );
}

/**
 * Returns the edges that enter each station of `arrivals`. An edge of `frontier` that leaves a visit goes directly to
 * the stations that followed that visit. Other edges go through the node that `addBranch` adds, if they have a choice.
 */
export function distributeFrontier(
  arrivals: readonly Transition[],
  frontier: Frontier,
  addBranch: (entry: Frontier) => string,
): Map<Station, OpenEdge[]> {
  const listOrigins = ({ from }: Transition): Frontier =>
    frontier.filter(({ visit }) => visit && isSameVisit(visit, from));
  const matched = arrivals.filter((transition) => listOrigins(transition).length > 0);
  const direct = areSparse(matched) ? matched : [];
  const entries = new Map(listStations(arrivals).map((station): [Station, OpenEdge[]] => [station, []]));
  for (const transition of direct) entries.get(listStations([transition])[0])?.push(...listOrigins(transition));

  const stations = listStations(arrivals.filter((transition) => !direct.includes(transition)));
  const otherEdges = frontier.filter(({ visit }) => !direct.some(({ from }) => isSameVisit(visit, from)));
  const entry = otherEdges.length > 0 ? otherEdges : frontier;
  const edges = stations.length > 1 ? [{ source: addBranch(entry) }] : entry;
  for (const station of stations) entries.get(station)?.push(...edges);
  return entries;
}
