// `npm version` sets the umbrella's version and then runs this, to give it to the other packages.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folders, manifestIn } from './packages.ts';
import { root, run } from './run.ts';

const { version } = manifestIn(root);
for (const folder of folders) {
  const manifest = { ...manifestIn(folder), version };
  if (manifest.peerDependencies?.['@hangman-kit/core'])
    manifest.peerDependencies['@hangman-kit/core'] = `^${version}`;
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  run('git add package.json', folder);
}
