import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.ts';

export const PACKAGES = ['core', 'ui', 'words', 'element'];

/** The folder of each package that is published. The root is the umbrella, `hangman-kit`. */
export const folders = [...PACKAGES.map((name) => join(root, 'packages', name)), root];

interface Manifest {
  version: string;
  peerDependencies?: Record<string, string>;
}

export function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}
