import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { gradeOf, interactionsOf, onServer, upload, visit } from './platform.ts';
import {
  button,
  confirm,
  downloaded,
  expect,
  inPlay,
  link,
  open,
  store,
  test,
  type,
} from './player.ts';

const WORDS = ['ox', 'yak', 'emu', 'pig', 'hen'];
const REVIEW = { 'cmi.core.lesson_mode': 'review', 'cmi.core.credit': 'no-credit' };
const warning = (frame) => frame.getByRole('alert').first();
const notice = (frame) => frame.locator('main > p[role=status]');
const reloadGame = (page) =>
  page
    .frames()
    .at(-1)
    .evaluate(() => location.reload());

/** Each word's hint is its place in the list. */
async function makeList(page, words = WORDS, title = 'Week 1') {
  await open(page, 'edit');
  await page
    .locator('textarea')
    .fill(words.map((word, place) => `${word} - No. ${place}`).join('\n'));
  await page.getByLabel('Name of the list').fill(title);
  await button(page, 'Save').click();
}

async function pack(page, passMark) {
  await page.getByText('Other ways to share').click();
  await page.getByRole('radio', { name: /learning platform/ }).check();
  if (passMark) await page.getByLabel('Pass mark').selectOption(passMark);
  const files = unzipSync(await downloaded(page, 'Download'));
  await upload(page.context(), strFromU8(files['index.html']));
  return strFromU8(files['imsmanifest.xml']);
}

/** Plays some words, and finds those that are `known`. */
async function play(page, frame, known, count = WORDS.length) {
  for (let left = count; left > 0; left--) {
    await inPlay(frame);
    const word = WORDS[(await frame.locator('.hm-hint').innerText()).at(-1)];
    await frame.locator('.hm-board').focus();
    await type(page, known.includes(word) ? word : `${word[0]}zqjvwbc`);
    await expect(frame.locator('.hm-board')).toHaveAttribute('data-status', /won|lost/);
    await page.keyboard.press('Enter');
  }
}

test.afterEach(async ({ page }) =>
  expect((await page.evaluate(() => window.refused)) ?? []).toEqual([]),
);

test('the manifest has the title as written, and a pass mark if one is chosen', async ({
  page,
}) => {
  const title = `Fish & chips </title> "'`;
  await makeList(page, WORDS, title);
  const xml = await pack(page, '80%');
  expect(xml).not.toContain('&#');
  const manifest = await page.evaluate((text) => {
    const find = (name) => new DOMParser().parseFromString(text, 'text/xml').querySelector(name);
    return [
      ...['metadata > schemaversion', 'item > title', 'item > masteryscore'].map(
        (name) => find(name).textContent,
      ),
      find('item').getAttribute('identifierref') === find('resource').getAttribute('identifier'),
      find('resource').getAttribute('adlcp:scormtype'),
      find('resource').getAttribute('href'),
    ];
  }, xml);
  expect(manifest).toEqual(['1.2', title, '80', true, 'sco', 'index.html']);

  // A score half way would be judged against the pass mark.
  await play(page, await visit(page), WORDS, 2);
  expect(await gradeOf(page)).toEqual(['incomplete', undefined]);
  await play(page, await visit(page, { 'cmi.student_data.mastery_score': 80 }), WORDS, 3);
  expect(await gradeOf(page)).toEqual(['passed', '100']);
  await page.evaluate(() => localStorage.clear());
  await page.evaluate(() => (window.failures = Infinity));
  await play(page, await visit(page), ['ox', 'yak', 'emu']);
  expect(await gradeOf(page)).toEqual(['failed', '60']);
});

test('a shuffled list resumes through an opener, and interaction n is the list’s word n', async ({
  page,
}) => {
  await makeList(page);
  await pack(page);
  await play(page, await visit(page), ['ox', 'emu'], 2);
  expect((await gradeOf(page))[0]).toBe('incomplete');

  await page.goto('http://localhost:4398/opener');
  const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, 'Launch').click()]);
  await play(popup, popup, ['ox', 'emu'], 3);
  expect(await gradeOf(page)).toEqual(['completed', '40']);
  expect(await interactionsOf(page)).toEqual([
    '1-ox correct ox',
    '2-yak wrong y__',
    '3-emu correct emu',
    '4-pig wrong p__',
    '5-hen wrong h__',
  ]);
  expect(await onServer(page)).toMatchObject({
    'cmi.core.exit': 'suspend',
    'cmi.core.session_time': expect.stringMatching(/^0+:0\d:\d\d$/),
  });
});

test('a visit counts one play, a review none, and a visit for credit its own', async ({ page }) => {
  await makeList(page);
  await pack(page);
  let frame = await visit(page);
  await play(page, frame, ['ox']);
  await expect(notice(frame)).toContainText('Your score is saved');
  await reloadGame(page);
  await confirm(frame, 'Start again');
  await expect(notice(frame)).toContainText('This is practice');
  await play(page, frame, WORDS);
  expect(await gradeOf(page)).toEqual(['completed', '20']);

  for (const given of [
    REVIEW,
    { 'cmi.core.lesson_mode': 'browse' },
    { 'cmi.core.credit': 'no-credit' },
  ]) {
    frame = await visit(page, given);
    await expect(notice(frame)).toContainText('This is practice');
    await confirm(frame, 'Start again');
    await play(page, frame, WORDS);
    expect(await page.evaluate(() => window.written)).toEqual([]);
  }

  frame = await visit(page);
  await confirm(frame, 'Start again');
  await expect(notice(frame)).toContainText('even if it is lower');
  await play(page, frame, [], 2);
  frame = await visit(page);
  expect(await gradeOf(page)).toEqual(['completed', '20']);
  await play(page, frame, [], 3);
  expect(await gradeOf(page)).toEqual(['completed', '0']);
});

test('a save that fails is owned up to, and sent again', async ({ page }) => {
  await makeList(page, WORDS.slice(0, 2));
  await pack(page);
  const frame = await visit(page);
  await play(page, frame, WORDS, 1);
  await page.evaluate(() => (window.failures = Infinity));
  await play(page, frame, WORDS, 1);
  await expect(warning(frame)).toHaveText(/not reaching.*Keep this page open/);
  await expect(notice(frame)).toBeEmpty();
  expect(await gradeOf(page)).toEqual(['incomplete', '50']);
  await page.evaluate(() => (window.failures = 0));
  await expect(warning(frame)).toBeEmpty();
  expect(await gradeOf(page)).toEqual(['completed', '100']);
  expect(await interactionsOf(page)).toEqual(['1-ox correct ox', '2-yak correct yak']);

  // As an earlier release could leave it: with the last word's place, and without its score.
  await page.goto('http://localhost:4398/blank');
  const lost = {
    ...(await onServer(page)),
    'cmi.core.lesson_status': 'incomplete',
    'cmi.core.score.raw': '50',
  };
  await page.evaluate((values) => (localStorage.server = JSON.stringify(values)), lost);
  await visit(page);
  expect(await gradeOf(page)).toEqual(['completed', '100']);

  await page.goto('http://localhost:4398/sco');
  await expect(warning(page)).toContainText('not reaching');
});

test('saves that fail from the start, and through a reload, all arrive in the end', async ({
  page,
}) => {
  await makeList(page, WORDS.slice(0, 2));
  await pack(page);
  const frame = await visit(page, { failures: Infinity });
  await page.evaluate(() => (window.failures = 0));
  await play(page, frame, WORDS, 1);
  expect(await gradeOf(page)).toEqual(['incomplete', '50']);
  await page.evaluate(() => (window.failures = Infinity));
  await play(page, frame, WORDS, 1);
  await Promise.all([page.waitForEvent('framenavigated'), reloadGame(page)]);
  await expect(warning(frame)).toContainText('not reaching');
  await page.evaluate(() => (window.failures = 0));
  await expect(notice(frame)).toContainText('Your score is saved');
  expect(await gradeOf(page)).toEqual(['completed', '100']);
  expect(await interactionsOf(page)).toEqual(['1-ox correct ox', '2-yak correct yak']);
});

test('neither a preview nor a new pass mark gives a verdict on a pupil who has not finished', async ({
  page,
}) => {
  await makeList(page);
  await pack(page);
  await visit(page, { 'cmi.core.lesson_mode': 'browse' });
  await page.goto('http://localhost:4398/blank');
  expect(await gradeOf(page)).toEqual(['browsed', undefined]);

  await play(page, await visit(page), WORDS, 2);
  expect(await gradeOf(page)).toEqual(['incomplete', '40']);
  const frame = await visit(page, { 'cmi.student_data.mastery_score': 80 });
  await expect(notice(frame)).toHaveText('Pass mark: 80%');
  expect(await gradeOf(page)).toEqual(['incomplete', '']);
});

test('a package with a mended word leaves the grade, and one with other words starts afresh', async ({
  page,
  context,
}) => {
  const teacher = await context.newPage();
  const itemOf = (xml) => /<item identifier="(.*?)"/.exec(xml)[1];
  await makeList(teacher);
  const first = itemOf(await pack(teacher));
  await play(page, await visit(page), WORDS);

  await link(teacher, 'Edit').click();
  await teacher.locator('.word-table input').first().fill('fox');
  await button(teacher, 'Save').click();
  expect(itemOf(await pack(teacher))).toBe(first);
  await visit(page);
  expect(await gradeOf(page)).toEqual(['completed', '100']);

  await makeList(teacher, ['cat', 'dog']);
  expect(itemOf(await pack(teacher))).not.toBe(first);
  await inPlay(await visit(page));
  expect(await gradeOf(page)).toEqual(['incomplete', '0']);
  expect((await interactionsOf(page)).slice(0, 2)).toEqual(['1-cat neutral', '2-dog neutral']);
});

test('a pupil who began an earlier release’s package resumes', async ({ page }) => {
  const words = [{ word: 'ox' }, { word: 'yak' }];
  const data = { title: 'Old', language: 'en', picture: 'door', lives: 7, shuffle: false, words };
  await store(page, { 'list/old': JSON.stringify({ version: 1, data }) });
  await open(page, 'share/old');
  expect(await pack(page)).toContain('<item identifier="lesson"');
  const saved = new URL('../../apps/demo/src/data/fixtures/suspend-v1.txt', import.meta.url);
  const frame = await visit(page, {
    'cmi.suspend_data': readFileSync(saved, 'utf8').trim(),
    'cmi.core.lesson_status': 'incomplete',
  });
  await inPlay(frame);
  await frame.locator('.hm-board').focus();
  await type(page, 'yk');
  await expect.poll(() => gradeOf(page)).toEqual(['completed', '100']);
  expect(await interactionsOf(page)).toEqual(['1-ox correct ox', '2-yak correct yak']);
});
