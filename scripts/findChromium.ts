import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser that `CHROMIUM_PATH` names, or one on `PATH`, or Playwright's own. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM_PATH || findOnPath(NAMES) || [chromium.executablePath()].find(existsSync)
  );
}
