// From a tap to the next paint, as the browser's Event Timing reports it, on a slow phone.
import type { Browser, Page } from 'playwright';

export type Taps = Record<'floor' | 'guess' | 'ending' | 'next', number[]>;

const ROUNDS = 15;
/** Long enough for a tap's motion to end, and for the next not to be half of a double tap. */
const PAUSE_MS = 600;
/** Event Timing reports nothing quicker. */
const LEAST_MS = 16;

declare const durations: number[];

async function openOnPhone(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  await page.addInitScript(`
    window.durations = [];
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries())
        if (interactionId) durations.push(duration);
    }).observe({ type: 'event', durationThreshold: ${LEAST_MS} });`);
  await page.goto(url);
  await page.waitForSelector('[data-letter]');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

async function tap(page: Page, selector: string): Promise<number> {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(PAUSE_MS);
  return Math.max(LEAST_MS, ...(await page.evaluate(() => durations.splice(0))));
}

/** The two pages take turns by the round, so that a change in the machine's speed falls on both. */
export async function timeTaps(browser: Browser, demoUrl: string, plainUrl: string): Promise<Taps> {
  const taps: Taps = { floor: [], guess: [], ending: [], next: [] };
  const demo = await openOnPhone(browser, demoUrl);
  const plain = await openOnPhone(browser, plainUrl);

  for (let round = 0; round < ROUNDS; round++) {
    const word = await demo.evaluate<string>(
      "JSON.parse(localStorage['hangman-kit/round/classic']).data.state.word.normalize('NFD').toLowerCase()",
    );
    const wrong = [...'qzxjvkw'].filter((letter) => !word.includes(letter)).slice(0, 2);
    const letters = [...wrong, ...new Set(word.match(/[a-z]/g))];
    for (const [place, letter] of letters.entries()) {
      const kind = place < letters.length - 1 ? 'guess' : 'ending';
      taps[kind].push(await tap(demo, `[data-letter=${letter}]`));
    }
    taps.next.push(await tap(demo, '[data-action=next]'));

    for (const letter of letters) taps.floor.push(await tap(plain, `[data-letter=${letter}]`));
    await plain.evaluate(
      "for (const key of document.querySelectorAll('button')) key.disabled = false",
    );
  }
  await Promise.all([demo.close(), plain.close()]);
  return taps;
}
