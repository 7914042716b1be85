import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { createEnginePlugins } from './vite.plugins.js';

const resolveProjectPath = (path) => resolve(import.meta.dirname, path);

const SIDES = ['client', 'node'];
const quiet = { checks: { bundlerTimings: false } };
const common = {
  emptyOutDir: true,
  license: { fileName: 'licenses.md' },
  reportCompressedSize: false,
  chunkSizeWarningLimit: 2000,
};

/**
 * Each file takes time to find and fetch, so modules that are needed together share one. A chunk takes the modules that
 * it names, and whatever they import that no chunk before it has taken.
 */
const createChunkGroups = (patterns) => Object.entries(patterns).map(([name, test]) => ({ name, test }));

/** What every run loads. */
const NODE_CHUNKS = {
  basics:
    /engine.(base.(json|user-error|truncate|i18n.(typed-number|message)|decode)|report.table\.|frontends.languages|ir.metric-calls)|main.(files.(disk|model-file)|runner.pool)/,
  translator: /engine.base.i18n.translator/,
  terminal: /main.cli.(model-file|labels|numbers|table|run-progress)\./,
  checker: /main.runner.check-model/,
  simulator: /main.runner.tasks.replicate/,
  results: /main.runner.execute|main.cli.run-report|engine.report.(failure|result-tables|run-settings)/,
  store: /main.store.store\./,
};

const WINDOW_CHUNKS = {
  shell: /renderer.(main\.ts|screens.start.Start\.svelte)$/,
  'main-job': /renderer.screens.(model.Model|results.Results|runs.Runs|compare.Compare)\.svelte$/,
};

/** `--mode node` and `--mode client` build one side only. */
export default defineConfig(({ mode }) => ({
  root: resolveProjectPath('renderer'),
  logLevel: 'warn',
  plugins: [...createEnginePlugins(), svelte({ configFile: false })],
  environments: {
    client: {
      build: {
        ...common,
        outDir: resolveProjectPath('dist/renderer'),
        target: 'es2023',
        assetsInlineLimit: 0,
        rolldownOptions: { ...quiet, output: { codeSplitting: { groups: createChunkGroups(WINDOW_CHUNKS) } } },
      },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron', ...Object.keys(manifest.dependencies)] },
      build: {
        ...common,
        outDir: resolveProjectPath('dist/node'),
        target: 'node26',
        copyPublicDir: false,
        rolldownOptions: {
          ...quiet,
          input: {
            cli: resolveProjectPath('main/cli/main.ts'),
            worker: resolveProjectPath('main/runner/worker.ts'),
            desktop: resolveProjectPath('main/desktop/main.ts'),
            service: resolveProjectPath('main/desktop/service-process.ts'),
          },
          // One flat directory, so that any module resolves the worker and the renderer relative to its own path.
          // CommonJS: loading dominates a short command, and this avoids starting the ES module loader.
          output: {
            format: 'cjs',
            dynamicImportInCjs: false,
            externalLiveBindings: false,
            entryFileNames: '[name].cjs',
            chunkFileNames: '[name]-[hash].cjs',
            codeSplitting: { groups: createChunkGroups(NODE_CHUNKS) },
            // Less to read at each start. Names stay, for stack traces and profiles.
            minify: { mangle: false, compress: false },
            comments: false,
          },
        },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      const sides = SIDES.includes(mode) ? [mode] : SIDES;
      await Promise.all(sides.map((side) => builder.build(builder.environments[side])));
    },
  },
}));
