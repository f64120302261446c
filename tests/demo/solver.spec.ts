import {
  button,
  expect,
  expectAccessible,
  expectToFit,
  confirm,
  miss,
  open,
  passOn,
  test,
  type,
  win,
} from './player.ts';

test.use({ viewport: { width: 320, height: 568 } });

test('the coach comes only after the round, and names its words', async ({ page }) => {
  await open(page);
  await miss(page, 2);
  await expect(button(page, 'Coach')).toHaveCount(0);
  await win(page);
  await button(page, 'Coach').click();
  await expect(page.getByRole('dialog')).toContainText(/English, 1\d,\d{3} words/);
  await expect(page.locator('.narrowing [data-hit=false]')).toHaveCount(2);
  await expectAccessible(page);
  await expectToFit(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Coach')).toBeFocused();
});

for (const word of ['cats', 'crème brûlée']) {
  test(`the coach says that it does not know ${word}, and claims no certainty`, async ({
    page,
  }) => {
    await passOn(page, word);
    await type(page, 'czt');
    await confirm(page, 'Give up');
    await button(page, 'Coach').click();
    const coach = page.getByRole('dialog');
    await expect(coach.locator('.notice')).toHaveText(/^The coach does not know this word/);
    const chances = (await coach.innerText()).match(/.?\d+%/g);
    expect(chances.filter((chance) => !/^≈[1-9]\d%$/.test(chance))).toEqual([]);
  });
}

/** Answers the computer's questions truly, until it has none left. */
async function answerFor(page, word, most = 30) {
  for (let turn = 0; turn < most; turn++) {
    const [, letter] = /any (.)\?/.exec(await page.locator('.bubble h2').textContent()) ?? [];
    if (!letter) return;
    for (const [place, char] of [...word].entries())
      if (char === letter) await button(page, `${place + 1}: blank`).press('Space');
    await page.locator('.riddle > .primary').press('Enter');
  }
}

async function start(page, length, language = 'en') {
  await open(page, 'your-word');
  await page.getByLabel('How long').selectOption(String(length));
  await page.getByLabel('Language').selectOption(language);
  await button(page, 'Start').click();
}

test('the computer finds a word through a reload and a slip', async ({ page }) => {
  await start(page, 8, 'es');
  await answerFor(page, 'PINGUINO', 2);
  const question = await page.locator('.bubble').textContent();
  await page.locator('.riddle > .primary').click();
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page.locator('.bubble')).toHaveText(question);
  await expectAccessible(page);
  await expect(page.locator('.riddle')).toBeInViewport({ ratio: 1 });
  await answerFor(page, 'PINGUINO');
  await expect(page.getByRole('status')).toContainText('pingüino');
});

test('when it loses, it asks for the word and finds the answer that did not fit', async ({
  page,
}) => {
  await start(page, 3);
  await answerFor(page, '');
  await expect(page.getByLabel('Secret word')).toBeFocused();
  await page.keyboard.type('cat\n');
  await expect(page.locator('.notice')).toContainText('A belongs at: 2.');
  await page.getByLabel('Secret word').fill('zzz');
  await button(page, 'Check').click();
  await expect(page.locator('.notice')).toContainText('Every answer fits.');
});

test('it shows how to count, and takes answers by the arrow keys', async ({ page }) => {
  await open(page, 'your-word');
  await page.getByLabel('Language').selectOption('cy');
  await expect(page.locator('.counting b')).toHaveText(/\b(CH|DD|FF|LL|TH)\b/);
  await button(page, 'Start').click();
  await button(page, '1: blank').press('ArrowLeft');
  await page.keyboard.press('Space');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('.places :disabled')).toHaveAccessibleName(/^6: /);
});

test('three quick taps on Undo take back three answers, and Next word keeps the language', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({
    baseURL,
    hasTouch: true,
    viewport: { width: 320, height: 568 },
  });
  await start(page, 8, 'es');
  const first = await page.locator('.bubble').textContent();
  await answerFor(page, '', 3);
  const { x, y, width, height } = await button(page, 'Undo').boundingBox();
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.locator('.bubble')).toHaveText(first);
  await answerFor(page, 'PINGUINO');
  await page.reload();
  await button(page, 'Next word').click();
  await expect(page.getByLabel('Language')).toHaveValue('es');
  await page.close();
});
