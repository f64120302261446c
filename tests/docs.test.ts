import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { folders, manifestIn } from '../scripts/packages.ts';
import { root } from '../scripts/run.ts';
import { pages } from './manual.ts';

const prose = (path) => readFileSync(path, 'utf8').replace(/^ *```.*?^ *```/gms, '');
const anchorsOf = (path) =>
  prose(path)
    .match(/(?<=^#+ ).+/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );

/** Each link of a page to the project's own files, as a path and an anchor. */
function linksOf(page) {
  const path = join(root, page);
  return (prose(path).match(/(?<=\]\()(?!https:)[^)]+/g) ?? []).map((link) => {
    const [file, anchor] = link.split('#');
    return { link, anchor, target: file ? join(dirname(path), file) : path };
  });
}

test.each(pages)('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("every page is listed by the README, the teacher's page or the reference", () => {
  const contents = ['README.md', 'docs/teachers.md', 'docs/reference/README.md'];
  const listed = contents.flatMap(linksOf).map(({ target }) => target);
  const inDocs = pages.filter((page) => page.startsWith('docs'));
  expect(inDocs.filter((page) => !listed.includes(join(root, page)))).toEqual([]);
});

test('the packages have one version, and nothing to install but each other and React', () => {
  const { version } = manifestIn(root);
  for (const manifest of folders.map(manifestIn)) {
    expect([manifest.version, manifest.dependencies]).toEqual([version, undefined]);
    const own = { ...manifest.peerDependencies, react: undefined };
    expect(own).toBeOneOf([{}, { '@hangman-kit/core': `^${version}` }]);
  }
});
