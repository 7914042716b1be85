/** The sections that describe a run's model and its first steps. */
import { Session } from '../../../debugger/session.ts';
import { buildHandTable, getDefaultColumns } from '../../../debugger/trace/trace-table.ts';
import { recordTracks } from '../../../debugger/tracks/record-tracks.ts';
import {
  buildGraphs,
  drawScheme,
  layOutFlowcharts,
  needsObservation,
  paginateFlowchart,
} from '../../../diagram/model/draw.ts';
import type { Diagram, DiagramKind, Graph } from '../../../diagram/model/graph.ts';
import { loadLayoutEngine } from '../../../diagram/model/layout-engine.ts';
import { observeRoutes } from '../../../diagram/model/route-observation.ts';
import type { RunResult } from '../../../experiment/result.ts';
import { writeRunText } from '../../../experiment/run-text.ts';
import { checkSource } from '../../../frontends/registry.ts';
import { renderTracksSvg } from '../../../graphics/tracks/svg.ts';
import type { CheckedModel } from '../../../ir/model.ts';
import { ENGINE_VERSION } from '../../../simulator/replication.ts';
import { formatHandTable } from '../../stepping/hand-table.ts';
import { TraceFormatter } from '../../stepping/labels.ts';
import { type Block, createParagraphs, introduceBlocks } from '../document.ts';
import { createDiagramFigures, createFigure, createListing } from './figures.ts';
import { buildModelTables } from './model-tables.ts';
import type { ReportedRun } from './subjects.ts';
import { createTableBlocks } from './tables.ts';

const MAX_FLOWCHART_COUNT = 12;
/** The layout of a larger graph is slow, and would need too many sheets. */
const MAX_NODE_COUNT = 200;
/** In pixels. Further columns of a flowchart go into another figure. */
const MAX_FLOWCHART_WIDTH = 900;
const INSTANT_COUNT = 10;
const STATE_COLUMN_COUNT = 2;
const TRACKED_EVENT_COUNT = 60;

export async function buildDiagramBlocks(
  kind: DiagramKind,
  { result: { request } }: ReportedRun,
  formatter: TraceFormatter,
): Promise<Block[]> {
  const { t } = formatter;
  const { model } = checkSource(request, request.overrides);
  if (!model) return [];
  const { text } = request;
  const input = {
    model,
    text,
    t,
    routes: needsObservation(model, text, kind) ? observeRoutes(model, text) : undefined,
  };
  const engine = await loadLayoutEngine();
  const graphs = buildGraphs(input, kind).filter(({ nodes }) => nodes.length > 0);
  const drawPages = async (graph: Graph): Promise<Diagram[]> =>
    kind === 'scheme'
      ? [await drawScheme(input, graph, engine)]
      : paginateFlowchart(await layOutFlowcharts([graph], engine), MAX_FLOWCHART_WIDTH);
  const figures: Block[] = [];
  const omittedCaptions: string[] = [];
  for (const [index, graph] of graphs.entries()) {
    const caption =
      kind === 'scheme'
        ? t('report:section.scheme')
        : t(model.gpss ? 'report:segment-flowchart' : 'report:flowchart', { name: graph.title });
    const isDrawable = index < MAX_FLOWCHART_COUNT && graph.nodes.length <= MAX_NODE_COUNT;
    const diagrams = isDrawable ? await drawPages(graph) : [];
    const sheets = diagrams.map((diagram, page) => {
      const part = diagrams.length > 1 ? ` (${t('report:part', { index: page + 1, total: diagrams.length })})` : '';
      return createDiagramFigures(caption + part, diagram, formatter);
    });
    if (isDrawable && sheets.every((blocks) => blocks !== null)) figures.push(...sheets.flat());
    else omittedCaptions.push(graph.title || caption);
  }
  return [
    ...introduceBlocks(t(`report:text.${kind}`), figures),
    ...createParagraphs(
      omittedCaptions.length > 0 ? t('report:text.omitted', { names: omittedCaptions.join(', ') }) : '',
    ),
  ];
}

export function buildModelTableBlocks({ result }: ReportedRun, formatter: TraceFormatter): Block[] {
  const tables = buildModelTables(result, formatter.t).flatMap((table) => createTableBlocks(table, formatter));
  return introduceBlocks(formatter.t('report:text.tables'), tables);
}

export function buildListingBlocks({ id, result }: ReportedRun, { t }: TraceFormatter): Block[] {
  const { text, unwritten } = writeRunText(result);
  const values = new Map(result.request.overrides.set);
  const assignments = unwritten.map((name) => `${name} = ${values.get(name)}`).join(', ');
  return [
    ...introduceBlocks(t('report:text.listing', { id }), [createListing(t('report:listing'), text)]),
    ...createParagraphs(assignments && t('runs:alsoSet', { assignments })),
  ];
}

/** The first steps are simulated again, so there is no session if another version of the engine made the run. */
function openSession({ request, engineVersion }: RunResult) {
  const { model } = checkSource(request, request.overrides);
  return model && engineVersion === ENGINE_VERSION ? { model, session: new Session(model, request) } : null;
}

/** The steps of a GPSS model name its chains, CEC and FEC, as the Step screen does by default. */
const createStepFormatter = ({ gpss }: CheckedModel, { t, language }: TraceFormatter): TraceFormatter =>
  new TraceFormatter(t, language, gpss ? 'gpss' : 'process');

export function buildHandTableBlocks({ result }: ReportedRun, formatter: TraceFormatter): Block[] {
  const opened = openSession(result);
  if (!opened) return [];
  const columns = getDefaultColumns(opened.model).slice(0, STATE_COLUMN_COUNT);
  const hand = buildHandTable(opened.session, { count: INSTANT_COUNT, columns });
  const table = formatHandTable(hand, createStepFormatter(opened.model, formatter));
  // The clock is formatted like the other times, and no-break spaces keep each state array entry on one line.
  const rows = table.rows.map(([, due, actions, scheduled, ...state], i) => [
    formatter.formatNumber(hand.instants[i].time),
    due,
    actions,
    (scheduled as string).replaceAll(' ', '\u00a0'),
    ...state,
  ]);
  return introduceBlocks(formatter.t('report:text.hand-table'), createTableBlocks({ ...table, rows }, formatter));
}

export function buildTimingBlocks({ result }: ReportedRun, formatter: TraceFormatter): Block[] {
  const opened = openSession(result);
  if (!opened) return [];
  const picture = renderTracksSvg(
    recordTracks(opened.session.run, TRACKED_EVENT_COUNT),
    createStepFormatter(opened.model, formatter),
  );
  return introduceBlocks(formatter.t('report:text.timing'), [createFigure(formatter.t('report:tracks'), picture)]);
}
