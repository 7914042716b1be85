import { lezer } from '@lezer/generator/rollup';
import { rolldown } from 'rolldown';

const SUFFIX = '?source';

/**
 * `import source from './entry.ts?source'` gives that module, bundled, as the body of a function that leaves its exports
 * in the variable `kernel`. Every compiled model evaluates its own copy of the kernel this way.
 */
function createBundledSourcePlugin() {
  return {
    name: 'bundled-source',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const bundle = await rolldown({ input: id.slice(0, -SUFFIX.length), optimization: { inlineConst: true } });
      const { output } = await bundle.generate({
        format: 'iife',
        name: 'kernel',
        strict: true,
        // A `var` needs no initialization check at each use, so more of the kernel fits in V8's inlining budget.
        topLevelVar: true,
        comments: false,
        minify: { mangle: false, compress: false },
      });
      await bundle.close();
      for (const file of output[0].moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}

const DEFERRED_IMPORT = /^import defer \* as (\w+) from '(.+)';$/gm;
const CHUNK_PLACEHOLDER = /__DEFERRED_CHUNK__([\w$-]+)/g;

/**
 * Implements `import defer * as name from '…'`, which the bundler lacks. In the Node.js build, the module is a chunk that
 * is required when a member of `name` is first read. Elsewhere the import is an ordinary one.
 */
function createDeferredImportPlugin() {
  return {
    name: 'deferred-import',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: 'import defer ' },
      async handler(code, importer) {
        if (this.environment?.name !== 'node') return code.replace(DEFERRED_IMPORT, "import * as $1 from '$2';");
        for (const [statement, name, specifier] of code.matchAll(DEFERRED_IMPORT)) {
          const { id } = await this.resolve(specifier, importer);
          const reference = this.emitFile({ type: 'chunk', id, preserveSignature: 'allow-extension' });
          const proxy = `new Proxy({}, { get: (cache, key) => (cache[key] ??= module.require('./__DEFERRED_CHUNK__${reference}')[key]) })`;
          code = code.replace(statement, () => `const ${name} = ${proxy};`);
        }
        return code;
      },
    },
    renderChunk(code) {
      return code.replace(CHUNK_PLACEHOLDER, (_, reference) => this.getFileName(reference));
    },
  };
}

/** What any build of the engine needs. */
export const createEnginePlugins = () => [lezer(), createBundledSourcePlugin(), createDeferredImportPlugin()];
