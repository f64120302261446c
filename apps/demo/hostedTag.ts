import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { tagFiles } from '../../packages/element/bundle.ts';
import { TAG_FOLDER, TAG_ZIP } from './src/features/site/addresses.ts';

const read = (path: string): Buffer => readFileSync(join(import.meta.dirname, '../..', path));

function build(): Map<string, Uint8Array> {
  const files = Object.entries(tagFiles()).map(([name, text]) => [name, strToU8(text)] as const);
  const zip = zipSync({
    ...Object.fromEntries(files),
    'LICENSE.txt': read('LICENSE'),
    'example.html': read('examples/html/index.html'),
  });
  return new Map([
    ...files.map(([name, bytes]) => [TAG_FOLDER + name, bytes] as const),
    [TAG_ZIP, zip],
  ]);
}

/** Puts the tag's files in the site, for other pages to load, and as a zip. */
export function hostedTag(): Plugin {
  let files: Map<string, Uint8Array> | undefined;
  return {
    name: 'hosted-tag',
    configureServer({ middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        const path = url.slice(1);
        const bytes = path.startsWith(TAG_FOLDER) && (files ??= build()).get(path);
        if (!bytes) return next();
        if (path.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
        response.end(bytes);
      });
    },
    generateBundle() {
      for (const [fileName, source] of build()) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
