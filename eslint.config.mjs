import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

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
    files: ['src/web/page/*.{ts,tsx}', 'src/web/worker/main.ts', 'src/games/*/web/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: false, project: 'tsconfig.web.json' } },
  },
  {
    // Pure code reads no clock and draws no unseeded number, so that every game can be replayed.
    files: ['src/**/*.ts'],
    ignores: [
      'src/{main,launch,package-files}.ts',
      'src/**/{node,terminal,cli,page,server}/**',
      'src/games/*/web/**',
    ],
    rules: PURITY_RULES,
  },
);
