import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const WORDS = '../../packages/words';
const LICENCES = {
  'Shantell Sans': '../../node_modules/@fontsource/shantell-sans/LICENSE',
  Preact: '../../node_modules/preact/LICENSE',
  Workbox: 'node_modules/workbox-precaching/LICENSE',
  '@exodus/bytes': `${WORDS}/node_modules/@exodus/bytes/LICENSE`,
  entities: `${WORDS}/node_modules/entities/LICENSE`,
  'es-hangul': 'node_modules/es-hangul/LICENSE',
  fflate: `${WORDS}/node_modules/fflate/LICENSE`,
  'jsonc-parser': `${WORDS}/node_modules/jsonc-parser/LICENSE.md`,
  marked: `${WORDS}/node_modules/marked/LICENSE`,
  'read-excel-file': `${WORDS}/node_modules/read-excel-file/LICENSE`,
};

/** Ships the notices that Vite's own licenses.md misses: for data, fonts and code in workers. */
export function notices(): Plugin {
  const read = (path: string): string => readFileSync(join(import.meta.dirname, path), 'utf8');
  return {
    name: 'notices',
    generateBundle() {
      const licences = Object.entries(LICENCES).map(([name, path]) => `# ${name}\n\n${read(path)}`);
      this.emitFile({
        type: 'asset',
        fileName: 'notices.md',
        source: [read(`${WORDS}/NOTICES.md`), ...licences].join('\n\n'),
      });
    },
  };
}
