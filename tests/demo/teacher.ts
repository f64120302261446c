import { deflateSync, inflateSync } from 'node:zlib';
import { button, expect } from './player.ts';

export const address = (page) => page.getByRole('textbox', { name: 'Link', exact: true });

export async function handIn(page, name, label = 'Hand in') {
  await button(page, label).click();
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  const result = await address(page).inputValue();
  await button(page, 'Close').click();
  return result;
}

/** Types each attempt of a spelling test. */
export async function sit(page, attempts) {
  const box = page.getByRole('textbox', { name: 'Your spelling' });
  for (const typed of attempts) {
    await box.fill(typed);
    await page.keyboard.press('Enter');
    await expect(box).toHaveCount(0);
    await page.keyboard.press('Enter');
  }
}

/** Does something on the Share screen, and gives the link that it leads to. */
export async function newLink(page, change) {
  const before = await address(page).inputValue();
  await change();
  await expect(address(page)).not.toHaveValue(before);
  return address(page).inputValue();
}

export const contentOf = (link) =>
  JSON.parse(String(inflateSync(Buffer.from(link.split('.').at(-1), 'base64url'))));

/** The address of a result, for tests that need more of them than could be played. */
export function resultOf(name, { title = 'Week 1', words = ['ox', 'yak'], marks = 'w00l70' } = {}) {
  const id = title.replace(' ', '').padEnd(14, '0');
  const content = [
    title,
    'en',
    words,
    `mjm0${name}`,
    name,
    marks,
    null,
    null,
    null,
    1,
    id,
    '2026-09-07',
  ];
  return `#/result/4.${deflateSync(JSON.stringify(content)).toString('base64url')}`;
}

export async function paste(page, links) {
  await page.getByLabel('Paste result links').fill(links.join('\n'));
  await button(page, 'Add').click();
}

/** Expects a table's rows, each as its cells with `|` between them. */
export const expectTable = (page, rows, selector = '.class-table tbody tr') =>
  expect
    .poll(() =>
      page.locator(selector).evaluateAll((all) =>
        all.map((row) =>
          [...row.cells]
            .map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())
            .join('|')
            .replace(/\|$/, ''),
        ),
      ),
    )
    .toEqual(rows);
