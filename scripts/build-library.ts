// Compiles the packages once, into each one's `dist` and into the umbrella's. A git install runs
// this with plain npm, so it cannot rely on the workspace's links.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { tagModules } from '../packages/element/bundle.ts';
import { root, run } from './run.ts';

const PACKAGES = ['core', 'ui', 'words', 'element'];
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

/** Jest, by default, loads only CommonJS. So each module also has a copy under `cjs`. */
function writeBothWays(folder: string, path: string, content: string): void {
  write(`${folder}/${path}`, content);
  if (/styles|element/.test(folder + path)) return;
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  write(
    `${folder}/cjs/${path}`,
    path.endsWith('.js') ? ts.transpileModule(content, { compilerOptions }).outputText : content,
  );
}

/** `path` is the file's place in the umbrella, such as `ui/Hangman.js`. */
function publish(path: string, content: string): void {
  const [name, ...rest] = path.split('/');
  if (rest.length) writeBothWays(`packages/${name}/dist`, rest.join('/'), content);
  const relative = (name: string): string =>
    posix.relative(posix.dirname(path), UMBRELLA_PATHS[name]!).replace(/^(?!\.)/, './');
  writeBothWays(
    'dist',
    path,
    content.replace(/(?<=['"])@hangman-kit\/([\w/]+)/g, (_, name: string) => relative(name)),
  );
}

const compiled = mkdtempSync(join(tmpdir(), 'hangman-kit-'));
run(`tsc -p tsconfig.build.json --outDir "${compiled}"`);
for (const folder of ['', ...PACKAGES.map((name) => `packages/${name}`)]) {
  rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
  write(join(folder, 'dist/cjs/package.json'), '{ "type": "commonjs" }\n');
}

for (const file of readdirSync(compiled, { recursive: true, encoding: 'utf8' })) {
  if (!/\.[jt]s$/.test(file) || /^element.*\.js$/.test(file)) continue;
  // The compiler renames `.ts` imports in JavaScript, but not in declarations. `src` and
  // `generated` are dropped, so what is in them ends up side by side.
  const content = read(compiled, file)
    .replace(/(['"]\.[\w./]+)\.tsx?(?=['"])/g, '$1.js')
    .replace(/(?<=\.\/\w+)\/src\//g, '/')
    .replace(/\.\.\/(src|generated)\//g, './')
    .replaceAll('.././', '../');
  publish(file.replaceAll('\\', '/').replace(/\/(src|generated)\//, '/'), content);
}
rmSync(compiled, { recursive: true });

const styles = join(root, 'packages/ui/src');
publish(
  'ui/styles.css',
  read(styles, 'styles.css').replace(/@import '(.+)';/g, (_, part: string) => read(styles, part)),
);
publish('ui/styles.d.ts', 'export {};\n');
for (const [name, code] of Object.entries(tagModules())) publish(`element/${name}`, code);
write('dist/words/NOTICES.md', read(root, 'packages/words/NOTICES.md'));
