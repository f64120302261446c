import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { tagFiles } from '../../packages/element/bundle.ts';
import { button, expect, expectAccessible, status, test } from '../demo/player.ts';
import { serveTag } from './serveTag.ts';

const SCRIPT = '<script type="module" src="hangman-game.js"></script>';
const show = (page, body, headers) =>
  serveTag(
    page,
    `<!doctype html><html lang="en"><title>Host</title>${SCRIPT}<main><h1>Host</h1>${body}</main>`,
    headers,
  );
const game = (page) => page.locator('hangman-game');
const set = (page, name, value) =>
  game(page).evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test('an English round or quiz takes one file of at most 30 kB, under a strict policy', async ({
  page,
}) => {
  const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'";
  const refusals = [];
  page.on('console', (message) => /Policy/.test(message.text()) && refusals.push(message.text()));
  const fetched = await show(page, '<hangman-game words="ox, yak" quiz></hangman-game>', {
    'content-security-policy': policy,
  });
  await button(page, 'Z').click();
  await expect(status(page)).toContainText('Z is not in the word.');
  await expect(page.getByRole('toolbar')).toHaveCSS('display', 'flex');
  expect(refusals).toEqual([]);
  expect(Object.keys(fetched)).toEqual(['hangman-game.js']);
  expect(fetched['hangman-game.js']).toBeLessThanOrEqual(30_000);
});

test('it plays by keyboard, reports its ending, and is accessible', async ({ page }) => {
  await show(page, '<hangman-game words="ice cream" lives="3"></hangman-game>');
  await page.evaluate(() => {
    window.ends = [];
    document.addEventListener('hangman-end', ({ detail }) => window.ends.push(detail));
  });
  await button(page, 'A').waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(status(page)).toContainText('B is not in the word.');
  await expectAccessible(page);
  await page.keyboard.type('iceram');
  expect(await page.evaluate(() => window.ends)).toMatchObject([
    { status: 'won', answer: 'ice cream', livesLeft: 2 },
  ]);
  await page.keyboard.type('\nz');
  await expect(status(page)).toContainText('2 guesses left');
  await expect(page.locator('.hm-keys')).toHaveAttribute('translate', 'no');
  await expect(page.locator('.hm-picture')).toHaveCSS('stroke-linecap', 'round');
});

test('a new picture or a move keeps the round, and new rules start another', async ({ page }) => {
  const fetched = await show(page, '<hangman-game words="niño"></hangman-game><section></section>');
  await button(page, 'Z').click();
  await set(page, 'picture', 'door');
  await expect(page.getByRole('img', { name: /door: step 1 of 7/ })).toBeVisible();
  await game(page).evaluate(async (element) => {
    document.querySelector('section').append(element);
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(element);
  });
  await expect(status(page)).toContainText('6 guesses left');

  await set(page, 'lang', 'es-MX');
  await button(page, 'Ñ').click();
  await expect(status(page)).toContainText('7');
  expect(Object.keys(fetched)).toEqual(['hangman-game.js', 'door.js', 'es.js']);
});

test('several play apart, defined twice, with words that were set before the tag was', async ({
  page,
}) => {
  await show(
    page,
    `<style>button, svg, div { display: none !important } main { text-transform: lowercase }
      hangman-game { --hm-accent: rgb(1, 2, 3) } ::part(key-wrong) { color: rgb(4, 5, 6) }</style>
    <hangman-game words="ox"></hangman-game><hangman-game id="late" hint-mode="shown"></hangman-game>
    <script>late.words = [{ word: 'yak', hint: '<b>Hairy</b>' }]</script>
    <script type="module" src="hangman-game.js?again"></script>`,
  );
  const [first, second] = [game(page).first(), game(page).last()];
  await expect(second.getByText('<b>Hairy</b>')).toHaveCSS('text-transform', 'none');
  await button(first, 'O').click();
  await page.keyboard.type('z');
  await expect(first.getByLabel('O, right')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(first.getByLabel('Z, wrong')).toHaveCSS('color', 'rgb(4, 5, 6)');
  await expect(status(second)).toContainText('Pick a letter.');
});

test('each bad attribute says what it should be, until it is mended', async ({ page }) => {
  await show(page, '<hangman-game words="ox"></hangman-game>');
  for (const [name, bad, good, message] of [
    ['lives', 'many', '5', 'lives must be a whole number from 1 to 99, not "many".'],
    ['picture', 'cat', '', 'picture must be one of gallows, snowman, door'],
    ['lang', 'xx', 'en', 'lang must be one of'],
    ['words', '["ox",]', 'ox', 'words must be a comma list, or JSON'],
    ['actions', 'hint skip', 'hint', 'actions must be one of hint, reveal, giveUp, reset, next'],
    ['words', 'кот, 12', '["ox"]', 'a word that can be played with the keys of lang'],
  ]) {
    await set(page, name, bad);
    await expect(page.getByRole('alert')).toContainText(message);
    await set(page, name, good);
    await expect(status(page)).toContainText('5 guesses left');
  }
});

test('the plain HTML example plays to its end', async ({ page }) => {
  await serveTag(
    page,
    readFileSync(new URL('../../examples/html/index.html', import.meta.url), 'utf8'),
  );
  await button(page, 'O').click();
  await page.keyboard.type('ter\nheron\nwatervol\n');
  await expect(page.getByText('Well done on 3 words!')).toBeVisible();
});

test('a misnamed attribute, and an apostrophe that ends one early, are named', async ({ page }) => {
  await show(
    page,
    `<hangman-game word="otter"></hangman-game>
    <hangman-game words='[{"word":"otter","hint":"It's wet"}]'></hangman-game>`,
  );
  await expect(page.getByRole('alert')).toContainText([
    'The attribute is words, as in words="otter".',
    'A quote or an apostrophe can end the attribute early.',
  ]);
});

test('lines inside it give words and hints, with texts and buttons of its choosing', async ({
  page,
}) => {
  await show(
    page,
    `<style>::part(button-giveUp) { color: rgb(4, 5, 6) }</style>
    <hangman-game lang="es" messages="en" hint-mode="shown" actions="giveUp next"><template>
      niño - It's a "boy" - or a child
    </template></hangman-game>`,
  );
  await expect(page.locator('.hm-hint')).toHaveText(`It's a "boy" - or a child`);
  await expect(page.locator('.hm-button')).toHaveText(['Give up', 'Next word']);
  await expect(button(page, 'Give up')).toHaveCSS('color', 'rgb(4, 5, 6)');
  await expect(button(page, 'Next word')).not.toHaveCSS('color', 'rgb(4, 5, 6)');
  await button(page, 'Ñ').click();
  await expect(status(page)).toContainText('Ñ is in the word once.');
});

test('ink and sounds load when they are asked for, and keep the round', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.notes += 0.5);
  });
  const fetched = await show(page, '<hangman-game words="yak"></hangman-game>');
  await button(page, 'Y').click();
  await set(page, 'sounds', '');
  await set(page, 'ink', '');
  await expect(page.getByLabel('Y, right')).toHaveCSS('background-color', 'rgb(36, 80, 181)');
  await page.keyboard.type('a');
  expect(await page.evaluate(() => window.notes)).toBe(2);
  await expect
    .poll(() => Object.keys(fetched).sort())
    .toEqual(['hangman-game.js', 'ink.js', 'lettering-latin.js', 'sounds.js']);
});

test('a quiz waits for Start, and tells the page of each word at once', async ({ page }) => {
  await show(
    page,
    `<hangman-game words="ox" quiz seconds="20" wait-for-start><a slot="results" href="#">Hand in</a></hangman-game>
    <script>addEventListener('hangman-result', ({ detail }) => (window.told = detail))</script>`,
  );
  await button(page, '40 seconds').click();
  await button(page, 'Start').click();
  await page.keyboard.type('ox');
  expect(await page.evaluate(() => window.told)).toMatchObject({
    entry: 'ox',
    outcome: 'won',
    chosenSeconds: 40,
  });
  await expect(page.getByText('Hand in')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Hand in')).toBeVisible();
});

test('its one classic script plays from a disk, in any language', async ({ browser }, info) => {
  writeFileSync(info.outputPath('hangman-game.all.js'), tagFiles()['hangman-game.all.js']);
  writeFileSync(
    info.outputPath('index.html'),
    '<meta charset="utf-8"><script src="hangman-game.all.js"></script><hangman-game words="кот" lang="ru" picture="door" ink></hangman-game>',
  );
  const page = await browser.newPage();
  await page.goto(String(pathToFileURL(info.outputPath('index.html'))));
  for (const letter of 'КОТ') await button(page, letter).click();
  await expect(page.locator('.hm-board')).toHaveAttribute('data-status', 'won');
  await page.close();
});

test('spelling is loaded on demand, with details from the entries or from a function', async ({
  page,
}) => {
  const words = JSON.stringify([
    { word: 'café', hint: 'Coffee', before: 'le', accept: ['bistro'] },
    'ox',
  ]);
  const fetched = await show(
    page,
    `<hangman-game spelling="only" accents details words='${words}'></hangman-game>`,
  );
  await page.evaluate(() =>
    addEventListener('hangman-result', ({ detail }) => (window.told = detail.spelling)),
  );
  await expect(page.locator('.hm-around')).toHaveText('le');
  for (const name of ['C', 'A', 'F', 'E', 'é']) await button(page, name).click();
  await expectAccessible(page);
  await button(page, 'Check').click();
  expect(await page.evaluate(() => window.told)).toEqual({ typed: 'café', isRight: true });
  expect(Object.keys(fetched)).toEqual(['hangman-game.js', 'teaching.js']);

  await game(page).evaluate((element) => (element.details = () => ({ after: 'pulls' })));
  await page.keyboard.press('Enter');
  await expect(page.locator('.hm-around')).toHaveText('pulls');
  await page.keyboard.type('oks\n');
  await expect(status(page)).toContainText('Not quite.');
});
