import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeWorkbook from 'write-excel-file/universal';
import {
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  expectRows,
  link,
  open,
  saveList,
  status,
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
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    element.dispatchEvent(event);
  }, text);

const countOriginals = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const base = await result(indexedDB.open('hangman-kit'));
    return result(base.transaction('originals').objectStore('originals').count());
  });

test('each doubt is a question, and an answer keeps what was edited', async ({ page }) => {
  await open(page, 'edit');
  await drop(page, 'w.txt', 'Wild animals\notter - It swims\nowl - It hoots\nbadger-It digs');
  await expect(name(page)).toHaveValue('Wild animals');
  await expectAccessible(page);
  await cell(page, 'Hint 3').fill('Wise');
  await answer(page, /a word and its hint\?/, 'Yes');
  await expectRows(page, ['otter>It swims', 'owl>Wise', 'badger>It digs']);
  await answer(page, /Wild animals.* a title\?/, 'No');
  await expectRows(page, ['Wild animals', 'otter>It swims', 'owl>Wise', 'badger>It digs']);
  await expect(name(page)).toHaveValue('w');
  await expect(button(page, 'Yes')).toHaveCount(0);
  await button(page, 'Undo').click();
  await answer(page, /a title\?/, 'Yes');
  await expect(page.getByRole('status')).toHaveText('3 words');
});

test('the table is edited by keyboard, and all of it can be undone', async ({ page }) => {
  await open(page, 'edit');
  await cell(page, 'Word 1').focus();
  await page.keyboard.type('cat\nA pet\ndog\n\nCAT');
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
  await page.keyboard.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await expectRows(page, ['dog', 'CAT']);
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

test('a new list is not mixed with an abandoned one, and keeps its language', async ({ page }) => {
  await open(page, 'edit');
  await drop(page, 'Semana.csv', 'niño;boy\nárbol;tree');
  await expect(language(page)).toHaveValue('es');
  await page.reload();
  await expectRows(page, ['niño>boy', 'árbol>tree']);
  await open(page, 'edit');
  await expect(page.getByText(/a list that is not saved: “.Semana.”/)).toBeVisible();
  await drop(page, 'Semaine.csv', Buffer.from('c\x9cur;heart\n\xe9t\xe9;summer', 'latin1'));
  await expect(page.getByRole('alert')).toBeVisible();
  await page.reload();
  expect(await countOriginals(page)).toBe(2);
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
  await expect(page.getByRole('alert')).toContainText(
    'PDF files cannot be read. Save the list as CSV',
  );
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

test('a second tab follows the draft, and a new list in another is its own', async ({
  page,
  context,
}) => {
  await open(page, 'edit');
  await cell(page, 'Word 1').fill('cat');
  const other = await context.newPage();
  await open(other, 'edit');
  await cell(other, 'Word 1').fill('owl');
  await other.goto(page.url());
  await expectRows(other, ['cat']);
  await cell(other, 'Word 2').fill('dog');
  await expectRows(page, ['cat', 'dog']);
  await button(page, 'Undo').click();
  await expectRows(other, ['cat']);
  await open(other, 'lists');
  await expect(link(other, 'Keep editing')).toHaveCount(2);
});

test('a workbook is edited, read another way, reloaded, saved and dropped in again', async ({
  page,
}) => {
  const sheets = [
    {
      sheet: 'Pets',
      data: [
        ['Unit 3: pets/food'],
        ['Word', 'Hint'],
        ['cat', 'purrs'],
        ['dog', 'barks'],
        ['hen', 'clucks'],
      ],
    },
    {
      sheet: 'Sky',
      data: [
        ['Word', 'Hint'],
        ['sun', 'hot'],
        ['moon', 'pale'],
      ],
    },
  ];
  const sheet = page.getByRole('combobox', { name: 'Sheet' });
  const edited = ['chick>clucks', 'cat>It naps', 'newt'];
  await open(page, 'edit');
  await drop(page, 'w.xlsx', await (await writeWorkbook(sheets).toBlob()).arrayBuffer());
  await expectRows(page, ['cat>purrs', 'dog>barks', 'hen>clucks']);
  await cell(page, 'Hint 3').fill('It naps');
  await button(page, 'Leave out: dog').click();
  await cell(page, 'Word 5').fill('chick');
  for (let step = 0; step < 2; step++) await page.keyboard.press('Alt+ArrowUp');
  await cell(page, 'Word 6').fill('newt');

  await page.reload();
  await answer(page, /on the sheet/, 'No');
  await expectRows(page, ['sun>hot', 'moon>pale', 'newt']);
  await expect(page.getByText('Left out (Sheet: Pets)')).toHaveCount(2);
  await page.reload();
  await page.getByText('Change how it is read').click();
  await sheet.selectOption('Pets');
  await expectRows(page, edited);
  await button(page, 'Save').click();

  const copy = await downloaded(page);
  await expect.poll(() => countOriginals(page)).toBe(0);
  await open(page, 'edit');
  await drop(page, 'copy (1).csv', copy);
  await expectRows(page, edited);
  await expect(name(page)).toHaveValue('Unit 3: pets/food');
  await expect(button(page, 'Yes')).toHaveCount(0);
  await expect.poll(() => countOriginals(page)).toBe(1);
});

test('a question outlasts a swap and a second import, and Save points to it', async ({ page }) => {
  await open(page, 'edit');
  await paste(page.locator('body'), 'Week 4, because, friend, school');
  await expect(page.getByRole('status')).toHaveText('4 words');
  await paste(page.locator('body'), 'It hoots;owl\nIt hums;bee');
  await expect(page.getByRole('status')).toHaveText('6 words');
  await button(page, 'Swap columns').click();
  await button(page, 'Save').click();
  await expect(page.locator(':focus')).toContainText('A question is still open');
  await answer(page, /Week 4/, 'No');
  await expectRows(page, ['because', 'friend', 'school', 'owl>It hoots', 'bee>It hums']);
});

test('on a phone it goes word, hint, next word, with Save in reach', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'edit');
  await cell(page, 'Word 1').focus();
  await page.keyboard.type('otter - It swims\nowl\n\nbee\n\nant\nIt digs\n');
  await paste(cell(page, 'Hint 2'), 'It hoots\r\nIt hums\r\n');
  await expectRows(page, ['otter>It swims', 'owl>It hoots', 'bee>It hums', 'ant>It digs']);
  await cell(page, 'Word 1').focus();
  await expect(button(page, 'Save')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Not saved')).toBeInViewport();
  await cell(page, 'Word 5').press('Enter');
  await page.keyboard.press('Enter');
  await page.waitForURL(/share/);
});

test('on a phone, pasted words come into sight', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'edit');
  await page.locator('textarea').fill('cat\ndog\ncat\nhen');
  await expect(cell(page, 'Word 1')).toHaveValue('cat');
  await expect(cell(page, 'Word 1')).toBeInViewport();
  await paste(cell(page, 'Hint 1'), 'purrs\nbarks\nclucks');
  await expectRows(page, ['cat>purrs', 'dog>barks', 'hen>clucks']);
});

test('changes that are not saved are named, and outlive their list', async ({ page, context }) => {
  await saveList(page, 'cat\ndog');
  await link(page, 'Edit').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await cell(page, 'Word 3').fill('owl');
  const other = await context.newPage();
  await open(other, 'lists');
  await expect(other.getByText('still have the old words')).toBeVisible();
  await confirm(other, 'Delete');
  await expect(page.getByRole('heading', { name: 'Make a list' })).toBeVisible();
  await expectRows(page, ['cat', 'dog', 'owl']);
  await button(page, 'Save').click();
  await expect(other.getByText('3 words')).toBeVisible();
  await expect(link(other, 'Keep editing')).toHaveCount(0);
});

test('a run carries on when a hint is changed', async ({ page }) => {
  await saveList(page, 'otter - It digs');
  const id = page.url().split('/').at(-1);
  await link(page, 'Play').click();
  await button(page, 'T').click();
  await open(page, `edit/${id}`);
  await cell(page, 'Hint 1').fill('It swims');
  await button(page, 'Save').click();
  await link(page, 'Play').click();
  await expect(page.getByText('It swims').first()).toBeVisible();
  await button(page, 'O').click();
  await page.reload();
  await expect(status(page)).toContainText('O T T blank blank');
});

test('a tap splits a pair of letters, for the pupil too', async ({ page }) => {
  await open(page, 'edit');
  await language(page).selectOption('cy');
  await cell(page, 'Word 1').fill('sengl');
  await button(page, 'Split ng into two keys').click();
  await expect(button(page, 'Join ng into one key')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await link(page, 'Play').click();
  await expect(page.locator('.hm-slot')).toHaveCount(5);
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
  await name(page).focus();
  await expect(page.locator('.word-table li')).toHaveCount(50);

  await context.route(/worker/, () => {});
  await paste(page.locator('body'), 'never\nread');
  await button(page, 'Stop').click();
  await expect(page.getByRole('status')).toHaveText('10,000 words');
});
