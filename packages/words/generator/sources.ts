import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Reads a file from a data package, or from `./curation`. */
export function readText(path: string): string {
  return readFileSync(require.resolve(path), 'utf8');
}

export function readJson<T>(path: string): T {
  return JSON.parse(readText(path)) as T;
}

/** The lines of a curation file, without its comments. */
export function readLines(path: string): string[] {
  return readText(path)
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));
}
