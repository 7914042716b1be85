import { expect, test } from 'vitest';
import { allExamples } from '../../engine/base/examples.ts';
import { drawDiagram } from '../../engine/diagram/model/draw.ts';
import { renderThemedSvg } from '../../renderer/features/diagram/themed-svg.ts';
import { createInput, engine } from '../engine/diagram/support.js';

/** Omits the text, which is illegible at a thumbnail's size, and the groups that identify nodes and edges. */
async function renderThumbnail({ model, language }) {
  const diagram = await drawDiagram(createInput(model, language), 'scheme', engine);
  return renderThemedSvg({ ...diagram, legend: [] }).replace(/<text .*?<\/text>|<g data-[^>]*>|<\/g>/g, '');
}

test('the Start screen’s thumbnails are current; `npx vitest run thumbnails --update` redraws them', async () => {
  const thumbnails = {};
  for (const example of allExamples) thumbnails[example.id] = await renderThumbnail(example);
  await expect(`${JSON.stringify(thumbnails, null, 2)}\n`).toMatchFileSnapshot(
    '../../renderer/screens/start/thumbnails.json',
  );
});
