import {
  button,
  confirm,
  expect,
  inPlay,
  link,
  open,
  passOn,
  saveList,
  secret,
  status,
  test,
  type,
  win,
} from './player.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const session = await page.context().newCDPSession(page);
  // The taps carry their own times, so that a slow machine does not part them.
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await page.waitForTimeout(150);
  }
}

async function expectUntouched(page) {
  await expect(status(page)).toContainText(/^(Pick a letter|Your turn)/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test('a double tap never acts on the next screen', async ({ page }) => {
  await open(page, 'settings');
  await doubleTap(page, link(page, 'Play'));
  await expectUntouched(page);
  await win(page);
  await doubleTap(page, button(page, 'Next word'));
  await expectUntouched(page);

  await open(page, 'two-players');
  await page.getByLabel('Secret word').fill('ox');
  await doubleTap(page, button(page, 'Ready'));
  await doubleTap(page, button(page, 'Here: pass the device'));
  await expectUntouched(page);
  await button(page, 'Give up').click();
  await doubleTap(page, button(page.getByRole('dialog'), 'Give up'));
  await expect(status(page)).toContainText('The word was ox');
});

test('quick taps on neighbouring keys all count', async ({ page }) => {
  await open(page, 'evil');
  const boxes = await Promise.all([...'ABC'].map((key) => button(page, key).boundingBox()));
  for (const { x, y } of boxes) await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator('.hm-key:not([data-state=unused])')).toHaveCount(3);
});

test('a double click on Save makes one list', async ({ page }) => {
  await open(page, 'edit');
  await page.locator('textarea').fill('ant\nbee');
  await button(page, 'Save').dblclick();
  await page.waitForURL(/share/);
  await open(page, 'lists');
  await expect(page.locator('.card')).toHaveCount(1);
});

test('the menu is modal: typing and a tap outside guess nothing, and Back closes it', async ({
  page,
}) => {
  await open(page, 'evil');
  await open(page, 'daily');
  await expect(page.locator('h1')).toContainText('Daily');
  const { x, y } = await button(page, 'V').boundingBox();
  await button(page, 'Menu').click();
  await page.keyboard.type('e');
  await page.touchscreen.tap(x + 9, y + 9);
  await expectUntouched(page);
  await button(page, 'Menu').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('every action has a label and 44 px, help has a row of its own, and a win moves nothing', async ({
  page,
}) => {
  await open(page);
  await inPlay(page);
  const buttons = await page
    .locator('.hm-actions > button')
    .evaluateAll((all) => all.map((each) => [each.innerText, each.offsetTop, each.offsetHeight]));
  const rows = [...new Set(buttons.map(([, top]) => top))].map((row) =>
    buttons.flatMap(([label, top, height]) => (top === row && height >= 44 ? label : [])),
  );
  expect(rows).toEqual([
    ['Hint', 'Free letter', 'Whole word'],
    ['Give up', 'Reset', 'Next word', 'Quit'],
  ]);
  const before = await page.locator('.hm-word').boundingBox();
  await win(page);
  expect(await page.locator('.hm-word').boundingBox()).toEqual(before);
});

test('Enter twice on Give up gives nothing up, and at the end Enter goes on, even after Hint', async ({
  page,
}) => {
  await open(page);
  const word = await secret(page);
  await button(page, 'Give up').press('Enter');
  await page.keyboard.press('Enter');
  await expectUntouched(page);
  await button(page, 'Hint').click();
  await type(page, word);
  await page.keyboard.press('Enter');
  expect(await secret(page)).not.toBe(word);
  await expect(button(page, 'Hint')).toHaveAttribute('aria-expanded', 'false');
});

test('a friend’s secret and a pupil’s results are not thrown away unasked', async ({ page }) => {
  await passOn(page, 'ox');
  await button(page, 'Next word').click();
  await expect(page.getByRole('dialog')).toContainText('Throw this secret word away?');

  await saveList(page, 'ox');
  await link(page, 'Play').click();
  await confirm(page, 'Give up');
  await button(page, 'Results').click();
  await doubleTap(page, button(page, 'Start again'));
  await button(page, 'Cancel').click();
  await expect(page.getByText('You found 0 of 1.')).toBeVisible();
});
