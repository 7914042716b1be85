import { expect, test } from 'vitest';
import { examples } from '../../../engine/base/examples.ts';
import { checkSource } from '../../../engine/frontends/registry.ts';
import {
  filterSampleCalls,
  formatSampleCall,
  listSampleNames,
  parseSampleCall,
  SAMPLE_FUNCTIONS,
} from '../../../engine/ir/metric-calls.ts';

test.each(examples.map(({ id, model }) => [id, model]))('%s accepts every call that the menus offer', (_, text) => {
  const metrics = listSampleNames(checkSource({ text }).model).flatMap((measure) =>
    SAMPLE_FUNCTIONS.map((name) => formatSampleCall({ name, measure, argument: 1e-7 })),
  );
  const { model, diagnostics } = checkSource({ text }, { metrics });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(model.outputs.map(({ name }) => name)).toEqual(expect.arrayContaining(metrics));
});

test('only calls on a sample of the model are kept', () => {
  const { model } = checkSource({ text: 'run until 1\nresource Lane[2]\nprocess P { use Lane[2] for 1 }\nstart P' });
  const names = ['within(Lane[2].wait, -0.5)', 'Lane[2].wait.mean', 'quantile(Desk.wait, 0.9)', 'within(P.live, 1)'];
  expect(filterSampleCalls(model, names)).toEqual([names[0]]);
  expect(parseSampleCall(names[0])).toEqual({ name: 'within', measure: 'Lane[2].wait', argument: -0.5 });
});
