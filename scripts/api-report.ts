// Checks docs/api-report.md against the built library, or rewrites it with `--write`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from './run.ts';
import './build-library.ts';

const read = (path: string): string => readFileSync(join(root, path), 'utf8');
const { exports } = JSON.parse(read('package.json')) as {
  exports: Record<string, { types?: string }>;
};
const entries = Object.entries(exports).flatMap(([path, { types }]) =>
  types && !/\*|css/.test(path)
    ? { name: `hangman-kit${path.slice(1)}`, file: join(root, types) }
    : [],
);

const program = ts.createProgram(
  entries.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const printed = new Set<ts.Node>();

/** The declarations behind a symbol and behind all that they mention, each once. */
function describe(symbol: ts.Symbol | undefined): string[] {
  const target =
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return (target?.declarations ?? []).flatMap((declaration) => {
    const statement = ts.isVariableDeclaration(declaration)
      ? declaration.parent.parent
      : declaration;
    const file = statement.getSourceFile();
    if (
      statement.parent !== file ||
      file.fileName.includes('node_modules') ||
      printed.has(statement)
    )
      return [];
    printed.add(statement);
    const lines = [
      printer
        .printNode(ts.EmitHint.Unspecified, statement, file)
        .replace(/^(export )?(declare )?/, ''),
    ];
    const visit = (node: ts.Node): void => {
      if (ts.isIdentifier(node)) lines.push(...describe(checker.getSymbolAtLocation(node)));
      node.forEachChild(visit);
    };
    visit(statement);
    return lines;
  });
}

function list(names: Iterable<string>): string {
  return [...new Set(names)]
    .sort()
    .map((name) => `\`${name}\``)
    .join(', ');
}

const sections = entries.map(({ name, file }) => {
  const symbols = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)!)!,
  );
  const declarations = symbols.flatMap(describe).join('\n');
  return `## ${name}\n\n${list(symbols.map((symbol) => symbol.name))}${declarations && `\n\n\`\`\`text\n${declarations}\n\`\`\``}`;
});
const css = read('dist/ui/styles.css') + read('dist/ui/ink.css');
const classNames = css.match(/\.hm-[\w-]+/g) ?? [];
const INTERNAL =
  'accents badge bar break correction gap hear marks meaning position progress question remarks results row spell start verdict'
    .split(' ')
    .map((name) => `.hm-${name}`);
const report = `${[
  '# Public API report',
  'Made by `npm run api`. CI fails when it is out of date. What is listed here keeps working in every later release.',
  ...sections,
  `## Word packs\n\n${list(read('dist/words/catalogue.js').match(/(?<=packs\/)\w+\/\w+/g) ?? [])}`,
  `## Class names\n\n${list(classNames.filter((name) => !INTERNAL.includes(name)))}`,
  `Internal, and free to change: ${list(INTERNAL)}`,
  `## CSS variables\n\n${list(css.match(/--hm-\w[\w-]*/g) ?? [])}`,
].join('\n\n')}\n`;

if (process.argv.includes('--write')) {
  writeFileSync(join(root, 'docs/api-report.md'), report);
} else if (report !== read('docs/api-report.md')) {
  throw new Error(
    'The public API has changed. If that is meant, run `npm run api` and commit the report.',
  );
}
