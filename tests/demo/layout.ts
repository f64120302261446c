import { expect, expectToFit } from './player.ts';

/** What a player sees as one thing. None of them is drawn over another. */
const PARTS = [
  'a, button, input, select, img, h2, dt, dd, th, td',
  'h1 bdi, h1 small, .notice p, .aside, .category, .scoreboard bdi, .scoreboard b',
  '.hm-lives, .hm-badge, .hm-position, .hm-picture, .hm-hint [dir], .hm-hint [data-picture]',
  '.hm-slot, .hm-news, .hm-tally, .hm-meaning, .hm-remarks > *',
].join();

/** The whole page is on the screen at once, and nothing on it overlaps. */
export async function expectTidy(page, name) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  await expectToFit(page);
  const faults = await page.evaluate((selector) => {
    const label = (element) =>
      `${element.className.baseVal ?? element.className} "${element.textContent}"`;
    const parts = [...document.querySelectorAll(selector)]
      .filter((element) =>
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      )
      .filter((element) => !element.closest('.hm-spoken, .spoken'))
      .map((element) => ({ element, box: element.getBoundingClientRect() }));
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
    const overlaps = parts.flatMap((one, place) =>
      parts
        .slice(place + 1)
        .filter(({ element }) => !one.element.contains(element))
        // A won card is tilted, which widens the boxes of what is on it.
        .filter(
          ({ box }) =>
            Math.min(shared(one.box, box, 'left', 'right'), shared(one.box, box, 'top', 'bottom')) >
            2,
        )
        .map(({ element }) => `${label(one.element)} overlaps ${label(element)}`),
    );
    const beyond = document.documentElement.scrollHeight - innerHeight;
    return beyond > 0 ? [...overlaps, `${beyond} px is below the screen`] : overlaps;
  }, PARTS);
  expect.soft(faults, name).toEqual([]);
}
