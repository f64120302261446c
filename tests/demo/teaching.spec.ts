import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { gradeOf, interactionsOf, upload, visit } from './platform.ts';
import {
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  expectRows,
  expectToFit,
  inPlay,
  link,
  open,
  saveList,
  status,
  test,
  type,
  win,
} from './player.ts';
import { handIn, newLink, sit } from './teacher.ts';

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const DAY = 86_400_000;
const box = (page) => page.getByRole('textbox', { name: 'Your spelling' });

/** The browser under test may have no voices. These note what they are asked to say. */
const giveVoices = (page, ...languages) =>
  page.addInitScript((tags) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () =>
      tags.map((lang) => ({ lang, name: lang, localService: true }));
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.lang} ${text}`);
  }, languages);

async function share(page, activity) {
  await newLink(page, () => page.getByLabel('Shuffle').uncheck());
  return newLink(page, () => page.getByLabel(activity).check());
}

test('a Spanish list is heard, played and misspelt on a phone, reaches the teacher, and comes back', async ({
  page: teacher,
  browser,
  baseURL,
}) => {
  await open(teacher, 'edit');
  await teacher
    .locator('textarea')
    .fill('el árbol\ttree\tEl árbol es alto.\nla niña\tgirl\tLa niña lee.');
  await button(teacher.getByRole('group', { name: /ask only for .*árbol/ }), 'Yes').click();
  await expectAccessible(teacher);
  await button(teacher, 'Save').click();
  const shared = await share(teacher, 'Play and spell');

  const page = await (
    await browser.newContext({ ...PHONE, baseURL, reducedMotion: 'reduce' })
  ).newPage();
  await giveVoices(page, 'en-US', 'es-ES');
  const tap = async (keys) => {
    for (const key of keys) await page.locator(`[data-letter="${key}"]`).tap();
  };
  const press = async (name) => {
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, name).press('Enter');
  };
  await page.goto(shared);
  await expect(page.locator('.hm-around')).toHaveText(['El', 'es alto.']);
  await press('Hear it');
  expect(await page.evaluate(() => window.said)).toEqual(['es-ES árbol']);
  await tap('arbol');
  await press('Spell it');
  await page.reload();
  await tap('arbol');
  expect(await page.content()).not.toContain('árbol');
  await expectAccessible(page);
  await press('Check');
  await expect(page.locator('.hm-mark ins')).toHaveText(['á']);
  await expectAccessible(page);
  await expectToFit(page);
  await press('Next word');
  await tap('niña');
  await press('Spell it');
  await tap('niña');
  await press('Check');
  await press('Results');
  await expect(status(page)).toHaveText('You got 1 of 2 right.');

  await teacher.goto(await handIn(page, 'Ana'));
  await expect(teacher.getByRole('row', { name: /Ana/ })).toContainText('1/2✗arbol✓');
  await expect(teacher.getByRole('table', { name: 'Commonest misspellings' })).toHaveText(
    'el árbolarbol ×1',
  );
  await expectAccessible(teacher);
  expect(String(await downloaded(teacher)).replaceAll('"', '')).toContain(
    'Ana,1,1,0,0,0,1,arbol,niña',
  );

  await open(page);
  await inPlay(page);
  await expect(page.getByText(/due today/)).toHaveCount(0);
  await page.clock.setFixedTime(Date.now() + DAY);
  await expect(page.getByText('1 word is due today.')).toBeVisible();
  await expect(page.locator('.hm-keys')).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'Practise' }).press('Enter');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Ana',
    'New 1',
    'Being learnt 0',
    'Known 0',
  ]);
  await expectAccessible(page);
  await expectToFit(page);
  await link(page, 'Practise').press('Enter');
  await tap('aárbol');
  await press('Check');
  await press('Results');
  await link(page, 'Words to practise').press('Enter');
  await expect(page.getByText('Nothing more is due today.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Being learnt 1' })).toBeVisible();
  await page.close();
});

test('pupils who share a computer each keep their own words, and can drop them', async ({
  page,
}) => {
  await saveList(page, 'said - Spoke\ncould - Was able to\nmoney - Coins');
  await page.goto(await share(page, 'Spelling test'));
  await sit(page, ['siad', 'could', 'moeny']);
  await handIn(page, 'Ana');
  await confirm(page, 'Start again');
  await sit(page, ['said', 'cuold', 'money']);

  await open(page, 'practice');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Ana', /^No name/]);
  await page.getByRole('link', { name: /No name/ }).click();
  await expect(page.getByRole('listitem')).toHaveText([/^could/]);
  await confirm(page, 'Drop all');
  await page.getByRole('link', { name: /Ana/ }).press('Enter');
  await button(page, 'Drop: said').press('Enter');
  await page.reload();
  await expect(page.getByRole('listitem')).toHaveText([/^money/]);
});

test('a file and a SCORM package carry a spelling test, whose score counts the spelling', async ({
  page,
  context,
}, info) => {
  await saveList(page, 'said - Spoke\ncould - Was able to');
  await share(page, 'Play and spell');
  await page.getByText('Other ways to share').click();
  await page.getByRole('radio', { name: /learning platform/ }).check();
  const sco = strFromU8(unzipSync(await downloaded(page, 'Download'))['index.html']);
  await page.getByLabel('Spelling test').check();
  await page.getByRole('radio', { name: /From a file/ }).check();
  writeFileSync(info.outputPath('test.html'), await downloaded(page, 'Download'));

  await upload(context, sco);
  const frame = await visit(page);
  for (const typed of ['siad', 'could']) {
    await inPlay(frame);
    await frame.locator('.hm-board').focus();
    await type(page, typed);
    await button(frame, 'Spell it').click();
    await box(frame).fill(typed);
    await button(frame, 'Check').click();
    await frame.locator('[data-action=next]').click();
  }
  expect(await gradeOf(page)).toEqual(['completed', '50']);
  expect(await interactionsOf(page)).toEqual(['1-said wrong siad', '2-could correct could']);

  const own = await context.browser().newPage();
  await own.goto(pathToFileURL(info.outputPath('test.html')).href);
  await sit(own, ['sed', 'could']);
  await expect(status(own)).toHaveText('You got 1 of 2 right.');
  await own.close();
});

test('a list is duplicated, and turned the other way round', async ({ page }) => {
  await saveList(page, 'niño - boy\naraña - spider');
  await open(page, 'lists');
  await button(page, 'Duplicate').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['My words (copy)', 'My words']);
  await link(page, 'Other way round').last().click();
  await expectRows(page, ['boy>niño', 'spider>araña']);
  await expect(page.getByLabel('Language of the words')).toHaveValue('en');
});

test('a built-in word in another language is translated, and can be heard', async ({ page }) => {
  await giveVoices(page, 'es-ES');
  await open(page, 'settings');
  await page.getByLabel('Language of the words').selectOption('es');
  await open(page);
  await inPlay(page);
  await page.evaluate(() => {
    const round = JSON.parse(localStorage['hangman-kit/round/classic']);
    Object.assign(round.data.state, { word: 'nutria', hint: '🦦' });
    localStorage['hangman-kit/round/classic'] = JSON.stringify(round);
  });
  await page.reload();
  await win(page);
  await expect(page.locator('.hm-card')).toContainText('= otter');
  await button(page, 'Hear it').click();
  expect(await page.evaluate(() => window.said)).toEqual(['es-ES nutria']);
});
