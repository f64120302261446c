// Puts the tag's scripts together. A git install runs this with plain npm, so it cannot rely on
// the workspace's links.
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
    react: './src/reactOnPreact.ts',
    'react/jsx-runtime': './src/reactOnPreact.ts',
    'react-dom/client': './src/reactOnPreact.ts',
  },
  logOverride: { 'ignored-directive': 'silent' },
} satisfies BuildOptions;

const NOTICE =
  '/*! hangman-kit, MIT License. Includes Preact: MIT License, (c) 2015-present Jason Miller. */\n';

/** One file from a piece of code and all that it imports. */
export function bundle(contents: string, options: BuildOptions): string {
  const stdin = { contents, resolveDir: import.meta.dirname, loader: 'ts' as const };
  const { text } = buildSync({ ...OPTIONS, stdin, ...options }).outputFiles![0]!;
  // Vite's minifier takes off 3% more than esbuild's.
  return minifySync('bundle.js', text, { module: options.format === 'esm' }).code;
}

/** What each language and picture adds to the game, as the code of a module. */
const extras: Record<string, string> = {
  ...Object.fromEntries(
    languages.map((code) => [
      code,
      `export { ${code} as alphabet } from '../core/src/alphabets.ts';
       export { ${code} as messages } from '../ui/src/messages/${code}.ts';`,
    ]),
  ),
  snowman: `export { SnowmanSvg as picture } from '../ui/src/pictures/SnowmanSvg.tsx';`,
  door: `export { DoorSvg as picture } from '../ui/src/pictures/DoorSvg.tsx';`,
};
const BUILT_IN = ['en', 'gallows'];

/** `load` gives the code that fetches an extra. */
function tagCode(codes: string[], load: (name: string) => string): string {
  const { outputFiles } = buildSync({ ...OPTIONS, entryPoints: ['src/element.css'] });
  const loaders = (names: string[]): string =>
    `{ ${names.map((name) => `${name}: () => ${BUILT_IN.includes(name) ? '({})' : load(name)}`).join()} }`;
  return `import { defineElement } from './src/defineElement.tsx';
    defineElement(${JSON.stringify(outputFiles[0]!.text)}, ${loaders(codes)}, ${loaders(['gallows', 'snowman', 'door'])});`;
}

/** `hangman-game.js`, and beside it a module for each extra. The pictures borrow its Preact. */
export function tagModules(): Record<string, string> {
  const names = Object.keys(extras).filter((name) => !BUILT_IN.includes(name));
  const tag = `${tagCode(languages, (name) => `import('./${name}.js')`)}
    export { forwardRef, Fragment, jsx, jsxs } from 'react';`;
  const external = [...names, 'hangman-game'].map((name) => `./${name}.js`);
  const alias = { react: './hangman-game.js', 'react/jsx-runtime': './hangman-game.js' };
  return Object.fromEntries([
    ['hangman-game.js', NOTICE + bundle(tag, { format: 'esm', external })],
    ...names.map((name) => [
      `${name}.js`,
      bundle(extras[name]!, { format: 'esm', external, alias }),
    ]),
  ]);
}

/** The tag with one language and every picture, as a classic script: no module loads from a file or into a sandbox. */
export function tagScript(code: string): string {
  const imports = [code, 'snowman', 'door'].map((name) =>
    extras[name]!.replaceAll('export', 'import').replace('as picture', `as ${name}`),
  );
  const load = (name: string): string =>
    name === code ? '({ alphabet, messages })' : `({ picture: ${name} })`;
  return NOTICE + bundle(imports.join('') + tagCode([code], load), { format: 'iife' });
}
