import { button, expect, expectAccessible, expectToFit, miss, open, test, win } from './player.ts';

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
