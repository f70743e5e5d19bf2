import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The folders of src/main that each one may import from. Imports never point back up. */
const LAYERS = {
  lexicon: [],
  engine: ['lexicon'],
  storage: ['lexicon'],
  table: ['engine', 'lexicon'],
  bots: ['table', 'engine', 'lexicon'],
  net: ['table'],
  host: ['net', 'bots', 'table', 'storage', 'engine', 'lexicon'],
  cli: ['host', 'net', 'bots', 'table', 'storage', 'engine', 'lexicon'],
  desktop: ['host', 'net', 'table', 'storage', 'lexicon'],
};

/** This must run in the browsers that can run nothing else of ours. */
const ES5 = 'src/renderer/public/browser-check.js';

const ELECTRON = { regex: '^electron$', message: 'Only desktop/ and index.ts know Electron.' };
const NODE = { regex: '^node:', message: 'This code is pure, or runs in a browser.' };
const MAIN = { regex: '(^@|/)main/', message: 'Only the main process imports src/main.' };
const RENDERER = { regex: '(^@|/)renderer/', message: 'Only the renderer imports itself.' };

function forbidImports(files, patterns) {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((name) => name !== layer && !allowed.includes(name));
  return forbidImports(`src/main/${layer}/**`, [
    { regex: `^(@main/|(\\.\\./)+)(${others.join('|')})/`, message: `Not from ${layer}/.` },
    RENDERER,
    ...(layer === 'desktop' ? [] : [ELECTRON]),
    ...(layer === 'engine' ? [NODE] : []),
  ]);
});

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  { ignores: [ES5], extends: [typescript.configs.strict, typescript.configs.stylistic] },
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'vue/no-v-html': 'error' },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // An optional prop typed in TypeScript needs no default.
    rules: { 'vue/require-default-prop': 'off' },
  },
  {
    files: ['src/**/*.{ts,vue}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: [ES5], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  layerRules,
  {
    files: ['src/main/engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbidImports('src/renderer/**', [MAIN, ELECTRON, NODE]),
  forbidImports('src/shared/**', [MAIN, RENDERER, ELECTRON, NODE]),
);
