import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { vendorFiles } from '../../packages/words/vendor.ts';

const WORD_NOTICES = '../../packages/words/NOTICES.md';
const LICENCES = {
  'Shantell Sans': '../../node_modules/@fontsource/shantell-sans/LICENSE',
  Preact: '../../node_modules/preact/LICENSE',
  Workbox: 'node_modules/workbox-precaching/LICENSE',
  'es-hangul': 'node_modules/es-hangul/LICENSE',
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
        source: [read(WORD_NOTICES), ...licences, vendorFiles()['LICENSES.md']].join('\n\n'),
      });
    },
  };
}
