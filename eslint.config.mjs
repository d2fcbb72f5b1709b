import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const RULES_OF_PLAY = ['core', 'dictionary', 'wordlink', 'lineword'];

/** Each folder of src/, with the folders that it may import. */
const LAYERS = {
  core: [],
  dictionary: ['core'],
  wordlink: ['core'],
  lineword: ['core'],
  transcript: RULES_OF_PLAY,
  play: [...RULES_OF_PLAY, 'transcript'],
  review: [...RULES_OF_PLAY, 'transcript', 'play'],
  system: ['core'],
  storage: [...RULES_OF_PLAY, 'transcript', 'system'],
  ui: [...RULES_OF_PLAY, 'transcript', 'play', 'review', 'system'],
  commands: [...RULES_OF_PLAY, 'transcript', 'play', 'review', 'system', 'storage', 'ui'],
};
const PURE_LAYERS = [...RULES_OF_PLAY, 'transcript', 'play', 'review'];

const PURITY_RULES = {
  'no-restricted-globals': ['error', 'process', 'Date', 'performance', 'setTimeout', 'require'],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
};

function layerConfig([layer, allowed]) {
  const forbidden = Object.keys(LAYERS).filter((name) => ![layer, ...allowed].includes(name));
  const isPure = PURE_LAYERS.includes(layer);
  const patterns = [
    ...forbidden.map((name) => ({
      regex: `^(\\.\\./)+${name}/`,
      message: `Imports point one way: ${layer}/ may not import ${name}/.`,
    })),
    ...(isPure ? [{ regex: '^node:', message: 'System services are passed in.' }] : []),
  ];
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns }], ...(isPure && PURITY_RULES) },
  };
}

export default defineConfig(
  { ignores: ['build/', 'dist/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { curly: ['error', 'multi-line'], eqeqeq: 'error', 'prefer-const': 'error' },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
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
  Object.entries(LAYERS).map(layerConfig),
);
