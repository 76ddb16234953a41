import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', 'test/**', 'e2e/**'];

const electron = {
  regex: '^electron$|/desktop/',
  message: 'Only the desktop layer and the preload use Electron.',
};
const node = { regex: '^node:', message: 'This layer also runs in the renderer.' };
const system = { regex: '^node:(?!buffer$)', message: 'The engine is pure: bytes and data in and out.' };
const aboveEngine = {
  regex: '/(cli|files|judge|testset|workers|workspace)/',
  message: 'The engine knows nothing of its callers.',
};
const solver = { regex: 'solve|problem$|/index$', message: 'A checker shares no code with a solver.' };
const oneProblem = {
  regex: '/engine/(?!text/)[^/]+/',
  message: 'Reach problems through the registry and the Problem interface.',
};
const main = { regex: '/main/', message: 'Reach the main process through the bridge.' };
const renderer = { regex: '/renderer/', message: 'Put what both processes need in src/shared.' };
const framework = { regex: '^svelte|\\.svelte$', message: 'The canvas view is framework-free.' };

const boundary = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/main/**/*.ts'],
    ignores: tests,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  boundary('src/main/*/**', electron, renderer, oneProblem),
  boundary('src/main/desktop/**', renderer, oneProblem),
  boundary('src/main/engine/**', electron, renderer, system, aboveEngine),
  boundary('src/main/engine/**/check*.ts', electron, renderer, system, aboveEngine, solver),
  boundary('src/shared/**', electron, node, main, renderer),
  boundary('src/renderer/**', electron, node, main),
  boundary('src/renderer/board/**', electron, node, main, framework),
);
