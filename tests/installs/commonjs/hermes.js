// Bundles native.mjs through React Native's own Babel preset, as Metro would, and runs it.
const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const { writeFileSync } = require('node:fs');
const babel = require('@babel/core');
const esbuild = require('esbuild');

const [{ text }] = esbuild.buildSync({
  entryPoints: ['native.mjs'],
  bundle: true,
  write: false,
  define: { 'process.env.NODE_ENV': '"production"' },
}).outputFiles;
const presets = [['@react-native/babel-preset', { enableBabelRuntime: false }]];
writeFileSync(
  'bundle.js',
  babel.transformSync(text, { presets, filename: 'bundle.js', compact: true }).code,
);

const folder = { darwin: 'osx-bin', win32: 'win64-bin' }[process.platform] ?? 'linux64-bin';
const output = execFileSync(`node_modules/hermes-engine-cli/${folder}/hermes`, ['-w', 'bundle.js']);
assert.equal(String(output).trim(), 'undefined,won,6,7,won');
