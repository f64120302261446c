import type { Plugin } from 'vite';
import { tagModules } from '../packages/element/bundle.ts';

const FOLDER = '\0tag/';

/** Gives the stories the tag as it is shipped, on Preact. */
export function tagPlugin(): Plugin {
  let modules: Record<string, string> | undefined;
  return {
    name: 'tag',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === 'hangman-kit/element') return `${FOLDER}hangman-game.js`;
      if (importer?.startsWith(FOLDER) && id.startsWith('./')) return FOLDER + id.slice(2);
    },
    load: (id) =>
      id.startsWith(FOLDER) ? (modules ??= tagModules())[id.slice(FOLDER.length)] : null,
  };
}
