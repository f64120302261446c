import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { preview } from 'vite';

/** Runs in the Storybook: sets args as a control does, and gives the Code tab's text. */
function setArgs([storyId, updatedArgs]) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    channel.once('storyFinished', () =>
      setTimeout(() => resolve(channel.last('storybook/docs/snippet-rendered')[0].source), 30),
    );
    channel.emit('updateStoryArgs', { storyId, updatedArgs });
  });
}

function samplesFor({ control, options }) {
  if (!control || control.disable) return [];
  if (options) return control.type === 'check' ? [[], options] : [options[0], options.at(-1)];
  return { text: ['', "It's"], range: [3], boolean: [true], object: [['owl']] }[control.type];
}

async function tourDocs(page, site) {
  await page.goto(`${site}?path=/story/game-hangman--one-word`);
  const words = page.getByRole('row', { name: /^words/ });
  await words.getByText('Set object').click();
  await expect(words.getByRole('textbox')).toHaveValue(/^\[\s+"otter"/);

  await page.goto(`${site}iframe.html?viewMode=docs&id=game-hangman--docs`);
  const rows = page.locator('#anchor--game-hangman--keyboard-rows');
  await rows.getByText('Show code').click();
  await expect(rows.locator('pre')).toContainText("keyRows={['qwertyuiop'");

  for (const name of ['guessinput', 'wordentry']) {
    await page.goto(`${site}iframe.html?viewMode=docs&id=parts-${name}--docs`, {
      waitUntil: 'networkidle',
    });
    await page.locator('.hm-input').last().waitFor();
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
}

/** Opens every story and tries every control of each component. Gives each story's code. */
export async function tourStorybook(page, folder) {
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { port: 0 },
  });
  const { entries } = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  const [code, tried] = [{}, new Set()];

  for (const { id, title } of Object.values(entries).filter(({ type }) => type === 'story')) {
    await page.goto(
      `${server.resolvedUrls.local[0]}iframe.html?id=${id}&globals=a11y.manual:!true`,
    );
    await page.waitForFunction(
      () => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished',
    );
    const { argTypes, args, parameters } = await page.evaluate(() => {
      const { argTypes, initialArgs, parameters } =
        window.__STORYBOOK_PREVIEW__.currentRender.story;
      return JSON.parse(
        JSON.stringify({ argTypes, args: initialArgs, parameters: parameters.docs.source }),
      );
    });
    code[id] = parameters.code ?? (await page.evaluate(setArgs, [id, {}]));
    expect(code[id], id).toMatch(/^import .*export function/s);
    if (tried.has(title)) continue;
    tried.add(title);

    for (const [name, argType] of Object.entries(argTypes)) {
      for (const [index, value] of samplesFor(argType).entries()) {
        code[`${id}-${name}-${index}`] = await page.evaluate(setArgs, [id, { [name]: value }]);
        await expect(page.locator('body'), `${id}: ${name}`).toHaveClass(/sb-show-main/);
        if (name === 'lives' && title.startsWith('Game'))
          await expect(page.getByRole('status')).toContainText('3 guesses left');
        await page.evaluate(setArgs, [id, { [name]: args[name] }]);
      }
    }
  }
  await tourDocs(page, server.resolvedUrls.local[0]);
  await server.close();
  expect(code['game-hangman--without-gallows']).toContain('picture={SnowmanSvg}');
  expect(code['game-hangman--in-arabic']).toContain('messages={ar}');
  return code;
}
