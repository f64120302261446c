import {
  button,
  confirm,
  expect,
  figure,
  fixture,
  importRecords,
  inPlay,
  link,
  miss,
  open,
  saveList,
  secret,
  status,
  store,
  test,
  win,
} from './player.ts';

const score = async (page) => {
  await button(page, 'Quit').click();
  await page.getByRole('heading', { name: 'Thanks for playing' }).waitFor();
  return page.getByRole('definition').allTextContents();
};
const results = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `result/mjm0${index}`,
      JSON.stringify({
        version: 1,
        data: { at: Date.now() + index, won: index % 2 === 0, misses: 1 },
      }),
    ]),
  );

test('a round survives a reload, and only its first attempt counts', async ({ page }) => {
  await open(page);
  await miss(page, 6);
  const before = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(before);
  await confirm(page, 'Reset');
  await win(page);
  await expect(page.getByText('That was a replay.')).toBeVisible();
  expect(await score(page)).toEqual(['0', '1']);
});

test('a started round that is left is lost, after a question', async ({ page }) => {
  await open(page);
  await button(page, 'Next word').click();
  await miss(page, 6);
  await button(page, 'Next word').click();
  await button(page, 'Keep playing').click();
  await expect(status(page)).toContainText('1 guess left');
  await confirm(page, 'Next word');
  expect(await score(page)).toEqual(['0', '1']);
});

test('Quit shows this sitting alone', async ({ page, context }) => {
  await open(page);
  await confirm(page, 'Give up');
  expect(await score(page)).toEqual(['0', '1']);
  await link(page, 'Statistics').click();
  await page.goBack();
  await expect(figure(page, 'Lost')).toHaveText('1');
  await page.close();

  const later = await context.newPage();
  await importRecords(later, results(12));
  await expect(figure(later, 'Played')).toHaveText('13');
  await open(later);
  await win(later);
  expect(await score(later)).toEqual(['1', '0']);
});

for (const mode of ['a round', 'a lesson']) {
  test(`a second tab follows ${mode} in the first`, async ({ page, context }) => {
    await saveList(page, 'ox\nyak');
    await (mode === 'a round' ? open(page) : link(page, 'Play').click());
    await inPlay(page);
    const other = await context.newPage();
    await other.goto(page.url());
    await confirm(page, 'Give up');
    await expect(status(other)).toHaveText(await status(page).textContent());
    await button(other, 'Next word').click();
    await inPlay(page);
    await open(page, 'stats');
    await expect(figure(page, 'Played')).toHaveText('1');
  });
}

test('an export brings the further-played daily word to another browser', async ({
  page,
  browser,
}) => {
  const elsewhere = await browser.newPage();
  for (const each of [page, elsewhere]) {
    await each.clock.setFixedTime('2026-03-14T12:00');
    await open(each, 'daily');
    await button(each, 'Free letter').click();
  }
  await win(page, 'daily-2026-03-14');
  await open(page, 'stats');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  await open(elsewhere, 'stats');
  await elsewhere.getByLabel('Import').setInputFiles(await download.path());
  await expect(figure(elsewhere, 'Played')).toHaveText('1');
  await open(elsewhere, 'daily');
  await expect(status(elsewhere)).toContainText('You won!');
  await elsewhere.close();
});

test('20,000 results are imported, with another tab watching', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, 'stats');
  await importRecords(page, results(20_000));
  for (const tab of [page, other]) await expect(figure(tab, 'Played')).toHaveText('20000');
});

for (const way of [store, importRecords]) {
  test(`all that the first release kept goes on, by ${way.name}`, async ({ page }) => {
    const links = fixture('first-release-links.json');
    await page.clock.setFixedTime('2026-12-24T13:00Z');
    await way(page, fixture('first-release.json').records);
    if (way === importRecords) await page.getByText('Imported.').waitFor();
    for (const [address, text] of [
      ...['', 'daily', 'evil', 'two-players', links.challenge].map((each) => [each, /^Q is/]),
      [links.midway, 'D is in the word once. 3 letters: D blank blank. 6 guesses left'],
      [links.practising, 'A is in the word once.'],
    ]) {
      await page.goto('about:blank');
      await open(page, address);
      await expect(status(page), address).toContainText(text);
    }
    await page.keyboard.type('nt\n');
    await expect(page.getByRole('row')).toHaveText([/ant✗ Gave upPractice: Found/, /bee✓ Found/]);
    await open(page, links.finished);
    await expect(page.getByRole('row')).toHaveText([/fox✓ Found/, /yak✗ Missed7 misses/]);
    await open(page, 'stats');
    await expect(figure(page, 'Played')).toHaveText('5');
    await open(page, 'edit');
    await expect(page.getByLabel('Name of the list')).toHaveValue('unsaved');
    await expect(page.getByRole('status')).toHaveText('2 words');
    await expect(page.getByText('kept aside')).toHaveCount(0);
  });
}

test('with storage nearly full, Save and Import say that they failed, and the draft stays', async ({
  page,
}) => {
  await open(page, 'edit');
  await page.locator('textarea').fill('ant\nbee\ncat');
  await expect(page.getByRole('status')).toHaveText('3 words');
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!key.includes('draft')) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('could not save the list');
  await expect(page.getByRole('alert')).toBeFocused();
  await expect(button(page.getByRole('alert'), 'Download CSV')).toBeVisible();
  await expect(button(page, 'Undo')).toBeVisible();
  await link(page, 'Share it anyway').click();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toBeVisible();
  await expect(page.getByText('could not save the list')).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible();
  await importRecords(page, results(1));
  await expect(page.getByText('nothing was changed')).toBeVisible();
  await page.goto('about:blank');
  await open(page, 'edit');
  await link(page, 'Keep editing').click();
  await expect(page.getByRole('status')).toHaveText('3 words');
});

test('in a sandboxed frame it plays without saving', async ({ page, baseURL }) => {
  await page.route('**', async (route) => {
    if (route.request().url().endsWith('/frame'))
      return route.fulfill({
        contentType: 'text/html',
        body: `<iframe sandbox="allow-scripts" src="${baseURL}" width="900" height="700"></iframe>`,
      });
    // The frame has no origin, so its modules need a host that allows any.
    const response = await route.fetch();
    return route.fulfill({
      response,
      headers: { ...response.headers(), 'access-control-allow-origin': '*' },
    });
  });
  await page.goto('./frame');
  const frame = page.frameLocator('iframe');
  await confirm(frame, 'Give up');
  await expect(status(frame)).toContainText('You lost.');
  await button(frame, 'Menu').click();
  await frame.getByRole('dialog').getByRole('link', { name: 'Teams' }).click();
  await frame.getByRole('textbox').first().press('Enter');
  await expect(frame.locator('.scoreboard')).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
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
    await confirm(page, 'Give up');
    await button(page, 'Quit').click();
    await expect(figure(page, 'Lost')).toHaveText('1');
  });
}

for (const text of ['{', 'null', 'undefined', '{"version":99,"data":{}}']) {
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
  await page.route('**/en-pictures-*', (route) => route.abort());
  await open(page);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await inPlay(page);
});
