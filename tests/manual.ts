import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/run.ts';

/** Every page of the manual, from the project's root. */
export const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
