// The reader's libraries are shipped inside the package, cut down to what it imports, so that a
// site which only shows the game has none of them to install.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

interface Library {
  file: string;
  /** All that the reader may import from it. */
  names: string;
}

export const LIBRARIES: Record<string, Library> = {
  '@exodus/bytes/encoding-browser.js': { file: 'encodings', names: 'legacyHookDecode' },
  'entities/decode': { file: 'entities', names: 'decodeHTML' },
  fflate: { file: 'fflate', names: 'strToU8, Unzip, UnzipInflate, zipSync' },
  'jsonc-parser': { file: 'jsonc-parser', names: 'visit' },
  marked: { file: 'marked', names: 'Lexer' },
  papaparse: { file: 'papaparse', names: 'default' },
  'read-excel-file/universal': { file: 'read-excel-file', names: 'default' },
};

interface Bundle {
  code: string;
  /** The folders of the packages that have code in it. */
  packages: string[];
}

function bundle(library: string, conditions: string[] = []): Bundle {
  const { outputFiles, metafile } = buildSync({
    stdin: {
      contents: `export { ${LIBRARIES[library]!.names} } from '${library}';`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: 'esm',
    target: 'es2022',
    platform: 'neutral',
    mainFields: ['browser', 'module', 'main'],
    conditions,
  });
  const packages = Object.keys(Object.values(metafile.outputs)[0]!.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return { code: outputFiles[0]!.text, packages: packages.map((path) => resolve(path)) };
}

function licenceOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file))!;
  return `# ${name} ${version}\n\n${read(licence).trim()}\n`;
}

/** The files of the `vendor` folder, by name. */
export function vendorFiles(): Record<string, string> & { 'LICENSES.md': string } {
  const bundles: Record<string, Bundle> = {
    ...Object.fromEntries(
      Object.entries(LIBRARIES).map(([library, { file }]) => [`${file}.js`, bundle(library)]),
    ),
    // A browser has the tables of old encodings already. The manifests' `browser` field leads here.
    'encodings.browser.js': bundle('@exodus/bytes/encoding-browser.js', ['browser']),
  };
  const packages = new Set(Object.values(bundles).flatMap((each) => each.packages));
  return {
    ...Object.fromEntries(Object.entries(bundles).map(([name, { code }]) => [name, code])),
    'LICENSES.md': [...packages].map(licenceOf).join('\n'),
  };
}
