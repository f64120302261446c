import { findChromium, findOnPath } from './findChromium.ts';
import { run } from './run.ts';

export function ensureChromium(): void {
  if (findChromium()) return;
  console.log('No Chromium was found in CHROMIUM_PATH or on PATH, so one will be installed.');
  if (process.getuid?.() === 0 && findOnPath(['apt-get'])) {
    run('apt-get update');
    run(
      'DEBIAN_FRONTEND=noninteractive apt-get install -y chromium fonts-noto-core fonts-noto-color-emoji',
    );
  } else {
    run('playwright install chromium');
  }
}
