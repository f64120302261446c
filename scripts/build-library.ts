// Compiles the packages once, into each one's `dist` and into the umbrella's. A git install runs
// this with plain npm, so it cannot rely on the workspace's links.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { root, run } from './run.ts';

const PACKAGES = ['core', 'ui', 'words'];
const UMBRELLA_PATHS: Record<string, string> = {
  core: 'core/index.js',
  'core/engine': 'core/engine/index.js',
  'core/alphabets': 'core/alphabets.js',
};

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

function write(path: string, content: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

/** `path` is the file's place in the umbrella, such as `ui/Hangman.js`. */
function publish(path: string, content: string): void {
  if (path.includes('/')) write(`packages/${path.replace('/', '/dist/')}`, content);
  const relative = (name: string): string =>
    posix.relative(posix.dirname(path), UMBRELLA_PATHS[name]!).replace(/^(?!\.)/, './');
  write(
    `dist/${path}`,
    content.replace(/(?<=['"])@hangman-kit\/([\w/]+)/g, (_, name: string) => relative(name)),
  );
}

const compiled = mkdtempSync(join(tmpdir(), 'hangman-kit-'));
run(`tsc -p tsconfig.build.json --outDir "${compiled}"`);
for (const folder of ['', ...PACKAGES.map((name) => `packages/${name}`)]) {
  rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
}

for (const file of readdirSync(compiled, { recursive: true, encoding: 'utf8' })) {
  if (!/\.[jt]s$/.test(file)) continue;
  // The compiler renames `.ts` imports in JavaScript, but not in declarations. `src` is dropped.
  const content = read(compiled, file)
    .replace(/(['"]\.[\w./]+)\.tsx?(?=['"])/g, '$1.js')
    .replace(/(?<=\.\/\w+)\/src\//g, '/');
  publish(file.replaceAll('\\', '/').replace('/src/', '/'), content);
}
rmSync(compiled, { recursive: true });

const styles = join(root, 'packages/ui/src');
publish(
  'ui/styles.css',
  read(styles, 'styles.css').replace(/@import '(.+)';/g, (_, part: string) => read(styles, part)),
);
publish('ui/styles.d.ts', 'export {};\n');
write('dist/words/NOTICES.md', read(root, 'packages/words/NOTICES.md'));
