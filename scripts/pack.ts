// Packs each package into `tarballs`, exactly as it is published.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { folders } from './packages.ts';
import { root, run } from './run.ts';
import './build-library.ts';

const tarballs = join(root, 'tarballs');
rmSync(tarballs, { recursive: true, force: true });
for (const folder of folders)
  run(`pnpm pack --ignore-scripts --reporter silent --pack-destination "${tarballs}"`, folder);
