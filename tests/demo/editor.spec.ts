import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectRows,
  link,
  open,
  saveList,
  test,
} from './player.ts';

const name = (page) => page.getByLabel('Name of the list');
const language = (page) => page.getByLabel('Language of the words');
const cell = (page, label) => page.getByRole('textbox', { name: label, exact: true });
const answer = (page, question, word) =>
  button(page.getByRole('group', { name: question }), word).click();

async function drop(page, fileName, content) {
  const dataTransfer = await page.evaluateHandle(
    ([bytes, fileName]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], fileName));
      return transfer;
    },
    [[...Buffer.from(content)], fileName],
  );
  await page.locator('body').dispatchEvent('drop', { dataTransfer });
}

const paste = (target, text) =>
  target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('each doubt is a question, and an answer keeps what was edited', async ({ page }) => {
  await open(page, 'edit');
  await drop(page, 'w.txt', 'Year 4 spellings\notter - It swims\nowl - It hoots\nbadger-It digs');
  await expect(name(page)).toHaveValue('Year 4 spellings');
  await expectAccessible(page);
  await cell(page, 'Hint 3').fill('Wise');
  await answer(page, /a word and its hint\?/, 'Yes');
  await expectRows(page, ['otter>It swims', 'owl>Wise', 'badger>It digs']);
  await answer(page, /Year 4 spellings.* a title\?/, 'No');
  await expectRows(page, ['Year 4 spellings', 'otter>It swims', 'owl>Wise', 'badger>It digs']);
  await expect(name(page)).toHaveValue('w');
  await expect(button(page, 'Yes')).toHaveCount(0);
  await button(page, 'Undo').click();
  await answer(page, /a title\?/, 'Yes');
  await expect(page.getByRole('status')).toHaveText('3 words');
});

test('the table is edited by keyboard, and all of it can be undone', async ({ page }) => {
  await open(page, 'edit');
  await cell(page, 'Word 1').focus();
  for (const keys of ['cat', '\t', 'A pet', '\n', 'dog', '\n', 'CAT']) {
    if (keys === '\t') await page.keyboard.press('Tab');
    else await page.keyboard.type(keys);
  }
  await expect(cell(page, 'Word 3')).toHaveAccessibleDescription('Left out: already in the list');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(cell(page, 'Word 1')).toBeFocused();
  await expectRows(page, ['dog', 'cat>A pet']);
  await button(page, 'Leave out: cat').click();
  await expectRows(page, ['dog', 'CAT']);
  await button(page, 'Put back: cat').click();
  await button(page, 'Swap columns').click();
  await expectRows(page, ['dog', 'A pet>cat', 'CAT']);
  await button(page, 'Clear').click();
  for (let step = 0; step < 5; step++) await page.keyboard.press('Control+z');
  await expectRows(page, ['cat>A pet', 'dog']);
});

test('an undone paste is gone, and a row that was mended swaps with the rest', async ({ page }) => {
  await open(page, 'edit');
  await page.locator('textarea').fill('wrong\nstuff');
  await button(page, 'Undo').click();
  await expect(page.locator('textarea')).toHaveValue('');
  await page.locator('textarea').fill('It has a trunk - elefant\nIt has stripes - zebra');
  await expect(page.getByRole('status')).toHaveText('2 words');
  await cell(page, 'Hint 1').fill('elephant');
  await answer(page, /the word to guess/, 'No');
  await expectRows(page, ['elephant>It has a trunk', 'zebra>It has stripes']);
});

test('saved words are never read again, and Cancel brings them back', async ({ page }) => {
  await saveList(page, '[["say \\"hi\\"", "a - b"], ["yak", "1. hairy"], ["ox", "big"]]');
  const saved = ['say "hi">a - b', 'yak>1. hairy', 'ox>big'];
  await link(page, 'Edit').click();
  await page.locator('textarea').fill('badger - It digs');
  await button(page, 'Add').click();
  await expect(page.getByRole('status')).toHaveText('4 words');
  await paste(cell(page, 'Word 1'), 'owl\tIt hoots\r\nemu\tIt runs\r\n');
  await expectRows(page, [...saved, 'badger>It digs', 'owl>It hoots', 'emu>It runs']);

  await button(page, 'Clear').click();
  await page.reload();
  await button(page, 'Cancel').click();
  await button(page, 'Throw away').click();
  await link(page, 'Edit').click();
  await expectRows(page, saved);
});

test('a file is not mixed with an abandoned draft unasked, and keeps its language', async ({
  page,
}) => {
  await open(page, 'edit');
  await drop(page, 'Semana.csv', 'niño;boy\nárbol;tree');
  await expect(language(page)).toHaveValue('es');
  await page.reload();
  await expectRows(page, ['niño>boy', 'árbol>tree']);
  await drop(page, 'Semaine.csv', Buffer.from('c\x9cur;heart\n\xe9t\xe9;summer', 'latin1'));
  await button(page, 'Start afresh').click();
  await page.getByRole('button', { name: 'cœur, été' }).click();
  await expectRows(page, ['cœur>heart', 'été>summer']);
  await expect(name(page)).toHaveValue('Semaine');
  await expect(language(page)).toHaveValue('fr');

  await language(page).selectOption('it');
  await button(page, 'Save').click();
  const copy = await downloaded(page);
  await open(page, 'edit');
  await drop(page, 'copy.csv', copy);
  await expect(language(page)).toHaveValue('it');
});

test('a workbook is read, and what cannot be read says why', async ({ page }) => {
  await open(page, 'edit');
  await drop(page, 'week.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('Use a .txt, .md, .csv');
  await drop(page, 'week.json', '[\n"cat",\n]');
  await expect(page.getByRole('alert')).toContainText('a mistake on line 2');
  const workbook = join(import.meta.dirname, '../../packages/words/src/read/fixtures/week.xlsx');
  await drop(page, 'Week 5.xlsx', readFileSync(workbook));
  await expect(page.getByRole('status')).toHaveText('2 words');
});

test('the teacher can overrule a reading that raised no doubt', async ({ page }) => {
  await open(page, 'edit');
  await paste(page.locator('body'), 'cat dog bird');
  await page.getByText('Change how it is read').click();
  await page.getByRole('combobox', { name: 'Separator' }).selectOption({ label: 'Space' });
  await expectRows(page, ['cat', 'dog', 'bird']);
});

test('a second tab follows the draft, and its work is not undone', async ({ page, context }) => {
  await open(page, 'edit');
  await cell(page, 'Word 1').fill('cat');
  const other = await context.newPage();
  await open(other, 'edit');
  await cell(other, 'Word 2').fill('dog');
  await expectRows(page, ['cat', 'dog']);
  await expect(button(page, 'Undo')).toHaveCount(0);
});

test('10,000 rows come a page at a time, and a read can be stopped', async ({ page, context }) => {
  await open(page, 'edit');
  const rows = Array.from({ length: 10_000 }, (_, index) => `w${index % 9999}\ta thing`);
  await paste(page.locator('body'), rows.join('\n'));
  await expect(page.getByRole('status')).toHaveText('9,999 words');
  await expect(page.locator('.word-table li')).toHaveCount(50);
  await page.getByLabel('Only rows to check (1)').check();
  await cell(page, 'Word 10000').fill('last');
  await expect(page.getByRole('status')).toHaveText('10,000 words');

  await context.route(/worker/, () => {});
  await paste(page.locator('body'), 'never\nread');
  await button(page, 'Stop').click();
  await expect(page.getByRole('status')).toHaveText('10,000 words');
});
