import { expect } from '@playwright/test';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const says = (page, text) => expect(page.getByRole('status')).toContainText(text);

const plays = {
  async 'the-one-line-game'(page) {
    await press(page, 'Give up');
    await says(page, 'You lost.');
  },
  async 'a-timed-quiz'(page) {
    await press(page, 'Start');
    await expect(page.getByRole('timer')).toContainText('0:4');
    await page.keyboard.type('mercuy\nvenus\n');
    await press(page, 'Give up');
    await press(page.getByRole('dialog'), 'Give up');
    await press(page, 'Results');
    await expect(page.getByText('The page was told: won, won, gave-up.')).toBeVisible();
  },
  async 'teams-that-take-turns'(page) {
    await press(page, 'E');
    await page.keyboard.type('zzr');
    await expect(page.getByText('Red 1, Blue 1, Green 0. Blue to play.')).toBeVisible();
  },
  async 'a-photo-and-an-example'(page) {
    await expect(page.getByAltText('A yellow crescent')).toHaveJSProperty('naturalWidth', 90);
    await press(page, 'Give up');
    await expect(page.getByText('The moon rose over the hill.')).toBeVisible();
  },
  async 'a-daily-puzzle'(page) {
    await press(page, 'Give up');
    await page.reload();
    await expect(page.getByRole('link')).toHaveText(/^Share Day \d+ ⬛$/);
  },
  async 'the-tag-in-ink'(page) {
    await press(page, 'Whole word');
    await expect(page.getByRole('dialog').locator('b')).toHaveCSS('font-family', /Hangman Ink/);
  },
  async 'qwerty-with-your-buttons'(page) {
    await press(page, 'Q');
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('button', { name: 'A', exact: true })).toBeFocused();
  },
  async 'your-own-interface'(page) {
    await press(page, 'Z');
    await says(page, '6 guesses left');
  },
  async 'buying-a-vowel'(page) {
    await press(page, 'Buy E');
    await page.keyboard.type('of');
    await expect(page.getByText('Coins: 2.')).toBeVisible();
    await expect(page.locator('.hm-word')).toHaveText('EE F FE');
  },
  async theming(page) {
    await press(page, 'P');
    await expect(page.getByLabel('P, right')).toHaveCSS('background-color', 'rgb(240, 171, 252)');
  },
  async 'your-own-picture'(page) {
    await press(page, 'Z');
    await expect(page.getByRole('img', { name: 'Battery: 4 of 5' })).toBeVisible();
  },
  async 'saving-a-round'(page) {
    await press(page, 'Z');
    await page.reload();
    await says(page, 'Z is not in the word.');
  },
  async 'words-from-a-file'(page) {
    const buffer = Buffer.from('Clue;Word\nIt purrs;cat');
    await page
      .getByLabel('Word list')
      .setInputFiles({ name: 'week.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('It purrs')).toBeVisible();
  },
  async 'text-box-and-mask'(page) {
    await page.getByRole('textbox').pressSequentially('e\n');
    await expect(page.getByRole('img')).toHaveText('-E------');
  },
  async 'a-best-letter-hint'(page) {
    await press(page, 'Best letter');
    await expect(page.getByText(/^Try [A-Z]: \d+%\.$/)).toBeVisible();
  },
  async 'the-tag'(page) {
    await says(page, 'Elige una letra.');
    await expect(page.getByRole('img').first()).toHaveAccessibleName(/nieve/);
  },
  async 'the-tag-as-a-quiz'(page) {
    await press(page, 'O');
    await page.keyboard.type('ter\nheron\n');
    await expect(page.getByText('The page was told: 2 found.')).toBeVisible();
  },
  async 'server-held-answer'(page) {
    await press(page, 'S');
    await page.keyboard.type('ecrt');
    await says(page, 'You won!');
  },
};

/** Plays each recipe in a site that holds only its copied text. */
export async function playRecipes(page, site, stories) {
  const recipes = stories.flatMap((id) => /^recipes--(.+)/.exec(id)?.[1] ?? []);
  expect(recipes.toSorted()).toEqual(Object.keys(plays).sort());
  for (const recipe of recipes) {
    await page.goto(`${site}?recipes--${recipe}`);
    await plays[recipe](page);
    if (recipe !== 'your-own-interface')
      await expect(page.locator('.hm-status')).toHaveCSS('text-align', 'center');
  }
}
