import {
  button,
  confirm,
  expect,
  expectAccessible,
  inPlay,
  link,
  open,
  saveList,
  status,
  test,
} from './player.ts';

const scores = (page) => page.locator('.scoreboard li');
const turn = (page) => page.locator('.scoreboard [aria-current] bdi');

async function startOn(page, words, teams) {
  await saveList(page, words);
  await page.getByLabel('Shuffle the words').uncheck();
  await link(page, 'Teams').click();
  await page.getByRole('radio', { name: String(teams) }).check();
  await page.getByLabel('Team 1').fill('Owls');
  await page.keyboard.press('Enter');
  await inPlay(page);
}

test('three teams play a list by keyboard alone, through a slip and a reload', async ({ page }) => {
  await startOn(page, 'otter - It swims\nox - It pulls', 3);
  await expect(page.getByText('It swims')).toBeVisible();
  await page.keyboard.type('tzeq');
  await expect(scores(page)).toHaveText(['Owls 2', 'Team 2 1', 'Team 3 0']);
  await expect(turn(page)).toHaveText('Team 3');
  await expect(status(page)).toContainText('Q is not in the word. Your turn, Team 3.');
  await expectAccessible(page);

  await page.reload();
  await inPlay(page);
  await page.keyboard.press('Backspace');
  await expect(turn(page)).toHaveText('Team 2');
  await expect(page.getByRole('button', { name: 'Q', exact: true })).toBeEnabled();
  await page.keyboard.type('or');
  await expect(status(page)).toHaveText('Team 2: Found The word was otter');
  await expect(turn(page)).toHaveText('Team 2');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Your turn, Team 3.');
  await page.keyboard.press('Control+z');
  await expect(status(page)).toContainText('The word was otter');
  await page.keyboard.type('\nox\n');
  await expect(page.getByRole('heading', { name: 'Winner: Team 2!' })).toBeFocused();
  await expect(scores(page)).toHaveText(['Owls 2', 'Team 2 3', 'Team 3 2']);
  await expectAccessible(page);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Team 1')).toHaveValue('Owls');
  await expect(page.getByRole('heading')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Team 1')).toHaveValue('Owls');
  await open(page, 'stats');
  await expect(page.getByText('Finish a round')).toBeVisible();
});

test('a second tab shows the same match, and Backspace in a guess undoes nothing', async ({
  page,
  context,
}) => {
  await startOn(page, 'otter', 2);
  await page.keyboard.type('t');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(page, 'Whole word').click();
  await page.keyboard.type('x');
  for (let press = 0; press < 2; press++) await page.keyboard.press('Backspace');
  await page.keyboard.type('otter\n');
  await expect(scores(other)).toHaveText(['Owls 5', 'Team 2 0']);
});

test('a match outlasts its list, and another list asks before it takes its place', async ({
  page,
}) => {
  await startOn(page, 'otter', 2);
  await page.keyboard.type('t');
  await open(page, 'lists');
  await confirm(page, 'Delete');
  await saveList(page, 'ox');
  await link(page, 'Teams').click();
  await expect(page.getByLabel('Team 1')).toHaveValue('Owls');
  await link(page, 'Keep playing').click();
  await expect(scores(page)).toHaveText(['Owls 2', 'Team 2 0']);
  await page.goBack();
  await confirm(page, 'Start');
  await expect(scores(page)).toHaveText(['Owls 0', 'Team 2 0']);
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test(`at ${width}x${height}, a built-in list’s scores are large, and the whole match is in view`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page, 'teams');
    await page.getByRole('radio', { name: '4' }).check();
    await page.getByRole('combobox', { name: 'Words', exact: true }).selectOption('countries');
    await button(page, 'Start').click();
    await expect(page.getByRole('heading')).toHaveText('Countries · 1/12');
    // The longest name, so that the fit is not left to the deal.
    await page.evaluate(() => {
      const match = JSON.parse(localStorage['hangman-kit/match/current']);
      match.data.rounds[0].word = 'Saint Vincent and the Grenadines';
      localStorage['hangman-kit/match/current'] = JSON.stringify(match);
    });
    await page.reload();
    await inPlay(page);
    const score = await page.locator('.scoreboard b').first().boundingBox();
    expect(score.height).toBeGreaterThan(height / 12);
    for (const part of ['.scoreboard', '.hm-actions'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
}
