import { expect, test } from 'vitest';
import { buildPeriodChart } from '../../../engine/graphics/charts/details.ts';
import { renderChartSvg } from '../../../engine/graphics/charts/render-svg.ts';
import { createScale } from '../../../engine/graphics/charts/scale.ts';
import { buildSweepCurvesChart, buildSweepHeatMap } from '../../../engine/graphics/charts/sweep.ts';

test.each([
  [{ includes: [0] }, [3, 9.5], [0, 2, 4, 6, 8, 10]],
  [{ includes: [0] }, [], [0, 0.2]],
  [{ hasIntegerTicks: true }, [1, 3], [1, 2, 3]],
  [{ isLogarithmic: true, min: 0.5 }, [-1, 1, 700], [1, 10, 100, 1000]],
  [{ categories: ['a', 'b'] }, [0, 1], [0, 1]],
])('the axis %j over %j has the ticks %j', (axis, values, expected) => {
  expect(createScale(axis, values, 5, 'en').ticks.map(({ value }) => value)).toEqual(expected);
});

test('sweep charts render as SVG, with user text escaped', () => {
  const slice = {
    xFactor: { name: 'rule', values: ['<a>', 'b'] },
    yFactor: { name: 'servers', values: ['1', '2'] },
    points: [0, 1, 2, 3].map((i) => ({ column: i % 2, row: i >> 1, mean: i + 0.5, halfWidth: 0.2, best: i === 0 })),
    constraints: [],
  };
  const curves = renderChartSvg(buildSweepCurvesChart(slice, 'wait', String), 'en').svg;
  const heatMap = renderChartSvg(buildSweepHeatMap(slice, 'uk'), 'uk').svg;
  expect(curves).toContain('servers = 2');
  expect(heatMap).toContain('★ 0,5');
  for (const svg of [curves, heatMap]) expect(svg).toContain('&#60;a&#62;');
  expect(curves + heatMap).not.toMatch(/NaN|undefined/);
});

test.each([
  ['one outlying interval is clipped', [0.2, 0.3, 0.2, 40], { min: 0, max: 6 }],
  ['narrow intervals are not clipped', [0.2, 0.3, 0.2, 0.5], {}],
  ['equally wide intervals are clipped only at 0', [9, 10, 11, 12], { min: 0 }],
])('in a chart by period, %s', (_, halfWidths, expectedLimits) => {
  const chart = buildPeriodChart({ means: [2, 5, 3, 1], halfWidths }, { metric: '', axis: '', periods: [] }, 0);
  expect(chart.y).toEqual({ includes: [0], ...expectedLimits });
});
