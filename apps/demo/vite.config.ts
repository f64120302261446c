import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LIBRARIES } from '../../packages/words/vendor.ts';
import { sourceConditions } from '../../scripts/sourceConditions.ts';
import { compileTexts } from './compileTexts.ts';
import { hostedTag } from './hostedTag.ts';
import { notices } from './notices.ts';
import { TAG_FOLDER } from './src/features/site/addresses.ts';
import { standalone } from './standalone.ts';

const LANGUAGE_MODULE = /\/(?:packs|texts)\/([a-z]{2})[./]/;
const PICTURE_PACK =
  /(?<=\/)[a-z]{2}(?=\/(?:animals|food|things|pictureWords)\.ts)|(?<=alphabets\.ts\?)[a-z]{2}/;
const FIRST_TEXTS = /(?<=\/texts\/)[a-z]{2}(?=\/game\.js)|(?<=cardinals\.js\?)[a-z]{2}/;
const FIRST_RECORDS = /\/data\/(createStore|decks|results|rounds|settings)\.ts$/;
const EVERY_LANGUAGE = /^@hangman-kit\/core\/alphabets$|\/cardinals$/;

/** Gives a language's first round its own copy of the alphabets and plural rules, so that the other 29 are shaken out. */
const ownLanguage: Plugin = {
  name: 'own-language',
  apply: 'build',
  enforce: 'pre',
  async resolveId(id, importer = '') {
    const language =
      EVERY_LANGUAGE.test(id) && (PICTURE_PACK.exec(importer) ?? FIRST_TEXTS.exec(importer))?.[0];
    return language ? `${(await this.resolve(id, importer))!.id}?${language}` : null;
  },
};

/** Likewise a copy of Valibot, without the checks that only later screens use. */
const ownChecks: Plugin = {
  name: 'own-checks',
  apply: 'build',
  enforce: 'pre',
  async resolveId(id, importer = '') {
    const isFirst = id === 'valibot' && FIRST_RECORDS.test(importer);
    return isFirst ? `${(await this.resolve(id, importer))!.id}?first` : null;
  },
};

/** Nearly every chunk changes with every build, and a hash for each would weigh on the first round. */
const BUILD = Date.now().toString(36);

export default defineConfig({
  ...sourceConditions,
  base: './',
  worker: { format: 'es' },
  // Reached only from the worker and the compiled texts, which the dev server does not scan: it would reload mid-edit.
  optimizeDeps: {
    include: Object.keys(LIBRARIES)
      .map((name) => `@hangman-kit/words > ${name}`)
      .concat('@messageformat/runtime', '@messageformat/runtime/lib/cardinals'),
  },
  build: {
    license: { fileName: 'licenses.md' },
    target: ['chrome123', 'firefox125', 'safari17.5'],
    modulePreload: false,
    rolldownOptions: {
      output: {
        // The service worker tells a language's files by their folder.
        chunkFileNames({ facadeModuleId, moduleIds }) {
          const language = LANGUAGE_MODULE.exec(facadeModuleId ?? moduleIds.at(-1) ?? '')?.[1];
          // Evil is played in English whatever the language, so its words are stored for everyone.
          const isOptional = language && !facadeModuleId?.endsWith('/dictionary.ts');
          return `${isOptional ? `languages/${language}` : 'assets'}/[name]-${BUILD}.js`;
        },
        assetFileNames: ({ names }) =>
          `assets/[name]-${names[0]?.endsWith('.css') ? BUILD : '[hash]'}[extname]`,
        // What a first round needs is smaller in few files: the app, plurals, and three picture packs.
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'first-round', tags: ['$initial'] },
            { name: 'counting', test: /\/(plural|numbers)\.ts$|runtime\/esm\/runtime/ },
            {
              debugName: 'pictures',
              name: (id) => PICTURE_PACK.exec(id)?.[0]?.concat('-pictures'),
            },
          ],
        },
      },
    },
  },
  plugins: [
    react(),
    compileTexts,
    ownLanguage,
    ownChecks,
    notices(),
    standalone(),
    hostedTag(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/shell',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: {
        globPatterns: ['**/*.{html,css,js,svg,woff2}'],
        globIgnores: [`${TAG_FOLDER}**`],
        rollupFormat: 'iife',
      },
      manifest: {
        name: 'Hangman',
        short_name: 'Hangman',
        description: 'Hangman in thirty languages, with a daily word and your own word lists.',
        background_color: '#f8f3e7',
        theme_color: '#f8f3e7',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      },
    }),
  ],
});
