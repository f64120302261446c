import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { compileTexts } from './apps/demo/compileTexts.ts';
import { findChromium } from './scripts/findChromium.ts';
import { sourceConditions } from './scripts/sourceConditions.ts';

export default defineConfig({
  ...sourceConditions,
  plugins: [compileTexts],
  test: {
    restoreMocks: true,
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps}/*/{src,generator}/**/*.test.ts', 'tests/*.test.ts'],
          setupFiles: './tests/seed.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['{packages,apps}/*/src/**/*.test.tsx', 'tests/released/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['./tests/seed.ts', './tests/dom.ts'],
        },
      },
      {
        extends: true,
        plugins: [storybookTest()],
        test: {
          name: 'stories',
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: findChromium() } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
