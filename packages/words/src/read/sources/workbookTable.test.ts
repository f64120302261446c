import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/universal';
import { failure, pairs } from '../fixtures/describe.ts';
import { readWordList } from '../index.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const PETS = [
  ['Word', 'Hint'],
  ['cat', 'A pet'],
  ['dog', 'Barks'],
];

async function workbook(sheets, edits = {}) {
  const written = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  const blob = await writeWorkbook(written).toBlob();
  const parts = unzipSync(new Uint8Array(await blob.arrayBuffer()));
  for (const [name, edit] of Object.entries(edits)) {
    const edited = edit(strFromU8(parts[name]));
    expect(edited).not.toBe(strFromU8(parts[name]));
    parts[name] = strToU8(edited);
  }
  return new Blob([zipSync(parts, { level: 1 })]);
}

test('the first sheet with a header is read, and the others are named', async () => {
  const file = await workbook({
    Cover: [['Class 4b']],
    'Week 3': [['Spellings'], [], ['No', 'Clue', 'Word'], [1, 'A pet', 'cat'], [2, 'A year', 1984]],
    'Week 4': [['dog']],
  });
  expect(await readWordList(file)).toMatchObject({
    words: [{ word: 'cat', hint: 'A pet' }],
    title: 'Spellings',
    doubts: [],
    skipped: [{ line: 5, text: '1984' }],
    unusedSheets: ['Cover', 'Week 4'],
  });
  expect(pairs(await readWordList(file, { sheet: 'Week 4' }))).toBe('dog');
});

test('a scrap with a header does not win over a long list, but is offered', async () => {
  const list = [...'abcdefgh'].map((letter) => [letter.repeat(3)]);
  const report = await readWordList(await workbook({ Scrap: PETS.slice(0, 2), List: list }));
  expect(report.words).toHaveLength(8);
  expect(report.doubts).toEqual([{ kind: 'sheet', lines: [], options: { sheet: 'Scrap' } }]);
});

test.each([
  ['hidden', 'xl/workbook.xml', (xml) => xml.replace('name="Old"', 'name="Old" state="hidden"')],
  [
    'a chart',
    'xl/_rels/workbook.xml.rels',
    (xml) => xml.replace('relationships/worksheet"', 'relationships/chartsheet"'),
  ],
])('a sheet that is %s is not a list', async (_, part, edit) => {
  const file = await workbook({ Old: [PETS[0], ['stale', 'Old']], Now: PETS }, { [part]: edit });
  const report = await readWordList(file);
  expect(pairs(report)).toBe('cat>A pet/dog>Barks');
  expect(report).toMatchObject({ doubts: [], unusedSheets: [] });
});

test('cells stay as written', async () => {
  const rows = [PETS[0], ['Easter', '5. April'], ['-ed', 'v. in the past'], ['a - b', '- 2']];
  expect(pairs(await readWordList(await workbook({ rows })))).toBe(
    'Easter>5. April/-ed>v. in the past/a - b>- 2',
  );
});

test('a painted cell in the last row, or a bad date, costs no other cell', async () => {
  const rows = [...PETS, ['today', { value: new Date(0), format: 'dd/mm/yyyy' }], ['never', 7]];
  const edit = (xml) =>
    xml
      .replace('<v>25569</v>', '<v>1e300</v>')
      .replace(/<c r="B5"[^>]*><v>7/, '<c r="B5" t="d"><v>soon')
      .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row>$&');
  expect(pairs(await readWordList(await workbook({ rows }, { [SHEET]: edit })))).toBe(
    'cat>A pet/dog>Barks/today>###/never>soon',
  );
});

test.each([
  ['unpacks past 50 MB', (xml) => xml + '<a/>'.repeat(13 * 1024 * 1024)],
  ['has a text of megabytes', (xml) => xml.replace('<v>', `<v>${'1'.repeat(2e6)}`)],
  ['has a far-off cell', (xml) => xml.replace('r="3"', 'r="999999"').replace('B3', 'XFD999999')],
])('a workbook that %s is refused', async (_, edit) => {
  const file = await workbook({ PETS }, { [SHEET]: edit });
  await expect(readWordList(file)).rejects.toEqual(failure('too-large'));
});
