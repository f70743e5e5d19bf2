import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const RULES = ['games', 'engine', 'lexicon'];
const HOSTED = ['classroom', 'bots', 'table', 'library', 'runtime', 'storage', ...RULES];

/** The folders of src/main that each one may import from. Imports never point back up. */
const MAIN_LAYERS = {
  lexicon: [],
  engine: ['lexicon'],
  games: ['engine', 'lexicon'],
  storage: ['lexicon'],
  runtime: ['storage', 'engine'],
  library: ['runtime', 'storage', ...RULES],
  table: ['library', 'runtime', 'storage', ...RULES],
  bots: ['table', 'runtime', ...RULES],
  classroom: ['bots', 'table', 'library', 'runtime', 'storage', ...RULES],
  net: ['runtime'],
  host: ['net', ...HOSTED],
  cli: ['host', 'net', ...HOSTED],
  desktop: ['host', 'net', 'library', 'runtime', 'storage', 'lexicon'],
};

/** The folders of src/renderer. Each may import from those before it. */
const PAGE_LAYERS = ['ui', 'connection', 'table', 'games', 'features'];

/** This must run in the browsers that can run nothing else of ours. */
const ES5 = 'src/renderer/public/browser-check.js';

const ELECTRON = { regex: '^electron$', message: 'Only desktop/ and index.ts know Electron.' };
const NODE = { regex: '^node:', message: 'This code is pure, or runs in a browser.' };
const MAIN = { regex: '(^@|/)main/', message: 'Only the main process imports src/main.' };
const RENDERER = { regex: '(^@|/)renderer/', message: 'Only the renderer imports itself.' };

const UPWARD = {
  regex: '^\\.\\./(?!.*(package\\.json$|resources/))',
  message: 'Use ./ within a folder, and @shared, @main or @renderer beyond it.',
};

const NO_RM = 'Use unlink: on Windows, Node 23 to 24.13 silently skips a path with an accent.';
const RM_SYNC = { regex: '^(node:)?fs$', importNamePattern: '^rmSync$', message: NO_RM };

function forbidImports(files, patterns) {
  const options = { patterns: [UPWARD, RM_SYNC, ...patterns] };
  return { files: [files], rules: { 'no-restricted-imports': ['error', options] } };
}

function notFrom(layer, root, others) {
  return { regex: `^@${root}/(${others.join('|')})(/|$)`, message: `Not from ${layer}/.` };
}

const mainRules = Object.entries(MAIN_LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(MAIN_LAYERS).filter((name) => ![layer, ...allowed].includes(name));
  return forbidImports(`src/main/${layer}/**`, [
    notFrom(layer, 'main', others),
    RENDERER,
    ...(layer === 'desktop' ? [] : [ELECTRON]),
    ...(['engine', 'games'].includes(layer) ? [NODE] : []),
  ]);
});

const pageRules = PAGE_LAYERS.map((layer, index) => {
  const later = [...PAGE_LAYERS.slice(index + 1), 'App.vue'];
  return forbidImports(`src/renderer/${layer}/**`, [
    notFrom(layer, 'renderer', later),
    MAIN,
    ELECTRON,
    NODE,
  ]);
});

/** Attributes and props that a player reads or hears. */
const SPOKEN = [
  'alt',
  'aria-label',
  'aria-description',
  'aria-roledescription',
  'aria-valuetext',
  'placeholder',
  'title',
  'label',
  'heading',
  'hint',
  'detail',
  'description',
  'confirm',
  'unit',
];
const SENTENCE = '/(^|[.?!:] )[A-Z][a-z’]* [a-z]{2}|[a-z]{2} [a-z’]+[.?!…]$/';
const NO_SENTENCES = [`Literal[value=${SENTENCE}]`, `TemplateElement[value.raw=${SENTENCE}]`].map(
  (text) => ({
    selector: `${text}:not(NewExpression[callee.name=/Error$/] *)`,
    message: 'What a player reads belongs in the catalogue: src/shared/i18n.',
  }),
);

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
  {
    files: ['src/**/*.ts'],
    rules: { 'no-restricted-properties': ['error', { property: 'rmSync', message: NO_RM }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: [ES5], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  mainRules,
  {
    files: [
      'src/{renderer,shared}/**/*.{ts,vue}',
      'src/main/{table,games,engine,net,storage,library,runtime,desktop,lexicon}/**/*.ts',
    ],
    ignores: ['src/shared/i18n/??/**', 'src/shared/games/*/??/**', 'src/main/storage/schema.ts'],
    rules: { 'no-restricted-syntax': ['error', ...NO_SENTENCES] },
  },
  {
    files: ['src/**/*.vue'],
    rules: {
      'vue/no-restricted-syntax': ['error', ...NO_SENTENCES],
      'vue/no-bare-strings-in-template': [
        'error',
        { attributes: { '/.+/': SPOKEN }, allowlist: ['/[^A-Za-z]/', 'Wordtable'] },
      ],
    },
  },
  {
    files: ['src/main/{engine,games}/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbidImports('src/renderer/**', [MAIN, ELECTRON, NODE]),
  pageRules,
  forbidImports('src/shared/**', [MAIN, RENDERER, ELECTRON, NODE]),
);
