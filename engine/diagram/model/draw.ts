/** Model in, positioned diagram out. */
import type { CheckedModel } from '../../ir/model.ts';
import { splitIntoColumns } from './columns.ts';
import { listComponents } from './components.ts';
import type { DiagramInput } from './control-flow.ts';
import { applyDisplacements } from './displacements.ts';
import { buildFlowcharts } from './flowchart.ts';
import { translateLayout, type GraphLayout } from './geometry.ts';
import { buildGpssBlockDiagrams } from './gpss-blocks.ts';
import { buildGpssScheme } from './gpss-scheme.ts';
import type { Diagram, DiagramKind, Graph } from './graph.ts';
import { layOutGraph, type LayoutEngine } from './layout.ts';
import { foldIntoRows } from './rows.ts';
import { buildScheme } from './scheme.ts';
import { LINE_HEIGHT, measureText } from './text-metrics.ts';

const MARGIN = 20;
const PART_GAP = 44;
const FLOWCHART_ROW_WIDTH = 1500;
const MIN_LEGEND_WIDTH = 240;
/** The width of the line sample and its spacing before a legend entry. */
export const LEGEND_SAMPLE_WIDTH = 44;

/** Places `sizes` in rows from the origin. Returns their positions and the total extent. */
function arrangeRows(sizes: readonly { width: number; height: number }[], maxWidth: number, gap: number) {
  let [x, y, width, height] = [0, 0, 0, 0];
  const positions = sizes.map((size) => {
    if (x > 0 && x + size.width > maxWidth) [x, y] = [0, height + gap];
    const position = { x, y };
    [width, height] = [Math.max(width, x + size.width), Math.max(height, y + size.height)];
    x += size.width + gap;
    return position;
  });
  return { positions, width, height };
}

function joinLayouts(layouts: readonly GraphLayout[], maxWidth: number): GraphLayout {
  const { positions, width, height } = arrangeRows(layouts, maxWidth, PART_GAP);
  const parts = layouts.map((layout, index) => translateLayout(layout, positions[index]));
  return { width, height, nodes: parts.flatMap(({ nodes }) => nodes), edges: parts.flatMap(({ edges }) => edges) };
}

export function buildGraphs(input: DiagramInput, kind: DiagramKind): Graph[] {
  const { gpss } = input.model;
  if (gpss) return kind === 'scheme' ? [buildGpssScheme(input, gpss)] : buildGpssBlockDiagrams(input, gpss);
  return kind === 'scheme' ? [buildScheme(input)] : buildFlowcharts(input);
}

/** Returns the sites at which only a run can show the route; see `observeRoutes`. */
export function listComputedSites(model: CheckedModel, text: string): ReadonlySet<number> {
  return buildGraphs({ model, text, t: (key) => key }, 'scheme')[0].computedSites ?? new Set();
}

/** Whether the drawing depends on the result of `observeRoutes`. */
export function needsObservation(model: CheckedModel, text: string, kind: DiagramKind): boolean {
  return (kind === 'scheme' || !!model.gpss) && listComputedSites(model, text).size > 0;
}

/** Adds the margins, and a legend of `typeNames` below. */
function frameLayout(kind: DiagramKind, layout: GraphLayout, typeNames: readonly string[] = []): Diagram {
  const entries = typeNames.map((name) => measureText([name], Infinity));
  const entrySizes = entries.map(({ width, height }) => ({ width: width + LEGEND_SAMPLE_WIDTH, height }));
  const legend = arrangeRows(entrySizes, Math.max(layout.width, MIN_LEGEND_WIDTH), LINE_HEIGHT);
  const legendTop = layout.height + 2 * MARGIN;
  return {
    kind,
    width: Math.ceil(Math.max(layout.width, legend.width) + 2 * MARGIN),
    height: Math.ceil(legendTop + (entries.length > 0 ? legend.height + MARGIN : 0)),
    ...translateLayout(layout, { x: MARGIN, y: MARGIN }),
    legend: entries.map((entry, processType) => {
      const { x, y } = legend.positions[processType];
      return { ...entry, processType, x: x + MARGIN + LEGEND_SAMPLE_WIDTH, y: y + legendTop };
    }),
  };
}

/** Each connected part is laid out alone, so that an edit to one does not rearrange another. */
export async function drawScheme({ model, text }: DiagramInput, graph: Graph, engine: LayoutEngine): Promise<Diagram> {
  const parts = await Promise.all(
    listComponents(graph).map(async (part) => foldIntoRows(await layOutGraph(part, 'scheme', engine))),
  );
  const area = parts.reduce((sum, { width, height }) => sum + (width + PART_GAP) * (height + PART_GAP), 0);
  const layout = joinLayouts(parts, Math.max(Math.sqrt(area), ...parts.map(({ width }) => width)));
  const typeNames = model.processTypes.length > 1 ? model.processTypes.map(({ name }) => name) : [];
  return frameLayout('scheme', model.gpss ? layout : applyDisplacements(layout, text), typeNames);
}

/** Returns the layouts of `graphs`, with one for each column of a tall flowchart. */
export async function layOutFlowcharts(graphs: readonly Graph[], engine: LayoutEngine): Promise<GraphLayout[]> {
  const layOutChart = (graph: Graph): Promise<GraphLayout> => layOutGraph(graph, 'flowchart', engine);
  const layouts = await Promise.all(graphs.map(layOutChart));
  const connectorNumbers = new Set<string | undefined>();
  const columns = graphs.flatMap((graph, index) => {
    const parts = splitIntoColumns(graph, layouts[index], connectorNumbers.size + 1);
    for (const { kind, designation } of parts.flatMap(({ nodes }) => nodes))
      if (kind === 'connector') connectorNumbers.add(designation);
    return parts.length > 1 ? parts.flatMap(listComponents).map(layOutChart) : [Promise.resolve(layouts[index])];
  });
  return Promise.all(columns);
}

/** Returns a drawing for each group of adjacent `columns` that fits `pageWidth`. */
export function paginateFlowchart(columns: readonly GraphLayout[], pageWidth: number): Diagram[] {
  const { positions } = arrangeRows(columns, pageWidth, PART_GAP);
  const pages = Map.groupBy(columns, (_, index) => positions[index].y);
  return [...pages.values()].map((page) => frameLayout('flowchart', joinLayouts(page, Infinity)));
}

export async function drawDiagram(input: DiagramInput, kind: DiagramKind, engine: LayoutEngine): Promise<Diagram> {
  const graphs = buildGraphs(input, kind);
  if (kind === 'scheme') return drawScheme(input, graphs[0], engine);
  return frameLayout(kind, joinLayouts(await layOutFlowcharts(graphs, engine), FLOWCHART_ROW_WIDTH));
}
