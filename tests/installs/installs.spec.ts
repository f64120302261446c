// Installs the library as its users do, in folders outside the checkout.
import { execSync, spawn } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { sourceConditions } from '../../scripts/sourceConditions.ts';
import { runExamples, writeExamples } from './examples.ts';
import { playRecipes } from './playRecipes.ts';
import { readEach } from './readEach.ts';
import { tourStorybook } from './tourStorybook.ts';

const root = join(import.meta.dirname, '../..');
const { version, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const tools = JSON.parse(readFileSync(join(root, 'tools/package.json'), 'utf8'));
const versions = { ...devDependencies, ...tools.devDependencies };
const REACT = {
  18: 'react@18.3.1 react-dom@18.3.1 @types/react@18 @types/react-dom@18',
  19: `react@${versions.react} react-dom@${versions.react} @types/react@19 @types/react-dom@19`,
};
const SCOPED = {
  "Hangman, useHangman } from 'hangman-kit'":
    "Hangman } from '@hangman-kit/ui';\nimport { useHangman } from '@hangman-kit/core'",
  "'hangman-kit/alphabets": "'@hangman-kit/core/alphabets",
  "'hangman-kit/engine": "'@hangman-kit/core/engine",
  "'hangman-kit/ink": "'@hangman-kit/ui/ink",
  "'hangman-kit/messages": "'@hangman-kit/ui/messages",
  "'hangman-kit/styles": "'@hangman-kit/ui/styles",
  "'hangman-kit/words": "'@hangman-kit/words",
};

// A user's shell knows nothing of the package manager that started these tests.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(p?npm_|NODE_PATH|NODE_OPTIONS)/.test(name)),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};
const run = (command, cwd) =>
  execSync(command, { cwd, env, stdio: ['ignore', 'inherit', 'inherit'] });
let scratch;
/** What `npm run tarballs` packed. */
const tarball = (name) => join(root, `tarballs/${name}-${version}.tgz`);

test.describe.configure({ mode: 'serial' });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'hangman-installs-'));
});
test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function freshApp(name) {
  const app = join(scratch, name);
  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  return app;
}

async function checkWithEachReact(page, app, library) {
  for (const [major, packages] of Object.entries(REACT)) {
    run(
      `npm install ${packages} ${major === '18' ? `${library} vite@${versions.vite} typescript@${versions.typescript}` : ''}`,
      app,
    );
    run('npx tsc && npx vite build --logLevel error', app);
    const server = await preview({ configFile: false, root: app, preview: { port: 0 } });
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page.getByRole('heading')).toHaveText('playing,true,nothing-to-guess');
    for (const name of 'NIÑO') await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByTitle('won')).toContainText('¡Has ganado!');
    await expect(page.getByRole('toolbar')).toHaveCSS('display', 'flex');
    await expect(page.getByTitle('won')).toHaveCSS('background-color', 'rgb(248, 243, 231)');
    expect(await page.evaluate(() => document.fonts.load("600 1em 'Hangman Ink'"))).toHaveLength(1);
    await server.close();
  }
}

test('a site installs one package and React, and its reader still reads every kind of file', async ({
  page,
}) => {
  const app = freshApp('light');
  run(`npm install "${tarball('hangman-kit')}"`, app);
  const installed = readdirSync(join(app, 'node_modules')).filter((name) => name[0] !== '.');
  expect(installed).toEqual(['hangman-kit', 'react']);

  const fixtures = join(root, 'packages/words/src/read/fixtures');
  const files = readdirSync(fixtures)
    .filter((name) => !/\.ts$|^expected/.test(name))
    .map((name) => ({ name, bytes: [...readFileSync(join(fixtures, name))] }));
  cpSync(join(import.meta.dirname, 'readEach.ts'), join(app, 'readEach.ts'));
  writeFileSync(join(app, 'files.json'), JSON.stringify(files));
  writeFileSync(
    join(app, 'main.tsx'),
    `import { readWordList } from 'hangman-kit/words/read';
    import { readEach } from './readEach.ts';
    import files from './files.json';
    document.body.textContent = await readEach(readWordList, files);`,
  );
  const vite = await createServer({
    ...sourceConditions,
    configFile: false,
    root,
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const source = await vite.ssrLoadModule('/packages/words/src/read/index.ts');
  const expected = await readEach(source.readWordList, files);
  await vite.close();
  expect(expected).toMatch(/"week\.xlsx":{"words":\[{.*"windows-1254\.txt":{"words":\[{/);

  const fromApp = createRequire(join(app, 'main.js'));
  const asModule = pathToFileURL(join(app, 'node_modules/hangman-kit/dist/words/read/index.js'));
  for (const shipped of [await import(asModule), fromApp('hangman-kit/words/read')])
    expect(await readEach(shipped.readWordList, files)).toBe(expected);

  await build({ configFile: false, root: app, logLevel: 'error' });
  const server = await preview({ configFile: false, root: app, preview: { port: 0 } });
  await page.goto(server.resolvedUrls.local[0]);
  await expect(page.locator('body')).toHaveText(expected);
  await server.close();
  const assets = readdirSync(join(app, 'dist/assets'));
  const code = assets.map((name) => readFileSync(join(app, 'dist/assets', name), 'utf8')).join();
  expect(code, 'a browser needs no tables of encodings').not.toContain('jis0208');
});

test('publint and attw find nothing wrong', () => {
  for (const name of ['hangman-kit', 'hangman-kit-core', 'hangman-kit-ui', 'hangman-kit-words']) {
    run(`npx publint run --strict "${tarball(name)}"`, root);
    run(
      `npx attw "${tarball(name)}" --profile node16 --exclude-entrypoints styles.css ink.css element --format table-flipped`,
      root,
    );
  }
  run(`npx publint run --strict "${tarball('hangman-kit-element')}"`, root);
  run(`npx attw "${tarball('hangman-kit-element')}" --profile esm-only`, root);
});

test("the parts' tarballs work with React 18 and 19", async ({ page }) => {
  const app = freshApp('tarballs');
  const main = join(app, 'main.tsx');
  writeFileSync(
    main,
    Object.entries(SCOPED).reduce(
      (code, [from, to]) => code.replaceAll(from, to),
      readFileSync(main, 'utf8'),
    ),
  );
  await checkWithEachReact(
    page,
    app,
    ['core', 'ui', 'words'].map((name) => `"${tarball(`hangman-kit-${name}`)}"`).join(' '),
  );
});

test('a git URL works with React 18 and 19, and every example in the docs compiles and runs', async ({
  page,
}) => {
  const app = freshApp('git');
  mkdirSync(join(app, 'docs'));
  const examples = writeExamples(join(app, 'docs'));
  for (const name of ['program.tsx', 'secondProgram.tsx'])
    cpSync(join(root, 'tests/released', name), join(app, 'docs', name));
  cpSync(join(import.meta.dirname, 'inferred.tsx'), join(app, 'docs/inferred.tsx'));
  await checkWithEachReact(page, app, `"git+${pathToFileURL(root)}"`);

  cpSync(join(import.meta.dirname, 'showExample.tsx'), join(app, 'main.tsx'));
  run('npx vite build --logLevel error', app);
  const server = await preview({ configFile: false, root: app, preview: { port: 0 } });
  await runExamples(page, server.resolvedUrls.local[0], examples);
  await server.close();
});

test("every Storybook control works, and each Code tab's text builds in a fresh site", async ({
  page,
}) => {
  const app = freshApp('storybook');
  const stories = await tourStorybook(page, join(root, 'storybook-static'));
  mkdirSync(join(app, 'copied'));
  for (const [id, code] of Object.entries(stories))
    writeFileSync(join(app, `copied/${id}.tsx`), code);
  cpSync(join(import.meta.dirname, 'showCopied.tsx'), join(app, 'main.tsx'));
  const builders = `vite@${versions.vite} typescript@${versions.typescript}`;
  run(`npm install ${REACT[19]} ${builders} "${tarball('hangman-kit')}"`, app);
  run('npx tsc && npx vite build --logLevel error', app);
  const server = await preview({ configFile: false, root: app, preview: { port: 0 } });
  await playRecipes(page, server.resolvedUrls.local[0], Object.keys(stories));
  await server.close();
});

test('it loads in default Jest and in CommonJS TypeScript, and plays on Hermes', () => {
  const app = join(scratch, 'commonjs');
  cpSync(join(import.meta.dirname, 'commonjs'), app, { recursive: true });
  run(`npm install "${tarball('hangman-kit')}"`, app);
  run('npx tsc --module node16 --strict --noEmit server.ts && npx jest', app);
  // The package has no build of Hermes for Linux on Arm.
  if (process.arch === 'x64') run('node hermes.js', app);
});

test('the Next example hydrates cleanly, and its server keeps the answer', async ({ page }) => {
  const site = join(scratch, 'next');
  cpSync(join(root, 'examples/next'), site, {
    recursive: true,
    filter: (path) => !/node_modules|\.next/.test(path),
  });
  run(`npm install "${tarball('hangman-kit')}" && npm run build`, site);
  const server = spawn(
    process.execPath,
    ['node_modules/next/dist/bin/next', 'start', '-p', '4394', '-H', '127.0.0.1'],
    { cwd: site, env },
  );
  try {
    await expect(() => page.goto('http://127.0.0.1:4394/')).toPass();
    const problems = [];
    const received = [];
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !message.location().url.endsWith('favicon.ico') &&
        problems.push(message.text()),
    );
    page.on('pageerror', (error) => problems.push(error.message));
    const answer = () => page.locator('.hm-news b').textContent();

    await page.reload();
    await expect(page.locator('.hm-board').last()).toHaveAttribute('data-status', 'playing');
    await expect(page.getByRole('status').last()).toContainText('Elige una letra.');
    const first = page.locator('.hm-board').first();
    await first.getByRole('button', { name: 'Give up' }).click();
    const word = await answer();
    await first.getByRole('button', { name: 'Reset' }).click();
    await page.keyboard.type(word);
    await expect(first).toHaveAttribute('data-status', 'won');

    await page.route('**', async (route) => {
      const response = await route.fetch();
      received.push(JSON.stringify(response.headers()) + (await response.text()));
      await route.fulfill({ response });
    });
    await page.goto('http://127.0.0.1:4394/secret', { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Free letter' }).click();
    await expect(page.getByRole('status')).toContainText('Your free letter is');
    await page.keyboard.type('qx');
    await expect(page.getByRole('status')).toContainText('5 guesses left');
    await page.route('**', (route) => route.abort(), { times: 1 });
    await page.keyboard.type('j');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('status')).toContainText('4 guesses left');
    expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
    const duringPlay = received.join('\n').toLowerCase();
    await page.getByRole('button', { name: 'Give up' }).click();
    const secret = await answer();
    expect(duringPlay).not.toContain(secret);
    expect(received.join('\n')).toContain(secret);
    expect(problems).toEqual([]);
  } finally {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    server.kill();
  }
});
