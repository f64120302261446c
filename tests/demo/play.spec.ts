import { readFileSync } from 'node:fs';
import { packs } from '../../packages/words/src/index.ts';
import {
  button,
  confirm,
  miss,
  expect,
  figure,
  inPlay,
  link,
  open,
  passOn,
  secret,
  status,
  test,
  win,
} from './player.ts';

test('a player wins by typing, loses by tapping, and quits to the score', async ({ page }) => {
  await open(page);
  const first = await secret(page);
  await win(page);
  await button(page, 'Next word').click();
  const word = await secret(page);
  expect(word).not.toBe(first);
  for (const letter of [...'qzxjvkwyfbgmhdpucs']
    .filter((each) => !word.toLowerCase().includes(each))
    .slice(0, 7)) {
    await button(page, letter.toUpperCase()).click();
  }
  await expect(status(page)).toHaveText(`You lost. The word was ${word}`);
  await button(page, 'Quit').click();
  await expect(figure(page, 'Won')).toHaveText('1');
  await expect(figure(page, 'Lost')).toHaveText('1');
  await link(page, 'Start again').click();
  await button(page, 'Quit').click();
  await expect(figure(page, 'Won')).toHaveText('0');
});

test('new settings keep the round in play and say so, and Back works', async ({ page }) => {
  await open(page);
  const word = await secret(page);
  await button(page, 'Free letter').click();
  await page.getByRole('link', { name: /Mixed words/ }).click();
  await page.getByRole('radio', { name: /Hard/ }).check();
  await page.getByRole('radio', { name: /Classic/ }).check();
  await page.getByLabel('Show a text box').check();
  await page.goBack();
  expect(await secret(page)).toBe(word);
  await expect(page.getByText('Your round is kept')).toBeVisible();
  await expect(page.getByRole('heading')).toHaveText('Mixed words · Normal');
  await confirm(page, 'Next word');
  await expect(page.getByRole('heading')).toHaveText('Classic · Hard');
  await expect(status(page)).toContainText('5 guesses left');
  await page.getByLabel('Your guess').fill(await secret(page));
  await button(page, 'Guess the whole word').click();
  await expect(status(page)).toContainText('You won!');
});

test('each mode has its own figures, and Quit fits the score and leads back to its mode', async ({
  page,
}) => {
  await open(page);
  await win(page);
  await button(page, 'Quit').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Well played!');
  await open(page, 'evil');
  await confirm(page, 'Give up');
  await button(page, 'Quit').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Tough words. Next time!');
  await expect(page.locator('.hm-jump')).toHaveCount(0);
  await expect(link(page, 'Start again')).toHaveAttribute('href', '#/evil');
  await link(page, 'Statistics').click();
  await expect(page.getByRole('definition')).toHaveText(['1', '0', '0', '0']);
  await page.getByRole('radio', { name: 'Play' }).check();
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '1', '1']);
});

test('a mixed word shows its category from the start, and is never a country', async ({ page }) => {
  await open(page);
  const mixed = packs.filter(
    ({ language, id }) => language === 'en' && /^(animals|food|things)$/.test(id),
  );
  const [label, word] = [await page.locator('.category').textContent(), await secret(page)];
  const { id } = mixed.find(({ title }) => title === label);
  const pack = new URL(`../../packages/words/generated/packs/en/${id}.ts`, import.meta.url);
  expect(readFileSync(pack, 'utf8')).toContain(`"${word}"`);
  await open(page, 'settings');
  const size = mixed.reduce((sum, pack) => sum + pack.size, 0);
  await expect(page.getByRole('radio', { name: `Mixed words ${size} words` })).toBeChecked();
  await page.getByRole('radio', { name: /Countries/ }).check();
  await link(page, 'Play').click();
  await expect(page.getByRole('heading')).toHaveText('Countries · Normal');
});

test('an open hint survives a reload, and the next word’s is shut', async ({ page }) => {
  await open(page);
  await button(page, 'Hint').click();
  await page.reload();
  await expect(page.locator('.hm-hint [data-picture]')).toBeVisible();
  await button(page, 'Next word').click();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-expanded', 'false');
});

test('a visit that starts on Evil has its header and a sign of loading while the words come', async ({
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/dictionary/, (route) => released.then(() => route.continue()));
  await page.goto('./#/evil', { waitUntil: 'commit' });
  await expect(button(page, 'Menu')).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('Loading…');
  release();
  await inPlay(page);
});

test('a key held down as the next word starts makes no guess', async ({ page }) => {
  await open(page);
  await win(page);
  await page.keyboard.down('e');
  await button(page, 'Next word').click();
  await page.keyboard.down('e');
  await expect(status(page)).toContainText('Pick a letter.');
});

test('Evil ends on a word that fits, and shows how the words ran out', async ({ page }) => {
  await open(page, 'evil');
  await inPlay(page);
  await page.keyboard.type('eaiouytnrslhcdmpbgfkwvzxqj');
  await button(page, 'How the words ran out').click();
  const counts = (await page.locator('.words-left').allTextContents()).map((count) =>
    Number(count.replace(',', '')),
  );
  expect(counts[0]).toBeGreaterThan(500);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts.at(-1)).toBeGreaterThan(0);
});

test('sound is off until it is turned on', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await open(page);
  await button(page, 'Free letter').click();
  expect(await page.evaluate(() => window.notes)).toEqual([]);
  await button(page, 'Sound').click();
  await confirm(page, 'Give up');
  expect(await page.evaluate(() => window.notes)).toHaveLength(4);

  await passOn(page, 'ox');
  const tunes = [await page.evaluate(() => window.notes.splice(0))];
  for (const letter of 'ozx') {
    await page.keyboard.press(letter);
    tunes.push(await page.evaluate(() => window.notes.splice(0)));
  }
  const rises = tunes.map((notes) => notes.at(-1) > notes[0]);
  expect([tunes.map(({ length }) => length), rises]).toEqual([
    [4, 2, 2, 5],
    [false, true, false, true],
  ]);
});

test('with another picture, nothing on the screen mentions hanging', async ({ page }) => {
  await open(page, 'settings');
  await page.getByRole('radio', { name: 'Door' }).check();
  await link(page, 'Play').click();
  await confirm(page, 'Give up');
  expect((await page.locator('body').ariaSnapshot()) + (await page.title())).not.toMatch(
    /hangman|hanging|gallows/i,
  );
});

test('a win shows the word with its picture and the streak, and the last life is marked', async ({
  page,
}) => {
  await open(page);
  await win(page);
  await page.keyboard.press('Enter');
  await miss(page, 6);
  await expect(page.locator('.hm-lives > :not([data-spent])')).toHaveCount(1);
  await expect(page.locator('.hm-picture .hm-accent')).toHaveCSS('color', 'rgb(179, 38, 30)');
  const word = await secret(page);
  await button(page, 'Whole word').click();
  await page.keyboard.type(`${word}\n`);
  await expect(status(page)).toHaveText(`You won! The word was ${word}`);
  await expect(page.locator('.hm-remarks')).toContainText('On your last life!2 wins in a row');
  await expect(page.locator('.hm-meaning')).toHaveText(/\p{Emoji}/u);
});

test('no word comes again until the list is spent, whatever is visited between', async ({
  page,
}) => {
  await open(page, 'settings');
  await page.getByRole('radio', { name: /Food/ }).check();
  const dealt = new Set();
  for (let round = 0; round < 77; round++) {
    if (round % 10 === 0) await page.goto('about:blank').then(() => open(page));
    dealt.add(await secret(page));
    await button(page, 'Next word').dispatchEvent('click');
  }
  expect(dealt.size).toBe(77);
  await inPlay(page);
});

test('the keys can lie as a keyboard’s do', async ({ page }) => {
  await open(page, 'settings');
  await page.getByRole('radio', { name: 'Like my keyboard' }).check();
  await link(page, 'Play').click();
  await expect(page.locator('.hm-row').first()).toHaveText('QWERTYUIOP');
});
