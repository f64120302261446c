import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { ensureChromium } from '../../scripts/ensureChromium.ts';
import { findChromium } from '../../scripts/findChromium.ts';
import { run } from '../../scripts/run.ts';
import { sourceConditions } from '../../scripts/sourceConditions.ts';
import { timeResults } from './classes.ts';
import type { Benchmarks } from './page.tsx';
import type { Format } from './read.ts';
import { timeTaps } from './taps.ts';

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

/** Runs a benchmark in a process of its own. */
function inNode<Result>(name: string, ...options: (string | number)[]): Result {
  const script = join(root, `dist/node/${name}.js`);
  return JSON.parse(
    execFileSync(process.execPath, [script, ...options.map(String)], { encoding: 'utf8' }),
  ) as Result;
}

ensureChromium();
const config = { ...sourceConditions, configFile: false, root, logLevel: 'error' } as const;
const input = ['index.html', 'plain.html'].map((name) => join(root, name));
await build({ ...config, plugins: [react()], build: { rolldownOptions: { input } } });
const demoConfig = { root: join(root, '../../apps/demo'), logLevel: 'error' } as const;
// In a process of its own, or this one's size would count in its children's peak memory.
run('vite build apps/demo --logLevel error');
await build({
  ...config,
  ssr: { ...config.ssr, noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    rolldownOptions: {
      input: ['read', 'solver', 'winRates'].map((name) => join(root, `${name}.ts`)),
    },
  },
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
record('Their ratio', percentile(ourTimes, 0.5) / percentile(bareTimes, 0.5), 3.5);
await page.close();

const demo = await preview(demoConfig);
const [demoUrl, benchUrl] = [demo, server].map(({ resolvedUrls }) => resolvedUrls!.local[0]!);
const taps = await timeTaps(browser, demoUrl!, `${benchUrl}plain.html`);
const floor = percentile(taps.floor, 0.5);
record('Tap to paint on plain buttons, median ms', floor);
for (const [kind, limit] of [
  ['guess', 3],
  ['ending', 4],
  ['next', 4],
] as const) {
  record(`Tap to paint, ${kind}: median ms`, percentile(taps[kind], 0.5));
  record(`Tap to paint, ${kind}: times the floor`, percentile(taps[kind], 0.5) / floor, limit);
}
const schools = [
  ['Six classes of 30 over 40 weeks', '', { classes: 6, pupils: 30, weeks: 40, words: 20 }],
  ['200 pupils by 200 words', 'assignment-0-0', { classes: 1, pupils: 200, weeks: 1, words: 200 }],
  ['400 pupils by 400 words', 'assignment-0-0', { classes: 1, pupils: 400, weeks: 1, words: 400 }],
] as const;
for (const [name, id, school] of schools) {
  const { times, megabytes } = await timeResults(browser, `${demoUrl}#/results/${id}`, school);
  record(`${name}: opening, median ms`, percentile(times, 0.5), id ? undefined : 1000);
  record(`${name}: its backup, MB`, megabytes);
}
await demo.close();
console.log(
  `Chromium ${browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
);
await browser.close();
await server.close();

const readings: [number, Format][] = [
  [10_000, 'CSV'],
  [100_000, 'CSV'],
  [100_000, 'a Markdown table'],
  [100_000, 'a Markdown list'],
];
for (const [size, format] of readings) {
  const runs = Array.from({ length: 5 }, () =>
    inNode<{ time: number; megabytes: number }>('read', size, format),
  );
  record(
    `Read ${size} rows of ${format}, median ms`,
    percentile(
      runs.map(({ time }) => time),
      0.5,
    ),
    1000,
  );
  record(
    `Read ${size} rows of ${format}, peak MB of the process`,
    Math.max(...runs.map(({ megabytes }) => megabytes)),
    200,
  );
}

for (const copies of [1, 10]) {
  type Times = Record<'preparing' | 'longestPause', number> & Record<'ours' | 'plain', number[]>;
  const { preparing, longestPause, ours, plain } = inNode<Times>('solver', copies);
  record(`Solver ×${copies}: preparing, ms`, preparing);
  record(`Solver ×${copies}: its longest pause, ms`, longestPause);
  record(`Solver ×${copies}: rank, median ms`, percentile(ours, 0.5));
  record(`Solver ×${copies}: rank, 95th percentile ms`, percentile(ours, 0.95));
  record(`Solver ×${copies}: rank, slowest ms`, percentile(ours, 1), copies === 1 ? 16 : undefined);
  record(`Solver ×${copies}: the plain method, median ms`, percentile(plain, 0.5));
  record(`Solver ×${copies}: the plain method, 95th percentile ms`, percentile(plain, 0.95));
}

const { known, unknown, ...byLanguage } = inNode<Record<string, number>>('winRates');
record('Dictionary words that the solver loses, %', 100 - known!, 4.5);
record('The same for words kept out of its list', 100 - unknown!, 35);
for (const [code, rate] of Object.entries(byLanguage)) record(`Unknown ${code} words won, %`, rate);

console.table(results);
if (Object.values(results).some(({ met }) => met === false)) process.exitCode = 1;
