import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listToCsv } from '../../data/csv.ts';
import { decodeList, encodeList } from '../../data/link.ts';
import { NEW_LIST } from '../../data/listSchema.ts';
import { checkRows } from './checkRows.ts';
import { EVERY_MARKING, readWord } from './notation.ts';
import { notationQuestions, withAnswer } from './notationQuestions.ts';
import { readSource } from './readSource.ts';
import { reversed } from './reversed.ts';
import { withEdit } from './rows.ts';
import { withImport, withReading } from './sources.ts';
import { draftOf } from './useDraft.ts';

const read = (content, options = {}) =>
  readSource({ content, options, language: 'en', isFirst: true });
const pasted = async (content) =>
  withImport(
    draftOf(undefined),
    { id: 'a', name: '', isFirst: true, options: {} },
    await read(content),
  );
const open = (draft) =>
  notationQuestions(draft).flatMap(({ kind, answer }) => (answer === undefined ? kind : []));
const agreed = (draft) =>
  open(draft).reduce((each, kind) => ({ ...each, ...withAnswer(each, kind, true) }), draft);

test.each([
  ['de', 'der Hund', { before: 'der', word: 'Hund' }],
  ['de', 'der/die Angestellte', { before: 'der/die', word: 'Angestellte' }],
  ['de', 'dieser Hund', { word: 'dieser Hund' }],
  ['es', '(el) árbol', { before: 'el', word: 'árbol' }],
  ['es', 'coche / carro', { word: 'coche', accept: ['carro'] }],
  ['es', 'el coche / el carro', { before: 'el', word: 'coche', accept: ['carro', 'el carro'] }],
  ['es', 'bonito/a', { word: 'bonito', after: '-a' }],
  ['fr', 'heureux(se)', { word: 'heureux', after: '-se' }],
  ['de', 'der Hund, -e', { before: 'der', word: 'Hund', after: '-e' }],
  ['es', 'a veces', { word: 'a veces' }],
  ['fr', "l'arbre", { before: "l'", word: 'arbre' }],
  ['en', 'to take (a seat)', { before: 'to', word: 'take', after: 'a seat' }],
  ['en', 'colour/color', { word: 'colour', accept: ['color'] }],
  ['en', 'the early bird catches the worm', { word: 'the early bird catches the worm' }],
  ['en', '(un)happy', { word: '(un)happy' }],
  ['en', 'km/h', { word: 'km/h' }],
])('%s: %s', (language, cell, entry) => {
  expect(readWord(cell, EVERY_MARKING, language)).toEqual(entry);
  expect(readWord(cell, {}, language)).toEqual({ word: cell });
});

test.each([
  [
    'der Hund - dog\ndie Katze - cat',
    ['articles'],
    'der Hund',
    { before: 'der', word: 'Hund', hint: 'dog' },
  ],
  [
    '(el) árbol - tree\nniño - boy',
    ['brackets'],
    '(el) árbol',
    { before: 'el', word: 'árbol', hint: 'tree' },
  ],
  ['coche / carro\nniño\nsol', ['slashes'], 'coche / carro', { word: 'coche', accept: ['carro'] }],
  [
    'said - He said no.\nbecause - I left because it rained.',
    ['examples'],
    'said',
    { word: 'said', example: 'He said no.' },
  ],
])('%j is asked about, and is plain text until then', async (content, kinds, plain, entry) => {
  const draft = await pasted(content);
  expect([open(draft), checkRows(draft).words[0].word]).toEqual([kinds, plain]);
  expect([open(agreed(draft)), checkRows(agreed(draft)).words[0]]).toEqual([[], entry]);
});

test('two words that differ only in their article both stay', async () => {
  expect(checkRows(agreed(await pasted('der See - lake\ndie See - sea'))).words).toHaveLength(2);
});

test('columns of articles and examples are found under any name, and an edited example stays', async () => {
  const content =
    'Wort;Artikel;Bedeutung;Satz\nBär;der;bear;Der Bär schläft.\nMaus;die;mouse;Die Maus ist klein.';
  const draft = await pasted(content);
  expect(checkRows(draft).words[0]).toEqual({
    word: 'Bär',
    before: 'der',
    hint: 'bear',
    example: 'Der Bär schläft.',
  });
  const edited = {
    ...draft,
    rows: withEdit(draft.rows, draft.rows.at(-1).id, { example: 'Eine Maus!' }),
  };
  const options = { exampleColumn: null };
  const without = withReading(edited, 'a', options, await read(content, options));
  expect(checkRows(without).words.map(({ example }) => example)).toEqual([undefined, 'Eine Maus!']);
});

test('any details survive the editor, a link and CSV, with nothing asked again', () => {
  const entry = fc.record(
    {
      word: fc.constantFrom('árbol', 'niño', 'por favor', 'sol', 'mar'),
      hint: fc.constantFrom('tree', '=one, "two"', 'A word for it'),
      example: fc.constantFrom('Mira el ___, Ana.', '=___!'),
      before: fc.constantFrom('el', 'la', 'muy'),
      after: fc.constantFrom('de', 'a alguien'),
      accept: fc.constantFrom(['carro'], ['auto', 'vehículo'], ['máquina', 'la máquina']),
    },
    { requiredKeys: ['word'] },
  );
  return fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(entry, { minLength: 1, selector: ({ word }) => word }),
      async (words) => {
        const list = { ...NEW_LIST, title: 'Semana 3', language: 'es', spelling: 'after', words };
        expect(await decodeList(await encodeList(list))).toEqual(list);
        for (const draft of [draftOf(list), await pasted(new File([listToCsv(list)], 'a.csv'))])
          expect([checkRows(draft).words, open(draft)]).toEqual([words, []]);
      },
    ),
    { numRuns: 300 },
  );
});

test('brackets and slashes in a list that was saved as plain text stay plain', () => {
  const words = [{ word: 'to take (a seat)' }, { word: 'yes / no' }, { word: 'a lot' }];
  const draft = draftOf({ ...NEW_LIST, title: '', language: 'en', words });
  expect([checkRows(draft).words, open(draft)]).toEqual([words, []]);
});

test('the other way round, the hints are asked for in their own language', () => {
  const words = [
    { word: 'coche', before: 'el', accept: ['carro'], hint: 'car', example: 'Mi coche' },
    { word: 'sol' },
  ];
  const draft = reversed({ words }, 'Back', 'en');
  expect([draft.language, checkRows(draft).words]).toEqual([
    'en',
    [{ word: 'car', hint: 'el coche / carro' }],
  ]);
  expect(reversed({ words: [{ word: 'cat', hint: 'кот' }] }, '', 'en').language).toBe('ru');
});

test('a column is one of examples though only half of them have their word', async () => {
  const { words } = checkRows(
    await pasted('Word,Hint,Use\nrun,Go fast,We run home.\ngo,Leave,She went away.'),
  );
  expect(words.map(({ example }) => example)).toEqual(['We run home.', 'She went away.']);
});
