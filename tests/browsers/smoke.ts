// One round of the built demo in Firefox and in WebKit. WebKit needs a display, such as xvfb-run's.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { Builder, By, until } from 'selenium-webdriver';
import { preview } from 'vite';
import { findOnPath } from '../../scripts/findChromium.ts';

const SECRET = "JSON.parse(localStorage['hangman-kit/round/classic']).data.state.word";
const OUTCOME =
  "[document.querySelector('.hm-board').dataset.status, document.querySelectorAll('.hm-key[data-state=wrong]').length].join()";

async function playRound(name, { evaluate, click, type }) {
  const word = (await evaluate(SECRET)).toLowerCase();
  await click(`[data-letter=${[...'qzxj'].find((letter) => !word.includes(letter))}]`);
  await type(word.replace(/[^a-z]/g, ''));
  assert.equal(await evaluate(OUTCOME), 'won,1');
  console.log(`${name}: won a round on "${word}".`);
}

async function inFirefox(url) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findOnPath(['firefox-esr', 'firefox']),
  });
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.waitForSelector('[data-status=playing]');
    await playRound('Firefox', {
      evaluate: (code) => page.evaluate(code),
      click: (selector) => page.click(selector),
      type: (text) => page.keyboard.type(text),
    });
  } finally {
    await browser.close();
  }
}

async function inWebKit(url) {
  const address = 'http://127.0.0.1:4393';
  const service = spawn('WebKitWebDriver', [`--port=${new URL(address).port}`], {
    stdio: 'ignore',
  });
  let driver;
  try {
    for (
      let tries = 0;
      tries < 100 && !(await fetch(`${address}/status`).catch(() => null));
      tries++
    )
      await sleep(100);
    driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.get(url);
    await driver.wait(until.elementLocated(By.css('[data-status=playing]')), 30_000);
    await playRound('WebKit', {
      evaluate: (code) => driver.executeScript(`return ${code}`),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      type: (text) => driver.actions().sendKeys(text).perform(),
    });
  } finally {
    await driver?.quit();
    service.kill();
  }
}

const server = await preview({
  configFile: false,
  root: join(import.meta.dirname, '../../apps/demo'),
  preview: { host: '127.0.0.1' },
});
try {
  await inFirefox(server.resolvedUrls.local[0]);
  await inWebKit(server.resolvedUrls.local[0]);
} finally {
  await server.close();
}
