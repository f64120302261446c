import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { ensureChromium } from '../../scripts/ensureChromium.ts';
import { findChromium } from '../../scripts/findChromium.ts';
import { sourceConditions } from '../../scripts/sourceConditions.ts';
import type { Benchmarks } from './page.tsx';

declare const benchmarks: Benchmarks;

const root = import.meta.dirname;
const results: Record<string, { measured: number; limit?: number; met?: boolean }> = {};

function record(name: string, value: number, limit?: number): void {
  results[name] = {
    measured: Number(value.toFixed(2)),
    ...(limit && { limit, met: value <= limit }),
  };
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]!;
}

ensureChromium();
const config = { ...sourceConditions, configFile: false, root, logLevel: 'error' } as const;
await build({ ...config, plugins: [react()] });
await build({
  ...config,
  ssr: { ...config.ssr, noExternal: true },
  build: { ssr: 'read.ts', outDir: 'dist/node' },
});
const server = await preview(config);
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
await page.goto(server.resolvedUrls!.local[0]!);

for (const size of [10_000, 100_000]) {
  const times = await page.evaluate((count) => benchmarks.mounts(count), size);
  record(`Mount with ${size} words, median ms`, percentile(times, 0.5), 50);
}
record(
  'Evil guess, slowest ms',
  Math.max(...(await page.evaluate(() => benchmarks.evilGuesses()))),
  5,
);

const session = await page.context().newCDPSession(page);
await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
const { ours, bare } = await page.evaluate(() => benchmarks.guesses());
const [ourTimes, bareTimes] = [ours.map(({ time }) => time), bare.map(({ time }) => time)];
record(
  'Components rendered for a guess, most',
  Math.max(...ours.map(({ renders }) => renders)),
  12,
);
record('Guess at a quarter speed, median ms', percentile(ourTimes, 0.5));
record('The same in the bare game', percentile(bareTimes, 0.5));
record('Their ratio', percentile(ourTimes, 0.5) / percentile(bareTimes, 0.5), 2.3);
console.log(
  `Chromium ${browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
);
await browser.close();
await server.close();

for (const size of [10_000, 100_000]) {
  const runs = Array.from({ length: 5 }, () => {
    const output = execFileSync(process.execPath, [join(root, 'dist/node/read.js'), String(size)], {
      encoding: 'utf8',
    });
    return JSON.parse(output) as { time: number; megabytes: number };
  });
  record(
    `Read ${size} rows, median ms`,
    percentile(
      runs.map(({ time }) => time),
      0.5,
    ),
    1000,
  );
  record(
    `Read ${size} rows, peak MB of the process`,
    Math.max(...runs.map(({ megabytes }) => megabytes)),
    200,
  );
}

console.table(results);
if (Object.values(results).some(({ met }) => met === false)) process.exitCode = 1;
