// Electron uses Chromium's V8, and the command line may use Node's: results must be bit-identical on both.
import { runInThisContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { createEnginePlugins } from '../../vite.plugins.js';

const EXACT_MATH = 'abs ceil clz32 floor fround f16round imul max min random round sign sqrt sumPrecise trunc';

let bundle;

test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: createEnginePlugins(),
    build: {
      write: false,
      minify: false,
      lib: { entry: 'test/browser/host-independence.js', name: 'engine', formats: ['iife'] },
    },
  });
  bundle = `(() => { ${output[0].code}; return engine.computeResults(); })()`;
});

test('Node and Chromium compute bit-identical results', async ({ page }) => {
  const [inChromium, inNode] = await Promise.all([page.evaluate(bundle), runInThisContext(bundle)]);
  expect(inNode.fits).toContain('weibull');
  expect(Object.keys(inNode).filter((name) => inNode[name] !== inChromium[name])).toEqual([]);
});

test('neither the engine nor its libraries call a function of Math whose precision depends on the host', async ({
  page,
}) => {
  await page.evaluate((exactNames) => {
    globalThis.calledNames = new Set();
    for (const name of Object.getOwnPropertyNames(Math)) {
      const original = Math[name];
      if (typeof original !== 'function' || exactNames.includes(name)) continue;
      Math[name] = (...args) => {
        // An integer power of two is exact on every host.
        if (!(name === 'pow' && args[0] === 2 && Number.isInteger(args[1]))) globalThis.calledNames.add(name);
        return original(...args);
      };
    }
  }, EXACT_MATH.split(' '));
  await page.evaluate(bundle);
  expect(await page.evaluate(() => [...globalThis.calledNames])).toEqual([]);
});
