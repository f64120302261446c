// Builds the packages, and one static site: the demo, which brings the tag's files, and the Storybook.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.ts';
import './build-library.ts';

// The Storybook comes second, so that the service worker knows nothing of it.
run('pnpm --filter demo run build');
run('storybook build --quiet');
cpSync(join(root, 'storybook-static'), join(root, 'apps/demo/dist/storybook'), { recursive: true });
