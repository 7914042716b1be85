import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { createEnginePlugins } from './vite.plugins.js';

const INSTALLING = ['test/packaging/install.test.js'];

export default defineConfig(({ mode }) => ({
  plugins: [...createEnginePlugins(), svelte({ configFile: false })],
  test: {
    ...(mode === 'install' ? { include: INSTALLING } : { include: ['test/**/*.test.{js,ts}'], exclude: INSTALLING }),
    // The cache sees only a module's own file, and would serve the bundled kernel as it was before a change.
    fsModuleCache: false,
    // The default leaves one core idle.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
