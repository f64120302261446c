import { button, expect, figure, inPlay, open, secret, status, test, win } from './player.ts';

test('a round survives a reload, and counts once even when it is reset', async ({ page }) => {
  await open(page);
  await button(page, 'Free letter').click();
  const before = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(before);
  await button(page, 'Give up').click();
  await page.reload();
  await button(page, 'Reset').click();
  await win(page);
  await open(page, 'stats');
  await expect(figure(page, 'Played')).toHaveText('1');
  await expect(figure(page, 'Won')).toHaveText('0');
});

test('two tabs keep each other’s results, and an export carries them away', async ({
  page,
  context,
  browser,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab);
    await button(tab, 'Next word').click();
  }
  for (const tab of [page, other]) await button(tab, 'Give up').click();
  await open(page, 'stats');
  await expect(figure(page, 'Played')).toHaveText('2');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const elsewhere = await browser.newPage();
  await open(elsewhere, 'stats');
  await elsewhere.getByLabel('Import').setInputFiles(await download.path());
  await expect(figure(elsewhere, 'Played')).toHaveText('2');
  await elsewhere.close();
});

for (const [fault, sabotage] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`${fault} storage still plays, and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page);
    await expect(page.getByText('cannot save')).toBeVisible();
    await button(page, 'Give up').click();
    await button(page, 'Quit').click();
    await expect(figure(page, 'Lost')).toHaveText('1');
  });
}

for (const text of ['{', 'null', 'undefined', '{"version":2,"data":{}}']) {
  test(`a stored ${text} is set aside, and the game plays`, async ({ page }) => {
    await page.addInitScript((value) => {
      for (const key of ['settings/player', 'round/classic'])
        localStorage.setItem(`hangman-kit/${key}`, value);
    }, text);
    await open(page);
    await expect(page.getByText('kept aside')).toBeVisible();
    expect(await secret(page)).toBeTruthy();
    expect(
      (await page.evaluate(() => Object.values({ ...localStorage }))).filter(
        (value) => value === text,
      ),
    ).toHaveLength(2);
  });
}

test('a list that fails to load says so, and offers a retry', async ({ page }) => {
  await page.route('**/animals-*', (route) => route.abort());
  await open(page);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await inPlay(page);
});
