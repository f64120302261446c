// The demo's texts are ICU messages, in `src/language/texts/<language>/<area>.json`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse, type Token } from '@messageformat/parser';
import type { Plugin } from 'vite';

export const AREAS = ['game', 'pages', 'lists'] as const;
type Area = (typeof AREAS)[number];
type Texts = Record<string, string>;

const TEXT_FILE = new RegExp(`/texts/(\\w+)/(${AREAS.join('|')})\\.json$`);

export function readTexts(language: string, area: Area): Texts {
  const path = join(import.meta.dirname, 'src/language/texts', language, `${area}.json`);
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** Every language counts in Latin digits, as `DIGITS` has it. */
export function formatFor(language: string): MessageFormat {
  return new MessageFormat(`${language}-u-nu-latn`);
}

/** What a message takes, as the type of its parameter, or nothing. */
function parameterOf(message: string): string {
  const types = new Map<string, string>();
  function visit(token: Token): void {
    if (!('arg' in token)) return;
    if (token.type === 'plural') types.set(token.arg, 'number');
    else if (!types.has(token.arg)) types.set(token.arg, 'string | number');
    if ('cases' in token) token.cases.flatMap(({ tokens }) => tokens).forEach(visit);
  }
  parse(message).forEach(visit);
  const fields = [...types].sort().map(([name, type]) => `${name}: ${type}`);
  return fields.length ? `{ ${fields.join('; ')} }` : '';
}

/** Where a translation is not valid for its language, or does not match the English. */
export function faultsIn(texts: Texts, language: string, english: Texts): string[] {
  return Object.keys({ ...english, ...texts }).flatMap((key) => {
    const [message, original] = [texts[key], english[key]];
    if (!message) return `${key} is missing`;
    if (!original) return `${key} is not in English`;
    try {
      formatFor(language).compile(message);
    } catch (error) {
      return `${key}: ${(error as Error).message}`;
    }
    const [taken, wanted] = [parameterOf(message), parameterOf(original)];
    return taken === wanted
      ? []
      : `${key} takes ${taken || 'nothing'}, and in English ${wanted || 'nothing'}`;
  });
}

/** The source of `src/language/english.d.ts`. */
export function declareTexts(): string {
  const interfaces = AREAS.map((area) => {
    const members = Object.entries(readTexts('en', area)).map(([key, message]) => {
      const parameter = parameterOf(message);
      return `  ${key}: ${parameter ? `(values: ${parameter}) => string` : 'string'};\n`;
    });
    return `export interface ${area} {\n${members.join('')}}\n`;
  });
  return ['// Made by `npm run texts`: change texts/en, not this file.', ...interfaces].join('\n');
}

/** Makes each file of texts a module of functions, so that no browser parses a message. */
export const compileTexts: Plugin = {
  name: 'compile-texts',
  transform: {
    filter: { id: TEXT_FILE },
    handler(_, id) {
      const [, language, area] = TEXT_FILE.exec(id) as unknown as [string, string, Area];
      const texts = readTexts(language, area);
      const faults = faultsIn(texts, language, readTexts('en', area));
      if (faults.length) this.error(faults.join('\n'));
      // The library's messages travel with the first round's texts, in one request.
      const library =
        area === 'game' ? `export { ${language} as game } from '@hangman-kit/ui/messages';` : '';
      return {
        code: library + compileModule(formatFor(language), texts),
        moduleType: 'js',
        map: null,
      };
    },
  },
};
