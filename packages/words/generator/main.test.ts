import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const generated = (root) =>
  readdirSync(join(root, 'generated/packs'), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `generated/packs/${name}`)
    .concat('generated/catalogue.ts', 'NOTICES.md')
    .sort()
    .map((name) => [name, readFileSync(join(root, name), 'utf8')]);

test('running the generator again gives the committed files', () => {
  const cwd = join(import.meta.dirname, '..');
  const scratch = mkdtempSync(join(tmpdir(), 'packs-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  execSync(`node --conditions=hangman-source --import tsx generator/main.ts "${scratch}"`, { cwd });
  expect(generated(scratch)).toEqual(generated(cwd));
});
