import { readFileSync } from 'node:fs';
import * as alphabets from '@hangman-kit/core/alphabets';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import expected from './fixtures/expected.json';
import { failure, pairs } from './fixtures/describe.ts';
import { parseWordList, readWordList, WordListError } from './index.ts';

const fixture = (name) =>
  new File([readFileSync(new URL(`fixtures/${name}`, import.meta.url))], name);

test.each(Object.entries(expected))('%s', async (name, right) => {
  const alphabet = alphabets[right.alphabet];
  const error = right.error ?? right.errorWithoutOptions;
  if (error)
    await expect(readWordList(fixture(name), { alphabet })).rejects.toEqual(failure(error));
  if (right.error) return;

  const options = { alphabet, ...right.options };
  const report = await readWordList(fixture(name), options);
  expect(report.words).toEqual(right.words);
  expect(report.doubts).toEqual([]);
  expect(report.unusedColumns).toEqual(right.unusedColumns ?? []);
  if (right.skippedLines)
    expect(report.skipped.map(({ line }) => line)).toEqual(right.skippedLines);
  expect(await readWordList(fixture(name), { ...options, ...report.layout })).toEqual(report);
});

describe('the same list, saved another way', () => {
  test.each([
    'word,hint\r\ncat,A pet\r\nice cream,"Cold, sweet"\r\n',
    '\ufeffWORD;HINT\rcat;A pet\r\r;\rice cream;Cold, sweet',
    'sep=;\nWord ; Hint (optional)\ncat ; A pet\nice cream ; Cold, sweet',
    'Week 3\nClass 4b,Autumn\n\nNo.,Clue,Spelling word,Level\n1,A pet,cat,easy\n2,"Cold, sweet",ice cream,hard',
    'Week 3 words\n\ncat\tA pet\nice cream\tCold, sweet',
    'word,hint\ncat,A pet\nice cream,Cold, sweet',
    'word, hint\n"cat", "A pet"\n"ice cream", "Cold, sweet"',
    'word;hint\n"cat;A pet\nice cream;Cold, sweet',
    'word,hint\ncat,"A\npet"\nice cream,"Cold,\n\nsweet"',
    '1\tcat\tA pet\n2\tice cream\tCold, sweet',
    '•\tcat – A pet\n•\tice cream – Cold, sweet',
    '# Words\n- **cat**: A pet\n- **ice cream**: Cold, sweet',
    '| Item | Note |\n| --- | :-: |\n| cat | A pet |\n| ice cream | Cold, sweet |',
    'cat- A pet\nice cream -Cold, sweet',
    'cat:A pet\nice cream: Cold, sweet',
    'cat -> A pet\nice cream → Cold, sweet',
    'cat ..... A pet\nice cream / Cold, sweet',
    'cat         A pet\nice cream   Cold, sweet',
    'cat - A pet\nice cream: Cold, sweet',
    '1 - cat - A pet\n2 - ice cream - Cold, sweet',
    'Key term;What it means\ncat;A pet\nice cream;Cold, sweet',
    'Englisch;Deutsch\ncat;A pet\nice cream;Cold, sweet',
    'cat = A pet\nice cream = Cold, sweet',
    'cat\tA pet;ice cream\tCold, sweet;',
    'English;Japanese\ncat;A pet\nice cream;Cold, sweet',
    '#;English;Suomi\n1;cat;A pet\n2;ice cream;Cold, sweet',
    'Front,Back\ncat,A pet\nice cream,"Cold, sweet"',
    'Words of the week;\ncat;A pet\nice cream;Cold, sweet',
    'Word,Hint,,Word,Hint\ncat,A pet,,ice cream,"Cold, sweet"',
    'Word #,Spelling word,Example\n1,cat,A pet\n2,ice cream,"Cold, sweet"',
    '{"words": ["cat", "ice cream"], "hints": ["A pet", "Cold, sweet"]}',
    '|Word|Hint|\n|---|---|\n|cat|A pet|\n\n|Hint|Word|\n|---|---|\n|Cold, sweet|ice cream|',
    'Pets;\n;\ncat;A pet\nice cream;Cold, sweet',
    'word,hint\ncat,A pet\nword,hint\nice cream,"Cold, sweet"',
    '"word,hint"\n"cat,A pet"\n"ice cream,""Cold, sweet"""',
    'word,hint;;\ncat,A pet;;\nice cream,"Cold, sweet";;',
    'cat - A pet\n"ice cream - Cold, sweet"',
    '* **cat** `A pet`\n* **ice cream** Cold, sweet',
    '- cat\n\n> A pet\n\n- ice cream\n\n> Cold, sweet',
    '- cat\n  - A pet\n- ice cream\n  Cold, *sweet*',
    '## Monday\n\nLearn these by heart\n\n1. [cat](cat.html) - A pet\n\n## Friday\n\n1. ice cream - Cold, sweet',
    '- Things\n  - cat: A pet\n  - ice cream: Cold, sweet',
    'Here it is:\n```\nword,hint\ncat,A pet\nice cream,"Cold, sweet"\n```',
    '| English | IPA | Dansk |\n|---|---|---|\n| cat | /kæt/ | A pet |\n| ice cream | /aɪs/ | Cold, sweet |',
    '#for Friday\n#separator:Pipe\n#html:true\n#columns:Clue|Word\nA&nbsp;pet|<i>cat</i>\nCold,<br>sweet|ice cream',
    'tags:home\ncat\tA pet\nice cream\tCold, sweet',
    '{"cat": {"hint": "A pet"}, "ice cream": {"hint": "Cold, sweet"}}',
    '[[{"word": "cat", "hint": "A pet"}], ["ice cream", "Cold, sweet"]]',
    '{"a1": {"word": "cat", "clue": "A pet"}, "a2": {"word": "ice cream", "clue": "Cold, sweet"}}',
    '```csv\ncat;A pet\nice cream;Cold, sweet\n```',
    '```json\n// Week 3\n[["cat", "A pet\\u0000"], ["ice cream", "Cold, sweet"]]\n```',
    '{"cat": "A pet", "ice cream": "Cold, sweet"}',
    '{"lives": 6, "theme": {"name": "dark"}, "words": {"cat": "A pet", "ice cream": "Cold, sweet"}}',
    'tags:home\ncat;A pet\nice cream;Cold, sweet',
    '[["word", "hint"], ["cat", "A pet"], ["ice cream", "Cold, sweet"]]',
    '{"title": "Week 3", "words": [{"id": 1, "Hint": "A pet", "Word": "cat"}, {"Word": "ice cream", "Hint": "Cold, sweet"}]}',
  ])('%j', (text) => {
    const report = parseWordList(text);
    expect(pairs(report)).toBe('cat>A pet/ice cream>Cold, sweet');
    expect(report.doubts).toEqual([]);
    expect(parseWordList(text, report.layout)).toEqual(report);
  });
});

describe('what is assumed', () => {
  test.each([
    ['cat dog bird', 'cat dog bird'],
    ['Easy come, easy go', 'Easy come, easy go'],
    ['cat, dog', 'cat/dog'],
    ['cat,A pet', 'cat>A pet'],
    ['cat, dog, ice cream', 'cat/dog/ice cream'],
    ['cat,A pet\ndog\nbird\nfish', 'cat>A pet/dog/bird/fish'],
    ['cat\nword\ndog', 'cat/word/dog'],
    ['Word\ncat\ndog', 'cat/dog'],
    ['Week 3\nWords\ncat\ndog', 'cat/dog'],
    ['ice cream\n\ncat\ndog', 'ice cream/cat/dog'],
    ['answer,A reply\ncat,A pet', 'answer>A reply/cat>A pet'],
    [
      'cat,A pet\nterm,Word or description\ndog,Barks',
      'cat>A pet/term>Word or description/dog>Barks',
    ],
    ['word,hint,level\ncat,,easy\ndog,,hard', 'cat/dog'],
    ['1. cat\t3. owl\n2. dog    4. emu', 'cat/owl/dog/emu'],
    ['cat, dog, owl,\ncow, hen, pig', 'cat/dog/owl/cow/hen/pig'],
    ['This week: cat, dog, owl', 'cat/dog/owl'],
    ['Spelling List\nName: ______\n1. cat\n2. dog', 'cat/dog'],
    ['i. cat\nii. dog\n☐ owl\n-emu\no\then\n•\tpig\n١. cow', 'cat/dog/owl/emu/hen/pig/cow'],
    ['“cat”, “dog”, “owl”', 'cat/dog/owl'],
    ['cat، dog، owl', 'cat/dog/owl'],
    ['Week 1\tWeek 2\ncat\tdog\nowl\temu', 'cat/dog/owl/emu'],
    ['#separator:tab\n#html:false\ncat [sound:c.mp3]\tA {{c1::pet}}', 'cat>A pet'],
    ['well-known\nice cream\nand/or\nWait... what', 'well-known/ice cream/and/or/Wait... what'],
    [
      'hot,cold\nfront,back\nquestion,answer\nup,down',
      'hot>cold/front>back/question>answer/up>down',
    ],
    ['1 cat\n2 dog', 'cat/dog'],
    ['101 Dalmatians\n1,000 years', '101 Dalmatians/1,000 years'],
    ['seven,7\neight,8', 'seven>7/eight>8'],
    ['over the moon - glad\nunder the weather - ill', 'over the moon>glad/under the weather>ill'],
    ['ruler\t12" long\nnail\t2" long', 'ruler>12" long/nail>2" long'],
    ['hi\t"Hello" for short\nbye\tA wave', 'hi>"Hello" for short/bye>A wave'],
    ['-ing,A suffix\n-ed,The past', '-ing>A suffix/-ed>The past'],
    ['25. Dezember;Christmas\n6. Januar;Epiphany', '25. Dezember>Christmas/6. Januar>Epiphany'],
    ['cat|pet;owl|bird;emu;hen|bird', 'cat>pet/owl>bird/emu/hen>bird'],
    [
      '#separator:tab\n{{c1::Oslo::city}} is in {{c2::Norway}}\t',
      'Oslo>… is in …/Norway>… is in …',
    ],
    ['1,cat,3,owl\n2,dog,4,emu', 'cat/dog/owl/emu'],
    ['word,count\nthe,231\nof,131', 'the/of'],
    ['# Terms\n## Owl\nIt hoots.\n## Emu\nIt runs.', 'Owl>It hoots./Emu>It runs.'],
    ['French,français\nGerman,allemand', 'French>français/German>allemand'],
    ['cat,\ndog,barks\nowl,hoots', 'cat/dog>barks/owl>hoots'],
    ['ant, bee, cat, dog, eel\nfox, gnu, hen, ibis', 'ant/bee/cat/dog/eel/fox/gnu/hen/ibis'],
  ])('%j', (text, result) => expect(pairs(parseWordList(text))).toBe(result));

  test('options overrule it', () => {
    expect(pairs(parseWordList('cat dog bird', { separator: ' ' }))).toBe('cat/dog/bird');
    expect(pairs(parseWordList('word,hint\na,b', { header: false, wordColumn: 1 }))).toBe(
      'hint>word/b>a',
    );
    expect(pairs(parseWordList('a,b\nc,d', { everyCell: true }))).toBe('a/b/c/d');
    expect(pairs(parseWordList('a,b\nc,d', { separator: null }))).toBe('a,b/c,d');
  });
});

describe('what is left out', () => {
  test('has its line and reason', () => {
    const report = parseWordList(
      `Week 3\nword,hint\ncat,"A\npet"\n,Lonely\nCAT\n${'a'.repeat(201)}\ndog,${'x'.repeat(501)}\nowl,${'x'.repeat(500)}`,
    );
    expect(report.headings).toEqual([
      { line: 1, text: 'Week 3' },
      { line: 2, text: 'word, hint' },
    ]);
    expect(report.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '5 nothing-to-guess',
      '6 duplicate',
      '7 too-long',
      '8 too-long',
    ]);
  });

  test.each([
    ['side-by-side', [1, 2], 'Word,Hint,Word,Hint\ncat,pet,owl,bird'],
    ['quoted-row', [1, 2], '"word,hint"\n"cat,pet"'],
    ['spilt-hint', [3], 'word,hint\ncat,pet\nowl,small, wise'],
  ])('or is mended is reported: %s', (kind, lines, text) =>
    expect(parseWordList(text).repairs).toEqual([{ kind, lines }]),
  );

  test('has its line in JSON too', () => {
    expect(
      parseWordList('[\n"cat",\n\n"1984",\n"c\\u0061t"\n]').skipped.map(({ line }) => line),
    ).toEqual([4, 5]);
  });

  test('is on the error when nothing is left', () => {
    expect(() => parseWordList('кот')).toThrow(
      expect.objectContaining({
        code: 'empty',
        skipped: [{ line: 1, text: 'кот', reason: 'nothing-to-guess' }],
      }),
    );
  });
});

describe('refusals', () => {
  test.each([
    ['empty', new Blob([' \n\n'])],
    ['empty', new Blob(['Week 3\nword,hint\n'])],
    ['format', new Blob(['%PDF-1.7\n', Uint8Array.of(0xe2, 0xe3)])],
    ['format', new Blob([zipSync({ 'word/document.xml': strToU8('<w/>') })])],
    ['format', new Blob(['{\\rtf1 cat}'])],
    ['empty', new Blob([JSON.stringify(['"'.repeat(2e6)])])],
    ['format', new Blob(['["cat", "do'])],
    ['format', new File([Uint8Array.of(0x49, 0x44, 0x33, 0xff)], 'song.mp3')],
    ['encoding', new File([Buffer.from('cat', 'utf16le')], 'words.txt')],
    ['format', new Blob(['const words = [\n  "cat",\n];'])],
    ['format', new Blob(['2\ncat/SM\ndog/S\n'])],
    ['format', new Blob(['['.repeat(100_000)])],
    ['format', new Blob(['> '.repeat(100_000)])],
    ['empty', new Blob(['a' + '\u0301\u0316'.repeat(80_000)])],
    ['too-large', new Blob([new Uint8Array(10 * 1024 * 1024 + 1)])],
    ['too-large', new Blob(['a\n'.repeat(200_001)])],
    ['too-large', new Blob(['a,'.repeat(200_001)])],
  ])('%s %#', (code, file) => expect(readWordList(file)).rejects.toEqual(failure(code)));

  const archive = (name, text = '<x/>') => zipSync({ [name]: strToU8(text) }, { level: 0 });
  test.each([
    ['Word', archive('word/document.xml')],
    ['PowerPoint', archive('ppt/slides/slide1.xml')],
    ['OpenDocument', archive('mimetype', 'application/vnd.oasis.opendocument.spreadsheet')],
    ['H5P', archive('h5p.json', '{}')],
    ['Office 97–2003', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1)],
    ['PDF', '%PDF-1.7'],
    ['Moodle XML', '<?xml version="1.0"?>\n<quiz>\n<question/></quiz>'],
    ['HTML', '<!DOCTYPE html>\n<html><body>cat</body></html>'],
    ['Hunspell', '3\nwren/sm\nlark/s\nowl\n'],
  ])('%s is named, with what to do', (format, content) =>
    expect(readWordList(new Blob([content]))).rejects.toMatchObject({
      code: 'format',
      format,
      message: `${format} files cannot be read. Save the list as CSV, or copy its words and paste them.`,
    }),
  );

  test('broken JSON names its cause and its line', () => {
    expect(() => parseWordList('[\n"cat",\n"dog",\n]')).toThrow(
      expect.objectContaining({
        line: 3,
        message: expect.stringContaining('comma after the last'),
      }),
    );
    expect(() => parseWordList('[\n"cat"\n"dog"]')).toThrow(
      expect.objectContaining({ line: 3, message: expect.stringContaining('missing comma') }),
    );
  });

  test('a fence comes off a file of any name', async () => {
    const file = new File(['```\n#separator:comma\ncat,pet\n```'], 'words.csv');
    expect(pairs(await readWordList(file))).toBe('cat>pet');
  });

  test('a byte order mark names the encoding', async () => {
    const file = new Blob([Buffer.from('\ufeffMot\tIndice\r\ncœur\tIl bat', 'utf16le')]);
    expect(pairs(await readWordList(file))).toBe('cœur>Il bat');
  });

  test('120,000 cards on one line are read', () => {
    const cards = Array.from({ length: 120_000 }, (_, index) => `a${index},a short hint`);
    expect(parseWordList(cards.join(';')).words).toHaveLength(120_000);
  });

  test('200,000 entries under a header are read', () => {
    const rows = Array.from({ length: 200_000 }, (_, index) => `a${index}`);
    expect(parseWordList(`word\n${rows.join('\n')}`).words).toHaveLength(200_000);
  });

  test('no input fails with anything but a WordListError', async () => {
    const piece = fc.constantFrom(
      ...'",;\t\n\r|-:=# []{}1aé',
      'word',
      'hint',
      '#separator:',
      '#html:true\n',
      'sep=',
      '---',
      'PK\x03\x04',
    );
    const text = fc.oneof(
      fc.string({ unit: piece, maxLength: 40 }),
      fc.json(),
      fc.string({ unit: 'binary' }),
    );
    const options = fc.record(
      {
        separator: fc.option(piece),
        header: fc.boolean(),
        everyCell: fc.boolean(),
        wordColumn: fc.nat(4),
        hintColumn: fc.option(fc.nat(4)),
      },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), options, async (content, chosen) => {
        const result = await readWordList(new Blob([content]), chosen).catch((error) => error);
        if (!(result instanceof WordListError)) expect(result.words.length).toBeGreaterThan(0);
      }),
      { numRuns: 2000 },
    );
  });
});
