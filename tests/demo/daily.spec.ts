import {
  button,
  confirm,
  expect,
  inPlay,
  link,
  open,
  secret,
  status,
  test,
  win,
} from './player.ts';

async function playOn(page, moment, address = 'daily') {
  await page.clock.setFixedTime(moment);
  await page.goto('about:blank');
  await open(page, address);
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
      `Hangman 2022-03-14\n💙💙💙💙💙💙💙 7/7\n🎁 Free letter\n🤖 Better than the computer!\n2 days in a row\n${page.url()}`,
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
  await expect(button(page, 'Today’s word')).toBeVisible();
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

test('is on the first screen, and is marked once it has been played', async ({ page }) => {
  await open(page);
  await page.getByRole('link', { name: 'Daily word', exact: true }).click();
  await expect(page).toHaveURL(/#\/daily\/\d{4}-\d\d-\d\d$/);
  await expect(page.locator('h1')).toContainText('Daily word');
  await confirm(page, 'Give up');
  await link(page, 'Keep playing').click();
  await expect(page.getByRole('link', { name: 'Daily word Played today' })).toBeVisible();
});

test('a day that was skipped can be played, stays in the address, and mends no streak', async ({
  page,
}) => {
  await playOn(page, '2022-03-12T12:00-05:00');
  await playOn(page, '2022-03-14T12:00-04:00');
  await button(page, 'Calendar').click();
  await expect(page.getByRole('button', { name: 'March 15' })).toBeDisabled();
  await button(page, 'March 13').click();
  await expect(page).toHaveURL(/daily\/2022-03-13$/);
  await page.reload();
  await expect(status(page)).toContainText('does not count for your streak');
  await button(page, 'Hint').click();
  await button(page, 'Hint').click();
  await win(page, 'daily-2022-03-13');
  await button(page, 'Share result').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Hangman 2022-03-13\n.* 7\/7\n💡 Hint\n(🤖.*\n)?http.*2022-03-13$/);
  await open(page, 'stats');
  await expect(page.getByRole('definition')).toHaveText(['3', '3', '1', '1']);
});

test('a day that was begun, and is finished days later, mends no streak', async ({ page }) => {
  await page.clock.setFixedTime('2022-03-12T12:00-05:00');
  await open(page, 'daily');
  await button(page, 'Free letter').click();
  await playOn(page, '2022-03-13T12:00-04:00', 'daily/2022-03-13');
  await playOn(page, '2022-03-14T12:00-04:00');
  await open(page, 'daily/2022-03-12');
  await win(page, 'daily-2022-03-12');
  await open(page, 'stats');
  await expect(page.getByRole('definition')).toHaveText(['3', '3', '2', '2']);
});

test('a day to come, or one that does not exist, says so', async ({ page }) => {
  await open(page, 'daily/2999-01-01');
  await expect(page.getByRole('alert')).toHaveText('That day has not come yet.');
  await link(page, 'Today’s word').click();
  await inPlay(page);
  await open(page, 'daily/2022-02-30');
  await expect(page.getByRole('alert')).toHaveText('There is nothing at this address.');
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
