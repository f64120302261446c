// Compiles the packages once, into each one's `dist` and into the umbrella's. A git install runs
// this with plain npm, so it cannot rely on the workspace's links.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { tagFiles } from '../packages/element/bundle.ts';
import { LIBRARIES, vendorFiles } from '../packages/words/vendor.ts';
import { PACKAGES } from './packages.ts';
import { root, run } from './run.ts';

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
  if (/styles|\.css|fonts|element|\.md$|\.browser\.js$/.test(folder + path)) return;
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  write(
    `${folder}/cjs/${path}`,
    path.endsWith('.js') ? ts.transpileModule(content, { compilerOptions }).outputText : content,
  );
}

function relativePath(importer: string, path: string): string {
  return posix.relative(posix.dirname(importer), path).replace(/^(?!\.)/, './');
}

/** `path` is the file's place in the umbrella, such as `ui/Hangman.js`. */
function publish(path: string, content: string): void {
  const [name, ...rest] = path.split('/');
  if (rest.length) writeBothWays(`packages/${name}/dist`, rest.join('/'), content);
  writeBothWays(
    'dist',
    path,
    content.replace(/(?<=['"])@hangman-kit\/([\w/]+)/g, (_, name: string) =>
      relativePath(path, UMBRELLA_PATHS[name]!),
    ),
  );
}

const REACT_IMPORT = /import \{(.*)\} from ['"](react(?:\/jsx-runtime)?)['"];/g;
/** For each package's `react.js`, the names that it passes on, and where each comes from. */
const gateways: Record<string, Record<string, string>> = {};

/** Where React is left out of a bundle, esbuild repeats each module's import of it. So one module has them all. */
function throughGateway(path: string, code: string): string {
  const gateway = `${path.split('/')[0]}/react.js`;
  return code.replace(REACT_IMPORT, (_, names: string, from: string) => {
    for (const name of names.match(/(?<=(^|,) )\w+/g)!) (gateways[gateway] ??= {})[name] = from;
    return `import {${names}} from '${relativePath(path, gateway)}';`;
  });
}

function gatewayCode(sources: Record<string, string>): string {
  const namesFrom = (from: string): string[] =>
    Object.keys(sources).filter((name) => sources[name] === from);
  return [...new Set(Object.values(sources))]
    .map((from) => `export { ${namesFrom(from).join(', ')} } from '${from}';\n`)
    .join('');
}

function fromVendor(path: string, code: string): string {
  return code.replace(/(?<=^import .* from ['"])[^'"]+/gm, (from) =>
    from in LIBRARIES ? relativePath(path, `words/vendor/${LIBRARIES[from]!.file}.js`) : from,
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
  const path = file.replaceAll('\\', '/').replace(/\/(src|generated)\//, '/');
  publish(path, path.endsWith('.js') ? throughGateway(path, fromVendor(path, content)) : content);
}
for (const [path, sources] of Object.entries(gateways)) publish(path, gatewayCode(sources));
rmSync(compiled, { recursive: true });
for (const [name, content] of Object.entries(vendorFiles()))
  publish(`words/vendor/${name}`, content);

const styles = join(root, 'packages/ui/src');
const FONT = /@fontsource\/[\w/-]+\/([\w-]+\.woff2)/g;
for (const name of ['styles.css', 'ink.css']) {
  const css = read(styles, name).replace(/@import '(.+)';/g, (_, part: string) =>
    read(styles, part),
  );
  publish(`ui/${name}`, css.replace(FONT, './fonts/$1'));
  for (const [path, file] of css.matchAll(FONT))
    for (const folder of ['dist/ui', 'packages/ui/dist'])
      cpSync(join(root, 'node_modules', path), join(root, folder, 'fonts', file!));
}
publish('ui/fonts/OFL.txt', read(root, 'node_modules/@fontsource/shantell-sans/LICENSE'));
publish('ui/styles.d.ts', 'export {};\n');
for (const [name, code] of Object.entries(tagFiles())) publish(`element/${name}`, code);
write('dist/words/NOTICES.md', read(root, 'packages/words/NOTICES.md'));
