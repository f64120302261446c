import { es } from '@hangman-kit/core/alphabets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failure, pairs } from './fixtures/describe.ts';
import { parseWordList } from './index.ts';

// prettier-ignore
test.each([
  ['title', [1], 'Year 4 spellings\ncat\ndog', 'cat/dog', 'Year 4 spellings/cat/dog'],
  ['title', [1], 'Pets\ncat\ndog', 'Pets/cat/dog', 'cat/dog'],
  ['title', [1], 'Wortschatz;Woche 3\nrot;red\nblau;blue', 'rot>red/blau>blue', 'Wortschatz>Woche 3/rot>red/blau>blue'],
  ['header', [1], 'mot - word\nchat - cat', 'mot>word/chat>cat', 'chat>cat'],
  ['header', [1], 'front,back\nup,down', 'up>down', 'front>back/up>down'],
  ['header', [1], 'Beast;Noise\ncat;purr\ndog;bark', 'Beast>Noise/cat>purr/dog>bark', 'cat>purr/dog>bark'],
  ['separator', [1, 2], 'cat (A pet)\ndog (Barks)', 'cat>A pet/dog>Barks', 'cat (A pet)/dog (Barks)'],
  ['separator', [1, 2], 'old cat@@naps\nbig dog@@barks', 'old cat>naps/big dog>barks', 'old cat@@naps/big dog@@barks'],
  ['separator', [1, 3], 'cat\nit has fur\ndog\nit can bark', 'cat>it has fur/dog>it can bark', 'cat/it has fur/dog/it can bark'],
  ['hint-in-word', [1, 2], 'Cat-Katze\nDog-Hund', 'Cat-Katze/Dog-Hund', 'Cat>Katze/Dog>Hund'],
  ['hint-in-word', [2], 'a - one\nb-two\nc - three', 'a>one/b-two/c>three', 'a>one/b>two/c>three'],
  ['hint-in-word', [3], 'a;one\nb;two\nc,three', 'a>one/b>two/c,three', 'a>one/b>two/c>three'],
  ['columns', [1, 2], 'It tells time,clock\nYou sleep there,bed', 'It tells time>clock/You sleep there>bed', 'clock>It tells time/bed>You sleep there'],
  ['columns', [1, 2, 3], 'pet,cat\npet,dog\nbird,owl', 'pet>cat/bird>owl', 'cat>pet/dog>pet/owl>bird'],
  ['columns', [2], 'Spanish;English\ngato;cat', 'cat>gato', 'gato>cat'],
  ['hint-column', [1, 2], 'old cat;le chat;el gato\nbig dog;le chien;el perro', 'old cat>le chat/big dog>le chien', 'old cat>el gato/big dog>el perro'],
  ['heading', [1, 5], 'Pets\ncat - purrs\ndog - barks\n\nSky\nsun - hot\nmoon - pale', 'cat>purrs/dog>barks/sun>hot/moon>pale', 'Pets/cat>purrs/dog>barks/Sky/sun>hot/moon>pale'],
  ['bullets', [1, 2], '-est - the most\n-less - without', '-est>the most/-less>without', 'est>the most/less>without'],
  ['bullets', [2], 'wren\nrhythm*\nlark', 'wren/rhythm*/lark', 'wren/rhythm/lark'],
  ['every-cell', [2, 3], 'Word,,\na,b,c\nd,e,f', 'a/b/c/d/e/f', 'a>b/d>e'],
  ['every-cell', [1], 'cat dog hen fox', 'cat dog hen fox', 'cat/dog/hen/fox'],
  ['every-cell', [1], 'cat, gato', 'cat/gato', 'cat>gato'],
  ['brackets', [2], 'sit\nto take (a seat)\nstand', 'sit/to take (a seat)/stand', 'sit/to take>(a seat)/stand'],
  ['brackets', [1], 'lever [qch];to lift\nvoir;to see', 'lever [qch]>to lift/voir>to see', 'lever>[qch] to lift/voir>to see'],
  ['bullets', [1], '["1. cat", "2. dog"]', '1. cat/2. dog', 'cat/dog'],
  ['brackets', [1], 'cat /kæt/ - pet\ndog - pet', 'cat /kæt/>pet/dog>pet', 'cat>/kæt/ pet/dog>pet'],
  ['every-cell', [1, 2], 'pets: a, b, c\nbirds: d, e, f', 'pets>a, b, c/birds>d, e, f', 'a/b/c/d/e/f'],
  ['every-cell', [1, 2], 'a b c d e f g h\ni j k l m n o p', 'a/b/c/d/e/f/g/h/i/j/k/l/m/n/o/p', 'a b c d e f g h/i j k l m n o p'],
  ['hint-in-word', [1, 2], 'abate v. lessen\nbenign adj. kind', 'abate v. lessen/benign adj. kind', 'abate>v. lessen/benign>adj. kind'],
  ['header', [1], 'Country,Capital\nPeru,Lima\nItaly,Rome', 'Peru>Lima/Italy>Rome', 'Country>Capital/Peru>Lima/Italy>Rome'],
  ['html', [1], '<b>cat</b>\tpet\ndog\tpet', 'cat>pet/dog>pet', '<b>cat</b>>pet/dog>pet'],
])('%s on lines %j of %j', (kind, lines, text, likelier, other) => {
  const report = parseWordList(text);
  expect(pairs(report)).toBe(likelier);
  expect(report.doubts).toEqual([{ kind, lines, options: expect.anything() }]);

  const settled = parseWordList(text, report.doubts[0].options);
  expect(pairs(settled)).toBe(other);
  expect(settled.doubts.map((doubt) => doubt.kind)).not.toContain(kind);
});

test.each([
  ['unlike', 3, 'cat\ndog\nIt is red and sly.\nowl'],
  ['unlike', 3, 'cat;pet\ndog;pet\nWeek 4;\nowl;bird'],
  ['unlike', 3, 'cat\ndog\nFRUIT\npear\nplum'],
  ['unlike', 3, 'cat\ndog\nChallenge words\nrhythm'],
  ['unlike', 2, 'cat\ta pet\nthat purrs\ndog\tbarks\nhen\tclucks'],
  ['left-out', 5, '| Word | Hint |\n|---|---|\n| cat | pet |\n\n- dog'],
])('%s on line %i of %j only asks for a look', (kind, line, text) => {
  expect(parseWordList(text).doubts).toEqual([{ kind, lines: [line] }]);
});

test.each([
  'ice cream\ncat\nwell-known\nand/or',
  'France\nSpain\nNew Zealand\nPeru',
  'Better late than never\nEasy come, easy go\nLook before you leap',
  'Spider;It has 8 legs\nAnt;It has 6 legs\nDog;It barks',
  'Hund,dog\nKatze,cat\nlaufen,to run',
  'over the moon - glad\nunder the weather - ill\nin hot water - troubled',
  'la mer : the sea\nle ciel : the sky\nla lune : the moon',
  'Leonardo da Vinci\nGiotto\nSandro Botticelli\nCaravaggio',
  'Kyiv,the capital\ncat,a pet\ndog,it barks\nowl,a bird',
  'word,level\ncat,easy\ndog,hard',
])('%j is clean', (text) => expect(parseWordList(text).doubts).toEqual([]));

test('a title and a language are passed on', () => {
  expect(parseWordList('Semana 3\nEnglish;Español\ncat;gato', { alphabet: es })).toMatchObject({
    words: [{ word: 'gato', hint: 'cat' }],
    lines: [3],
    title: 'Semana 3',
    language: 'es',
    doubts: [],
  });
  expect(parseWordList('word (Polish),hint\nkot,cat').language).toBe('pl');
});

/** Each `¤` becomes a piece of text of its own. */
const documents = fc.oneof(
  fc
    .array(
      fc
        .array(
          fc.constantFrom(
            ...['¤', '¤', '¤', '¤', '¤', '¤', ',', ';', '\t', ' - ', ': ', ' ', '"', '|', '(¤)'],
            ...[
              '- ',
              '1. ',
              '# ',
              '> ',
              '**¤** ',
              '  ',
              'word',
              'hint',
              'Week 3',
              '---',
              '\n```\n',
            ],
          ),
          { maxLength: 6 },
        )
        .map((pieces) => pieces.join('')),
      { maxLength: 8 },
    )
    .map((lines) => lines.join('\n')),
  fc
    .letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constant('¤'),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('word', 'words', 'hint', 'x', 'y'), tie('value')),
      ),
    }))
    .value.map((value) => JSON.stringify([value].flat(), null, 1)),
);

test('each piece of text ends up in a word, a hint, or something that the report names', () => {
  let refusals = 0;
  fc.assert(
    fc.property(documents, (template) => {
      const pieces = [];
      const text = template.replace(/¤/g, () => pieces[pieces.push(`q${pieces.length}z`) - 1]);
      let report;
      try {
        report = parseWordList(text);
      } catch (error) {
        expect(error).toEqual(failure('empty'));
        return void refusals++;
      }
      const { words, skipped, headings, unusedColumns, layout } = report;
      const inColumns = unusedColumns.map((wordColumn) => {
        try {
          return parseWordList(text, { ...layout, wordColumn, hintColumn: null });
        } catch (error) {
          return error.skipped;
        }
      });
      const named = JSON.stringify([words, skipped, headings, inColumns]);
      expect(pieces.filter((piece) => !named.includes(piece))).toEqual([]);
    }),
    { numRuns: 3000 },
  );
  // About one in six of these documents is all headings and marks.
  expect(refusals).toBeLessThan(600);
});
