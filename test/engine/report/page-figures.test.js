import { expect, test } from 'vitest';
import { createTranslator } from '../../../engine/base/i18n/translator.ts';
import { createDiagramFigures } from '../../../engine/report/document/content/figures.ts';
import { POINTS_PER_PIXEL, TEXT_AREA } from '../../../engine/report/document/document.ts';

const createFigures = (width, height, kind = 'scheme') =>
  createDiagramFigures(
    'Scheme',
    { kind, width, height, nodes: [], edges: [], legend: [] },
    { t: createTranslator('en') },
  );

test.each([
  [900, 200, 1, false],
  [1100, 200, 1, true],
  [1300, 200, 1, true],
  [300, 3000, 3, false],
])('a diagram of %i × %i takes %i legible figures (rotated: %s)', (width, height, count, isRotated) => {
  const figures = createFigures(width, height);
  expect(figures).toHaveLength(count);
  expect(figures.reduce((area, { picture }) => area + picture.width * picture.height, 0)).toBe(width * height);
  for (const { picture, scale } of figures) {
    expect(picture.svg.includes('rotate(-90)')).toBe(isRotated);
    expect(scale).toBeGreaterThanOrEqual(0.55);
    expect(picture.width * scale * POINTS_PER_PIXEL).toBeLessThanOrEqual(TEXT_AREA.width + 1e-9);
    expect(picture.height * scale * POINTS_PER_PIXEL).toBeLessThan(TEXT_AREA.height);
  }
});

test('a scheme is reduced further than a flowchart before it is split', () => {
  expect(createFigures(1600, 1000)).toHaveLength(1);
  expect(createFigures(1600, 1000, 'flowchart').length).toBeGreaterThan(1);
  expect(createFigures(1800, 1000).length).toBeGreaterThan(1);
});

test('a diagram that needs too many figures has none', () => {
  expect(createFigures(5000, 5000)).toBeNull();
});
