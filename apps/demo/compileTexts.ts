// The demo's texts are ICU messages, in `src/language/texts/<language>/<area>.json`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse, type Token } from '@messageformat/parser';
import { normalizePath, type Plugin } from 'vite';

export const AREAS = ['game', 'pages', 'lists'] as const;
type Area = (typeof AREAS)[number];
type Texts = Record<string, string>;

const TEXT_FILE = new RegExp(`/texts/(\\w+)/(${AREAS.join('|')})\\.js(?:on)?$`);

function pathOf(language: string, area: Area): string {
  return join(import.meta.dirname, 'src/language/texts', language, `${area}.json`);
}

function placeOf(id: string): [language: string, area: Area] {
  return TEXT_FILE.exec(id)!.slice(1) as [string, Area];
}

export function readTexts(language: string, area: Area): Texts {
  return JSON.parse(readFileSync(pathOf(language, area), 'utf8'));
}

/** Every language counts in Latin digits, as `DIGITS` has it. */
export function formatFor(language: string): MessageFormat {
  return new MessageFormat(`${language}-u-nu-latn`);
}

type Argument = Extract<Token, { arg: string }>;

function argumentsIn(tokens: Token[]): Argument[] {
  return tokens.flatMap((token) => {
    const inner = 'cases' in token ? token.cases.flatMap((each) => argumentsIn(each.tokens)) : [];
    return 'arg' in token ? [token, ...inner] : [];
  });
}

/** The names of a message's arguments, and for each whether it chooses a plural form. */
function signatureOf(message: string): [name: string, isPlural: boolean][] {
  const all = argumentsIn(parse(message));
  const names = [...new Set(all.map(({ arg }) => arg))].sort();
  return names.map((name) => [
    name,
    all.some(({ arg, type }) => arg === name && type === 'plural'),
  ]);
}

function describe(message: string): string {
  const names = signatureOf(message).map(([name, isPlural]) =>
    isPlural ? `{${name}, plural}` : `{${name}}`,
  );
  return names.join(' ') || 'nothing';
}

/** The plural forms that a count can need. */
function formsOf(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))])];
}

function missingForms(message: string, language: string): string[] {
  return argumentsIn(parse(message)).flatMap((token) =>
    token.type === 'plural'
      ? formsOf(language).filter((form) => token.cases.every(({ key }) => key !== form))
      : [],
  );
}

function faultIn(message: string, language: string, english: string): string | undefined {
  try {
    const forms = missingForms(message, language);
    if (forms.length) return `needs the plural forms: ${forms.join(', ')}`;
    formatFor(language).compile(message);
  } catch (error) {
    return `is not valid: ${(error as Error).message}`;
  }
  const [taken, wanted] = [describe(message), describe(english)];
  if (taken !== wanted) return `takes ${taken}, and in English ${wanted}`;
}

/** Where a translation is not valid for its language, or does not match the English. */
export function faultsIn(texts: Texts, language: string, english: Texts): string[] {
  return Object.keys({ ...english, ...texts }).flatMap((key) => {
    const [message, original] = [texts[key], english[key]];
    if (!message) return `${key} is missing or empty`;
    const fault = original ? faultIn(message, language, original) : 'is not in English';
    return fault ? `${key} ${fault}` : [];
  });
}

/** The source of `src/language/english.d.ts`. */
export function declareTexts(): string {
  const interfaces = AREAS.map((area) => {
    const members = Object.entries(readTexts('en', area)).map(([key, message]) => {
      const fields = signatureOf(message).map(
        ([name, isPlural]) => `${name}: ${isPlural ? 'number' : 'string | number'}`,
      );
      return `  ${key}: ${fields.length ? `(values: { ${fields.join('; ')} }) => string` : 'string'};\n`;
    });
    return `export interface ${area} {\n${members.join('')}}\n`;
  });
  return ['// Made by `npm run texts`: change texts/en, not this file.', ...interfaces].join('\n');
}

/** Makes each file of texts a module of functions, so that no browser parses a message. */
export const compileTexts: Plugin = {
  name: 'compile-texts',
  enforce: 'pre',
  resolveId: {
    filter: { id: TEXT_FILE },
    // The dev server leaves the imports of a module unresolved if its name ends in `.json`.
    handler: (id) => normalizePath(pathOf(...placeOf(id)).replace(/json$/, 'js')),
  },
  load: {
    filter: { id: TEXT_FILE },
    handler(id) {
      const [language, area] = placeOf(id);
      this.addWatchFile(pathOf(language, area));
      const texts = readTexts(language, area);
      const faults = faultsIn(texts, language, readTexts('en', area));
      if (faults.length) this.error(faults.join('\n'));
      // The library's messages travel with the first round's texts, in one request.
      const library =
        area === 'game' ? `export { ${language} as game } from '@hangman-kit/ui/messages';` : '';
      return library + compileModule(formatFor(language), texts);
    },
  },
};
