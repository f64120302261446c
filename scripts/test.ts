import { ensureChromium } from './ensureChromium.ts';
import { run } from './run.ts';

ensureChromium();
run('vitest run');
run('playwright test');
