import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { reactSnippet } from '../../apps/demo/src/features/site/snippets.ts';
import { root } from '../../scripts/run.ts';
import { pages } from '../manual.ts';

const words = [{ word: 'niño', hint: 'A "boy"' }, { word: 'sol' }];
const SNIPPETS = [
  reactSnippet({ words, language: 'en', theme: 'automatic', picture: 'gallows', isQuiz: false }),
  reactSnippet({ words, language: 'es', theme: 'dark', picture: 'door', isQuiz: true }),
];

/** Writes a file for each example of the manual, and for the React code that the demo writes. */
export function writeExamples(folder) {
  const inManual = [...pages, '.storybook/Welcome.mdx'].flatMap((page) =>
    Array.from(
      readFileSync(join(root, page), 'utf8').matchAll(/^```tsx?\n(.*?)^```/gms),
      ([, code]) => code,
    ),
  );
  expect(inManual.length).toBeGreaterThan(30);
  return [...inManual, ...SNIPPETS].map((code, index) => {
    writeFileSync(join(folder, `example-${index}.tsx`), code);
    return { name: `example-${index}`, code };
  });
}

/** None may throw, and each component that needs no props must offer something to do. */
export async function runExamples(page, site, examples) {
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  for (const { name, code } of examples) {
    await page.goto(`${site}?${name}`);
    const isComponent = /^export (function|const) [A-Z]\w*( = )?\(\)/m.test(code);
    const shown = page.locator(isComponent ? 'button, input, .hm-hear' : '#root p');
    await expect(shown.first(), code).toBeAttached();
    expect(errors, code).toEqual([]);
  }
}
