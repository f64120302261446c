import {
  button,
  confirm,
  expect,
  expectAccessible,
  inPlay,
  open,
  passOn,
  status,
  test,
  type,
  win,
} from './player.ts';

const scores = (page) => page.locator('.scoreboard li');

test('friends take turns by keyboard, each with a score, and keep their language', async ({
  page,
}) => {
  await open(page, 'friends');
  await page.getByLabel('Player 1').fill('Red');
  await page.getByLabel('Language of the words').selectOption('es');
  await page.getByLabel('Secret word').fill('niño');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Here: pass the device')).toBeFocused();
  await expect(page.getByRole('main')).not.toContainText('niño');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Your turn, Player 2.');
  await win(page, 'two-players');
  await expect(page.getByText('A point for Player 2.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Secret word')).toBeFocused();
  await expect(status(page)).toHaveText('Player 2, type a secret word.');

  await page.reload();
  await expect(page.getByLabel('Language of the words')).toHaveValue('es');
  await passOn(page, 'año');
  await confirm(page, 'Give up');
  await expect(scores(page)).toHaveText(['Red 0', 'Player 2 2']);
  await expectAccessible(page);
  // A replay takes no point back.
  await confirm(page, 'Reset');
  await type(page, 'año');
  await expect(status(page)).toContainText('You won!');
  await button(page, 'Quit').click();
  await expect(page.getByRole('heading', { name: 'Winner: Player 2!' })).toBeFocused();
  await expect(scores(page)).toHaveText(['Red 0', 'Player 2 2']);

  await button(page, 'Start again').click();
  await passOn(page, 'sol');
  await expect(scores(page)).toHaveText(['Red 0', 'Player 2 0']);
});

test('a word that is thrown away unplayed is nobody’s point, and its setter goes again', async ({
  page,
}) => {
  await passOn(page, 'ox');
  await confirm(page, 'Next word');
  await passOn(page, 'yak');
  await expect(status(page)).toContainText('Your turn, Player 2.');
  await expect(scores(page)).toHaveText(['Player 1 0', 'Player 2 0']);
});

test('a link survives a reload, and opens on its word', async ({ page }) => {
  await open(page, 'friends');
  await page.getByLabel('Secret word').fill('yak');
  await button(page, 'Ready').click();
  await button(page, 'Away: send a link').click();
  const shared = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(shared);
  await button(page, 'Type another word').click();
  await expect(page.getByLabel('Secret word')).toBeFocused();
  await page.goto(shared);
  await inPlay(page);
  await type(page, 'yak');
  await expect(status(page)).toHaveText('You won! The word was yak');
});

for (const address of ['two-players', 'challenge']) {
  test(`#/${address} still opens`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole('heading')).toHaveText('Play with friends');
  });
}
