import { expect } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { buildGraphs } from '../../../engine/diagram/model/draw.ts';
import { loadLayoutEngine } from '../../../engine/diagram/model/layout-engine.ts';
import { observeRoutes } from '../../../engine/diagram/model/route-observation.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';

const t = createTranslator('en');
export const engine = await loadLayoutEngine();

export function createInput(text, language) {
  const { model, diagnostics } = checkSource({ text, language });
  expect(model, JSON.stringify(diagnostics)).not.toBeNull();
  return { model, text, t, routes: observeRoutes(model, text) };
}

/** Returns each edge as `source > target`, with its label in parentheses. */
export function listEdges(text, kind = 'scheme', language = undefined) {
  const [{ nodes, edges }] = buildGraphs(createInput(text, language), kind);
  const names = new Map(
    nodes.map((node) => [node.id, kind === 'scheme' ? `${node.kind} ${node.label}`.trim() : node.label]),
  );
  return edges
    .map(({ source, target, label }) => `${names.get(source)} > ${names.get(target)}${label && ` (${label})`}`)
    .sort();
}

const hasOverlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.5;

export function listLayoutFaults({ nodes, edges, width, height }) {
  const boxes = [
    ...nodes.flatMap((node) =>
      node.caption.y < node.y && node.caption.lines.length > 0
        ? [node, { ...node.caption, id: `${node.id} caption` }]
        : [node],
    ),
    ...edges.flatMap(({ id, caption }) => (caption ? [{ ...caption, id }] : [])),
  ];
  const faults = boxes.flatMap((box, index) => [
    ...boxes.slice(0, index).flatMap((other) => (hasOverlap(box, other) ? `${box.id} overlaps ${other.id}` : [])),
    ...(box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height
      ? [`${box.id} is clipped`]
      : []),
  ]);
  for (const { id, source, target, points } of edges) {
    for (const [index, end] of points.slice(1).entries()) {
      const start = points[index];
      const segment = {
        x: Math.min(start.x, end.x),
        y: Math.min(start.y, end.y),
        width: Math.abs(start.x - end.x),
        height: Math.abs(start.y - end.y),
      };
      if (Math.min(segment.width, segment.height) > 1) faults.push(`${id} is not orthogonal`);
      const crossed = nodes.filter((node) => node.id !== source && node.id !== target && hasOverlap(segment, node));
      faults.push(...crossed.map((node) => `${id} crosses ${node.id}`));
    }
  }
  return faults;
}
