import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = [
  '**/*.{test,spec,stories}.*',
  '**/fixtures/**',
  'tests/{demo,host,installs,browsers,released}/**',
];

const DEMO_LAYERS = ['shell', 'features', 'standalone', 'game', 'controls', 'data', 'language'];

/** Keeps the packages' dependencies pointing one way. */
function onlyImports(files, patterns) {
  return {
    files,
    ignores: TESTS,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', 'storybook-static', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  // French sets a no-break space before a colon.
  { rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  { files: ['**/*.tsx'], ...jsxA11y.flatConfigs.recommended },
  {
    files: ['{packages,apps,examples,.storybook}/**/*.{ts,tsx}'],
    ...reactHooks.configs.flat.recommended,
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['tests/installs/commonjs/*'],
    languageOptions: {
      globals: Object.fromEntries(
        ['require', 'process', 'test', 'expect', 'print'].map((name) => [name, 'readonly']),
      ),
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  onlyImports(
    ['packages/core/src/**'],
    [{ regex: '^(?!\\.|react$)', message: 'core depends on React alone.' }],
  ),
  onlyImports(
    ['packages/core/src/engine/**'],
    [{ regex: '^(?!\\.)|/(hook|solver)/|/alphabets', message: 'The engine imports nothing.' }],
  ),
  onlyImports(
    ['packages/core/src/solver/**'],
    [{ regex: '^(?!\\./|\\.\\./engine/)', message: 'The solver imports only the engine.' }],
  ),
  onlyImports(
    ['packages/core/src/hook/**'],
    [
      {
        regex: '^(?!\\./|\\.\\./engine/|react$)',
        message: 'Hooks import only the engine and React.',
      },
    ],
  ),
  onlyImports(
    ['packages/ui/src/**'],
    [
      {
        regex: '^(?!\\.|react(/jsx-runtime)?$)|/(core|words)/src/',
        allowTypeImports: true,
        message: 'ui takes only types from core.',
      },
    ],
  ),
  onlyImports(
    ['packages/ui/src/{Hangman.tsx,quiz/PlainQuiz.tsx,board/checkEntry.ts,teaching/*}'],
    [{ regex: '^(?!\\.|react$|@hangman-kit/core$)', message: 'ui has no dependencies.' }],
  ),
  onlyImports(
    ['packages/element/src/**'],
    [
      {
        regex: '^(?!\\./|p?react|@hangman-kit/(core|ui)|\\.\\./\\.\\./ui/src/)',
        message: 'The tag is built on core and ui.',
      },
    ],
  ),
  onlyImports(
    ['packages/words/**'],
    [
      {
        regex: '^react|^@hangman-kit/(?!core/(engine|alphabets)$)|/(core|ui|element)/src/',
        message: 'Of the kit, words imports only the engine and the alphabets.',
      },
    ],
  ),
  ...DEMO_LAYERS.map((layer, index) =>
    onlyImports(
      [`apps/demo/src/${layer}/**`],
      [
        { regex: '/packages/', message: 'The demo uses public exports only.' },
        {
          regex: `/(${['main\\.tsx', ...DEMO_LAYERS.slice(0, index)].join('|')})(/|$)`,
          message: `Import only downwards: ${DEMO_LAYERS.join(', ')}.`,
        },
        ...(layer === 'features'
          ? [{ regex: '^\\.\\./(?!\\.)|/features/', message: 'A feature never imports another.' }]
          : []),
      ],
    ),
  ),
);
