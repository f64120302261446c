import {
  button,
  confirm,
  miss,
  expect,
  figure,
  inPlay,
  link,
  open,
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

test('two players take turns, and each round counts', async ({ page }) => {
  await open(page, 'two-players');
  for (let round = 0; round < 2; round++) {
    await page.getByLabel('Secret word').fill("Who's there?");
    await page.keyboard.press('Enter');
    await win(page, 'two-players');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Secret word')).toBeFocused();
  }
  await button(page, 'Quit').click();
  await expect(figure(page, 'Won')).toHaveText('2');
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

  await open(page, 'two-players');
  await page.getByLabel('Secret word').fill('ox');
  await page.keyboard.press('Enter');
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

test.describe('the daily word', () => {
  async function playOn(page, moment) {
    await page.clock.setFixedTime(moment);
    await page.goto('about:blank');
    await open(page, 'daily');
    await button(page, 'Free letter').click();
    const slot = `daily-${moment.slice(0, 10)}`;
    const word = await secret(page, slot);
    await win(page, slot);
    return word;
  }

  test.use({ timezoneId: 'America/New_York', permissions: ['clipboard-read', 'clipboard-write'] });

  test('is the same in every zone, builds a streak and shares no secret', async ({
    page,
    browser,
  }) => {
    const yesterday = await playOn(page, '2022-03-13T00:30-05:00');
    const word = await playOn(page, '2022-03-14T00:30-04:00');
    const tokyo = await browser.newPage({ timezoneId: 'Asia/Tokyo' });
    expect([await playOn(tokyo, '2022-03-14T23:30+09:00'), word === yesterday]).toEqual([
      word,
      false,
    ]);
    await tokyo.close();

    // The computer's line comes once its words have been fetched.
    await expect(async () => {
      await button(page, 'Share result').click();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
        `Hangman 2022-03-14\n💙💙💙💙💙💙💙 7/7\n🤖 Better than the computer!\n2 days in a row\n${page.url()}`,
      );
    }).toPass();
  });

  test('can be finished after midnight, and then offers the new day', async ({ page }) => {
    await page.clock.setFixedTime('2022-03-13T23:58-04:00');
    await open(page, 'daily');
    await button(page, 'Free letter').click();
    await page.clock.setFixedTime('2022-03-14T00:03-04:00');
    await page.reload();
    await expect(page.locator('h1')).toContainText('Mar 13');
    await win(page, 'daily-2022-03-13');
    await button(page, 'Today’s word').click();
    await expect(page.locator('h1')).toContainText('Mar 14');
    await expect(status(page)).toContainText('Pick a letter.');
  });

  test('left open overnight, it keeps each day apart, and the calendar shows both', async ({
    page,
    context,
  }) => {
    await context.clock.setFixedTime('2022-03-13T23:58-04:00');
    await open(page, 'daily');
    await button(page, 'Free letter').click();
    await context.clock.setFixedTime('2022-03-14T21:59:30-04:00');
    const morning = await context.newPage();
    await open(morning, 'daily');
    await button(morning, 'Calendar').click();
    await expect(morning.getByRole('timer')).toHaveText('Next word in 02:00:30');
    await button(morning, 'March 14').click();
    await expect(morning.locator('h1')).toContainText('Mar 14');
    await button(morning, 'Free letter').click();
    await win(morning, 'daily-2022-03-14');
    await confirm(page, 'Give up');
    await morning.reload();
    await expect(status(morning)).toContainText('You won!');
    await button(morning, 'Calendar').click();
    await button(morning, 'March 13: Lost').click();
    await expect(status(morning)).toContainText('You lost.');
  });

  test('is offered at the end of a round until it has been played', async ({ page }) => {
    await open(page);
    await win(page);
    await link(page, 'Daily word').click();
    await expect(page.locator('h1')).toContainText('Daily word');
    await confirm(page, 'Give up');
    await link(page, 'Keep playing').click();
    await expect(button(page, 'Next word')).toBeVisible();
    await expect(link(page, 'Daily word')).toHaveCount(0);
  });

  test('gives one attempt, whatever the tab or the language', async ({ page, context }) => {
    await open(page, 'daily');
    const other = await context.newPage();
    await open(other, 'daily');
    await confirm(page, 'Give up');
    await expect(status(other)).toContainText('You lost.');
    await open(page, 'settings');
    await page.getByLabel('Language of the words').selectOption('es');
    await open(page, 'daily');
    await expect(status(page)).toContainText('You lost.');
    await expect(page.getByRole('button', { name: /Reset|Next word/ })).toHaveCount(0);
  });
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
