import { existsSync } from 'node:fs';
import * as alphabets from '@hangman-kit/core/alphabets';
import * as messages from '@hangman-kit/ui/messages';
import { parseWordList } from '@hangman-kit/words/read';
import { expect, test } from 'vitest';
import { AREAS, readTexts } from '../apps/demo/compileTexts.ts';
import { keyboardRows } from '../apps/demo/src/language/keyboards.ts';
import { languages } from '../apps/demo/src/language/languages.ts';

const fromRoot = (path) => new URL(`../${path}`, import.meta.url);

test.each(Object.keys(alphabets))('%s has all that a language needs', (code) => {
  const folder = `apps/demo/src/language/texts/${code}`;
  const files = [
    `packages/ui/src/messages/${code}.ts`,
    `packages/words/generator/curation/names/${code}.json`,
    `packages/words/generated/packs/${code}/animals.ts`,
    `${folder}/pictureWords.ts`,
    ...[...AREAS, 'daily'].map((name) => `${folder}/${name}.json`),
  ];
  expect(
    files.filter((path) => !existsSync(fromRoot(path))),
    'missing files',
  ).toEqual([]);
  expect(languages, 'its code in language/languages.ts').toContain(code);
  expect(keyboardRows(code, code), 'its rows in language/keyboards.ts').toBeDefined();

  const { word, pasteExample } = { ...readTexts(code, 'pages'), ...readTexts(code, 'lists') };
  const list = `${messages[code].hint},${word}\n${pasteExample.replace(/^(.*) - (.*)$/gm, '$2,$1')}`;
  expect(
    parseWordList(list, { alphabet: alphabets[code] }),
    'its names for "word" and "hint" in read/table/vocabulary.ts',
  ).toMatchObject({
    layout: { header: true, wordColumn: 1 },
    words: { length: 2 },
    doubts: [],
  });
});
