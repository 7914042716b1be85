import { ESLint } from 'eslint';
import { globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import ts from 'typescript-eslint';
import { describe, expect, test } from 'vitest';

const IMPORT_RULES = ['layers/no-upward-import', '@typescript-eslint/no-restricted-imports'];

// The linted files do not exist, so they are parsed without type information.
const eslint = new ESLint({
  overrideConfig: ts.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => IMPORT_RULES.includes(ruleId),
});

async function lintImports(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ messageId, message }) => messageId ?? message);
}

describe('the linter', () => {
  test.each([
    ['engine/ir/a.ts', "import { b } from '../compiler/b.ts';"],
    ['engine/ir/a.ts', "import type { B } from '../compiler/b.ts';"],
    ['engine/ir/a.ts', "type B = import('../compiler/b.ts').B;"],
    ['engine/ir/a.ts', "await import('../compiler/b.ts');"],
    ['engine/ir/a.ts', 'await import(`../compiler/${name}.ts`);'],
    ['engine/ir/a.ts', "export { b } from '../compiler/b.ts';"],
    ['engine/ir/a.ts', "export * from '../compiler/b.ts';"],
    ['engine/base/random/a.ts', "import '../../kernel/index.ts?source';"],
    ['engine/teaching/a.ts', "import '../../main/files/b.ts';"],
    ['main/store/a.ts', "import '../cli/b.ts';"],
    ['renderer/features/document/a.ts', "import '../forms/b.ts';"],
    ['renderer/controls/A.svelte', `<script lang="ts">import B from '../app/B.svelte';</script>`],
  ])('rejects an upward import in %s: %s', async (path, code) => {
    expect(await lintImports(path, code)).toEqual(['upward']);
  });

  test.each([
    ['engine/compiler/a.ts', "import '../ir/b.ts';"],
    ['engine/compiler/emit/a.ts', "import '../b.ts';"],
    ['engine/ir/a.ts', "import './report/b.ts';"],
    ['engine/ir/a.ts', "import 'zod'; export const a = 1;"],
    ['engine/debugger/a.ts', "import type { KernelView } from '../kernel/inspection.ts';"],
    ['renderer/app/A.svelte', `<script lang="ts">import B from '../controls/B.svelte';</script>`],
  ])('accepts an import in %s: %s', async (path, code) => {
    expect(await lintImports(path, code)).toEqual([]);
  });

  test.each(['engine/unknown/a.ts', 'engine/irregular/a.ts', 'renderer/features/unknown/a.ts'])(
    'rejects %s, which is in no layer',
    async (path) => expect(await lintImports(path, '')).toEqual(['unlisted']),
  );

  test.each([
    ['engine/debugger/a.ts', "import type * as kernel from '../kernel/index.ts';"],
    ['engine/simulator/deadlock/a.ts', "import type { Kernel } from '../../compiler/link.ts';"],
  ])('rejects the mutable kernel in %s', async (path, code) => {
    expect(await lintImports(path, code)).toEqual(['patternWithCustomMessage']);
  });
});

test('no sibling directories import each other, directly or through others', () => {
  const dependencies = new Map();
  for (const file of globSync('{engine,main,renderer}/**/*.{ts,svelte}')) {
    const from = file.split(sep).slice(0, -1);
    for (const [, specifier] of readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']+)'/g)) {
      const to = posix.dirname(posix.join(...from, specifier)).split('/');
      const depth = from.findIndex((name, index) => name !== to[index]);
      if (depth < 0 || depth >= to.length) continue;
      const [importer, imported] = [from, to].map((names) => names.slice(0, depth + 1).join('/'));
      dependencies.getOrInsert(importer, new Set()).add(imported);
    }
  }
  const isInCycle = (directory) => {
    const reachable = new Set(dependencies.get(directory));
    for (const other of reachable) dependencies.get(other)?.forEach((next) => reachable.add(next));
    return reachable.has(directory);
  };
  expect(dependencies.get('engine/compiler')).toContain('engine/ir');
  expect([...dependencies.keys()].filter(isInCycle)).toEqual([]);
});
