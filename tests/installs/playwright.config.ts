import { defineConfig } from '@playwright/test';
import { findChromium } from '../../scripts/findChromium.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  reporter: 'list',
  timeout: 20 * 60_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: findChromium() }, actionTimeout: 30_000 },
});
