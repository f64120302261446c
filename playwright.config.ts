import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/findChromium.ts';

const serve = (folder: string, port: number, base: string): { command: string; url: string } => ({
  command: `vite build ${folder} --logLevel warn && vite preview ${folder} --port ${port} --strictPort --base ${base}`,
  url: `http://localhost:${port}${base}`,
});
// The demo is served from a sub-path, to show that it needs none in particular.
const demo = serve('apps/demo', 4391, '/school/games/');
const host = serve('tests/host', 4392, '/');
// What `npm start` runs, which may be running already.
const dev = { command: 'vite apps/demo --port 4393 --strictPort --bypass-lock', port: 4393 };

export default defineConfig({
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  use: {
    launchOptions: { executablePath: findChromium() },
    serviceWorkers: 'block',
    locale: 'en-US',
  },
  webServer: [demo, host, dev],
  projects: [
    { name: 'demo', testDir: 'tests/demo', use: { baseURL: demo.url } },
    { name: 'host', testDir: 'tests/host', use: { baseURL: host.url } },
  ],
});
