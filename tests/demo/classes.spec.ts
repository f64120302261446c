import {
  button,
  confirm,
  downloaded,
  expect,
  expectAccessible,
  expectToFit,
  fixture,
  inPlay,
  link,
  open,
  saveList,
  status,
  store,
  test,
  type,
} from './player.ts';
import {
  address,
  contentOf,
  expectTable,
  handIn,
  newLink,
  paste,
  resultOf,
  sit,
} from './teacher.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });
const dialog = (page) => page.getByRole('dialog');
const csv = async (page, name) =>
  String(await downloaded(page, name))
    .replaceAll('"', '')
    .trim()
    .split('\r\n');

async function makeTest(page, title, words) {
  await open(page, 'edit');
  await page
    .locator('textarea')
    .fill(words.map((word, place) => `${word} - Clue ${title[5]}.${place}`).join('\n'));
  await page.getByLabel('Name of the list').fill(title);
  await button(page, 'Save').click();
  await newLink(page, () => page.getByLabel('Shuffle').uncheck());
  return newLink(page, () => page.getByLabel('Spelling test').check());
}

const setFor = (page, label) =>
  newLink(page, () => page.getByLabel('Set for').selectOption({ label }));

test('three weeks of two classes give the right tables and Reteach list, in a browser restored from a backup', async ({
  page,
  browser,
  baseURL,
}) => {
  test.setTimeout(300_000);
  const devices = {};
  async function sitAll(shared, answers) {
    const results = [];
    for (const [name, attempts] of Object.entries(answers)) {
      const pupil = (devices[name[0].toUpperCase()] ??= await browser.newPage({
        serviceWorkers: 'block',
      }));
      await pupil.goto('about:blank');
      await pupil.goto(shared);
      await sit(pupil, attempts.split(' '));
      results.push(await handIn(pupil, name));
    }
    const before = page.url();
    await open(page, 'results');
    await paste(page, results);
    await expect(page.getByText(`New results: ${results.length}.`)).toBeVisible();
    await page.goto(before);
  }
  const on = (day) => page.clock.setFixedTime(new Date(`2026-09-${day}T10:00`));

  await on('07');
  await sitAll(await makeTest(page, 'Week 1', ['friend', 'said', 'could']), {
    Ana: 'freind said cud',
    Sam: 'frend sed could',
  });
  const forOthers = await newLink(page, async () => {
    await page.getByLabel('Set for').selectOption('Other pupils…');
    await page.getByLabel('Name of the class').fill('5B');
    await page.keyboard.press('Enter');
  });
  await sitAll(forOthers, { Dev: 'friend said cood', Eve: 'friend said could' });

  await on('11');
  await setFor(page, 'My pupils');
  await sitAll(await newLink(page, () => confirm(page, 'Set again')), {
    Ana: 'friend said could',
    'sam ': 'frend said could',
  });

  await on('14');
  await sitAll(await makeTest(page, 'Week 2', ['recieve', 'island', 'people']), {
    Ana: 'receive iland people',
  });
  await link(page, 'Edit').click();
  await page.locator('.word-table input').first().fill('receive');
  await button(page, 'Save').click();
  await button(page.getByRole('dialog'), 'Yes').click();
  await sitAll(await address(page).inputValue(), { 'Sam B': 'receive iland people' });
  await sitAll(await setFor(page, '5B'), { Dev: 'receive island peple' });

  await on('21');
  await sitAll(await makeTest(page, 'Week 3', ['people', 'through']), {
    Dev: 'people through',
    Eve: 'people thru',
  });
  await sitAll(await setFor(page, 'My pupils'), { Ana: 'people through', Sam: 'people through' });

  await open(page, 'results/first');
  await link(page, 'Sam B').click();
  await button(page, 'Correct or merge').click();
  await page.getByLabel('Or the same pupil as').selectOption('Sam');
  await button(page, 'Merge').click();
  await expect(heading(page)).toHaveText('Sam');
  await open(page, 'stats');
  const buffer = await downloaded(page, 'Export');

  const fresh = await (await browser.newContext({ baseURL })).newPage();
  await open(fresh, 'results');
  await fresh.getByLabel('Import').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await link(fresh, '5B').click();
  await expectTable(fresh, ['Dev|75%|2/3|2/3|2/2', 'Eve|80%|3/3|–|1/2']);
  await expectTable(fresh, ['could|1', 'through|1'], '.chart tr');
  await expect(fresh.getByText('no backup yet')).toHaveCount(0);
  await link(fresh, 'Week 2 Sep 14').click();
  await expect(fresh.locator('.absent')).toHaveText('Not handed in:Eve');

  await open(fresh, 'results/first');
  await expectTable(fresh, ['Ana|73%|1/3|3/3|2/3|2/2', 'Sam|64%|1/3|2/3|2/3|2/2']);
  expect(await csv(fresh)).toEqual([
    'Name,Score (%),Week 1, 2026-09-07 (%),Week 1, 2026-09-11 (%),Week 2, 2026-09-14 (%),Week 3, 2026-09-21 (%)',
    'Ana,73,33,100,67,100',
    'Sam,64,33,67,67,100',
  ]);
  await expectAccessible(fresh);
  await link(fresh, 'Week 2 Sep 14').click();
  await expectTable(fresh, ['Name|Score|receive|island|people'], '.class-table thead tr');
  await expectTable(fresh, ['Ana|2/3|✓|✗iland|✓', 'Sam|2/3|✓|✗iland|✓']);

  await link(fresh, 'Sam').click();
  await expectTable(fresh, ['friend|2', 'island|1'], '.chart tr');
  expect(await csv(fresh)).toContain('Sam,Week 1,2026-09-11,1,friend,0,frend');
  await expectAccessible(fresh);
  await fresh.setViewportSize({ width: 320, height: 568 });
  await expectToFit(fresh);

  await link(fresh, 'Results handed in').click();
  await button(fresh, 'Reteach').click();
  await expect(fresh.getByLabel('Set for')).toHaveValue('first');
  expect(contentOf(await address(fresh).inputValue())[5]).toEqual([
    ['island', 'Clue 2.1'],
    ['friend', 'Clue 1.0'],
  ]);

  await open(fresh, 'results/first');
  await fresh.getByRole('button', { name: /^Undo/ }).click();
  await expectTable(fresh, [
    'Ana|73%|1/3|3/3|2/3|2/2',
    'Sam|63%|1/3|2/3|–|2/2',
    'Sam B|67%|–|–|2/3|–',
  ]);
  for (const each of [fresh, ...Object.values(devices)]) await each.close();
});

test('one list for one class needs no set-up, and never says "class"', async ({ page }) => {
  const expectNoClass = () => expect(page.locator('body')).not.toContainText(/class/i);
  for (const screen of ['lists', 'results']) await open(page, screen).then(expectNoClass);
  await saveList(page, 'ox');
  const shared = await address(page).inputValue();
  await expectNoClass();
  await page.goto(shared);
  await inPlay(page);
  await type(page, 'zox');
  await button(page, 'Results').click();
  await page.goto(await handIn(page, 'Ana'));
  await expectTable(page, ['Ana|1/1|✓1']);
  await expectNoClass();
  await link(page, 'Results handed in').click();
  await button(page, 'Add pupils').click();
  await page.getByLabel('Names').fill('ana\n\nBen');
  await button(dialog(page), 'Add').click();
  await expectTable(page, ['Ana|100%|1/1', 'Ben||–']);
  await expectNoClass();

  await expect(page.locator('.prompt')).toContainText('no backup yet: 1');
  await button(page.locator('.prompt'), 'Export').click();
  await expect(page.getByText('no backup yet')).toHaveCount(0);
});

test('fifty links opened at once in fifty tabs give fifty results', async ({ page, context }) => {
  test.setTimeout(600_000);
  await open(page, 'results');
  const tabs = await Promise.all(Array.from({ length: 50 }, () => context.newPage()));
  await Promise.all(
    tabs.map((tab, place) => tab.goto(`./${resultOf(`Pupil ${place}`)}`, { timeout: 0 })),
  );
  await expect(page.locator('.class-table tbody tr')).toHaveCount(50, { timeout: 300_000 });
  await Promise.all(tabs.map((tab) => tab.close()));
  await page.reload();
  await expect(page.locator('.class-table tbody tr')).toHaveCount(50);
});

test('a result that is not stored stays named, on any screen and through a reload, until it is', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (localStorage.isFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, record);
    };
  });
  await open(page, 'results');
  await page.evaluate(() => (localStorage.isFull = 1));
  await paste(page, [resultOf('Ana'), resultOf('Ben')]);
  const other = await context.newPage();
  other.on('dialog', (question) => question.accept());
  await other.goto(`./${resultOf('Cleo')}`);
  await expect(other.getByRole('alert')).toContainText('Cleo');
  await other.reload();
  await expect(other.getByRole('alert')).toContainText('Cleo');
  await link(page, 'My lists').click();
  await expect(page.getByRole('alert')).toContainText(/not stored yet.*Week 1.*Ana.*Ben/);

  await page.evaluate(() => delete localStorage.isFull);
  for (const tab of [page, other]) await expect(tab.getByRole('alert')).toHaveCount(0);
  await other.waitForURL(/#\/results\//);
  await other.reload();
  await expectTable(other, ['Ana|1/2|✓|✗', 'Ben|1/2|✓|✗', 'Cleo|1/2|✓|✗']);
});

test('a gradebook of an earlier release opens at its address, and its list keeps its table', async ({
  page,
}) => {
  const list = fixture('records-v2.json')['list/mjm0aaaaaaaaaa'].replace('árbol', 'sol');
  await store(page, {
    'gradebook/x': fixture('records-v2.json')['gradebook/1a2b3c'],
    'list/old': list,
  });
  await open(page, 'share/old');
  await link(page, 'Results handed in').click();
  await expectTable(page, ['Ana|1/2|✓1|✗']);
  await expect
    .poll(() => page.evaluate(() => localStorage['hangman-kit/gradebook/x']))
    .toBeUndefined();
  await page.reload();
  await expect(heading(page)).toHaveText('Semana 3');
  await expectTable(page, ['Ana|1/2|✓1|✗']);
});

test('a third play says so, whatever the clock, and can be handed in during practice', async ({
  page,
}) => {
  await saveList(page, 'ox');
  await page.goto(await address(page).inputValue());
  const links = [];
  for (const [day, name] of [[20], [19], [18, 'Ana'], [17, 'Ana'], [16, 'Ben']]) {
    await page.clock.setFixedTime(new Date(`2026-09-${day}T10:00`));
    await inPlay(page);
    await confirm(page, 'Give up');
    await button(page, 'Results').click();
    await button(page, 'Practise the missed words').click();
    if (name) links.unshift(await handIn(page, name));
    await confirm(page, 'Start again');
  }
  await page.goto(links[0]);
  await paste(page, links);
  await expectTable(page, ['Ana Attempt 3|0/1|', 'Ana Attempt 4|0/1|', 'Ben|0/1|']);
  await expect(page.getByRole('cell', { name: /^Gave up/ })).toHaveCount(3);
});

test('a pupil who is half way through carries on when a word is mended', async ({ page }) => {
  await page.goto(await makeTest(page, 'Week 1', ['said', 'freind', 'could']));
  await sit(page, ['said']);
  await page.goBack();
  await link(page, 'Edit').click();
  await page.locator('.word-table li').nth(1).locator('input').first().fill('friend');
  await button(page, 'Save').click();
  await page.goto(await address(page).inputValue());
  await sit(page, ['friend', 'could']);
  await expect(status(page)).toHaveText('You got 3 of 3 right.');
});

test('a word that is swapped for one like it leaves the results as they were', async ({ page }) => {
  const first = await makeTest(page, 'Week 1', ['otter', 'rainbow', 'horse']);
  const share = page.url();
  await page.goto(first);
  await sit(page, ['otter', 'rainbow', 'horse']);
  const result = await handIn(page, 'Ana');
  await page.goto(result);
  await expect(page.locator('.class-table')).toContainText('Ana');
  await page.goto(share);
  await link(page, 'Edit').click();
  await page.locator('.word-table li').nth(2).locator('input').first().fill('house');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText(/Was “.?horse.?” a typo for “.?house.?”/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText('Not saved')).toBeVisible();
  await button(page, 'Save').click();
  await button(page.getByRole('dialog'), 'No').click();
  await expect(page.getByText('The link is new')).toBeVisible();
  expect(contentOf(await address(page).inputValue()).at(-2)).not.toBe(contentOf(first).at(-2));
  await page.goto(result);
  await expect(page.locator('.class-table thead')).toContainText('horse');
  await expect(page.getByRole('main')).not.toContainText('house');
});

test('fifty words: the table sorts, keeps the score in sight and prints whole; links of another list are named', async ({
  page,
}) => {
  const words = Array.from({ length: 50 }, (_, place) => `incomprehensibility ${place}`);
  const marks = (missed) => 'l70'.repeat(missed) + 'w00'.repeat(50 - missed);
  await page.goto(`./${resultOf('Ana', { words, marks: marks(1) })}`);
  await paste(page, [
    resultOf('Ben', { words, marks: marks(9) }),
    resultOf('Cleo', { title: 'Week 2' }),
  ]);
  await expect(page.getByRole('status').first()).toContainText(/Week 2.*Cleo/);
  await expect(page.locator('.chart th').first()).toHaveText(words[0]);
  await button(page, 'Score').click();
  await expect(page.locator('.class-table tbody th')).toHaveText(['Ben', 'Ana']);
  await page.locator('.class-table').evaluate((table) => table.scrollTo(9999, 0));
  await expect(page.getByRole('cell', { name: '41/50' })).toBeInViewport();

  await page.setViewportSize({ width: 1030, height: 700 });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(heading(page)).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('button')).toHaveText(['Name', 'Score']);
  await expect(page.getByRole('columnheader', { name: words.at(-1) })).toBeInViewport({ ratio: 1 });
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('status').getByRole('link').click();
  await expect(heading(page)).toHaveText('Week 2');
});

test('a result can be given to another pupil, and an assignment to another class, which can be deleted', async ({
  page,
}) => {
  await open(page, 'results');
  await paste(page, [resultOf('Sam'), resultOf('Sam', { title: 'Week 2' })]);
  await link(page, 'Sam').click();
  await button(page, 'Give to another pupil: Week 2').click();
  await dialog(page).getByLabel('Name').fill('Sam T');
  await page.keyboard.press('Enter');
  await link(page, 'Results handed in').click();
  await expectTable(page, ['Sam|50%|1/2|–', 'Sam T|50%|–|1/2']);

  await link(page, 'Week 1 Sep 7').click();
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('Autumn');
  await page.getByLabel('Set for').selectOption('Other pupils…');
  await page.getByLabel('Name of the class').fill('5B');
  await page.keyboard.press('Enter');
  await button(page, 'Save').click();
  await expect(heading(page)).toHaveText('Autumn');
  await link(page, 'Results handed in').click();
  await expect(heading(page)).toHaveText('5B');
  await expectTable(page, ['Sam|50%|1/2']);
  await confirm(page, 'Delete');
  await expect(heading(page)).toHaveText('Results handed in');
  await page.reload();
  await expectTable(page, ['Sam T|50%|1/2']);
});
