import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { LAYOUT_RULES } from './scripts/lint-rules.mjs';

const SOURCE = join(import.meta.dirname, 'src');
const GAMES = readdirSync(join(SOURCE, 'games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

const ENGINE = ['core', 'words', 'engine'];
const SHARED = [...ENGINE, 'reports'];
const SYSTEM = ['node', 'terminal', 'cli'];

/** Each part of src/, with the folders that it may import besides its own. */
const PARTS = [
  { folder: 'core', imports: [] },
  { folder: 'words', imports: ['core'] },
  { folder: 'engine', imports: ['core', 'words'] },
  { folder: 'engine/page', imports: [...ENGINE, 'games'] },
  { folder: 'reports', imports: ENGINE },
  { folder: 'node', imports: ENGINE, usesNode: true },
  { folder: 'terminal', imports: [...ENGINE, 'node'], usesNode: true },
  { folder: 'cli', imports: [...SHARED, ...SYSTEM], usesNode: true },
  { folder: 'web', imports: [...ENGINE, 'games'], usesDom: true },
  { folder: 'library', imports: [...SHARED, 'games'] },
  ...GAMES.flatMap((game) => [
    { folder: `games/${game}`, imports: SHARED, game },
    { folder: `games/${game}/cli`, imports: [...SHARED, ...SYSTEM], game, usesNode: true },
    { folder: `games/${game}/web`, imports: [...ENGINE, 'web'], game, usesDom: true },
  ]),
];

const PURITY_RULES = {
  'no-restricted-globals': ['error', 'process', 'Buffer', 'performance', 'setTimeout', 'require'],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random' },
    { object: 'Date', property: 'now' },
  ],
  'no-restricted-syntax': [
    'error',
    {
      selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
      message: 'The time is passed in.',
    },
  ],
};

function partConfig(part) {
  const purity = Object.entries(PURITY_RULES).map(([rule, setting]) => [
    rule,
    part.usesNode || part.usesDom ? 'off' : setting,
  ]);
  return {
    files: [`src/${part.folder}/**/*.{ts,tsx}`],
    rules: { 'layout/imports': ['error', part], ...Object.fromEntries(purity) },
  };
}

export default defineConfig(
  { ignores: ['build/', 'dist/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-restricted-imports': [
        'error',
        {
          name: 'node:fs',
          importNames: ['rmSync'],
          message: 'It fails on Windows for a path that is not ASCII: see src/node/files.ts.',
        },
      ],
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-console': 'error',
      'layout/no-circle': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: [
      'src/page.tsx',
      'src/page-worker.ts',
      'src/web/**/*.{ts,tsx}',
      'src/games/*/web/**/*.{ts,tsx}',
    ],
    languageOptions: { parserOptions: { projectService: false, project: 'tsconfig.web.json' } },
  },
  { plugins: { layout: { rules: LAYOUT_RULES } } },
  PARTS.map(partConfig),
);
