import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layersPlugin } from './eslint.plugins.js';

/** From the lowest layer to the highest. A file imports only from its own layer and the layers before it. */
const LAYERS = [
  ['engine', 'base statistics ir kernel frontends compiler simulator debugger experiment'],
  ['engine', 'data graphics diagram report teaching'],
  ['main', 'files runner store experiments report teaching service cli desktop'],
  ['renderer', 'platform controls'],
  ['renderer/features', 'document files editor forms run help stepping diagram net'],
  ['renderer', 'screens app main.ts'],
].flatMap(([parent, names]) => names.split(' ').map((name) => `${parent}/${name}`));

const restrictImports = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });
const electron = { regex: '^electron$', message: 'Only main/desktop imports Electron.' };
const node = { regex: '^node:', message: 'This directory runs without Node.' };

/** The functions of `Math` whose precision the language standard leaves to the host. */
const HOST_DEPENDENT = '(a?(sin|cos|tan)h?|atan2|cbrt|exp|expm1|hypot|log|log10|log1p|log2|pow)';
const HOST_DEPENDENT_MATH = [
  `MemberExpression[object.name="Math"][property.name=/^${HOST_DEPENDENT}$/]`,
  'MemberExpression[object.name="Math"][computed=true]',
  'VariableDeclarator[init.name="Math"]',
  // A literal power of two, such as 2 ** 20, is exact on every host.
  'BinaryExpression[operator="**"]:not([left.value=2][right.raw=/^\\d+$/])',
  'AssignmentExpression[operator="**="]',
  // Generated code, including a function name that is interpolated after `Math.`.
  `:matches(Literal[value=/Math\\.(${HOST_DEPENDENT}\\b|$)/], TemplateElement[value.raw=/Math\\.(${HOST_DEPENDENT}\\b|$)/])`,
].map((selector) => ({
  selector,
  message: 'The last bit depends on the host. Use engine/base/numbers/elementary.ts.',
}));

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{engine,main,renderer}/**/*.{ts,svelte}'],
    extends: [ts.configs.recommendedTypeCheckedOnly.at(-1)],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      '@typescript-eslint/unbound-method': ['error', { ignoreStatic: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // The linter types snippets and the exports of components as `any`; svelte-check checks them.
    files: ['**/*.svelte'],
    rules: {
      '@typescript-eslint/no-redundant-type-constituents': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['main/launcher/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['renderer/**', 'test/browser/**', 'test/bench/window.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['{engine,main,renderer}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['engine/**'],
    rules: {
      ...restrictImports(node, electron),
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'Buffer'],
    },
  },
  {
    files: ['{engine,main,renderer}/**/*.{ts,svelte}'],
    plugins: { layers: layersPlugin },
    rules: { 'layers/no-upward-import': ['error', LAYERS] },
  },
  {
    files: ['engine/debugger/**', 'engine/simulator/deadlock/**'],
    rules: restrictImports(node, electron, {
      regex: '/(kernel/(?!(inspection|codes|gpss/codes)\\.ts$)|compiler/link\\.ts$)',
      message: 'Read a run through engine/kernel/inspection.ts.',
    }),
  },
  { files: ['{engine,main}/**'], rules: { 'no-restricted-syntax': ['error', ...HOST_DEPENDENT_MATH] } },
  {
    files: ['engine/compiler/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...HOST_DEPENDENT_MATH,
        { ...HOST_DEPENDENT_MATH[0], selector: 'TemplateElement[value.raw=/\\*\\*/]' },
      ],
    },
  },
  { files: ['main/**'], ignores: ['main/desktop/**'], rules: restrictImports(electron) },
  {
    files: ['renderer/**'],
    rules: restrictImports(
      node,
      electron,
      { regex: '(^|/)main/', allowTypeImports: true, message: 'The renderer reaches main over HTTP.' },
      {
        regex: '(^|/)engine/(compiler|kernel|simulator/simulator)',
        allowTypeImports: true,
        message: 'Models run in workers, never in the window.',
      },
    ),
  },
);
