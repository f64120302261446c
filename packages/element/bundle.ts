// Puts the tag's scripts together. A git install runs this with plain npm, so it cannot rely on
// the workspace's links.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';
import { minifySync } from 'vite';
import * as alphabets from '../core/src/alphabets.ts';

export const languages = Object.keys(alphabets);

const OPTIONS = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  minify: true,
  write: false,
  charset: 'utf8',
  target: ['chrome123', 'firefox125', 'safari17.5'],
  alias: {
    '@hangman-kit/core': '../core/src/index.ts',
    '@hangman-kit/core/engine': '../core/src/engine/index.ts',
    '@hangman-kit/core/alphabets': '../core/src/alphabets.ts',
    '@hangman-kit/ui': '../ui/src/index.ts',
    '@hangman-kit/ui/messages': '../ui/src/messages/index.ts',
    react: 'preact/compat',
    'react/jsx-runtime': 'preact/compat/jsx-runtime',
    'react-dom/client': 'preact/compat/client',
  },
  loader: { '.woff2': 'binary' },
  logOverride: { 'ignored-directive': 'silent' },
} satisfies BuildOptions;

const NOTICE =
  '/*! hangman-kit, MIT License. Includes Preact: MIT License, (c) 2015-present Jason Miller. */\n';
const FONT_NOTICE =
  '/*! Shantell Sans: SIL Open Font License 1.1, (c) 2022 The Shantell Sans Project Authors. */\n';

/** One file from a piece of code and all that it imports. */
export function bundle(contents: string, options: BuildOptions): string {
  const stdin = { contents, resolveDir: import.meta.dirname, loader: 'ts' as const };
  const { text } = buildSync({ ...OPTIONS, stdin, ...options }).outputFiles![0]!;
  // Vite's minifier takes off 3% more than esbuild's.
  return minifySync('bundle.js', text, { module: options.format === 'esm' }).code;
}

export function stylesheet(path: string): string {
  return buildSync({ ...OPTIONS, entryPoints: [path] }).outputFiles[0]!.text;
}

/** The fonts of ink.css, each with the characters that it has. */
const fonts = Array.from(
  readFileSync(join(import.meta.dirname, '../ui/src/ink/lettering.css'), 'utf8').matchAll(
    /url\('(.*-sans-(.*)-600.*)'\);\s*unicode-range: (.*);/g,
  ),
  ([, path, script, range]) => ({ name: `lettering-${script}`, path, range: range! }),
);

/** The fonts that a language needs beyond the Latin one. */
function letteringFor(code: string): string[] {
  const { letters } = alphabets[code as keyof typeof alphabets];
  const isUsed = (range: string): boolean => {
    const [first, last = first] = range.match(/[\dA-F]+/g)!;
    return new RegExp(`[\\u{${first}}-\\u{${last}}]`, 'u').test(letters);
  };
  return fonts.flatMap(({ name, range }) =>
    name !== 'lettering-latin' && range.split(',').some(isUsed) ? name : [],
  );
}

/** Something that the tag loads on demand. Its imports have names that no other extra's do. */
interface Extra {
  name: string;
  imports: string;
  value: string;
}

function extrasFor(codes: string[]): Extra[] {
  const scripts = ['lettering-latin', ...codes.flatMap(letteringFor)];
  return [
    ...codes
      .filter((code) => code !== 'en')
      .map((code) => ({
        name: code,
        imports: `import { ${code} as ${code}Keys } from '../core/src/alphabets.ts';
          import { ${code} as ${code}Texts } from '../ui/src/messages/${code}.ts';`,
        value: `{ alphabet: ${code}Keys, messages: ${code}Texts, lettering: ${JSON.stringify(letteringFor(code))} }`,
      })),
    ...['Snowman', 'Door'].map((picture) => ({
      name: picture.toLowerCase(),
      imports: `import { ${picture}Svg } from '../ui/src/pictures/${picture}Svg.tsx';`,
      value: `{ picture: ${picture}Svg }`,
    })),
    {
      name: 'sounds',
      imports: `import { sounds } from '../ui/src/sounds.ts';`,
      value: '{ sounds }',
    },
    {
      name: 'whole-word',
      imports: `import { WholeWord } from '../ui/src/WholeWord.tsx';`,
      value: '{ wholeWord: WholeWord }',
    },
    {
      name: 'start',
      imports: `import { QuizStart } from '../ui/src/quiz/QuizStart.tsx';`,
      value: '{ start: QuizStart }',
    },
    {
      name: 'teaching',
      imports: `import { Teaching } from '../ui/src/teaching/Teaching.tsx';`,
      value: `{ teaching: Teaching, css: ${JSON.stringify(stylesheet('../ui/src/styles/teaching.css'))} }`,
    },
    { name: 'ink', imports: '', value: `{ css: ${JSON.stringify(stylesheet('src/ink.css'))} }` },
    ...fonts
      .filter(({ name }) => scripts.includes(name))
      .map(({ name, path, range }, place) => ({
        name,
        imports: `import font${place} from '${path}';`,
        value: `{ font: new FontFace('Hangman Ink', font${place}, { weight: '600 700', unicodeRange: '${range}' }) }`,
      })),
  ];
}

/** `load` gives the code that fetches an extra's module. */
function tagCode(extras: Extra[], load: (extra: Extra) => string): string {
  const loaders = extras.map((extra) => `'${extra.name}': () => ${load(extra)}`);
  return `import { defineElement } from './src/defineElement.tsx';
    defineElement(${JSON.stringify(stylesheet('src/element.css'))}, { ${loaders} });`;
}

/** `hangman-game.js`, and beside it a module for each extra. Those that draw borrow its Preact. */
export function tagModules(): Record<string, string> {
  const extras = extrasFor(languages);
  const tag = `${tagCode(extras, ({ name }) => `import('./${name}.js')`)}
    export { forwardRef, startTransition, version } from 'react';
    export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
    export { Fragment, jsx, jsxs } from 'react/jsx-runtime';`;
  const external = [...extras, { name: 'hangman-game' }].map(({ name }) => `./${name}.js`);
  const borrowed = './hangman-game.js';
  const alias = { ...OPTIONS.alias, react: borrowed, 'react/jsx-runtime': borrowed };
  return Object.fromEntries([
    ['hangman-game.js', NOTICE + bundle(tag, { format: 'esm', external })],
    ...extras.map(({ name, imports, value }) => [
      `${name}.js`,
      (name.startsWith('lettering') ? FONT_NOTICE : '') +
        bundle(`${imports} export default ${value};`, { format: 'esm', external, alias }),
    ]),
  ]);
}

/** The tag with these languages and every other extra, as a classic script: no module loads from a disk or into a sandbox. */
export function tagScript(codes: string[]): string {
  const extras = extrasFor(codes);
  const imports = extras.map((extra) => extra.imports).join('');
  const tag = tagCode(extras, ({ value }) => `({ default: ${value} })`);
  return NOTICE + FONT_NOTICE + bundle(imports + tag, { format: 'iife' });
}

/** All that is published of the tag, by file name. */
export function tagFiles(): Record<string, string> {
  const fontLicence = '../../node_modules/@fontsource/shantell-sans/LICENSE';
  return {
    ...tagModules(),
    // Without a byte order mark, a classic script is read in the encoding of the page that loads it.
    'hangman-game.all.js': `\ufeff${tagScript(languages)}`,
    'OFL.txt': readFileSync(join(import.meta.dirname, fontLicence), 'utf8'),
  };
}
